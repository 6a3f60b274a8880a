#include "rules/skirmish/morale/flight.h"

#include <fmt/core.h>

#include <utility>

#include "rules/skirmish/movement/approaches.h"
#include "rules/skirmish/movement/standing_room.h"
#include "rules/skirmish/troops/casualties.h"
#include "rules/skirmish/troops/part_changes.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/skirmish/troops/unit_text.h"
#include "rules/table/dice/dice.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison::skirmish {

int flight_dice(const pb::Profile& profile, const HouseRules& house) {
  return profile.movement() > house.swift_above_movement ? house.swift_flight_dice
                                                         : house.flight_dice;
}

pb::Roll throw_for_flight(SkirmishResolution& resolution, const pb::Part& part,
                          std::string_view purpose) {
  return throw_dice(resolution.shared.dice(),
                    flight_dice(resolution.profile(part), resolution.house), kD6, purpose,
                    part.side());
}

std::optional<pb::Part> end_of_flight(const SkirmishPosition& position, pb::Part part, int bearing,
                                      Length run) {
  const Point end = step(place_of(position, part), bearing, run);
  if (!position.layout.contains(end)) return std::nullopt;
  part.mutable_skirmish()->clear_machine();
  return set_down(position, std::move(part), end, bearing);
}

Length flee(SkirmishResolution& resolution, PartId id, int bearing) {
  break_contacts(resolution, id);
  lose_machine(resolution, id);
  resolution.edit_state(id).set_fleeing(true);
  resolution.edit_state(id).clear_battering();

  const pb::Part part = resolution.part(id);
  const Point from = footprint_of(part).centre;
  const pb::Roll dice = throw_for_flight(resolution, part, "flight");
  const Length roll = inches(sum_of(dice));
  const std::optional<pb::Part> fled = end_of_flight(resolution, part, bearing, roll);
  const Rect end =
      fled ? footprint_of(*fled) : footprint_of(part).moved_to(step(from, bearing, roll));
  if (fled) resolution.edit_state(id).set_files(fled->skirmish().files());
  move_in_open(resolution, id, end, straight_route(from, end.centre), pb::Moved::MANNER_RUN, "S20",
               fmt::format("{} {} {}{}.", unit_does(resolution, part, "flee"), to_text(roll),
                           compass_point(bearing), fled ? "" : ", and off the field"))
      .add_rolls()
      ->CopyFrom(dice);
  if (!fled) destroy_part(resolution, id, "S20");
  return roll;
}

int way_from_enemy(const SkirmishPosition& position, const pb::Part& part) {
  const Point here = footprint_of(part).centre;
  const std::optional<Point> enemy = nearest_enemy(position, part.side(), here);
  return enemy ? bearing(*enemy, here) : bearing_of(position.layout.army(part.side()).home());
}

}  // namespace garrison::skirmish
