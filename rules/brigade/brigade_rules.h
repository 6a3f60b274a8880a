#pragma once

#include <memory>

#include "rules/table/rule_set/rule_set.h"

// The brigade rules: Napoleonic brigades fighting for a town.
namespace garrison::brigade {

// The layout must outlive the rules.
std::unique_ptr<const RuleSet> make_rules(const Layout& layout);

}  // namespace garrison::brigade
