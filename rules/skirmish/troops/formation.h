#pragma once

#include "rules/skirmish/state/skirmish_position.h"

// S4: ranks and loose order, and the ground that each covers.
namespace garrison::skirmish {

inline bool is_loose(const pb::Part& part) {
  return part.skirmish().files() == 0;
}

// The models to a rank in which the part stands unless it is told otherwise; 0 for loose.
std::uint32_t usual_files(const SkirmishPosition& position, const pb::Part& part);
// The models of a formed part's front rank, or all of a loose one.
int front_rank(const pb::Part& part);
// How many ranks the part has, counting a short last one. A loose part has one.
int ranks_of(const pb::Part& part);
// T2: the ground that the part would cover at that point.
Rect footprint_at(const SkirmishPosition& position, const pb::Part& part, Point centre, int facing);
// Fits the footprint to the models that are left, with its front edge where it was.
void close_ranks(const SkirmishPosition& position, pb::Part& part);

// S4: whether the part may be loose on that footprint.
bool may_be_loose(const SkirmishPosition& position, const pb::Part& part, const Shape& footprint);
Refused too_far_to_be_loose(const SkirmishPosition& position, const pb::Part& part);
// S4: the part as it is, or in ranks if it may not be loose on that footprint.
pb::Part formed_unless_loose_allowed(const SkirmishPosition& position, pb::Part part,
                                     const Rect& footprint);
// S4: the part in loose formation, as on entering or charging a building.
pb::Part loosened(pb::Part part);

}  // namespace garrison::skirmish
