#pragma once

#include <optional>
#include <vector>

#include "rules/skirmish/bot/appraisal.h"
#include "rules/skirmish/buildings/openings.h"

// How a part would get to each place, and how long it would take.
namespace garrison::skirmish::bot {

struct Journey {
  // The part arrives in its side's nth turn, the present one being the first.
  int turns = 0;
  // The first section on the way, which may be the goal itself.
  SectionId next{};
  // The opening of `next` to make for; none for rubble.
  std::optional<SectionOpening> way_in;
  // For troops inside: the opening to leave by.
  std::optional<SectionOpening> way_out;
};

// The part's journey to each section, in order of id; nothing where there is no way in.
std::vector<std::optional<Journey>> journeys_for(const Appraisal& appraisal, const pb::Part& part);

// 1 if the part can do no more in this turn, else 0.
int turns_lost(const Appraisal& appraisal, const pb::Part& part);
// The opening by which a garrison would leave for a point outside, if it has one.
std::optional<SectionOpening> way_out_toward(const Appraisal& appraisal, const pb::Part& part,
                                             Point goal);

// The point of the side's exit that is nearest to the part.
Point exit_point_for(const Appraisal& appraisal, const pb::Part& part);
bool can_reach_exit(const Appraisal& appraisal, const pb::Part& part);

}  // namespace garrison::skirmish::bot
