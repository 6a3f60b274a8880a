#pragma once

#include <vector>

#include "rules/skirmish/bot/appraisal.h"
#include "rules/skirmish/bot/travel_times.h"

// Who is to go where. The tasks are planned afresh from each view, so there is nothing to remember
// and nothing to go stale.
namespace garrison::skirmish::bot {

struct Task {
  enum class Kind { kOccupy, kWreck, kHunt, kExit, kHoldGround };

  Kind kind = Kind::kOccupy;
  const pb::Part* part = nullptr;
  // How many of the part go: a garrison may send only some.
  int models = 0;
  // The section to occupy or wreck.
  SectionId section{};
  // The ground to hold.
  const pb::Objective* objective = nullptr;
  // The enemy part to hunt.
  const pb::Part* target = nullptr;
  Journey journey;
  // What the task is worth, less what its models are worth where they are.
  Worth gain = 0;
};

// A task for each part that has a better one than staying, the most gainful first.
std::vector<Task> plan_tasks(const Appraisal& appraisal);

// The section at whose openings the part is attacking, if any.
SectionId section_attacked_by(const Appraisal& appraisal, const pb::Part& part);

}  // namespace garrison::skirmish::bot
