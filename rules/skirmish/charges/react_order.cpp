#include "rules/skirmish/charges/react_order.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "rules/skirmish/assault/attackers.h"
#include "rules/skirmish/assault/combatants_at_section.h"
#include "rules/skirmish/assault/guards.h"
#include "rules/skirmish/charges/charge_contact.h"
#include "rules/skirmish/charges/charge_legality.h"
#include "rules/skirmish/charges/charge_resolution.h"
#include "rules/skirmish/combat/round_odds.h"
#include "rules/skirmish/dice/distributions.h"
#include "rules/skirmish/morale/flight.h"
#include "rules/skirmish/shooting/shooters.h"
#include "rules/skirmish/shooting/shot_effects.h"
#include "rules/skirmish/shooting/targets.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/skirmish/troops/unit_text.h"
#include "rules/table/dice/odds.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::skirmish {
namespace {

const pb::Part& chargers_in(const SkirmishPosition& view) {
  return view.part(PartId{view.turn().charge().chargers().part()});
}

// S14: the chance that troops who flee are run down, from every distance that they can roll.
pb::Odds flight_odds(const SkirmishPosition& view, const pb::Part& chargers,
                     const pb::Part& target) {
  const int dice = flight_dice(view.profile(target), view.house);
  const std::vector<double> rolls = chances_of_total(dice);
  const int away = bearing(place_of(view, chargers), place_of(view, target));
  double escaped = 0;
  double lost = 0;
  double caught = 0;
  for (int roll = dice; roll < std::ssize(rolls); ++roll) {
    const double chance = rolls[roll];
    const std::optional<SetDown> fled = flight_of(view, target, away, inches(roll)).end;
    if (!fled) {
      lost += chance;
    } else if (is_run_down(view, chargers, fled->part)) {
      caught += chance;
    } else {
      escaped += chance;
    }
  }
  pb::Odds odds;
  odds.set_label(view.name(target) + " flee");
  add_chance(odds, "they get away", escaped);
  add_chance(odds, "they are run down", caught);
  add_chance(odds, "they leave the table", lost);
  return odds;
}

struct ReactAction final : SkirmishAction {
  pb::React::Kind kind = pb::React::KIND_HOLD;
  std::vector<pb::Guard> guards;
  std::vector<Volley> volleys;

  void preview(const SkirmishView& view, pb::Preview& preview) const override {
    const pb::DeclaredCharge& charge = view.turn().charge();
    const pb::Part* troops = view.find(PartId{charge.target().part()});
    if (troops != nullptr && kind == pb::React::KIND_FLEE) {
      preview.set_summary(fmt::format("{}.", unit_does(view, *troops, "flee")));
      *preview.add_odds() = flight_odds(view, chargers_in(view), *troops);
      return;
    }
    const char* answer = volleys.empty() ? "Hold" : "Stand and shoot";
    add_volley_odds(view, volleys, preview);
    if (!volleys.empty()) preview.add_assumptions("For the combat, the shots all miss.");
    if (troops == nullptr) {
      preview.set_summary(fmt::format("{}, with {}.", answer, guards_text(view, guards)));
      preview_guards(view, charge, preview);
      return;
    }
    preview.set_summary(fmt::format("{}.", answer));
    const pb::Part& chargers = chargers_in(view);
    if (const auto contact = contact_with(view, chargers, *troops, charge_reach(view, chargers))) {
      add_round_odds(
          view, combat_after(view, chargers, view.leaders_with(chargers), id_of(*troops), *contact),
          preview);
    }
  }

  void resolve(SkirmishResolution& resolution) const override {
    const pb::DeclaredCharge charge = resolution.turn().charge();
    resolution.edit_turn().clear_charge();
    if (kind == pb::React::KIND_FLEE) {
      flee_from_charge(resolution, charge);
      return;
    }
    tell_reaction(resolution, charge,
                  volleys.empty() ? pb::Reacted::KIND_HELD : pb::Reacted::KIND_STOOD_AND_SHOT);
    resolve_volleys(resolution, volleys);
    complete_charge(resolution, charge, guards);
  }

 private:
  void preview_guards(const SkirmishPosition& view, const pb::DeclaredCharge& charge,
                      pb::Preview& preview) const {
    // Chargers in the next section are known only by what they have declared.
    pb::Part chargers;
    chargers.set_id(charge.chargers().part());
    chargers.set_unit(charge.chargers().unit());
    chargers.set_side(view.mover());
    const SectionId section{charge.target().section()};
    const pb::Part* seen = view.find(id_of(chargers));
    pb::Assault assault =
        with_attackers(view, {chargers, parties_of(view, charge), charge.leaders(),
                              seen != nullptr && is_below(view, *seen, section)});
    add_guards(assault, guards);
    const Combat combat = combat_at(view, assault);
    const char* outcome = combat.posts.empty() ? "the chargers will come straight in"
                                               : "the odds leave out those who come through it";
    for (const pb::Front& front : assault.fronts()) {
      if (!front.guards().empty() || front.attackers().empty()) continue;
      preview.add_assumptions(fmt::format(
          "The {} is unguarded: {}.", view.opening(OpeningId{front.opening()}).name(), outcome));
    }
    add_round_odds(view, combat, preview);
  }
};

GuardChoice guard_choice_against(const SkirmishView& view, const pb::DeclaredCharge& charge) {
  std::vector<OpeningId> openings;
  for (const pb::Share& share : charge.openings()) openings.push_back(OpeningId{share.opening()});
  return {view, SectionId{charge.target().section()}, view.side, openings,
          GuardChoice::Posted::kStay};
}

void add_shots_at_chargers(const SkirmishPosition& view, const pb::Part& part, const pb::Aim& aim,
                           std::map<OpeningId, int>& used, std::vector<Volley>& volleys) {
  const Result<ReadyShooters> shooters = ready_shooters_of(view, part);
  const pb::Weapon& weapon = view.profile(part).weapon();
  const Result<Mark> mark = mark_of(view, part, weapon, aim);
  if (!shooters || !mark || has_machine(part)) return;
  int left = shooters->able;
  for (const FiringPlace& place : firing_places_of(view, part)) {
    const int models = std::min(left, room_to_shoot(view, place) - used[place.opening]);
    if (models <= 0 || !is_in_line(view, weapon, place, *mark)) continue;
    volleys.push_back(
        volley_at(view, part, weapon, place, *mark, models, Steadiness::kStandAndShoot));
    left -= models;
    if (place.opening != OpeningId::kNone) used[place.opening] += models;
  }
}

Result<std::vector<Volley>> shots_at_chargers(const SkirmishView& view,
                                              const pb::DeclaredCharge& charge) {
  const pb::Part* chargers = view.find(PartId{charge.chargers().part()});
  if (chargers == nullptr) return refuse("S14", "nobody can shoot through an inner doorway");
  const pb::Target& target = charge.target();
  const std::vector<PartId> parts = target.has_part()
                                        ? std::vector{PartId{target.part()}}
                                        : view.parts_in(SectionId{target.section()}, view.side);
  const Length too_near = move_of(view.profile(*chargers));
  if (within(footprint_of(*chargers), view.pieces.rect_of(view.part(parts.front())), too_near)) {
    return refuse("S14", "the chargers are within {}, too near to stand and shoot",
                  to_text(too_near));
  }
  pb::Aim aim;
  aim.set_part(chargers->id());
  std::map<OpeningId, int> used;
  std::vector<Volley> volleys;
  for (const PartId id : parts) add_shots_at_chargers(view, view.part(id), aim, used, volleys);
  if (volleys.empty()) return refuse("S14", "nobody there has a shot at the chargers");
  return volleys;
}

}  // namespace

Judged judge(const SkirmishView& view, const pb::React& order) {
  const pb::DeclaredCharge& charge = view.turn().charge();
  const bool indoors = charge.target().has_section();
  ReactAction action;
  action.kind = order.kind();
  if (order.kind() == pb::React::KIND_STAND_AND_SHOOT) {
    Result<std::vector<Volley>> volleys = shots_at_chargers(view, charge);
    GARRISON_TRY(volleys);
    action.volleys = *std::move(volleys);
  } else if (order.kind() == pb::React::KIND_FLEE) {
    if (indoors) return refuse("S14", "a garrison cannot flee from a charge");
  } else if (order.kind() != pb::React::KIND_HOLD) {
    return refuse(pb::Refusal::CODE_MALFORMED,
                  "the answer must be to hold, flee, or stand and shoot");
  }
  if (!indoors && !order.guards().empty()) {
    return refuse("S15", "troops in the open post no guards");
  }
  if (indoors) {
    Result<std::vector<pb::Guard>> guards =
        guard_choice_against(view, charge).check(order.guards());
    GARRISON_TRY(guards);
    action.guards = *std::move(guards);
  }
  return accept(std::move(action));
}

void suggest_reactions(const SkirmishView& view, pb::Options& options) {
  const pb::DeclaredCharge& charge = view.turn().charge();
  const auto answer = [&](const std::string& label, pb::React::Kind kind) {
    pb::Option& option = propose(options, label, charge.target());
    pb::React& react = *option.mutable_order()->mutable_react();
    react.set_kind(kind);
    if (!charge.target().has_section()) return;
    const GuardChoice room = guard_choice_against(view, charge);
    const std::vector<pb::Guard> guards = room.suggest();
    react.mutable_guards()->Add(guards.begin(), guards.end());
    room.describe(option);
    option.set_label(fmt::format("{}, with {}", label, guards_text(view, guards)));
  };
  if (shots_at_chargers(view, charge)) answer("Stand and shoot", pb::React::KIND_STAND_AND_SHOOT);
  answer("Hold", pb::React::KIND_HOLD);
  if (charge.target().has_part()) {
    answer("Flee", pb::React::KIND_FLEE);
  } else if (!options.options().rbegin()->order().react().guards().empty()) {
    pb::Option& option = propose(options, "Hold, and let them come in", charge.target());
    option.mutable_order()->mutable_react()->set_kind(pb::React::KIND_HOLD);
    guard_choice_against(view, charge).describe(option);
  }
}

}  // namespace garrison::skirmish
