#include "rules/skirmish/volley.h"

#include <algorithm>

#include "rules/skirmish/shooters.h"
#include "rules/skirmish/structures.h"
#include "rules/skirmish/troops.h"
#include "rules/table/odds.h"
#include "rules/table/refusal.h"
#include "rules/table/text.h"

namespace garrison::skirmish {
namespace {

Result<Mark> troops_as_mark(const Field& field, Side side, const pb::Aim& aim) {
  const pb::Part* part = field.find(PartId{aim.part()});
  if (part == nullptr || part->side() == side || !in_open(*part)) {
    return refuse("S10", "the enemy has no part {} in the open", aim.part());
  }
  if (is_in_combat(field, *part)) {
    return refuse("S10", "{} in combat, and cannot be shot at", doing(field, *part, "are"));
  }
  return Mark{aim, lookout_of(field, *part), field.name(*part)};
}

Result<Mark> shooters_as_mark(const Field& field, Side side, const pb::Aim& aim) {
  const auto* seen = field.board.find<pb::Shooters>(ShootersId{aim.shooters()});
  if (seen == nullptr || seen->side() == side) {
    return refuse("S13", "only models seen shooting in their last turn can be shot at indoors");
  }
  const SectionId section{seen->section()};
  const OpeningId opening{seen->opening()};
  const std::string name =
      fmt::format("{} at {}", models_text(field, UnitId{seen->unit()}, models_of(*seen)),
                  name_of_place(field, section, opening));
  if (is_fought_over(field, section, opening, seen->side())) {
    return refuse("S10", "{} are in combat, and cannot be shot at", name);
  }
  return Mark{aim, lookout_at(field, section, opening), name};
}

Result<Mark> structure_as_mark(const Field& field, const pb::Part& shooter, const pb::Aim& aim) {
  if (!has_machine(shooter)) return refuse("S22", "only a war machine can shoot at a structure");
  GARRISON_TRY(check_structure(field, aim, shooter.side()));
  const SectionId section = section_aimed_at(field, aim);
  if (section == section_of(shooter)) {
    return refuse("S23", "a machine cannot shoot at the section that it stands on");
  }
  return Mark{aim,
              aim.has_walls() ? walls_of(field, section)
                              : lookout_at(field, section, OpeningId{aim.barrier()}),
              structure_name(field, aim)};
}

bool is_in_range(const pb::Weapon& weapon, Length range) {
  return range >= Length{weapon.least_range()} && range <= Length{weapon.range()};
}

// The unit that a mark belongs to; none for a structure.
UnitId unit_aimed_at(const Field& field, const pb::Aim& aim) {
  if (aim.has_part()) return unit_of(field.part(PartId{aim.part()}));
  return UnitId{field.board.get_or_blank<pb::Shooters>(ShootersId{aim.shooters()}).unit()};
}

void add_target_modifiers(const Field& field, const Mark& mark, pb::Score& score) {
  const HouseRules& house = field.house;
  if (is_structure(mark.aim)) {
    add_modifier(score, "a structure", house.big_target_bonus);
    return;
  }
  const bool indoors = mark.aim.has_shooters();
  if (indoors || is_loose(field.part(PartId{mark.aim.part()}))) {
    add_modifier(score, "loose target", -house.loose_target_penalty);
  }
  const Cover cover = indoors ? Cover::kHard : cover_at(field, mark.lookout.shape.centre);
  if (cover == Cover::kSoft) add_modifier(score, "soft cover", -house.soft_cover_penalty);
  if (cover == Cover::kHard) add_modifier(score, "hard cover", -house.hard_cover_penalty);
  if (field.profile(unit_aimed_at(field, mark.aim)).size() == pb::SIZE_MONSTER) {
    add_modifier(score, "a monster", house.big_target_bonus);
  }
}

pb::Score modifiers_to_hit(const Field& field, const pb::Weapon& weapon, const Stand& stand,
                           const Mark& mark, Poise poise) {
  pb::Score score;
  if (poise == Poise::kHavingMoved) add_modifier(score, "moved", -field.house.moved_penalty);
  if (poise == Poise::kStandAndShoot) {
    add_modifier(score, "stand and shoot", -field.house.stand_and_shoot_penalty);
  }
  if (range_between(stand.lookout, mark.lookout) * 100 >
      Length{weapon.range()} * field.house.long_range_percent) {
    add_modifier(score, field.house.long_range_percent == 50 ? "over half range" : "long range",
                 -field.house.long_range_penalty);
  }
  add_target_modifiers(field, mark, score);
  return score;
}

// All but the score to hit.
Strike strike_on(const Field& field, const pb::Weapon& weapon, const pb::Aim& aim) {
  const pb::Machine& machine = weapon.machine();
  Strike strike{.damage_die = std::max(1, machine.damage_die())};
  if (is_structure(aim)) {
    strike.to_wound =
        to_wound(weapon.strength(), structure_of(field, aim).toughness(), field.house);
    return strike;
  }
  const pb::Profile& target = field.profile(unit_aimed_at(field, aim));
  int strength = weapon.strength();
  if (machine.spread() == pb::Machine::SPREAD_BLAST) {
    strength = machine.blast_strength();
    strike = {.spread_die = machine.blast_die()};
  } else if (machine.spread() == pb::Machine::SPREAD_ONE_A_RANK && aim.has_part()) {
    strike.spread = ranks_of(field.part(PartId{aim.part()}));
  }
  strike.to_wound = to_wound(strength, target.toughness(), field.house);
  if (!weapon.has_machine()) {
    strike.to_save = to_save(target.save(), strength, weapon.piercing(), field.house);
  }
  return strike;
}

}  // namespace

Result<Mark> mark_of(const Field& field, const pb::Part& shooter, const pb::Aim& aim) {
  if (aim.has_part()) return troops_as_mark(field, shooter.side(), aim);
  if (aim.has_shooters()) return shooters_as_mark(field, shooter.side(), aim);
  if (is_structure(aim)) return structure_as_mark(field, shooter, aim);
  return refuse(pb::Refusal::CODE_MALFORMED, "a shot must say what it is aimed at");
}

std::vector<Mark> marks_for(const Field& field, const pb::Part& shooter) {
  std::vector<Mark> marks;
  const auto consider = [&](const pb::Aim& aim) {
    if (Result<Mark> mark = mark_of(field, shooter, aim)) marks.push_back(*std::move(mark));
  };
  pb::Aim aim;
  for (const pb::Part& part : field.board.parts()) {
    aim.set_part(part.id());
    if (part.side() != shooter.side()) consider(aim);
  }
  for (const pb::Shooters& seen : field.board.all<pb::Shooters>()) {
    aim.set_shooters(seen.id());
    if (seen.side() != shooter.side()) consider(aim);
  }
  if (!has_machine(shooter)) return marks;
  for (const pb::Barrier& barrier : field.board.all<pb::Barrier>()) {
    consider(aim_at_barrier(OpeningId{barrier.opening()}));
  }
  for (const pb::Section& section : field.table.scenario().sections()) {
    consider(aim_at_walls(id_of(section)));
  }
  return marks;
}

bool is_in_line(const Field& field, const pb::Weapon& weapon, const Stand& stand,
                const Mark& mark) {
  return is_in_range(weapon, range_between(stand.lookout, mark.lookout)) &&
         sees(field, stand.lookout, mark.lookout);
}

Result<> check_line(const Field& field, const pb::Weapon& weapon, const Stand& stand,
                    const Mark& mark) {
  if (is_in_line(field, weapon, stand, mark)) return {};
  const Length range = range_between(stand.lookout, mark.lookout);
  if (!is_in_range(weapon, range)) {
    return refuse(weapon.has_machine() ? "S23" : "S10",
                  "the range to {} is {}, and a {} reaches from {} to {}", mark.name,
                  to_text(range), weapon.name(), to_text(Length{weapon.least_range()}),
                  to_text(Length{weapon.range()}));
  }
  if (stand.opening == OpeningId::kNone) return refuse("T6", "they cannot see {}", mark.name);
  return refuse("S12", "{} cannot be seen from the {}", mark.name,
                field.opening(stand.opening).name());
}

Volley volley_at(const Field& field, const pb::Part& shooter, const Stand& stand, const Mark& mark,
                 int models, Poise poise) {
  const pb::Profile& profile = field.profile(shooter);
  const pb::Weapon& weapon = profile.weapon();
  Volley volley{
      .shooter = id_of(shooter), .target = mark.name, .strike = strike_on(field, weapon, mark.aim)};
  pb::Volleyed& facts = volley.facts;
  facts.set_unit(shooter.unit());
  facts.set_section(shooter.section());
  facts.set_opening(raw(stand.opening));
  *facts.mutable_from() = to_message(stand.lookout.at());
  *facts.mutable_to() = to_message(mark.lookout.shape.centre);
  *facts.mutable_aim() = mark.aim;

  volley.strike.attempts = models;
  volley.strike.to_hit = is_structure(mark.aim) ? weapon.machine().hits_structures_on()
                                                : weapon.machine().hits_troops_on();
  if (volley.strike.to_hit == 0) {
    *facts.mutable_modifiers() = modifiers_to_hit(field, weapon, stand, mark, poise);
    volley.strike.to_hit =
        to_hit_with_missile(profile.ballistic_skill(), facts.modifiers().total(), field.house);
  }
  return volley;
}

}  // namespace garrison::skirmish
