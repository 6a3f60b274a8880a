#pragma once

#include <optional>

#include "rules/bots/brigade/appraisal.h"

namespace garrison::brigade {

// The best entry into a section that is, or may be, empty.
std::optional<pb::Order> best_entry(const Appraisal& now);
// Shares the infantry out among the objectives and the exit, and marches the next brigade to its
// own.
std::optional<pb::Order> next_march(const Appraisal& now, Random& random);
// A battery or a shaken brigade that infantry could attack in its next move falls back.
std::optional<pb::Order> keep_out_of_reach(const Appraisal& now, const pb::Part& brigade);
// A battery with nothing to fire at goes where it will have something, keeping clear of infantry.
std::optional<pb::Order> site_battery(const Appraisal& now, const pb::Part& battery);

}  // namespace garrison::brigade
