#include "rules/brigade/combat/combat_step.h"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <utility>

#include "rules/brigade/combat/charging_guns.h"
#include "rules/brigade/combat/combat_fighters.h"
#include "rules/brigade/combat/combat_roll.h"
#include "rules/brigade/combat/combat_scores.h"
#include "rules/brigade/combat/square_throw.h"
#include "rules/brigade/movement/formation_change.h"
#include "rules/brigade/movement/retreat.h"
#include "rules/brigade/targets/targets.h"
#include "rules/brigade/towns/garrisons.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/casualties.h"
#include "rules/table/dice/odds.h"

namespace garrison::brigade {
namespace {

std::string circumstance_of(const Combat& combat) {
  const bool two = combat.attackers.size() > 1;
  if (combat.footing == Footing::kInTheOpen) return two ? ", attacked by two" : "";
  if (combat.footing == Footing::kUnestablished) return ", not yet established";
  return two ? ", attacked on two faces" : ", established";
}

std::string verdict_of(pb::Fought::Result result, Footing footing) {
  const std::string defender = footing == Footing::kInTheOpen ? "the defender" : "the garrison";
  if (result == pb::Fought::RESULT_DEFENDER_ROUTS) return defender + " routs";
  if (result == pb::Fought::RESULT_DEFENDER_RETIRES) return defender + " retires";
  if (result == pb::Fought::RESULT_ATTACKER_ROUTS) return "the attacker routs";
  return result == pb::Fought::RESULT_ATTACKER_RETIRES ? "the attacker retires" : "a draw";
}

// Every combat is fought before any brigade moves, because contact was recorded when each attack
// was declared (T5).
class CombatStep {
 public:
  CombatStep(Resolution& resolution, const HouseRules& house, RoutChain& routs)
      : resolution_(resolution), house_(house), routs_(routs) {}

  Aftermath fight_all() && {
    const pb::BrigadeMove move = resolution_.get_or_blank<pb::BrigadeMove>();
    for (const pb::Attack& attack : move.attacks()) {
      const std::vector<pb::Attack> attacks = attacks_on(resolution_, attack.target());
      if (attacks.front().part() == attack.part()) fight_for_target(attacks);
    }
    for (const Retirement& loser : retirements_)
      retire(resolution_, house_, loser.id, loser.enemies);
    for (const PartId id : standing_off_) stand_off(resolution_, house_, id);
    return std::move(aftermath_);
  }

 private:
  struct Retirement {
    PartId id;
    std::vector<Rect> enemies;
  };

  void fight_for_target(const std::vector<pb::Attack>& attacks) {
    const pb::Target& target = attacks.front().target();
    Claim claim{SectionId{target.section()}, {}};
    for (const pb::Attack& attack : attacks) claim.attackers.push_back(PartId{attack.part()});

    const pb::Part* defender = brigade_at(resolution_, target);
    if (defender == nullptr) {
      walk_in(claim.attackers.front(), claim.section);
      return;
    }
    const PartId id = id_of(*defender);
    show_garrison(resolution_, id);
    if (is_overrun(resolution_, house_, *defender)) {
      overrun(id, attacks);
    } else {
      fight_rounds(with_square_settled(combat_of(resolution_, house_, attacks), id), id,
                   claim.attackers);
    }
    if (target.has_section()) aftermath_.claims.push_back(std::move(claim));
  }

  void overrun(PartId id, const std::vector<pb::Attack>& attacks) {
    const auto chargers = charger_fired_on(resolution_, house_, resolution_.part(id), attacks);
    if (chargers && fire_on_chargers(resolution_, house_, routs_, id, *chargers) &&
        attacks.size() == 1)
      return;
    routs_.add_rout(id);
    remove_brigade(resolution_, id, "B12", "is overrun, and is removed");
  }

  // B19: the combat once its defender has thrown to form square, if it must.
  Combat with_square_settled(const Combat& combat, PartId id) {
    if (!throws_for_square(combat, house_)) return combat;
    const pb::Score modifiers = square_modifiers(combat, house_);
    SquareThrow thrown =
        throw_for_square(modifiers, house_, resolution_.dice(), resolution_.part(id).side());
    if (thrown.formed) set_formation(resolution_, house_, id, pb::FORMATION_SQUARE);
    const pb::Part& infantry = resolution_.part(id);
    pb::Event& event = resolution_.tell(
        "B19", infantry,
        fmt::format("{} is charged: rolls {}{}, and {}.", resolution_.name(infantry),
                    to_text(thrown.roll),
                    modifiers.modifiers().empty()
                        ? ""
                        : fmt::format(" ({}) = {}", to_text(modifiers), thrown.total),
                    thrown.formed ? "forms square" : "is caught"));
    *event.add_rolls() = std::move(thrown.roll);
    pb::SquareTried& tried = *event.mutable_square_tried();
    tried.set_unit(infantry.unit());
    (*tried.mutable_modifiers() = modifiers).set_label("Added to the throw");
    tried.set_total(thrown.total);
    tried.set_formed(thrown.formed);
    return after_square_throw(combat, thrown.formed);
  }

  // B19: cavalry throws once, however many it has routed.
  void note_pursuit(const Fighter& winner, PartId cavalry, PartId routed) {
    if (!winner.arm.is_cavalry ||
        std::ranges::count(aftermath_.pursuits, cavalry, &Pursuit::cavalry) > 0)
      return;
    aftermath_.pursuits.push_back({cavalry, unit_of(resolution_.part(routed))});
  }

  // B7, H5: the section was empty all along.
  void walk_in(PartId id, SectionId section) {
    tell_found_empty(resolution_, section, resolution_.part(id).side());
    move_into_section(resolution_, house_, id, section, nullptr, "B7",
                      fmt::format("{} walks into {}.", resolution_.name(resolution_.part(id)),
                                  resolution_.layout().name(section)));
  }

  // Also reorders `attackers` for B16, so that a winner comes first.
  void fight_rounds(const Combat& combat, PartId defender, std::vector<PartId>& attackers) {
    const Scores scores = scores_of(combat, house_);
    const CombatResult result = roll_combat(combat, scores, house_, resolution_.dice());
    std::vector<Rect> attacking;
    for (std::size_t index = 0; index < attackers.size(); ++index) {
      tell_round(combat, scores, index, result.rounds[index], attackers[index], defender);
      attacking.push_back(resolution_.rect_of(resolution_.part(attackers[index])));
    }

    // B13 takes routs in the order that they happened, so the defender's comes with the round that
    // broke it, or else with the last, whose casualties did.
    std::size_t breaking_round = 0;
    while (breaking_round + 1 < attackers.size() &&
           result.rounds[breaking_round].defender.fate != Fate::kRouts) {
      ++breaking_round;
    }
    const Rect defending = resolution_.rect_of(resolution_.part(defender));
    for (std::size_t index = 0; index < attackers.size(); ++index) {
      const Round& round = result.rounds[index];
      if (index == breaking_round) suffer(defender, result.defender, attacking);
      suffer(attackers[index], round.attacker, {defending});
      const Fate fate = attackers.size() == 1 ? result.defender.fate : round.defender.fate;
      if (fate == Fate::kRouts) note_pursuit(combat.attackers[index], attackers[index], defender);
      if (round.attacker.fate == Fate::kRouts)
        note_pursuit(combat.defender, defender, attackers[index]);
      if (round.result == pb::Fought::RESULT_DRAW && round.attacker.fate == Fate::kStands) {
        standing_off_.push_back(attackers[index]);
      }
    }
    if (result.rounds.front().defender.fate == Fate::kStands &&
        result.rounds.back().defender.fate != Fate::kStands) {
      std::swap(attackers.front(), attackers.back());
    }
  }

  void tell_round(const Combat& combat, const Scores& scores, std::size_t index, const Round& round,
                  PartId attacker_id, PartId defender_id) {
    const pb::Part& attacker = resolution_.part(attacker_id);
    const pb::Part& defender = resolution_.part(defender_id);
    const std::string text = fmt::format(
        "{} (score {}) against {} (score {}){}: {}rolls {}+{}{} = {}, {}.",
        resolution_.name(attacker), scores.attackers[index].total(), resolution_.name(defender),
        scores.defenders[index].total(), circumstance_of(combat),
        round.attacker_rolled ? "" : resolution_.name(defender) + ' ', round.dice[0], round.dice[1],
        round.difference > 0 ? fmt::format(" and adds {}", round.difference) : "", round.total,
        verdict_of(round.result, combat.footing));
    pb::Event& event =
        resolution_.tell({"B10", attacker.side(), resolution_.rect_of(defender).centre}, text);

    pb::Roll& roll = *event.add_rolls();
    roll.set_purpose("combat");
    roll.set_side(round.attacker_rolled ? attacker.side() : defender.side());
    roll.set_sides(kD6);
    roll.mutable_faces()->Assign(round.dice.begin(), round.dice.end());

    pb::Fought& fought = *event.mutable_fought();
    fought.set_attacker(attacker.unit());
    fought.set_defender(defender.unit());
    fought.set_section(defender.section());
    (*fought.mutable_attacker_score() = scores.attackers[index])
        .set_label(resolution_.name(attacker));
    (*fought.mutable_defender_score() = scores.defenders[index])
        .set_label(resolution_.name(defender));
    fought.set_attackers(combat.attackers.size());
    fought.set_established(combat.footing == Footing::kEstablished);
    fought.set_total(round.total);
    fought.set_result(round.result);
  }

  // B10: a brigade that retires is shaken, and everyone else who fought is at least disordered.
  void suffer(PartId id, Harm harm, std::vector<Rect> enemies) {
    add_casualties(resolution_, id, harm.casualties, "B10");
    pb::BrigadePart& brigade = edit_brigade(resolution_, id);
    if (harm.fate == Fate::kStands) {
      brigade.set_morale(std::max(brigade.morale(), pb::MORALE_DISORDERED));
    } else if (harm.fate == Fate::kRetires) {
      brigade.set_morale(pb::MORALE_SHAKEN);
      retirements_.push_back({id, std::move(enemies)});
    } else {
      brigade.set_morale(pb::MORALE_ROUTING);
      routs_.add_rout(id, std::move(enemies));
    }
    resolution_.amend_step();
    if (harm.fate == Fate::kRouts && is_spent(resolution_, house_, resolution_.part(id))) {
      break_spent_brigade(resolution_, id);
    }
  }

  Resolution& resolution_;
  const HouseRules& house_;
  RoutChain& routs_;
  std::vector<Retirement> retirements_;
  std::vector<PartId> standing_off_;
  Aftermath aftermath_;
};

}  // namespace

Aftermath fight_combats(Resolution& resolution, const HouseRules& house, RoutChain& routs) {
  return CombatStep(resolution, house, routs).fight_all();
}

}  // namespace garrison::brigade
