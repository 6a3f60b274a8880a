#pragma once

#include <algorithm>

#include "rules/table/state/position.h"

namespace garrison {

// About the distance from edge to edge, for a small part of the cost of the true one.
inline Length rough_distance(const Rect& a, const Rect& b) {
  const Length reaches = (a.width + a.depth + b.width + b.depth) / 4;
  return std::max(distance(a.centre, b.centre) - reaches, Length{});
}

// The turns that it takes to cover a distance; at least one.
inline int turns_to_cover(Length way, Length stride) {
  const int each = std::max(stride.hundredths, 1);
  return std::max((way.hundredths + each - 1) / each, 1);
}

// A side's goes, counting the one in progress if it is theirs.
inline int goes_left(const Position& position, Side side) {
  const pb::Status& status = position.status();
  if (status.turn() == 0) return static_cast<int>(position.last_turn());
  const bool has_had_its_go = side == position.layout().scenario().first() && status.side() != side;
  return static_cast<int>(position.last_turn() - status.turn()) + (has_had_its_go ? 0 : 1);
}

// The swing in the score between one side holding a section or an objective and the other.
template <typename Place>
int stake_of(const Place& place) {
  return points_for(place, kRed) + points_for(place, kBlue);
}

// Whether a unit is in play or to come, and the position has none of it.
inline bool is_unseen(const Position& position, const pb::Unit& unit) {
  const pb::Losses& losses = position.losses(id_of(unit));
  if (losses.lost() + losses.exited() > 0) return false;
  for (const pb::Part& part : position.parts()) {
    if (part.unit() == unit.id()) return false;
  }
  return true;
}

}  // namespace garrison
