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
  // The side's brigades that can still take an order.
  [[nodiscard]] const std::vector<const pb::Part*>& ready() const { return ready_; }

  // The side's moves to come, counting this one.
  [[nodiscard]] int moves_left() const;
  // The enemy's moves after this one.
  [[nodiscard]] int enemy_moves_left() const;
  // The swing in the score between the enemy holding the section and this side holding it.
  [[nodiscard]] Worth stake_in(SectionId section) const;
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
  // How far off the nearest enemy that could attack is.
  [[nodiscard]] Length nearest_threat_to(const Shape& place) const;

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
  int hidden_enemies_ = 0;
  int hiding_places_ = 0;
  int caution_ = 100;
};

// Enemy brigades in the open, and the sections that may hold one.
std::vector<pb::Target> enemy_targets(const Appraisal& now);

}  // namespace garrison::brigade
