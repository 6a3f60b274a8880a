#pragma once

#include <string>

#include "garrison/v1/advice.pb.h"
#include "rules/skirmish/state/skirmish_position.h"

// The pieces that suggested orders are built from.
namespace garrison::skirmish {

pb::Share share_of(OpeningId opening, int models);
// Lets the player send up to `most` of the option's models to that opening.
pb::Leeway::Slot& add_slot(pb::Option& option, std::string label, OpeningId opening, int most);
// Lets the player use so many of the part's models in changing the option.
void add_available(pb::Option& option, const pb::Part& part, int models);
// S31: lets the player say which way the part's leaders go.
void add_leaders(pb::Option& option, const SkirmishPosition& position, const pb::Part& part);

}  // namespace garrison::skirmish
