#pragma once

#include <memory>

#include "rules/scenario/fields.h"
#include "rules/table/rule_set.h"

// The skirmish rules: single models fighting in and around buildings.
namespace garrison::skirmish {

// The table must outlive the rules.
std::unique_ptr<const RuleSet> make_rules(const Table& table);
std::unique_ptr<RuleSetReader> make_reader();

}  // namespace garrison::skirmish
