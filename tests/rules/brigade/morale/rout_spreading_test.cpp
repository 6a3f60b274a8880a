#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

using testing::ElementsAre;

// Guns that will break the Austrian 1st, which spans 22.5 to 25.5 at y = 20.
Scene about_to_break() {
  return Scene().blue("Guns", At{24, 10}, "battery = true").red("Austrian 1st", At{24, 20, 180});
}

Battle broken_by_fire(const Scene& scene) {
  Battle battle(scene);
  battle.set_casualties("Austrian 1st", 5);
  EXPECT_THAT(battle.fire("Guns", "Austrian 1st", {6, 6}), Accepted());
  return battle;
}

TEST(Brigade, B13_EveryFriendWithinFourInchesOfARoutTests) {
  Battle battle = broken_by_fire(about_to_break()
                                     .red("At the limit", At{31, 20})
                                     .red("Just beyond", At{16.99, 20})
                                     .blue("Enemy", At{24, 23}));
  battle.end_phase({6});
  EXPECT_THAT(battle.tested(), ElementsAre("At the limit"));
}

TEST(Brigade, B13_TheNearestTestsFirstAndTiesGoInRosterOrder) {
  Battle battle = broken_by_fire(
      about_to_break().red("East", At{30, 20}).red("West", At{18, 20}).red("Behind", At{24, 22}));
  battle.end_phase({6, 6, 6});
  EXPECT_THAT(battle.tested(), ElementsAre("Behind", "East", "West"));
}

TEST(Brigade, B13_RoutsSpreadInOrderFromWhereEachBrokeAndNobodyTestsTwice) {
  Battle battle = broken_by_fire(about_to_break()
                                     .red("Near", At{28, 20}, "class = 'C'")
                                     .red("Steady", At{26, 23})
                                     .red("Far", At{34, 20})
                                     .red("In its path", At{28, 29}));
  battle.set_morale("Near", pb::MORALE_DISORDERED);
  // Near routs; Steady passes before Far is asked; then Near tries to rally.
  battle.end_phase({1, 6, 6, 1});
  EXPECT_THAT(battle.tested(), ElementsAre("Near", "Steady", "Far", "Near"));
  EXPECT_THAT(battle.told(), Mentions("Far tests for the rout of Near"));
}

TEST(Brigade, B13_ABrigadeAlreadyRoutingDoesNotTest) {
  Battle battle =
      broken_by_fire(about_to_break().red("Runner", At{28, 20}).red("Reserve", At{44, 44}));
  battle.set_morale("Runner", pb::MORALE_ROUTING);
  battle.end_phase({1});
  EXPECT_THAT(battle.told(), testing::AllOf(Mentions("Runner tests to rally"),
                                            testing::Not(Mentions("for the rout"))));
}

TEST(Brigade, B13_FireTestsAndRoutsAreOneChain) {
  Battle battle = broken_by_fire(about_to_break()
                                     .red("Neighbour", At{30, 20})
                                     .blue("More guns", At{30, 10}, "battery = true"));
  ASSERT_THAT(battle.fire("More guns", "Neighbour", {6, 6}), Accepted());
  battle.end_phase({6});
  EXPECT_THAT(battle.tested(), ElementsAre("Neighbour"));
}

TEST(Brigade, B13_TheChainComesAfterRetirements) {
  // The 2nd starts within 4" of the 1st, and retires out of that range.
  Battle battle(
      open_field().red("Austrian 2nd", At{30.5, 24, 180}).blue("Bavarian 2nd", At{30.5, 20}));
  ASSERT_THAT(battle.attack("Bavarian 1st", "Austrian 1st"), Accepted());
  ASSERT_THAT(battle.attack("Bavarian 2nd", "Austrian 2nd"), Accepted());
  battle.end_phase({6, 6, 4, 5, 4, 4});
  EXPECT_THAT(battle.told(), testing::Not(Mentions("for the rout")));
}

}  // namespace
}  // namespace garrison::brigade
