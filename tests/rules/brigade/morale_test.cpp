#include "rules/brigade/morale.h"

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

int modifier_of(const Battle& battle, bool for_a_rout = false) {
  const View view = battle.view();
  return test_modifiers(view, house_rules_of<HouseRules>(view.table().scenario()),
                        battle.part("Austrian 1st"), for_a_rout)
      .total();
}

// With a formed friend between 4" and 8" away, so that nothing is added.
Scene unremarkable(const std::string& more = "") {
  return open_field(more).red("Austrian 2nd", At{24, 31});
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

TEST(Brigade, B14_EachModifierCountsOne) {
  EXPECT_EQ(modifier_of(Battle(unremarkable())), 0);
  EXPECT_EQ(modifier_of(Battle(unremarkable()), true), -1);
  EXPECT_EQ(modifier_of(Battle(unremarkable("class = 'A'"))), 1);
  EXPECT_EQ(modifier_of(Battle(unremarkable("class = 'C'"))), -1);
  EXPECT_EQ(modifier_of(Battle(unremarkable().red("Support", At{24, 29}))), 1);
  EXPECT_EQ(modifier_of(Battle(open_field().red("Too far", At{24, 33.25}))), -1);
  EXPECT_EQ(modifier_of(Battle(town_held().red("Austrian 2nd", At{24, 33}))), 1);

  for (const pb::Morale morale : {pb::MORALE_DISORDERED, pb::MORALE_SHAKEN, pb::MORALE_ROUTING}) {
    Battle battle(unremarkable());
    battle.set_morale("Austrian 1st", morale);
    EXPECT_EQ(modifier_of(battle), -1);
    battle.set_morale("Austrian 2nd", morale);
    EXPECT_EQ(modifier_of(battle), -2);
  }
  for (const auto& [casualties, modifier] : {std::pair{1, 0}, {2, -1}, {3, -1}, {4, -2}}) {
    Battle battle(unremarkable());
    battle.set_casualties("Austrian 1st", casualties);
    EXPECT_EQ(modifier_of(battle), modifier);
  }
}

TEST(Brigade, B14_ThreePassesOneOrTwoShakesAndZeroRouts) {
  for (const auto& [die, morale] : {std::pair{4, pb::MORALE_FORMED},
                                    {3, pb::MORALE_SHAKEN},
                                    {2, pb::MORALE_SHAKEN},
                                    {1, pb::MORALE_ROUTING}}) {
    Battle battle(open_field().red("Far off", At{44, 44}));
    ASSERT_THAT(battle.fire("Bavarian 1st", "Austrian 1st", {6}), Accepted());
    battle.end_phase(die == 4 ? Rolls{die} : Rolls{die, 3});
    EXPECT_EQ(battle.events().front().tested().total(), die - 1);
    EXPECT_EQ(battle.morale("Austrian 1st"), morale) << die;
  }
}

TEST(Brigade, B15_APassAtRallyImprovesOneStep) {
  Battle battle(unremarkable());
  battle.set_morale("Austrian 1st", pb::MORALE_ROUTING);
  battle.end_phase({4});
  EXPECT_EQ(battle.morale("Austrian 1st"), pb::MORALE_SHAKEN);
  EXPECT_EQ(battle.centre("Austrian 1st"), (Point{2400, 2400}));
  battle.end_phase();
  battle.end_phase({4});
  EXPECT_EQ(battle.morale("Austrian 1st"), pb::MORALE_DISORDERED);
}

TEST(Brigade, B15_ARouterThatFailsRunsSixInchesHomeAndIsLostOffTheTable) {
  Battle battle(Scene()
                    .red("Austrian 1st", At{24, 37})
                    .red("Austrian 2nd", At{4, 44})
                    .blue("Bavarian 1st", At{4, 4}));
  battle.set_morale("Austrian 1st", pb::MORALE_ROUTING);
  battle.end_phase({4});
  EXPECT_EQ(battle.centre("Austrian 1st"), (Point{2400, 4300}));
  battle.end_phase();
  battle.end_phase({4});
  EXPECT_FALSE(battle.on_table("Austrian 1st"));
}

TEST(Brigade, B15_AShakenBrigadeThatRoutsAtRallyStartsAChainAtOnce) {
  Battle battle(open_field("class = 'C'").red("Austrian 2nd", At{29, 24}));
  battle.set_morale("Austrian 1st", pb::MORALE_SHAKEN);
  battle.end_phase({1, 6});
  EXPECT_THAT(battle.tested(), ElementsAre("Austrian 1st", "Austrian 2nd"));
  EXPECT_EQ(battle.centre("Austrian 1st"), (Point{2400, 3000}));
}

TEST(Brigade, B15_ADisorderedBrigadeFormsAgainIfGivenNoOrder) {
  Battle battle(town_empty());
  for (const char* name : {"Bavarian 1st", "Bavarian 2nd", "Austrian 1st"})
    battle.set_morale(name, pb::MORALE_DISORDERED);
  ASSERT_THAT(battle.move("Bavarian 2nd", {17, 24}), Accepted());
  battle.end_phase();
  EXPECT_EQ(battle.morale("Bavarian 1st"), pb::MORALE_FORMED);
  EXPECT_EQ(battle.morale("Bavarian 2nd"), pb::MORALE_DISORDERED);
  EXPECT_EQ(battle.morale("Austrian 1st"), pb::MORALE_DISORDERED);
}

}  // namespace
}  // namespace garrison::brigade
