#pragma once

#include <vector>

#include "rules/table/state/position.h"

// T17: where troops that are due can stand as they come on.
namespace garrison {

// The places just inside the edge at which a footprint of this size fits, facing in, the nearest to
// `toward` first and no more than `most`. They are within the entry, unless the troops have waited
// long enough and it is still blocked.
std::vector<Rect> entry_places(const Position& position, Side side,
                               const pb::Reinforcement& reinforcement, const Rect& footprint,
                               Point toward, std::size_t most);

}  // namespace garrison
