#pragma once

#include <memory>

#include "rules/game/rule_set_reader.h"

// The keys that a skirmish scenario adds to those of every scenario.
namespace garrison::skirmish {

std::unique_ptr<RuleSetReader> make_reader();

}  // namespace garrison::skirmish
