#include "rules/skirmish/shooting/shot_effects.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/destruction/damage.h"
#include "rules/skirmish/destruction/fire.h"
#include "rules/skirmish/dice/attack_dice.h"
#include "rules/skirmish/dice/distributions.h"
#include "rules/skirmish/dice/odds_text.h"
#include "rules/skirmish/dice/recording_dice.h"
#include "rules/skirmish/morale/panic.h"
#include "rules/skirmish/shooting/shooters.h"
#include "rules/skirmish/state/house_rules.h"
#include "rules/skirmish/troops/casualties.h"
#include "rules/skirmish/troops/unit_text.h"
#include "rules/table/dice/dice.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison::skirmish {
namespace {

using Misfire = pb::Misfired;

// S23: the result of the throw for a misfire; unspecified if the shot goes off.
Misfire::Result throw_for_misfire(const pb::Weapon& weapon, const HouseRules& house, Dice& dice) {
  if (!weapon.machine().misfires() || total_of(1, kD6, dice) > house.misfires_up_to) {
    return Misfire::RESULT_UNSPECIFIED;
  }
  const int roll = total_of(1, kD6, dice);
  if (roll <= house.misfire_destroys_up_to) return Misfire::RESULT_DESTROYED;
  return roll <= house.misfire_jams_up_to ? Misfire::RESULT_LOSES_NEXT_SHOT
                                          : Misfire::RESULT_LOSES_THIS_SHOT;
}

double chance_of_going_off(const SkirmishPosition& position, const Volley& volley) {
  return chance_that([&](Dice& dice) {
    return throw_for_misfire(*volley.weapon, position.house, dice) == Misfire::RESULT_UNSPECIFIED;
  });
}

// S22, S29: against a structure, anything but a war machine can only set light to it.
bool can_harm(const Volley& volley) {
  return volley.weapon->has_machine() || !is_structure(volley.facts.aim());
}

bool is_a_spell(const SkirmishPosition& position, const Volley& volley) {
  return volley.weapon != &position.profile(UnitId{volley.facts.unit()}).weapon();
}

// The part that the models aimed at belong to.
PartId part_aimed_at(const SkirmishPosition& position, const pb::Aim& aim) {
  if (aim.has_part()) return PartId{aim.part()};
  const auto* seen = position.pieces.find<pb::Shooters>(ShootersId{aim.shooters()});
  return seen != nullptr ? inside_id(UnitId{seen->unit()}, SectionId{seen->section()})
                         : PartId::kNone;
}

std::string shooters_text(const SkirmishPosition& position, const Volley& volley) {
  const UnitId unit{volley.facts.unit()};
  std::string who = volley.weapon->has_machine()
                        ? position.name(unit)
                        : models_text(position, unit, volley.attacks.attempts);
  if (volley.facts.section() == 0) return who;
  return fmt::format("{} at {}", who,
                     name_of_place(position, SectionId{volley.facts.section()},
                                   OpeningId{volley.facts.opening()}));
}

void misfire(SkirmishResolution& resolution, PartId id, pb::Event event, Misfire::Result result) {
  event.set_rule("S23");
  event.mutable_misfired()->set_unit(resolution.part(id).unit());
  event.mutable_misfired()->set_result(result);
  const bool destroyed = result == Misfire::RESULT_DESTROYED;
  const bool jammed = result == Misfire::RESULT_LOSES_NEXT_SHOT;
  resolution.tell(std::move(event), "{} misfires, and {}{}.", resolution.name(resolution.part(id)),
                  destroyed ? "is destroyed" : "loses this shot", jammed ? " and the next" : "");
  if (destroyed) lose_machine(resolution, id);
  if (jammed) resolution.edit_state(id).set_jammed_in_turn(resolution.status().turn() + 1);
  resolution.amend_step();
}

void wound_troops(SkirmishResolution& resolution, const pb::Aim& aim, const Victims& victims) {
  const PartId id = part_aimed_at(resolution, aim);
  if (victims.harm == victims_of(resolution, aim).harm) return;
  resolution.edit_state(id).set_wounds(victims.wounds_carried());
  resolution.amend_step();
  remove_casualties(resolution, id, victims.slain(), "S11", ShootersId{aim.shooters()});
  if (aim.has_part()) count_losses_toward_panic(resolution, id, victims.slain());
}

// The chance of each harm to the first volley's mark, from all the volleys aimed at that mark.
std::vector<double> harm_from(const SkirmishPosition& position, std::span<const Volley> volleys) {
  const pb::Aim& aim = volleys.front().facts.aim();
  const Victims victims = victims_of(position, aim);
  std::vector<double> harm = certain_harm(victims);
  for (const Volley& volley : volleys) {
    if (!same_aim(volley.facts.aim(), aim)) continue;
    harm = harm_after(harm, volley.attacks, victims, chance_of_going_off(position, volley));
  }
  return harm;
}

// S29: from all the volleys that are aimed at the first one's mark.
void add_odds_of_fire(const SkirmishPosition& position, std::span<const Volley> volleys,
                      pb::Preview& preview) {
  const pb::Aim& aim = volleys.front().facts.aim();
  if (!check_can_be_lit(position, aim)) return;
  double unlit = 1;
  for (const Volley& volley : volleys)
    unlit *= same_aim(volley.facts.aim(), aim) ? 1 - chance_to_light(position, volley) : 1;
  add_lighting_odds(volleys.front().target, 1 - unlit, preview);
}

}  // namespace

Victims victims_of(const SkirmishPosition& position, const pb::Aim& aim) {
  if (is_structure(aim)) return damage_to(position, aim);
  const pb::Part* part = position.find(part_aimed_at(position, aim));
  const int wounds = part != nullptr ? static_cast<int>(part->skirmish().wounds()) : 0;
  if (const auto* seen = position.pieces.find<pb::Shooters>(ShootersId{aim.shooters()})) {
    return {models_of(*seen), position.profile(UnitId{seen->unit()}).wounds(), wounds};
  }
  if (part == nullptr) return {.models = 0};
  return {models_of(*part), position.profile(*part).wounds(), wounds};
}

void resolve_volley(SkirmishResolution& resolution, const Volley& volley) {
  const Side side = resolution.part(volley.shooter).side();
  const pb::Aim& aim = volley.facts.aim();
  const pb::Weapon& weapon = *volley.weapon;
  pb::Event event = event_of(is_a_spell(resolution, volley) ? "S34"
                             : weapon.has_machine()         ? "S23"
                                                            : "S10",
                             side, from_message(volley.facts.to()));
  RecordingDice dice(resolution.shared.dice(), event);
  const Misfire::Result result =
      throw_for_misfire(weapon, resolution.house, dice.thrown_by(side, "misfire"));
  if (result != Misfire::RESULT_UNSPECIFIED) {
    misfire(resolution, volley.shooter, std::move(event), result);
    return;
  }

  Victims victims = victims_of(resolution, aim);
  const pb::Tally tally = resolve(volley.attacks, side, victims, dice);
  *event.mutable_volleyed() = volley.facts;
  *event.mutable_volleyed()->mutable_tally() = tally;
  const std::string modifiers = volley.facts.modifiers().modifiers().empty()
                                    ? ""
                                    : resolution.words(" ({})", to_text(volley.facts.modifiers()));
  const std::string cause = is_a_spell(resolution, volley)
                                ? resolution.words("the {} on", weapon.name())
                                : shooters_text(resolution, volley) + " shooting at";
  const std::string harm = is_structure(aim) ? damage_text(tally) : wounds_text(tally);
  resolution.tell(std::move(event), "{} {}{}: {}.", cause, volley.target, modifiers,
                  can_harm(volley) ? harm : hits_text(tally));
  if (is_structure(aim)) {
    if (weapon.flaming())
      try_to_light(resolution, UnitId{volley.facts.unit()}, aim, static_cast<int>(tally.hits()));
    set_damage(resolution, aim, victims);
  } else {
    wound_troops(resolution, aim, victims);
  }
}

std::vector<double> chances_of_harm(const SkirmishPosition& position, const Volley& volley) {
  return harm_from(position, {&volley, 1});
}

double chance_to_light(const SkirmishPosition& position, const Volley& volley) {
  const pb::Aim& aim = volley.facts.aim();
  if (!volley.weapon->flaming() || !is_structure(aim)) return 0;
  const double each = chance_to_roll(volley.attacks.to_hit) * chance_to_light(position, aim, 1);
  return chance_of_going_off(position, volley) * (1 - std::pow(1 - each, volley.attacks.attempts));
}

double chance_of_one(const SkirmishPosition& position, const Volley& volley) {
  if (!can_harm(volley)) return chance_to_light(position, volley);
  return chance_of_going_off(position, volley) * chance_to_wound(volley.attacks);
}

void add_volley_odds(const SkirmishPosition& position, std::span<const Volley> volleys,
                     pb::Preview& preview) {
  for (std::size_t i = 0; i < volleys.size(); ++i) {
    const Volley& volley = volleys[i];
    pb::Score& score = *preview.add_scores() = volley.facts.modifiers();
    score.set_label(
        fmt::format("{} shooting at {}: {}", shooters_text(position, volley), volley.target,
                    can_harm(volley) ? needs_text(volley.attacks) : to_hit_text(volley.attacks)));
    score.set_label_has_result(true);
    const pb::Aim& aim = volley.facts.aim();
    if (std::ranges::any_of(volleys.first(i), [&aim](const Volley& earlier) {
          return same_aim(earlier.facts.aim(), aim);
        })) {
      continue;
    }
    if (volley.weapon->flaming() && is_structure(aim))
      add_odds_of_fire(position, volleys.subspan(i), preview);
    if (!can_harm(volley)) continue;
    const std::vector<double> harm = harm_from(position, volleys.subspan(i));
    const Victims victims = victims_of(position, aim);
    *preview.add_odds() = is_structure(aim) ? damage_odds(volley.target, harm, victims)
                                            : loss_odds(volley.target, harm, victims);
    if (aim.has_shooters() && victims.wounds_each > 1) {
      preview.add_assumptions(fmt::format("None of {} is wounded already.", volley.target));
    }
  }
}

void resolve_volleys(SkirmishResolution& resolution, std::span<const Volley> volleys) {
  for (const Volley& volley : volleys) {
    note_shot(resolution, volley.shooter, OpeningId{volley.facts.opening()},
              volley.attacks.attempts);
    resolve_volley(resolution, volley);
  }
  for (const Volley& volley : volleys) {
    test_for_losses(resolution, PartId{volley.facts.aim().part()});
  }
}

}  // namespace garrison::skirmish
