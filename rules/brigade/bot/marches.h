#pragma once

#include <optional>

#include "rules/brigade/bot/appraisal.h"

// The bot's orders to move and to enter. Each function returns nothing if no such order is worth
// giving.
namespace garrison::brigade {

// The best entry into a section that is, or may be, empty.
std::optional<pb::Order> best_entry(const Appraisal& now);
// Shares the infantry out among the objectives and the exit, and marches the next brigade toward
// its share.
std::optional<pb::Order> next_march(const Appraisal& now, Random& random);
// A move away, for a battery or a shaken brigade that infantry could attack in its next move.
std::optional<pb::Order> keep_out_of_reach(const Appraisal& now, const pb::Part& brigade);
// A move that brings a battery toward short range of a target, and not within reach of infantry.
std::optional<pb::Order> site_battery(const Appraisal& now, const pb::Part& battery);

}  // namespace garrison::brigade
