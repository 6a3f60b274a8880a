#include "rules/skirmish/movement/move_legality.h"

#include <algorithm>
#include <cstdint>

#include "rules/skirmish/buildings/sections.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/skirmish/troops/unit_text.h"

namespace garrison::skirmish {

Result<> check_can_move(const SkirmishPosition& position, const pb::Part& part) {
  if (!in_open(part)) {
    return refuse("S8", "{} inside, and must come out first", unit_does(position, part, "are"));
  }
  if (is_fleeing(part)) {
    return refuse("S20", "{} fleeing, and cannot be given orders",
                  unit_does(position, part, "are"));
  }
  if (const pb::Part* host = position.host_of(part);
      is_in_contact(host != nullptr ? *host : part)) {
    return refuse("S18", "{} locked in combat", unit_does(position, part, "are"));
  }
  if (is_in_combat(position, part)) {
    return refuse("S15", "{} must withdraw from the assault first", position.name(part));
  }
  if (part.skirmish().move_over()) {
    return refuse("S4", "{} moved in this turn", unit_does(position, part, "have"));
  }
  return {};
}

Length loose_move_left(const SkirmishPosition& position, const pb::Part& part) {
  const Length whole =
      can_take_wing(position, part) ? position.house.flying_move : quick_move_of(position, part);
  return whole - Length{part.skirmish().spent()};
}

Length quick_move_of(const SkirmishPosition& position, const pb::Part& part) {
  return move_of(position.profile(part)) *
         (part.skirmish().ladders() > 0 ? 1 : position.house.march_multiple);
}

std::uint32_t kept_inside(const SkirmishPosition& position, const pb::Part& part) {
  return is_burning(position, section_of(part)) ? 0 : part.skirmish().counts().entered();
}

int free_to_enter(const SkirmishPosition& position, const pb::Part& part, SectionId section) {
  const bool came_out = std::ranges::any_of(part.skirmish().left_sections(), [&](std::uint32_t id) {
    return same_building(position, SectionId{id}, section);
  });
  return models_of(part) - (came_out ? static_cast<int>(part.skirmish().counts().left()) : 0);
}

Result<> check_free_to_enter(const SkirmishPosition& position, const pb::Part& part,
                             SectionId section, int models) {
  if (has_machine(part)) return refuse("S23", "a war machine cannot go indoors");
  if (models <= free_to_enter(position, part, section)) return {};
  return refuse("S8", "{} came out of {} in this turn, and cannot go back in", position.name(part),
                position.layout.section(section).building());
}

Result<> check_can_leave(const SkirmishPosition& position, const pb::Part& part) {
  if (in_open(part)) return refuse("S8", "{} not inside", unit_does(position, part, "are"));
  if (has_machine(part)) return refuse("S23", "a machine on a tower stays there, with its crew");
  if (position.plan(section_of(part)) != nullptr) {
    return refuse("S17", "{} on the ground plan, and must move on it",
                  unit_does(position, part, "are"));
  }
  return {};
}

Result<> check_can_walk_in(const SkirmishPosition& position, SectionId section, Side side) {
  if (is_held_against(position, section, side)) {
    return refuse("S8", "the enemy holds {}, which can only be charged", position.name(section));
  }
  if (position.plan(section) != nullptr) {
    return refuse("S17", "play in {} is on the ground plan: bring them on to it",
                  position.name(section));
  }
  if (is_burning(position, section))
    return refuse("S29", "{} is on fire, and can only be charged", position.name(section));
  return {};
}

Result<> check_way_in(const SkirmishPosition& position, const pb::Part& part,
                      const SectionOpening& opening) {
  GARRISON_TRY(check_can_walk_in(position, opening.section, part.side()));
  return check_free(position, opening, part);
}

Result<> check_way_on(const SkirmishPosition& position, const pb::Part& part,
                      const SectionOpening& doorway) {
  if (!doorway.is_inner()) {
    return refuse("S5", "{} is not an inner doorway", name_of(position, doorway));
  }
  GARRISON_TRY(check_can_walk_in(position, doorway.beyond, part.side()));
  return check_free(position, doorway, part);
}

}  // namespace garrison::skirmish
