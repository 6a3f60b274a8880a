#include "rules/skirmish/movement/standing_room.h"

#include <utility>

#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/troops/formation.h"
#include "rules/table/movement/placing.h"

namespace garrison::skirmish {
namespace {

Rect against(const SkirmishPosition& position, const pb::Part& part, Point goal, int outward,
             int facing) {
  const Rect footprint = footprint_at(position, part, goal, facing);
  return footprint.moved_to(step(goal, outward, footprint.depth / 2 + kRounding));
}

}  // namespace

std::optional<Rect> spot_near(const SkirmishPosition& position, const pb::Part& part,
                              const Rect& wanted, Stance stance) {
  return nearest_fit(position.pieces, {part.side(), id_of(part), stance == Stance::kAttacking},
                     wanted);
}

std::optional<pb::Part> set_down(const SkirmishPosition& position, pb::Part part, Point centre,
                                 int facing) {
  const Rect as_it_is = footprint_at(position, part, centre, facing);
  part = formed_unless_loose_allowed(position, std::move(part), as_it_is);
  const std::optional<Rect> spot =
      spot_near(position, part, footprint_at(position, part, centre, facing), Stance::kClear);
  if (!spot) return std::nullopt;
  *part.mutable_footprint() = to_message(*spot);
  return part;
}

Rect facing_in(const SkirmishPosition& position, const pb::Part& part, Point goal, int outward) {
  return against(position, part, goal, outward, normal_angle(outward + kAboutTurn));
}

Rect facing_out(const SkirmishPosition& position, const pb::Part& part, Point goal, int outward) {
  return against(position, part, goal, outward, outward);
}

}  // namespace garrison::skirmish
