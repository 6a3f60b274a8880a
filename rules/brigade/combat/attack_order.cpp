#include "rules/brigade/combat/attack_order.h"

#include <algorithm>

#include "base/result.h"
#include "rules/brigade/combat/combat_fighters.h"
#include "rules/brigade/combat/combat_odds.h"
#include "rules/brigade/combat/combat_scores.h"
#include "rules/brigade/movement/contact.h"
#include "rules/brigade/movement/placing.h"
#include "rules/brigade/targets/targets.h"
#include "rules/brigade/towns/faces.h"
#include "rules/brigade/towns/garrisons.h"
#include "rules/brigade/troops/arms.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/readiness.h"
#include "rules/table/dice/odds.h"
#include "rules/table/movement/part_changes.h"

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
  (*preview.add_scores() = scores.defender).set_label(defender);
  pb::Odds& whole = *preview.add_odds();
  whole.set_label("The whole combat");
  add_chance(whole, subject + " is driven off", odds.driven_out);
  add_chance(whole, subject + " holds", odds.holds);
}

class AttackDeclaration final : public Action {
 public:
  AttackDeclaration(const HouseRules& house, pb::Attack attack, Contact contact)
      : house_(house), attack_(std::move(attack)), contact_(std::move(contact)) {}

  void preview(const View& view, pb::Preview& preview) const override {
    preview.set_summary(sentence(view) + " The combat is fought when you end your move.");
    if (contact_.route) {
      *preview.add_routes() = to_message(*contact_.route);
      add_standing(preview, view.part(id()), contact_.standing);
    }
    const pb::Part* defender = brigade_at(view, attack_.target());
    if (defender != nullptr && is_overrun(view, house_, *defender)) {
      add_chance(*preview.add_odds(), view.name(*defender) + " is overrun and removed", 1);
      return;
    }

    std::vector<pb::Attack> attacks = attacks_on(view, attack_.target());
    attacks.push_back(attack_);
    Combat combat = combat_of(view, attacks);
    if (defender == nullptr) {
      combat.footing = assumed_footing(view, house_);
      preview.add_assumptions(fmt::format(
          "No garrison has been named there. The odds are against a class B brigade, fresh, formed "
          "and {}established. If the section is empty, the first attacker walks in.",
          combat.footing == Footing::kEstablished ? "" : "not yet "));
    }
    std::vector<std::string> attackers;
    attackers.reserve(attacks.size());
    for (const pb::Attack& attack : attacks)
      attackers.push_back(view.name(view.part(PartId{attack.part()})));
    add_combat_odds(combat, house_, attackers,
                    defender != nullptr ? view.name(*defender) : "The garrison", preview);
  }

  void resolve(Resolution& resolution) const override {
    pb::BrigadePart& brigade = edit_brigade(resolution, id());
    brigade.set_ordered(true);
    brigade.set_unsettled(true);
    if (contact_.route) {
      move_part(resolution, id(), contact_.standing, *contact_.route, pb::Moved::MANNER_ATTACK,
                "B7",
                fmt::format("{} closes on {}.", resolution.name(resolution.part(id())),
                            name_of(resolution, attack_.target())));
    } else {
      show_garrison(resolution, id());
    }
    *resolution.edit<pb::BrigadeMove>().add_attacks() = attack_;
    *resolution.tell("B7", resolution.part(id()), sentence(resolution)).mutable_attack_declared() =
        attack_;
  }

 private:
  [[nodiscard]] PartId id() const { return PartId{attack_.part()}; }

  [[nodiscard]] std::string sentence(const Position& position) const {
    return fmt::format("{} attacks {} on the {} face.", position.name(position.part(id())),
                       name_of(position, attack_.target()),
                       name_of_face(rect_of(position, attack_.target()), attack_.face()));
  }

  const HouseRules& house_;
  pb::Attack attack_;
  Contact contact_;
};

// B7: one brigade a face, and at most two a target.
Result<std::vector<pb::Face>> free_faces(const View& view, const HouseRules& house,
                                         const pb::Target& target, pb::Face wanted) {
  auto faces = faces_meant(wanted);
  GARRISON_TRY(faces);
  const std::vector<pb::Attack> declared = attacks_on(view, target);
  if (std::ssize(declared) >= house.most_attackers) {
    return refuse("B7", "no more than {} may attack {} in one move", house.most_attackers,
                  name_of(view, target));
  }
  for (const pb::Attack& attack : declared) std::erase(*faces, attack.face());
  if (faces->empty()) return refuse("B7", "another brigade is attacking that face");
  return faces;
}

}  // namespace

Judgement judge_attack(const View& view, const HouseRules& house, const pb::Attack& order) {
  const auto brigade = brigade_to_order(view, order.part());
  GARRISON_TRY(brigade);
  const Arm arm = arm_of(view, house, **brigade);
  if (!arm.may_attack) return refuse("B1", "{} cannot attack", arm.noun);
  if (!is_steady(**brigade))
    return refuse("B3", "{} is shaken and cannot attack", view.name(**brigade));
  const Result<pb::Target> target = checked_target(view, order.target());
  GARRISON_TRY(target);
  if (const pb::Part* there = brigade_at(view, *target);
      there != nullptr && there->side() == view.side()) {
    return refuse("B7", "{} is held by your own {}", name_of(view, *target), view.name(*there));
  }

  const auto faces = free_faces(view, house, *target, order.face());
  GARRISON_TRY(faces);
  Result<Contact> contact = make_contact(view, house, **brigade, *target, *faces, "B7");
  GARRISON_TRY(contact);

  pb::Attack attack;
  attack.set_part(order.part());
  *attack.mutable_target() = *target;
  attack.set_face(contact->face);
  return std::make_unique<AttackDeclaration>(house, std::move(attack), std::move(*contact));
}

}  // namespace garrison::brigade
