#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

using testing::ElementsAre;

// Equal scores, so the attacker rolls and adds nothing. `then` are the dice for any rally.
Battle after_an_even_attack(int total, const Rolls& then = {},
                            const std::string& house_rules = "") {
  Battle battle(town_held("established = false").house_rules(house_rules));
  EXPECT_THAT(battle.move("Bavarian 2nd", {12, 24}), Accepted());
  EXPECT_THAT(battle.attack("Bavarian 1st", "Town"), Accepted());
  Rolls rolls{total / 2, total - total / 2};
  rolls.insert(rolls.end(), then.begin(), then.end());
  battle.end_phase(rolls);
  return battle;
}

TEST(Brigade, B10_TheTotalGivesTheResultAndTheCasualties) {
  struct Row {
    int total;
    pb::Morale attacker;
    std::uint32_t attacker_casualties;
    std::uint32_t garrison_casualties;
    std::string holder;
  };
  for (const Row& row : std::vector<Row>{{3, pb::MORALE_ROUTING, 3, 1, "Austrian 1st"},
                                         {4, pb::MORALE_SHAKEN, 2, 1, "Austrian 1st"},
                                         {5, pb::MORALE_SHAKEN, 2, 1, "Austrian 1st"},
                                         {6, pb::MORALE_DISORDERED, 1, 1, "Austrian 1st"},
                                         {8, pb::MORALE_DISORDERED, 1, 1, "Austrian 1st"},
                                         {9, pb::MORALE_DISORDERED, 1, 2, "Bavarian 1st"},
                                         {10, pb::MORALE_DISORDERED, 1, 3, "Bavarian 1st"}}) {
    SCOPED_TRACE(row.total);
    // A beaten garrison then tries to rally, and a total of 1 leaves it as it is.
    const Battle battle = after_an_even_attack(row.total, row.total >= 9 ? Rolls{4} : Rolls{});
    EXPECT_EQ(battle.morale("Bavarian 1st"), row.attacker);
    EXPECT_EQ(battle.morale("Austrian 1st"), row.total == 10  ? pb::MORALE_ROUTING
                                             : row.total == 9 ? pb::MORALE_SHAKEN
                                                              : pb::MORALE_DISORDERED);
    EXPECT_EQ(battle.casualties("Bavarian 1st"), row.attacker_casualties);
    EXPECT_EQ(battle.casualties("Austrian 1st"), row.garrison_casualties);
    EXPECT_EQ(battle.garrison("Town"), row.holder);
  }
}

TEST(Brigade, B10_TheHigherScoreRollsAndAddsTheDifference) {
  Battle battle(town_held());
  ASSERT_THAT(battle.attack("Bavarian 1st", "Town"), Accepted());
  battle.end_phase({3, 4});
  EXPECT_THAT(battle.told(),
              Mentions("Austrian 1st rolls 3+4 and adds 2 = 9, the attacker retires."));
}

TEST(Brigade, B10_AnAttackerStandsAnInchOffAfterADrawAndGoesBackFourIfItRetires) {
  EXPECT_EQ(after_an_even_attack(7).centre("Bavarian 1st"), (Point{2400, 2050}));
  EXPECT_EQ(after_an_even_attack(5).centre("Bavarian 1st"), (Point{2400, 1750}));
}

TEST(Brigade, B10_AGarrisonLeavesByTheFaceFarthestFromTheEnemyOrElseNearerHome) {
  EXPECT_EQ(after_an_even_attack(9, {4}).centre("Austrian 1st"), (Point{2400, 3050}));

  Battle from_the_west(town_held("established = false"));
  ASSERT_THAT(from_the_west.attack("Bavarian 2nd", "Town"), Accepted());
  from_the_west.end_phase({4, 5, 4});
  EXPECT_THAT(from_the_west.told(), Mentions("by the east face"));

  Battle tied = attacked_on_two_faces();
  tied.end_phase({4, 5, 3, 4, 4});
  EXPECT_THAT(tied.told(), Mentions("by the north face"));
}

TEST(Brigade, B10_ThePresetDecisiveMakesEightAWinAndCountsEveryCasualty) {
  const Battle battle = after_an_even_attack(8, {6}, "preset = 'decisive'");
  EXPECT_EQ(battle.garrison("Town"), "Bavarian 1st");
  EXPECT_THAT(battle.told(), Mentions("tests to rally: rolls 6 (casualties -2"));
}

TEST(Brigade, B11_BothRoundsAreRolledOnScoresFixedBeforehandAndTheWorstResultStands) {
  Battle battle = attacked_on_two_faces();
  battle.end_phase({4, 5, 3, 4, 4});
  EXPECT_THAT(battle.told(), Mentions("Bavarian 2nd (score 0) against Austrian 1st (score 0), "
                                      "attacked on two faces: rolls 3+4 = 7, a draw."));
  EXPECT_EQ(battle.casualties("Austrian 1st"), 3);
  EXPECT_EQ(battle.morale("Austrian 1st"), pb::MORALE_SHAKEN);
}

TEST(Brigade, B11_CasualtiesThatAddUpToSixBreakAGarrisonThatDrew) {
  Battle battle = attacked_on_two_faces();
  battle.set_casualties("Austrian 1st", 4);
  battle.end_phase({1, 1, 1, 2});
  EXPECT_FALSE(battle.on_table("Austrian 1st"));
  EXPECT_EQ(battle.garrison("Town"), "Bavarian 1st");
}

TEST(Brigade, B12_ADefenderInTheOpenRetiresAwayFromItsAttacker) {
  Battle battle(open_field());
  ASSERT_THAT(battle.attack("Bavarian 1st", "Austrian 1st"), Accepted());
  battle.end_phase({4, 5, 4});
  EXPECT_EQ(battle.centre("Austrian 1st"), (Point{2400, 2800}));
}

TEST(Brigade, B12_ABatteryOrARouterThatIsAttackedIsRemovedAndCountsAsARout) {
  for (const bool battery : {true, false}) {
    Battle battle(open_field(battery ? "battery = true" : "").red("Austrian 2nd", At{24, 28}));
    if (!battery) battle.set_morale("Austrian 1st", pb::MORALE_ROUTING);
    ASSERT_THAT(battle.attack("Bavarian 1st", "Austrian 1st"), Accepted());
    battle.end_phase({6});
    EXPECT_FALSE(battle.on_table("Austrian 1st"));
    EXPECT_THAT(battle.tested(), ElementsAre("Austrian 2nd"));
  }
}

}  // namespace
}  // namespace garrison::brigade
