#pragma once

#include <vector>

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/brigade/troops/arms.h"
#include "rules/game/game.h"

namespace garrison::brigade {

// Hundredths of a victory point. Whole numbers, so that a bot plays alike on every machine.
using Worth = int;
inline constexpr Worth kPoint = 100;

// What the bot makes of a view: what is worth having, and who probably has it.
class Appraisal {
 public:
  Appraisal(const Game& game, const View& view, const HouseRules& house);

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] const HouseRules& house() const { return house_; }
  [[nodiscard]] Arm arm(const pb::Part& brigade) const { return arm_of(view_, house_, brigade); }
  // The arm that the bot plans around where it has no one brigade in mind.
  [[nodiscard]] const Arm& infantry() const { return infantry_; }
  // The side's brigades that can still take an order, if it can be paid for or is a garrison's
  // fire.
  [[nodiscard]] const std::vector<const pb::Part*>& ready() const { return ready_; }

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
  [[nodiscard]] int caution() const { return caution_; }
  // How far off the nearest enemy infantry that could attack is.
  [[nodiscard]] Length nearest_threat_to(const Shape& place) const;
  // Whether enemy cavalry could charge troops there in its next move.
  [[nodiscard]] bool is_open_to_cavalry(const Shape& place) const;
  // The nearest enemy brigade in the open that is not routing; null if there is none.
  [[nodiscard]] const pb::Part* nearest_enemy_to(const Shape& place) const;

 private:
  [[nodiscard]] bool could_hide_the_enemy(SectionId section) const;
  // The side's lead in points, allowing for the sections that hidden enemies probably hold.
  [[nodiscard]] Worth lead() const;

  const Game& game_;
  const View& view_;
  const HouseRules& house_;
  Arm infantry_;
  std::vector<const pb::Part*> ready_;
  // Enemy brigades of which nothing has been seen, and the sections that could hold them.
  std::vector<std::uint32_t> enemy_sections_;
  int hidden_enemies_ = 0;
  int hiding_places_ = 0;
  int caution_ = 100;
};

// Enemy brigades in the open, and the sections that may hold one.
std::vector<pb::Target> enemy_targets(const Appraisal& now);

}  // namespace garrison::brigade
