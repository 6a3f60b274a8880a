#include "rules/brigade/melee.h"

#include <fmt/core.h>

#include <algorithm>

#include "rules/brigade/morale.h"
#include "rules/brigade/orders.h"
#include "rules/brigade/retreat.h"
#include "rules/brigade/town.h"
#include "rules/table/text.h"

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

// The end of one side's move. Every combat is fought before anyone moves, since contact was
// recorded when it was made (T5).
class Melee {
 public:
  Melee(Play& play, const HouseRules& house) : play_(play), house_(house), chain_(play, house) {}

  void settle() {
    const pb::BrigadeMove move = play_.get_or_blank<pb::BrigadeMove>();
    for (const std::uint32_t id : move.broken()) chain_.add_rout(PartId{id});
    for (const std::uint32_t id : move.hit()) chain_.add_fire_test(PartId{id});
    for (const pb::Attack& attack : move.attacks()) {
      const std::vector<pb::Attack> attacks = attacks_on(play_, attack.target());
      if (attacks.front().part() == attack.part()) fight_for(attacks);
    }
    for (const Retirement& loser : retirements_) retire(play_, house_, loser.id, loser.enemies);
    for (const PartId id : drawn_) stand_off(play_, house_, id);
    chain_.settle();
    for (const Claim& claim : claims_) take_possession(claim);
    play_.remove<pb::BrigadeMove>();
  }

 private:
  struct Retirement {
    PartId id;
    std::vector<Rect> enemies;
  };
  // The brigades that may move into a section, winners first.
  struct Claim {
    SectionId section;
    std::vector<PartId> attackers;
  };

  void fight_for(const std::vector<pb::Attack>& attacks) {
    const pb::Target& target = attacks.front().target();
    Claim claim{SectionId{target.section()}, {}};
    for (const pb::Attack& attack : attacks) claim.attackers.push_back(PartId{attack.part()});

    const pb::Part* defender = brigade_at(play_, target);
    if (defender == nullptr) {
      walk_in(claim.attackers.front(), claim.section);
      return;
    }
    const PartId id = id_of(*defender);
    show_garrison(play_, id);
    if (is_overrun(play_, *defender)) {
      chain_.add_rout(id);
      remove_brigade(play_, id, "B12", "is overrun, and is removed");
    } else {
      fight_rounds(combat_of(play_, attacks), id, claim.attackers);
    }
    if (target.has_section()) claims_.push_back(std::move(claim));
  }

  // B7, H5.
  void walk_in(PartId id, SectionId section) {
    find_empty(play_, section, play_.part(id).side());
    occupy(
        play_, house_, id, section, nullptr, "B7",
        fmt::format("{} walks into {}.", play_.name(play_.part(id)), play_.table().name(section)));
  }

  // Leaves `attackers` with the winners first.
  void fight_rounds(const Combat& combat, PartId defender, std::vector<PartId>& attackers) {
    const Scores scores = scores_of(combat, house_);
    const CombatResult result = fight(combat, scores, house_, play_.dice());
    std::vector<Rect> attacking;
    for (std::size_t index = 0; index < attackers.size(); ++index) {
      tell_round(combat, scores, index, result.rounds[index], attackers[index], defender);
      attacking.push_back(play_.rect_of(play_.part(attackers[index])));
    }

    // B13 takes routs in the order that they happened, so the defender's comes with the round that
    // broke it, or else with the last, whose casualties did.
    std::size_t breaking_round = 0;
    while (breaking_round + 1 < attackers.size() &&
           result.rounds[breaking_round].defender.fate != Fate::kRouts) {
      ++breaking_round;
    }
    const Rect defending = play_.rect_of(play_.part(defender));
    for (std::size_t index = 0; index < attackers.size(); ++index) {
      const Round& round = result.rounds[index];
      if (index == breaking_round) suffer(defender, result.defender, attacking);
      suffer(attackers[index], round.attacker, {defending});
      if (round.result == pb::Fought::RESULT_DRAW && round.attacker.fate == Fate::kStands) {
        drawn_.push_back(attackers[index]);
      }
    }
    if (result.rounds.front().defender.fate == Fate::kStands &&
        result.rounds.back().defender.fate != Fate::kStands) {
      std::swap(attackers.front(), attackers.back());
    }
  }

  void tell_round(const Combat& combat, const Scores& scores, std::size_t index, const Round& round,
                  PartId attacker_id, PartId defender_id) {
    const pb::Part& attacker = play_.part(attacker_id);
    const pb::Part& defender = play_.part(defender_id);
    const std::string text = fmt::format(
        "{} {} against {} {}{}: {}rolls {}+{}{} = {}, {}.", play_.name(attacker),
        scores.attackers[index].total(), play_.name(defender), scores.defender.total(),
        circumstance_of(combat), round.attacker_rolled ? "" : play_.name(defender) + ' ',
        round.dice[0], round.dice[1],
        round.difference > 0 ? fmt::format(" and adds {}", round.difference) : "", round.total,
        verdict_of(round.result, combat.footing));
    pb::Event& event = play_.tell({"B10", attacker.side(), play_.rect_of(defender).centre}, text);

    pb::Roll& roll = *event.add_rolls();
    roll.set_purpose("combat");
    roll.set_side(round.attacker_rolled ? attacker.side() : defender.side());
    roll.set_sides(kD6);
    roll.mutable_faces()->Assign(round.dice.begin(), round.dice.end());

    pb::Fought& fought = *event.mutable_fought();
    fought.set_attacker(attacker.unit());
    fought.set_defender(defender.unit());
    fought.set_section(defender.section());
    (*fought.mutable_attacker_score() = scores.attackers[index]).set_label(play_.name(attacker));
    (*fought.mutable_defender_score() = scores.defender).set_label(play_.name(defender));
    fought.set_attackers(combat.attackers.size());
    fought.set_established(combat.footing == Footing::kEstablished);
    fought.set_total(round.total);
    fought.set_result(round.result);
  }

  // B10: one that retires is shaken, and everyone else who fought is at least disordered.
  void suffer(PartId id, Harm harm, std::vector<Rect> enemies) {
    add_casualties(play_, id, harm.casualties, "B10");
    pb::BrigadePart& brigade = edit_brigade(play_, id);
    if (harm.fate == Fate::kStands) {
      brigade.set_morale(std::max(brigade.morale(), pb::MORALE_DISORDERED));
    } else if (harm.fate == Fate::kRetires) {
      brigade.set_morale(pb::MORALE_SHAKEN);
      retirements_.push_back({id, std::move(enemies)});
    } else {
      brigade.set_morale(pb::MORALE_ROUTING);
      chain_.add_rout(id, std::move(enemies));
      if (is_spent(play_, house_, play_.part(id))) {
        change_morale(play_, id, pb::MORALE_ROUTING, "B1", "has lost too many, and breaks");
      }
    }
  }

  // B16.
  void take_possession(const Claim& claim) {
    if (garrison_of(play_, claim.section) != nullptr) return;
    for (const PartId id : claim.attackers) {
      const auto* attacker = play_.find<pb::Part>(id);
      if (attacker == nullptr || !is_steady(*attacker)) continue;
      occupy(play_, house_, id, claim.section, nullptr, "B16",
             fmt::format("{} takes possession of {}.", play_.name(*attacker),
                         play_.table().name(claim.section)));
      return;
    }
  }

  Play& play_;
  const HouseRules& house_;
  Chain chain_;
  std::vector<Retirement> retirements_;
  std::vector<PartId> drawn_;
  std::vector<Claim> claims_;
};

}  // namespace

bool is_overrun(const Board& board, const pb::Part& defender) {
  return is_routing(defender) || is_battery(board, defender);
}

Combat combat_of(const Board& board, std::span<const pb::Attack> attacks) {
  Combat combat;
  for (const pb::Attack& attack : attacks) {
    combat.attackers.push_back(fighter_of(board, board.part(PartId{attack.part()})));
  }
  if (const pb::Part* defender = brigade_at(board, attacks.front().target())) {
    combat.defender = fighter_of(board, *defender);
    combat.footing =
        defender->brigade().established() ? Footing::kEstablished : Footing::kUnestablished;
    if (!is_inside(*defender)) combat.footing = Footing::kInTheOpen;
  }
  return combat;
}

void settle_move(Play& play, const HouseRules& house) {
  Melee(play, house).settle();
}

}  // namespace garrison::brigade
