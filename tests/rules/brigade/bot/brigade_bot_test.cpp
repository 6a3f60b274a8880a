#include "rules/brigade/troops/arms.h"
#include "rules/registry/bots.h"
#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

// The sentences of the orders that the bot gives in the present move, short of ending it. Every
// shot misses.
std::vector<std::string> smart_move(Battle& battle) {
  const Side side = battle.state().status().awaited(0);
  const auto bot = make_bot("smart", 1);
  const auto house = standard_house_rules<HouseRules>();
  std::vector<std::string> told;
  while (true) {
    const View view = battle.view(side);
    const pb::Order order = bot->choose(battle.game(), view);
    if (order.has_end_phase()) return told;
    const int dice = order.has_fire()
                         ? arm_of(view, house, view.part(PartId{order.fire().part()})).fire_dice
                         : 0;
    if (const std::string refusal = battle.give(order, Rolls(dice, 1)); !refusal.empty())
      return {refusal};
    told.push_back(battle.told().back());
  }
}

Scene town_worth(int points) {
  return Scene()
      .section("Town", {24, 24}, "size = [4, 4], points = " + std::to_string(points))
      .blue("Bavarian 1st", At{24, 18})
      .blue("Bavarian 2nd", At{18, 24, 90});
}

TEST(SmartBrigades, GarrisonAnEmptyObjective) {
  Battle battle(town_worth(3).red("Austrian 1st", At{44, 44}));
  EXPECT_THAT(smart_move(battle), Mentions("enters Town"));
}

TEST(SmartBrigades, SoftenAGarrisonAndThenAttackItOnTwoFaces) {
  const auto move_against = [](int casualties, int turns) {
    Battle battle(town_worth(3)
                      .turns(turns)
                      .red("Austrian 1st", In{"Town"})
                      .blue("Guns", At{34, 24, 270}, "battery = true"));
    battle.show("Austrian 1st");
    if (casualties > 0) battle.set_casualties("Austrian 1st", casualties);
    return smart_move(battle);
  };
  using testing::HasSubstr;
  const auto storm = testing::ElementsAre(HasSubstr("Guns fires at Town"),
                                          HasSubstr("attacks Town"), HasSubstr("attacks Town"));
  // A fresh garrison is left to the guns while there is time.
  EXPECT_THAT(move_against(0, 20),
              testing::AllOf(Mentions("Guns fires at Town"), testing::Not(Mentions("attacks"))));
  EXPECT_THAT(move_against(2, 20), storm);
  EXPECT_THAT(move_against(0, 1), storm);
}

TEST(SmartBrigades, GunsRunFromInfantryOnlyIfTheyCanGetOutOfReach) {
  Battle cornered(
      Scene().red("Austrian 1st", At{4, 6, 180}).blue("Guns", At{2, 2}, "battery = true"));
  EXPECT_THAT(smart_move(cornered), Mentions("Guns fires at"));
  Battle open(
      Scene().red("Austrian 1st", At{24, 30, 180}).blue("Guns", At{24, 24}, "battery = true"));
  EXPECT_THAT(smart_move(open), testing::Not(Mentions("fires")));
}

TEST(SmartBrigades, DoNotAttackAnEstablishedGarrisonAlone) {
  Battle battle(Scene()
                    .section("Town", {24, 24}, "size = [4, 4], points = 3")
                    .red("Austrian 1st", In{"Town"})
                    .blue("Bavarian 1st", At{24, 18}));
  battle.show("Austrian 1st");
  EXPECT_THAT(smart_move(battle), testing::Not(Mentions("attacks")));
}

TEST(SmartBrigades, HoldTheirFireWhileHiddenAndNotOnceFound) {
  Battle hidden(town_worth(3).red("Austrian 1st", In{"Town"}));
  hidden.end_phase();
  EXPECT_THAT(smart_move(hidden), testing::IsEmpty());

  Battle found(town_worth(3).red("Austrian 1st", In{"Town"}));
  ASSERT_THAT(found.enter("Bavarian 1st", "Town"), Accepted());
  found.end_phase();
  EXPECT_THAT(smart_move(found), Mentions("Austrian 1st fires"));
}

TEST(SmartBrigades, MarchPastAVillageThatIsWorthNothing) {
  Battle battle(town_worth(0)
                    .red("Austrian 1st", In{"Town"})
                    .army(kBlue, "exit = { from = [0, 47], to = [20, 48], points = 3 }"));
  battle.show("Austrian 1st");
  for (int turn = 0; turn < 8 && !battle.state().is_over(); ++turn) {
    EXPECT_THAT(smart_move(battle), testing::Not(Mentions("attacks")));
    battle.end_phase();
    if (!battle.state().is_over()) battle.end_phase();
  }
  EXPECT_EQ(battle.state().status().outcome().blue().total(), 6);
}

// Blue stands on an objective that is worth staying on.
Scene holding_the_ford() {
  return Scene()
      .top_level("objectives = [{ name = 'Ford', at = [24, 12], size = [8, 8], points = 5 }]")
      .blue("Bavarian 1st", At{24, 12});
}

TEST(SmartBrigades, FormSquareWhenCavalryCanReachThem) {
  const auto formation_with_lancers_at = [](double y) {
    Battle battle(holding_the_ford().red("Lancers", At{24, y, 180}, "arm = 'lancers'"));
    smart_move(battle);
    return formation_of(battle.part("Bavarian 1st"));
  };
  EXPECT_EQ(formation_with_lancers_at(22), pb::FORMATION_SQUARE);
  EXPECT_EQ(formation_with_lancers_at(44), pb::FORMATION_COLUMN);
}

TEST(SmartBrigades, AwaitTheEnemyOnHighGroundOrBehindAnObstacle) {
  const auto post_given = [](const std::string& kind, const std::string& place) {
    Battle battle(holding_the_ford().terrain(kind, place).red("Austrian 1st", At{24, 26, 180}));
    smart_move(battle);
    return battle.centre("Bavarian 1st");
  };
  EXPECT_GE(post_given("hill", "from = [26, 8], to = [32, 16]").x, 2600);
  EXPECT_NEAR(post_given("hedge", "from = [10, 15], to = [38, 15]").y, 1425, 25);
}

TEST(SmartBrigades, ChargeWhatIsShakenAndNotASquare) {
  Battle battle(Scene()
                    .red("Steady", At{20, 24, 180})
                    .red("Wavering", At{30, 24, 180}, "morale = 'shaken'")
                    .blue("Lancers", At{22, 16}, "arm = 'lancers'"));
  battle.set_formation("Steady", pb::FORMATION_SQUARE);
  Battle only_a_square = battle;
  EXPECT_THAT(smart_move(battle), Mentions("Lancers charges Wavering"));
  only_a_square.set_formation("Wavering", pb::FORMATION_SQUARE);
  only_a_square.set_morale("Wavering", pb::MORALE_FORMED);
  EXPECT_THAT(smart_move(only_a_square), testing::Not(Mentions("charges")));
}

TEST(SmartBrigades, SpendAPoorGeneralsPointsOnTheAssault) {
  Scene scene =
      Scene()
          .turns(1)
          .section("Town", {24, 24}, "size = [4, 4], points = 3")
          .army(kBlue,
                "commands = [{ name = 'Corps', general = { name = 'Wrede', grade = 'poor' } }]")
          .red("Austrian 1st", In{"Town"});
  for (const auto& [name, at] : {std::pair{"Rear 1", At{20, 12}},
                                 {"Rear 2", At{24, 12}},
                                 {"Rear 3", At{28, 12}},
                                 {"Bavarian 1st", At{24, 18}},
                                 {"Bavarian 2nd", At{18, 24, 90}}}) {
    scene.blue(name, at, "command = 'Corps'");
  }
  Battle battle(scene, {1});
  battle.show("Austrian 1st");
  EXPECT_THAT(smart_move(battle), testing::AllOf(Mentions("Bavarian 1st attacks Town"),
                                                 Mentions("Bavarian 2nd attacks Town")));
}

}  // namespace
}  // namespace garrison::brigade
