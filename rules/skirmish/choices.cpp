#include "rules/skirmish/choices.h"

#include <algorithm>

#include "rules/skirmish/charging.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/shooters.h"
#include "rules/skirmish/troops.h"

namespace garrison::skirmish {
namespace {

bool can_charge(const Field& field, const pb::Part& part) {
  if (has_charge_to_suggest(field, part)) return true;
  pb::Options options;
  suggest_battering(field, part, options);
  return !options.options().empty();
}

bool can_move(const Field& field, const pb::Part& part) {
  if (in_open(part)) return check_can_move(field, part).has_value();
  const pb::SkirmishPart::Counts& counts = part.skirmish().counts();
  const bool has_doorway =
      std::ranges::any_of(portals_of(field, section_of(part)), &Portal::is_inner);
  const std::uint32_t busy =
      has_doorway ? std::min(counts.entered(), counts.passed()) : counts.entered();
  return check_can_quit(field, part) &&
         largest_share(field, part, spare_models(field, part, busy)) > 0;
}

bool can_shoot(const Field& field, const pb::Part& part) {
  if (!field.profile(part).has_weapon() || !marksmen_of(field, part)) return false;
  const std::vector<Mark> marks = marks_for(field, part);
  return std::ranges::any_of(stands_of(field, part), [&](const Stand& stand) {
    return room_to_shoot(field, stand) > 0 && std::ranges::any_of(marks, [&](const Mark& mark) {
             return is_in_line(field, field.profile(part).weapon(), stand, mark);
           });
  });
}

// Whether anything of the enemy's that can be seen is so near to any building.
bool is_enemy_near_buildings(const Field& field, Side side, Length range) {
  for (const pb::Part& part : field.board.parts()) {
    if (part.side() != side && !sections_within(field, footprint_of(part), range).empty())
      return true;
  }
  return false;
}

bool is_enemy_in_view(const Field& field, Side side) {
  for (const pb::Shooters& seen : field.board.all<pb::Shooters>()) {
    if (seen.side() != side) return true;
  }
  return false;
}

// Hidden models could be in any section, so this asks only whether some section would do.
bool hidden_unit_might(const Field& field, const pb::Unit& unit, pb::Phase phase) {
  const pb::Profile& profile = unit.skirmish();
  if (phase == pb::PHASE_MOVEMENT) return true;
  if (phase == pb::PHASE_SHOOTING) {
    return profile.has_weapon() &&
           (profile.weapon().has_machine() || is_enemy_in_view(field, unit.side()) ||
            is_enemy_near_buildings(field, unit.side(), Length{profile.weapon().range()}));
  }
  return field.may_be_hiding(enemy_of(unit.side())) || !field.board.all<pb::Assault>().empty() ||
         is_enemy_near_buildings(field, unit.side(),
                                 move_of(profile) * field.house.charge_multiple);
}

}  // namespace

bool offers_choice(const Field& onlooker, Side side, pb::Phase phase) {
  if (phase == pb::PHASE_MOVEMENT && !onlooker.board.all<pb::Assault>().empty()) return true;
  for (const pb::Unit& unit : onlooker.table.scenario().units()) {
    if (unit.side() == side && onlooker.unaccounted_for(id_of(unit)) > 0 &&
        hidden_unit_might(onlooker, unit, phase)) {
      return true;
    }
  }
  for (const pb::Part& part : onlooker.board.parts()) {
    if (part.side() == side && has_choice(onlooker, part, phase)) return true;
  }
  return false;
}

bool has_choice(const Field& field, const pb::Part& part, pb::Phase phase) {
  if (phase == pb::PHASE_CHARGES) return can_charge(field, part);
  if (phase == pb::PHASE_MOVEMENT) return can_move(field, part);
  return phase == pb::PHASE_SHOOTING && can_shoot(field, part);
}

Refused why_idle(const Field& field, const pb::Part& part) {
  const pb::Phase phase = field.board.status().phase();
  if (phase == pb::PHASE_CHARGES) {
    GARRISON_TRY(check_can_charge(field, part));
    return refuse("S14", "{} nothing to charge within sight and reach", doing(field, part, "have"));
  }
  if (phase == pb::PHASE_MOVEMENT) {
    GARRISON_TRY(in_open(part) ? check_can_move(field, part) : check_can_quit(field, part));
    return refuse("S8", "too few of {} are free to go, or they have no free opening",
                  field.name(part));
  }
  if (phase == pb::PHASE_SHOOTING) {
    GARRISON_TRY(marksmen_of(field, part));
    return refuse("S10", "{} nothing to shoot at within sight and range",
                  doing(field, part, "have"));
  }
  return refusal(pb::Refusal::CODE_OUT_OF_TURN, "S3", "first, " + field.board.status().prompt());
}

}  // namespace garrison::skirmish
