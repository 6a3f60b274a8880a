#include "rules/skirmish/missiles.h"

#include <algorithm>
#include <vector>

#include "rules/skirmish/chances.h"
#include "rules/skirmish/harm_odds.h"
#include "rules/skirmish/nerve.h"
#include "rules/skirmish/shooters.h"
#include "rules/skirmish/structures.h"
#include "rules/skirmish/troops.h"
#include "rules/table/text.h"

namespace garrison::skirmish {
namespace {

using Misfire = pb::Misfired;

// Unspecified if the shot goes off.
Misfire::Result throw_for_misfire(const pb::Weapon& weapon, const HouseRules& house, Dice& dice) {
  if (!weapon.machine().misfires() || total_of(1, kD6, dice) > house.misfires_up_to) {
    return Misfire::RESULT_UNSPECIFIED;
  }
  const int roll = total_of(1, kD6, dice);
  if (roll <= house.misfire_destroys_up_to) return Misfire::RESULT_DESTROYED;
  return roll <= house.misfire_jams_up_to ? Misfire::RESULT_LOSES_NEXT_SHOT
                                          : Misfire::RESULT_LOSES_THIS_SHOT;
}

const pb::Weapon& weapon_of(const Field& field, const Volley& volley) {
  return field.profile(UnitId{volley.facts.unit()}).weapon();
}

double chance_of_going_off(const Field& field, const Volley& volley) {
  return chance_that([&](Dice& dice) {
    return throw_for_misfire(weapon_of(field, volley), field.house, dice) ==
           Misfire::RESULT_UNSPECIFIED;
  });
}

// The part that the models aimed at belong to.
PartId part_aimed_at(const Field& field, const pb::Aim& aim) {
  if (aim.has_part()) return PartId{aim.part()};
  const auto* seen = field.board.find<pb::Shooters>(ShootersId{aim.shooters()});
  return seen != nullptr ? inside_id(UnitId{seen->unit()}, SectionId{seen->section()})
                         : PartId::kNone;
}

// S13: no more can be slain than were seen. There are none if earlier shots slew them all.
Victims victims_of(const Field& field, const pb::Aim& aim) {
  if (is_structure(aim)) return damage_to(field, aim);
  const pb::Part* part = field.find(part_aimed_at(field, aim));
  const int wounds = part != nullptr ? static_cast<int>(part->skirmish().wounds()) : 0;
  if (const auto* seen = field.board.find<pb::Shooters>(ShootersId{aim.shooters()})) {
    return {models_of(*seen), field.profile(UnitId{seen->unit()}).wounds(), wounds};
  }
  if (part == nullptr) return {.models = 0};
  return {models_of(*part), field.profile(*part).wounds(), wounds};
}

std::string shooters_text(const Field& field, const Volley& volley) {
  const UnitId unit{volley.facts.unit()};
  std::string who = weapon_of(field, volley).has_machine()
                        ? field.name(unit)
                        : models_text(field, unit, volley.strike.attempts);
  if (volley.facts.section() == 0) return who;
  return fmt::format(
      "{} at {}", who,
      name_of_place(field, SectionId{volley.facts.section()}, OpeningId{volley.facts.opening()}));
}

void misfire(Battle& battle, PartId id, pb::Event event, Misfire::Result result) {
  event.set_rule("S23");
  event.mutable_misfired()->set_unit(battle.part(id).unit());
  event.mutable_misfired()->set_result(result);
  const bool destroyed = result == Misfire::RESULT_DESTROYED;
  const bool jammed = result == Misfire::RESULT_LOSES_NEXT_SHOT;
  battle.tell(std::move(event), "{} misfires, and {}{}.", battle.name(battle.part(id)),
              destroyed ? "is destroyed" : "loses this shot", jammed ? " and the next" : "");
  if (destroyed) battle.lose_machine(id);
  if (jammed) battle.state(id).set_jammed_in_turn(battle.board.status().turn() + 1);
}

void wound_troops(Battle& battle, const pb::Aim& aim, const Victims& victims) {
  const PartId id = part_aimed_at(battle, aim);
  if (victims.harm == victims_of(battle, aim).harm) return;
  battle.state(id).set_wounds(victims.wounds_carried());
  battle.lose(id, victims.slain(), "S11", ShootersId{aim.shooters()});
  if (aim.has_part()) note_shot_down(battle, id, victims.slain());
}

void loose_volley(Battle& battle, const Volley& volley) {
  const Side side = battle.part(volley.shooter).side();
  const pb::Aim& aim = volley.facts.aim();
  const pb::Weapon& weapon = weapon_of(battle, volley);
  pb::Event event =
      event_of(weapon.has_machine() ? "S23" : "S10", side, from_message(volley.facts.to()));
  Cup cup = battle.cup(event);
  const Misfire::Result result =
      throw_for_misfire(weapon, battle.house, cup.thrown_by(side, "misfire"));
  if (result != Misfire::RESULT_UNSPECIFIED) {
    misfire(battle, volley.shooter, std::move(event), result);
    return;
  }

  Victims victims = victims_of(battle, aim);
  const pb::Tally tally = resolve(volley.strike, side, victims, cup);
  *event.mutable_volleyed() = volley.facts;
  *event.mutable_volleyed()->mutable_tally() = tally;
  const std::string modifiers = volley.facts.modifiers().modifiers().empty()
                                    ? ""
                                    : fmt::format(" ({})", to_text(volley.facts.modifiers()));
  battle.tell(std::move(event), "{} shooting at {}{}: {}.", shooters_text(battle, volley),
              volley.target, modifiers,
              is_structure(aim) ? damage_text(tally) : wounds_text(tally));
  if (is_structure(aim)) {
    set_damage(battle, aim, victims);
  } else {
    wound_troops(battle, aim, victims);
  }
}

// The chance of each harm to the mark of the first volley, from all that are aimed at it.
std::vector<double> harm_from(const Field& field, std::span<const Volley> volleys) {
  const pb::Aim& aim = volleys.front().facts.aim();
  const Victims victims = victims_of(field, aim);
  std::vector<double> harm = certain_harm(victims);
  for (const Volley& volley : volleys) {
    if (!same_aim(volley.facts.aim(), aim)) continue;
    harm = harm_after(harm, volley.strike, victims, chance_of_going_off(field, volley));
  }
  return harm;
}

}  // namespace

double chance_of_one(const Field& field, const Volley& volley) {
  return chance_of_going_off(field, volley) * chance_to_wound(volley.strike);
}

void add_volley_odds(const Field& field, std::span<const Volley> volleys, pb::Preview& preview) {
  for (std::size_t i = 0; i < volleys.size(); ++i) {
    const Volley& volley = volleys[i];
    pb::Score& score = *preview.add_scores() = volley.facts.modifiers();
    score.set_label(fmt::format("{} shooting at {}: {}", shooters_text(field, volley),
                                volley.target, needs_text(volley.strike)));
    const pb::Aim& aim = volley.facts.aim();
    if (std::ranges::any_of(volleys.first(i), [&aim](const Volley& earlier) {
          return same_aim(earlier.facts.aim(), aim);
        })) {
      continue;
    }
    const std::vector<double> harm = harm_from(field, volleys.subspan(i));
    const Victims victims = victims_of(field, aim);
    *preview.add_odds() = is_structure(aim) ? damage_odds(volley.target, harm, victims)
                                            : loss_odds(volley.target, harm, victims);
    if (aim.has_shooters() && victims.wounds_each > 1) {
      preview.add_assumptions(fmt::format("None of {} is wounded already.", volley.target));
    }
  }
}

void loose_volleys(Battle& battle, std::span<const Volley> volleys) {
  for (const Volley& volley : volleys) loose_volley(battle, volley);
  for (const Volley& volley : volleys) test_for_losses(battle, PartId{volley.facts.aim().part()});
}

}  // namespace garrison::skirmish
