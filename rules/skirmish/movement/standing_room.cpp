#include "rules/skirmish/movement/standing_room.h"

#include <utility>

#include "rules/skirmish/troops/formation.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/table/movement/placing.h"

namespace garrison::skirmish {
namespace {

WantedSpot against(const SkirmishPosition& position, const pb::Part& part, Point goal, int outward,
                   int facing) {
  const Rect footprint = footprint_at(position, part, goal, facing);
  return {footprint.moved_to(step(goal, outward, footprint.depth / 2 + kRounding)),
          just_outside(goal, outward)};
}

}  // namespace

std::optional<Rect> spot_near(const SkirmishPosition& position, const pb::Part& part,
                              const WantedSpot& wanted, Stance stance) {
  const std::optional<Spot> spot = nearest_fit(
      position.pieces, {part.side(), id_of(part), stance == Stance::kAttacking}, wanted);
  return spot ? std::optional(spot->footprint) : std::nullopt;
}

std::optional<Rect> spot_to_attack(const SkirmishPosition& position, const pb::Part& part,
                                   Point goal, int outward) {
  return spot_near(position, part, facing_in(position, part, goal, outward), Stance::kAttacking);
}

std::optional<SetDown> set_down(const SkirmishPosition& position, pb::Part part, const Route& route,
                                int facing) {
  const Rect as_it_is = footprint_at(position, part, route.end(), facing);
  part = formed_unless_loose_allowed(position, std::move(part), as_it_is);
  const std::optional<Spot> spot = nearest_fit(
      position.pieces,
      {.side = part.side(), .self = id_of(part), .flies = can_take_wing(position, part)},
      {footprint_at(position, part, route.end(), facing), route.end()});
  if (!spot) return std::nullopt;
  *part.mutable_footprint() = to_message(spot->footprint);
  return SetDown{std::move(part), joined(route, spot->way)};
}

WantedSpot facing_in(const SkirmishPosition& position, const pb::Part& part, Point goal,
                     int outward) {
  return against(position, part, goal, outward, normal_angle(outward + kAboutTurn));
}

WantedSpot facing_out(const SkirmishPosition& position, const pb::Part& part, Point goal,
                      int outward) {
  return against(position, part, goal, outward, outward);
}

}  // namespace garrison::skirmish
