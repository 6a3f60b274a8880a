#include "rules/skirmish/shooting/shot_effects.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/destruction/damage.h"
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

const pb::Weapon& weapon_of(const SkirmishPosition& position, const Volley& volley) {
  return position.profile(UnitId{volley.facts.unit()}).weapon();
}

double chance_of_going_off(const SkirmishPosition& position, const Volley& volley) {
  return chance_that([&](Dice& dice) {
    return throw_for_misfire(weapon_of(position, volley), position.house, dice) ==
           Misfire::RESULT_UNSPECIFIED;
  });
}

// The part that the models aimed at belong to.
PartId part_aimed_at(const SkirmishPosition& position, const pb::Aim& aim) {
  if (aim.has_part()) return PartId{aim.part()};
  const auto* seen = position.pieces.find<pb::Shooters>(ShootersId{aim.shooters()});
  return seen != nullptr ? inside_id(UnitId{seen->unit()}, SectionId{seen->section()})
                         : PartId::kNone;
}

// The models or structure that an aim can harm. No more can be slain than were seen (S13), and none
// are left if earlier shots slew them all.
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

std::string shooters_text(const SkirmishPosition& position, const Volley& volley) {
  const UnitId unit{volley.facts.unit()};
  std::string who = weapon_of(position, volley).has_machine()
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

void resolve_volley(SkirmishResolution& resolution, const Volley& volley) {
  const Side side = resolution.part(volley.shooter).side();
  const pb::Aim& aim = volley.facts.aim();
  const pb::Weapon& weapon = weapon_of(resolution, volley);
  pb::Event event =
      event_of(weapon.has_machine() ? "S23" : "S10", side, from_message(volley.facts.to()));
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
                                    : fmt::format(" ({})", to_text(volley.facts.modifiers()));
  resolution.tell(std::move(event), "{} shooting at {}{}: {}.", shooters_text(resolution, volley),
                  volley.target, modifiers,
                  is_structure(aim) ? damage_text(tally) : wounds_text(tally));
  if (is_structure(aim)) {
    set_damage(resolution, aim, victims);
  } else {
    wound_troops(resolution, aim, victims);
  }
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

}  // namespace

double chance_of_one(const SkirmishPosition& position, const Volley& volley) {
  return chance_of_going_off(position, volley) * chance_to_wound(volley.attacks);
}

void add_volley_odds(const SkirmishPosition& position, std::span<const Volley> volleys,
                     pb::Preview& preview) {
  for (std::size_t i = 0; i < volleys.size(); ++i) {
    const Volley& volley = volleys[i];
    pb::Score& score = *preview.add_scores() = volley.facts.modifiers();
    score.set_label(fmt::format("{} shooting at {}: {}", shooters_text(position, volley),
                                volley.target, needs_text(volley.attacks)));
    const pb::Aim& aim = volley.facts.aim();
    if (std::ranges::any_of(volleys.first(i), [&aim](const Volley& earlier) {
          return same_aim(earlier.facts.aim(), aim);
        })) {
      continue;
    }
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
    note_shot(resolution, volley);
    resolve_volley(resolution, volley);
  }
  for (const Volley& volley : volleys) {
    test_for_losses(resolution, PartId{volley.facts.aim().part()});
  }
}

}  // namespace garrison::skirmish
