#include "rules/brigade/combat/attack_preview.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "rules/brigade/combat/charging_guns.h"
#include "rules/brigade/combat/combat_odds.h"
#include "rules/brigade/combat/combat_scores.h"
#include "rules/brigade/combat/square_throw.h"
#include "rules/brigade/targets/targets.h"
#include "rules/table/dice/odds.h"

namespace garrison::brigade {
namespace {

// The footing to assume for an unseen garrison. Entering is announced, so such a garrison has been
// in its section from the start.
Footing assumed_footing(const View& view, const HouseRules& house) {
  const auto& units = view.layout().scenario().units();
  const bool may_have_started_established = std::ranges::any_of(units, [&](const pb::Unit& unit) {
    return unit.side() != view.side() && arm_of(house, unit).may_enter_towns &&
           !unit.brigade().starts_unestablished();
  });
  const bool enemy_goes_first = view.layout().scenario().first() != view.side();
  const int enemy_moves = static_cast<int>(view.status().turn()) - (enemy_goes_first ? 0 : 1);
  return may_have_started_established || enemy_moves >= house.moves_to_occupy
             ? Footing::kEstablished
             : Footing::kUnestablished;
}

// One score, unless the defender has another against the second attacker.
void add_defender_scores(const Combat& combat, const HouseRules& house,
                         std::span<const std::string> attackers, const std::string& label,
                         pb::Preview& preview) {
  const std::vector<pb::Score> scores = scores_of(combat, house).defenders;
  if (to_text(scores.front()) == to_text(scores.back())) {
    (*preview.add_scores() = scores.front()).set_label(label);
    return;
  }
  for (std::size_t index = 0; index < scores.size(); ++index)
    (*preview.add_scores() = scores[index]).set_label(label + ", against " + attackers[index]);
}

void add_square_odds(const Combat& combat, const HouseRules& house, double formed,
                     const std::string& defender, pb::Preview& preview) {
  (*preview.add_scores() = square_modifiers(combat, house))
      .set_label(
          fmt::format("Added to the throw for square, which needs {}", house.square_forms_from));
  pb::Odds& odds = *preview.add_odds();
  odds.set_label("The throw of " + defender);
  add_chance(odds, "it forms square", formed);
  add_chance(odds, "it is caught", 1 - settled_chance(formed, false));
}

void add_combat_odds(const Combat& combat, const HouseRules& house,
                     std::span<const std::string> attackers, const std::string& defender,
                     pb::Preview& preview) {
  const Scores scores = scores_of(combat, house);
  const CombatOdds odds = odds_of(combat, house);
  const std::string subject =
      combat.footing == Footing::kInTheOpen ? "the defender" : "the garrison";
  for (std::size_t index = 0; index < attackers.size(); ++index) {
    (*preview.add_scores() = scores.attackers[index]).set_label(attackers[index]);
    pb::Odds& round = *preview.add_odds();
    round.set_label("The round of " + attackers[index]);
    add_chance(round, subject + " routs", odds.rounds[index].defender_routs);
    add_chance(round, subject + " retires", odds.rounds[index].defender_retires);
    add_chance(round, "a draw", odds.rounds[index].draw);
    add_chance(round, "the attacker retires", odds.rounds[index].attacker_retires);
    add_chance(round, "the attacker routs", odds.rounds[index].attacker_routs);
  }
  if (throws_for_square(combat, house)) {
    add_defender_scores(after_square_throw(combat, true), house, attackers, defender + " in square",
                        preview);
    add_defender_scores(after_square_throw(combat, false), house, attackers,
                        defender + " if caught", preview);
    add_square_odds(combat, house, odds.forms_square, defender, preview);
  } else {
    add_defender_scores(combat, house, attackers, defender, preview);
  }
  pb::Odds& whole = *preview.add_odds();
  whole.set_label("The whole combat");
  add_chance(whole, subject + " is driven off", odds.driven_out);
  add_chance(whole, subject + " holds", odds.holds);
}

void add_overrun_odds(const View& view, const HouseRules& house,
                      std::span<const pb::Attack> attacks, const pb::Part& attacker,
                      const pb::Part& defender, pb::Preview& preview) {
  pb::Odds& odds = *preview.add_odds();
  const std::string overrun = view.name(defender) + " is overrun and removed";
  const std::optional<PartId> chargers = charger_fired_on(view, house, defender, attacks);
  if (chargers)
    preview.add_assumptions(
        fmt::format("The guns first fire on {}.", view.name(view.part(*chargers))));
  if (!chargers || attacks.size() > 1) {
    add_chance(odds, overrun, 1);
    return;
  }
  const double stopped =
      settled_chance(chance_of_being_stopped(view, house, defender, attacker), false);
  odds.set_label("The charge");
  add_chance(odds, overrun, 1 - stopped);
  add_chance(odds, "the chargers are stopped", stopped);
}

}  // namespace

void preview_combat(const View& view, const HouseRules& house, const pb::Attack& attack,
                    const pb::Part& attacker, pb::Preview& preview) {
  std::vector<pb::Attack> attacks = attacks_on(view, attack.target());
  attacks.push_back(attack);
  const pb::Part* defender = brigade_at(view, attack.target());
  if (defender != nullptr && is_overrun(view, house, *defender)) {
    add_overrun_odds(view, house, attacks, attacker, *defender, preview);
    return;
  }

  Combat combat = combat_of(view, house, attacks);
  if (defender == nullptr) {
    combat.footing = assumed_footing(view, house);
    preview.add_assumptions(fmt::format(
        "No garrison has been named there. The odds are against a class B brigade, fresh, formed "
        "and {}established. If the section is empty, the first attacker walks in.",
        combat.footing == Footing::kEstablished ? "" : "not yet "));
  }
  std::vector<std::string> attackers;
  attackers.reserve(attacks.size());
  for (const pb::Attack& each : attacks)
    attackers.push_back(view.name(view.part(PartId{each.part()})));
  add_combat_odds(combat, house, attackers,
                  defender != nullptr ? view.name(*defender) : "The garrison", preview);
}

}  // namespace garrison::brigade
