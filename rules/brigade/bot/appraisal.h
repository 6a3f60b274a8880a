#pragma once

#include <optional>
#include <vector>

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/brigade/troops/arms.h"
#include "rules/game/game.h"
#include "rules/game/tactics.h"

namespace garrison::brigade {

// Hundredths of a victory point. Whole numbers, so that a bot plays alike on every machine.
using Worth = int;
inline constexpr Worth kPoint = 100;

// What the bot works out once for a match.
struct Roster {
  explicit Roster(const Layout& layout);

  HouseRules house;
  Arm infantry;
  // In order of unit.
  std::vector<Arm> arms;
};

// What the bot makes of a view: what is worth having, and who probably has it.
class Appraisal {
 public:
  Appraisal(const Game& game, const View& view, const Roster& roster, const Tactics& tactics);

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] const HouseRules& house() const { return house_; }
  [[nodiscard]] const Tactics& tactics() const { return tactics_; }
  [[nodiscard]] Directive directive(const pb::Part& brigade) const {
    return tactics_.directive_for(view_, brigade);
  }
  [[nodiscard]] bool is_told(const pb::Part& brigade, Directive::Kind kind) const {
    return directive(brigade).kind == kind;
  }
  // Whether its directive keeps the brigade from going toward the enemy.
  [[nodiscard]] bool is_held_back(const pb::Part& brigade) const;
  [[nodiscard]] const Arm& arm(const pb::Part& brigade) const {
    return roster_.arms[brigade.unit() - 1];
  }
  // The arm that the bot plans around where it has no one brigade in mind.
  [[nodiscard]] const Arm& infantry() const { return roster_.infantry; }
  // Whether the brigade can still take an order that can be paid for, or is a garrison's fire.
  [[nodiscard]] bool can_act(const pb::Part& brigade) const;
  // All of the side's that can.
  [[nodiscard]] const std::vector<const pb::Part*>& ready() const;

  // Whether the brigade has yet to be given an order, and its general can pay for any.
  [[nodiscard]] bool can_order(const pb::Part& brigade) const;
  // The brigade's whole move, in the formation that it has.
  [[nodiscard]] Length move_of(const pb::Part& brigade) const;

  // The side's moves to come, counting this one.
  [[nodiscard]] int moves_left() const;
  // The enemy's moves after this one.
  [[nodiscard]] int enemy_moves_left() const;
  // The swing in the score between the enemy holding the section and this side holding it.
  [[nodiscard]] Worth stake_in(SectionId section) const;
  // The same for an objective, and for the one that a brigade in the open stands on, if any.
  [[nodiscard]] static Worth stake_in(const pb::Objective& objective);
  [[nodiscard]] Worth stake_under(const pb::Part& brigade) const;
  // What the side gives up if the brigade leaves its section or its objective.
  [[nodiscard]] Worth stake_held_by(const pb::Part& brigade) const;
  // The chance, in percent, that the enemy is in the section.
  [[nodiscard]] int chance_held(SectionId section) const;
  [[nodiscard]] bool is_ours(SectionId section) const;
  // What breaking the brigade is worth: its points, and the use that it would yet have been.
  [[nodiscard]] Worth worth_of(const pb::Part& brigade) const;
  [[nodiscard]] Worth worth_of_an_unknown_brigade() const;
  // What a rout at this place would cost the side in friends that the rout spreads to (B13).
  [[nodiscard]] Worth worth_swept_away(const pb::Part& router, const Shape& place) const;
  // How the side's own losses weigh against the enemy's, in percent: more when it has a lead to
  // keep, and less when it has nothing to lose.
  [[nodiscard]] int caution() const;
  // How far off the nearest enemy infantry that could attack is.
  [[nodiscard]] Length nearest_threat_to(const Shape& place) const;
  // Whether enemy cavalry could charge troops there in its next move.
  [[nodiscard]] bool is_open_to_cavalry(const Shape& place) const;
  // The nearest enemy brigade in the open that is not routing; null if there is none.
  [[nodiscard]] const pb::Part* nearest_enemy_to(const Shape& place) const;

 private:
  [[nodiscard]] bool could_hide_the_enemy(SectionId section) const;
  // The chance, in percent, that any one such section does.
  [[nodiscard]] int chance_of_hiding() const;
  // The side's lead in points, allowing for the sections that hidden enemies probably hold.
  [[nodiscard]] Worth lead() const;

  const Game& game_;
  const View& view_;
  const Roster& roster_;
  const HouseRules& house_;
  const Tactics& tactics_;
  // Each of these is worked out when it is first wanted, since most orders need none of them.
  mutable std::optional<std::vector<const pb::Part*>> ready_;
  mutable std::optional<int> chance_of_hiding_;
  mutable std::optional<int> caution_;
};

// Enemy brigades in the open, and the sections that may hold one.
std::vector<pb::Target> enemy_targets(const Appraisal& now);

Goal goal_of(const View& view, const pb::Target& target);

}  // namespace garrison::brigade
