#pragma once

#include <vector>

#include "rules/bots/skirmish/inroads.h"

// Who is to go where. The plan is made afresh from each view, so there is nothing to remember and
// nothing to go stale.
namespace garrison::skirmish::bot {

struct Errand {
  enum class Kind { kOccupy, kWreck, kHunt, kExit };

  Kind kind = Kind::kOccupy;
  const pb::Part* part = nullptr;
  // A garrison may send only some.
  int models = 0;
  // To occupy or wreck.
  SectionId section{};
  // To hunt.
  const pb::Part* quarry = nullptr;
  Inroad inroad;
  // Over what the models are worth where they are.
  Worth gain = 0;
};

// The most gainful first. A part with no errand does best to stay as it is.
std::vector<Errand> plan_errands(const Appraisal& now);

// The section at whose openings the part is attacking, if any.
SectionId section_attacked_by(const Appraisal& now, const pb::Part& part);

}  // namespace garrison::skirmish::bot
