#pragma once

#include <optional>

#include "rules/bots/skirmish/appraisal.h"

namespace garrison::skirmish::bot {

// What the part's best shots from where it stands would be worth in this turn.
Worth worth_of_shooting(const Appraisal& now, const pb::Part& part);
std::optional<pb::Order> next_shot(const Appraisal& now);

}  // namespace garrison::skirmish::bot
