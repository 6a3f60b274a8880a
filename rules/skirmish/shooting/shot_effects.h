#pragma once

#include <span>

#include "garrison/v1/advice.pb.h"
#include "rules/skirmish/shooting/targets.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_resolution.h"

// S11, S13, S23: what volleys do, and what they are likely to do.
namespace garrison::skirmish {

// The chance that one shot of the volley wounds, allowing for misfires.
double chance_of_one(const SkirmishPosition& position, const Volley& volley);
void add_volley_odds(const SkirmishPosition& position, std::span<const Volley> volleys,
                     pb::Preview& preview);
// Shows and rolls for each volley in turn, and then for any panic.
void resolve_volleys(SkirmishResolution& resolution, std::span<const Volley> volleys);

}  // namespace garrison::skirmish
