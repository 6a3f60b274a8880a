#pragma once

#include <memory>

#include "rules/game/game.h"

// The skirmish rules: single models fighting in and around buildings.
namespace garrison::skirmish {

// The layout must outlive the rules.
std::unique_ptr<const RuleSet> make_rules(const Layout& layout);

}  // namespace garrison::skirmish
