#include "rules/brigade/combat/combat_scores.h"

#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

int score_alone(const Fighter& fighter) {
  return scores_of({{}, Footing::kInTheOpen, {fighter}}, standard_house_rules<HouseRules>())
      .attackers[0]
      .total();
}

int defence(Footing footing, std::size_t attackers) {
  return scores_of({{}, footing, std::vector<Fighter>(attackers)},
                   standard_house_rules<HouseRules>())
      .defenders[0]
      .total();
}

TEST(Brigade, B8_TheScoreComesFromClassCasualtiesAndMorale) {
  EXPECT_EQ(score_alone({}), 0);
  EXPECT_EQ(score_alone({.grade = pb::BRIGADE_CLASS_A}), 1);
  EXPECT_EQ(score_alone({.grade = pb::BRIGADE_CLASS_C}), -1);
  EXPECT_EQ(score_alone({.casualties = 3}), -3);
  EXPECT_EQ(score_alone({.morale = pb::MORALE_DISORDERED}), -1);
  EXPECT_EQ(score_alone({{}, pb::BRIGADE_CLASS_A, 2, pb::MORALE_SHAKEN}), -3);
  EXPECT_EQ(defence(Footing::kEstablished, 1), 2);
}

TEST(Brigade, B9_AGarrisonLosesItsBonusOnTwoFacesOrBeforeItIsEstablished) {
  EXPECT_EQ(defence(Footing::kEstablished, 2), 0);
  EXPECT_EQ(defence(Footing::kUnestablished, 1), 0);
  EXPECT_EQ(defence(Footing::kUnestablished, 2), 0);
}

TEST(Brigade, B12_InTheOpenThereIsNoBonusAndTwoAttackersCostTwo) {
  EXPECT_EQ(defence(Footing::kInTheOpen, 1), 0);
  Battle battle(open_field().blue("Bavarian 2nd", At{24, 28, 180}));
  ASSERT_THAT(battle.attack("Bavarian 1st", "Austrian 1st"), Accepted());
  ASSERT_THAT(battle.attack("Bavarian 2nd", "Austrian 1st"), Accepted());
  battle.end_phase({2, 2, 3, 3});
  EXPECT_THAT(
      battle.told(),
      Mentions(
          "against Austrian 1st (score -2), attacked by two: rolls 3+3 and adds 2 = 8, a draw."));
}

}  // namespace
}  // namespace garrison::brigade
