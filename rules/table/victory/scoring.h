#pragma once

#include "rules/table/rule_set/rule_set.h"

// T9, T14: what scores, counting only the troops in the position.
namespace garrison {

// Each side's models that are not running and are in the section or, once it has fallen, on it.
BySide<int> models_holding(const Position& position, const RuleSet& rules,
                           const pb::Section& section);
// The same for those that touch an objective, in the open.
BySide<int> models_holding(const Position& position, const RuleSet& rules,
                           const pb::Objective& objective);

// Whether the side is alone there, or has the numbers that the house rules ask for.
bool holds(Side side, const BySide<int>& models, const TableRules& house);

// What the enemy scores for a unit's losses and its models that are running.
int points_for_losses(const Position& position, const RuleSet& rules, const pb::Unit& unit);
// What a unit's own side scores for its models that have left by the exit.
int points_for_exit(const Position& position, const pb::Unit& unit);

// What the side would score if the match ended now.
pb::Score score_of(const Position& position, const RuleSet& rules, Side side);

// The side's score less the enemy's.
int lead_of(const Position& position, const RuleSet& rules, Side side);

}  // namespace garrison
