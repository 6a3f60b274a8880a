#pragma once

#include <span>

#include "garrison/v1/advice.pb.h"
#include "rules/skirmish/shooting/targets.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_resolution.h"

// S11, S13, S23: what volleys do, and what they are likely to do.
namespace garrison::skirmish {

// The chance that one shot of the volley wounds or, if it can do no more, sets light to its mark,
// allowing for misfires.
double chance_of_one(const SkirmishPosition& position, const Volley& volley);
void add_volley_odds(const SkirmishPosition& position, std::span<const Volley> volleys,
                     pb::Preview& preview);
// The chance of each harm to the volley's mark.
std::vector<double> chances_of_harm(const SkirmishPosition& position, const Volley& volley);
// The models or structure that an aim can harm. No more can be slain than were seen (S13), and none
// are left if earlier shots slew them all.
Victims victims_of(const SkirmishPosition& position, const pb::Aim& aim);
// S29: the chance that the volley sets light to its mark.
double chance_to_light(const SkirmishPosition& position, const Volley& volley);

// Rolls for one volley, whose shooters have been shown already.
void resolve_volley(SkirmishResolution& resolution, const Volley& volley);
// Shows and rolls for each volley in turn, and then for any panic.
void resolve_volleys(SkirmishResolution& resolution, std::span<const Volley> volleys);

}  // namespace garrison::skirmish
