#pragma once

#include <optional>

#include "rules/skirmish/bot/appraisal.h"

// The bot's choice of targets.
namespace garrison::skirmish::bot {

// What the part's best shots from where it stands would be worth in this turn.
Worth worth_of_shooting(const Appraisal& appraisal, const pb::Part& part);
std::optional<pb::Order> next_shot(const Appraisal& appraisal);

}  // namespace garrison::skirmish::bot
