#pragma once

#include <memory>

#include "rules/scenario/fields.h"
#include "rules/table/rule_set.h"

// The brigade rules: Napoleonic brigades fighting for a town.
namespace garrison::brigade {

// The table must outlive the rules.
std::unique_ptr<const RuleSet> make_rules(const Table& table);
std::unique_ptr<RuleSetReader> make_reader();

}  // namespace garrison::brigade
