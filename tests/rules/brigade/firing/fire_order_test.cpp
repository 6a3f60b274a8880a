#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

bool hits(const Scene& scene, const std::string& firer, const std::string& target,
          const Rolls& rolls) {
  Battle battle(scene);
  if (target == "Town") battle.show("Austrian 1st");
  EXPECT_THAT(battle.fire(firer, target, rolls), Accepted());
  return battle.casualties("Austrian 1st") == 1;
}

TEST(Brigade, B4_ABatteryNeedsSevenWithinTwelveInchesAndEightWithinTwentyFour) {
  EXPECT_TRUE(hits(cannonade(12), "Guns", "Austrian 1st", {3, 4}));
  EXPECT_FALSE(hits(cannonade(12), "Guns", "Austrian 1st", {3, 3}));
  EXPECT_FALSE(hits(cannonade(12.25), "Guns", "Austrian 1st", {3, 4}));
  EXPECT_TRUE(hits(cannonade(24), "Guns", "Austrian 1st", {4, 4}));
  EXPECT_THAT(Battle(cannonade(24.25)).fire("Guns", "Austrian 1st"),
              RefusedUnder("B4", "range of 24\""));
}

TEST(Brigade, B4_InfantryNeedsFiveWithinFourInches) {
  EXPECT_TRUE(hits(open_field(), "Bavarian 1st", "Austrian 1st", {5}));
  EXPECT_FALSE(hits(open_field(), "Bavarian 1st", "Austrian 1st", {4}));
  EXPECT_THAT(Battle(open_field().blue("Far", At{24, 29.25})).fire("Far", "Austrian 1st"),
              RefusedUnder("B4", "range of 4\""));
}

TEST(Brigade, B4_ATargetInASectionOrWoodsNeedsOneMore) {
  const Scene woods = open_field().terrain("woods", "at = [24, 25], size = [6, 4]");
  EXPECT_FALSE(hits(woods, "Bavarian 1st", "Austrian 1st", {5}));
  EXPECT_TRUE(hits(woods, "Bavarian 1st", "Austrian 1st", {6}));
  EXPECT_FALSE(hits(town_held(), "Bavarian 1st", "Town", {5}));
  EXPECT_TRUE(hits(town_held(), "Bavarian 1st", "Town", {6}));
}

TEST(Brigade, B4_FireNeedsSightAndATargetThatIsKnownAndNotUnderAttack) {
  EXPECT_THAT(Battle(cannonade(10).section("Barn", {24, 9})).fire("Guns", "Austrian 1st"),
              RefusedUnder("T6"));

  Battle battle(town_held());
  EXPECT_THAT(battle.fire("Bavarian 1st", "Town"), RefusedUnder("B4", "not been seen held"));
  battle.show("Austrian 1st");
  ASSERT_THAT(battle.attack("Bavarian 2nd", "Town"), Accepted());
  EXPECT_THAT(battle.fire("Bavarian 1st", "Town"), RefusedUnder("B4", "under attack"));
}

TEST(Brigade, B4_AHitNamesItsVictimWhoTestsInTheMoraleStep) {
  Battle battle(town_held());
  ASSERT_THAT(battle.enter("Bavarian 2nd", "Town"), Accepted());
  ASSERT_THAT(battle.fire("Bavarian 1st", "Town", {6}), Accepted());
  EXPECT_THAT(battle.told(pb::ROLE_SPECTATOR), Mentions("Austrian 1st takes 1 casualty"));
  EXPECT_THAT(battle.tested(), testing::IsEmpty());
  battle.end_phase({3});
  EXPECT_THAT(battle.told(pb::ROLE_SPECTATOR), Mentions("Austrian 1st tests under fire"));
}

TEST(Brigade, B4_ThePreviewGivesTheExactChanceOfAHit) {
  const Battle battle(cannonade(20));
  EXPECT_NEAR(
      battle.preview(battle.fire_order("Guns", "Austrian 1st")).odds(0).chances(0).probability(),
      15.0 / 36, 1e-12);
}

}  // namespace
}  // namespace garrison::brigade
