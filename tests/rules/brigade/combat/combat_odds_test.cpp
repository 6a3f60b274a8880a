#include "rules/brigade/combat/combat_odds.h"

#include <array>
#include <utility>

#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

void expect_odds(const RoundOdds& odds, const std::array<double, 5>& in_36) {
  const std::array found{odds.attacker_routs, odds.attacker_retires, odds.draw,
                         odds.defender_retires, odds.defender_routs};
  for (std::size_t index = 0; index < found.size(); ++index)
    EXPECT_NEAR(found[index] * 36, in_36[index], 1e-9);
}

TEST(Brigade, B10_B11_TheOddsAgreeWithCountingTheDiceByHand) {
  const auto house = standard_house_rules<HouseRules>();
  const Fighter usual = usual_fighter(house);
  const CombatOdds one_face = odds_of({usual, Footing::kEstablished, {usual}}, house);
  expect_odds(one_face.rounds[0], {15, 6, 12, 3, 0});
  EXPECT_NEAR(one_face.driven_out, 3.0 / 36, 1e-12);

  const CombatOdds two_faces = odds_of({usual, Footing::kEstablished, {usual, usual}}, house);
  expect_odds(two_faces.rounds[1], {3, 7, 16, 4, 6});
  EXPECT_NEAR(two_faces.driven_out, 1 - 26.0 * 26 / (36 * 36), 1e-12);
}

TEST(Brigade, B11_AOneSidedFightIsExactlyCertain) {
  Battle battle(Scene()
                    .red("Rearguard", At{24, 26, 180}, "class = 'C'")
                    .blue("Stormers", At{24, 22}, "class = 'A'"));
  battle.set_casualties("Rearguard", 5);
  battle.set_morale("Rearguard", pb::MORALE_SHAKEN);
  const pb::Preview preview = battle.preview(battle.attack_order("Stormers", "Rearguard"));
  ASSERT_FALSE(preview.odds().empty()) << preview.refusal().text();
  EXPECT_EQ(preview.odds().rbegin()->chances(0).probability(), 1);
  EXPECT_EQ(preview.odds().rbegin()->chances(1).probability(), 0);
}

TEST(Brigade, B10_B11_TheOddsShownAreThoseRolled) {
  Battle declared(town_held("class = 'C'").house_rules("moves_to_occupy = 0"));
  declared.show("Austrian 1st");
  declared.set_casualties("Austrian 1st", 3);
  ASSERT_THAT(declared.attack("Bavarian 1st", "Town"), Accepted());
  const pb::Order second = declared.attack_order("Bavarian 2nd", "Town");
  const double shown = declared.preview(second).odds().rbegin()->chances(0).probability();
  ASSERT_THAT(declared.give(second), Accepted());

  // Every throw of the two rounds, through a real order; later dice are all sixes.
  struct FourDice final : Dice {
    int throw_number = 0;
    int rolled = 0;
    int roll(int /*sides*/, Side /*secret_of*/) override {
      return ++rolled > 4 ? 6 : std::exchange(throw_number, throw_number / 6) % 6 + 1;
    }
  };
  int driven_out = 0;
  for (int throw_number = 0; throw_number < 6 * 6 * 6 * 6; ++throw_number) {
    FourDice dice;
    dice.throw_number = throw_number;
    const Step step =
        declared.game().play(declared.state(), kBlue, order_from("end_phase {}"), dice).value();
    if (declared.game()
            .view(step.state, pb::ROLE_UMPIRE)
            .parts_in(declared.section("Town"), kRed)
            .empty())
      ++driven_out;
  }
  EXPECT_NEAR(shown, driven_out / 1296.0, 1e-12);
}

}  // namespace
}  // namespace garrison::brigade
