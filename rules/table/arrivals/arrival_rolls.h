#pragma once

#include "rules/table/state/resolution.h"

// T17, H9: finding out which troops are due. Only their own side is told.
namespace garrison {

// Rolls for the side's reinforcements whose turn has come, as its go begins.
void roll_for_arrivals(Resolution& resolution, Side side);

// Tells a side what has become of some troops that are off the table. `news` follows their name.
pb::Event& tell_expected(Resolution& resolution, Side side, const pb::Reinforcement& reinforcement,
                         pb::Expected::State state, std::string_view news);

}  // namespace garrison
