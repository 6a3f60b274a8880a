// S4: ranks and loose order.
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

TEST(Skirmish, S4_FormedTroopsStandFiveWideAndMayChangeWidth) {
  SkirmishFixture game(open_field().blue("Orcs", At{24, 16}, kOrcs));
  EXPECT_EQ(game.part("Orcs").footprint().width(), 500);
  EXPECT_EQ(game.part("Orcs").footprint().depth(), 200);
  EXPECT_THAT(game.order("move { part: #Orcs# to { x: 2400 y: 1700 } files: 3 }"), Accepted());
  EXPECT_EQ(game.part("Orcs").footprint().width(), 300);
  EXPECT_EQ(game.part("Orcs").footprint().depth(), 400);
  EXPECT_THAT(game.move("Orcs", {24, 18}), RefusedUnder("S4", "have moved"));
}

TEST(Skirmish, S4_TroopsMarchOnlyWithNoEnemyWithinEightInches) {
  const auto move_eight_with_enemy_at = [](double y) {
    SkirmishFixture game(open_field().blue("Orcs", At{24, 16}, kOrcs).red("Man", At{24, y}));
    game.until(kBlue, pb::PHASE_MOVEMENT);
    return game.move("Orcs", {24, 8});
  };
  EXPECT_THAT(move_eight_with_enemy_at(25.51), Accepted());
  EXPECT_THAT(move_eight_with_enemy_at(25.5), RefusedUnder("T4", "can move 4\""));
}

TEST(Skirmish, S4_LooseTroopsIgnoreDifficultGroundAndNearbyEnemies) {
  SkirmishFixture game(open_field()
                           .terrain("rough", "at = [24, 12], size = [30, 6]")
                           .blue("Scouts", At{24, 16}, "models = 4, skirmisher = true")
                           .blue("Orcs", At{12, 16}, kOrcs)
                           .red("Man", At{24, 20}));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.move("Orcs", {12, 8}), RefusedUnder("T3"));
  EXPECT_THAT(game.move("Scouts", {24, 8}), Accepted());
}

TEST(Skirmish, S4_APartThatMovesMoreThanMCannotShoot) {
  SkirmishFixture game(open_field()
                           .blue("Slow", At{20, 10}, kArchers)
                           .blue("Fast", At{28, 10}, kArchers)
                           .red("Spearmen", At{24, 30}, kSpearmen));
  game.move("Slow", {20, 14});
  game.move("Fast", {28, 14.01});
  game.until(kBlue, pb::PHASE_SHOOTING);
  EXPECT_THAT(game.shoot("Fast", {{"", 0, game.troops("Spearmen")}}),
              RefusedUnder("S4", "more than 4\""));
  EXPECT_THAT(game.shoot("Slow", {{"", 0, game.troops("Spearmen")}}, times(5, 1)), Accepted());
}

TEST(Skirmish, S4_FormedTroopsChargeOnlyInTheirFrontArc) {
  SkirmishFixture game(open_field()
                           .blue("Orcs", At{24, 16}, kOrcs)
                           .blue("Scouts", At{34, 16}, "models = 4, skirmisher = true")
                           .red("Man", At{30, 14}));
  EXPECT_THAT(game.charge("Orcs", "Man"), RefusedUnder("S14", "front arc"));
  EXPECT_THAT(game.charge("Scouts", "Man"), Accepted());
}

TEST(Skirmish, S4_OnlySkirmishersAreLooseAwayFromBuildings) {
  SkirmishFixture game(cottage().blue("Orcs", kBeforeTheDoor, kOrcs));
  EXPECT_THAT(game.order("move { part: #Orcs# to { x: 2400 y: 1749 } facing: 0 files: 0 }"),
              RefusedUnder("S4", "within 3\""));
  EXPECT_THAT(game.order("move { part: #Orcs# to { x: 2400 y: 1750 } facing: 0 files: 0 }"),
              Accepted());
}

TEST(Skirmish, S4_AChargeThatEndsAwayFromBuildingsEndsInRanks) {
  const auto files_after = [](double enemy_at, const std::string& who, const Rolls& flight) {
    SkirmishFixture game(
        cottage().blue("Men", In{"Cottage"}, who).red("Orcs", At{24, enemy_at}, kOrcs));
    EXPECT_THAT(game.sally("Men", {"door", 6}, "Orcs"), Accepted());
    game.react(flight.empty() ? pb::React::KIND_HOLD : pb::React::KIND_FLEE, {}, flight);
    return game.part("Men").skirmish().files();
  };
  EXPECT_EQ(files_after(14, "models = 6", {}), 5);
  EXPECT_EQ(files_after(14, "models = 6", {3, 3}), 5) << "falling short";
  EXPECT_EQ(files_after(17, "models = 6", {}), 0) << "within 3 inches";
  EXPECT_EQ(files_after(14, "models = 6, skirmisher = true", {}), 0);
}

TEST(Skirmish, S4_TroopsWhoFleeFromABuildingAreNotLooseInTheOpenField) {
  SkirmishFixture game(cottage().red("Men", At{24, 28}, "models = 4"));
  game.arrange([&](Resolution& resolution) {
    pb::SkirmishPart& men = *resolution.edit<pb::Part>(PartId{game.id("Men")}).mutable_skirmish();
    men.set_files(0);
    men.set_fleeing(true);
  });
  game.fight({/*rally*/ 6, 6, /*flight*/ 3, 3});
  EXPECT_EQ(game.part("Men").skirmish().files(), 5);
}

TEST(Skirmish, S4_TroopsTurnLooseAtABuildingAndFormAgainFartherAway) {
  SkirmishFixture game(cottage().blue("Orcs", kBeforeTheDoor, kOrcs));
  game.go("go_in", "Orcs", {{"door", 10}});
  game.fight();
  game.until(kBlue, pb::PHASE_MOVEMENT);
  game.go("go_out", "Orcs", {{"door", 10}});
  EXPECT_EQ(game.part("Orcs").skirmish().files(), 0);
  EXPECT_EQ(game.part("Orcs").footprint().width(), 400) << "the squarest block";
  EXPECT_THAT(game.move("Orcs", {24, 16, 180}), Accepted());
  EXPECT_EQ(game.part("Orcs").skirmish().files(), 5);
}

TEST(Skirmish, S4_DeclaringAChargeOnABuildingTurnsTroopsLoose) {
  SkirmishFixture game(
      cottage().blue("Orcs", At{24, 16, 180}, kOrcs).red("Spearmen", In{"Cottage"}, kSpearmen));
  EXPECT_THAT(game.charge("Orcs", "Cottage"), Accepted()) << "so they see all round";
  EXPECT_EQ(game.part("Orcs").skirmish().files(), 0);
}

}  // namespace
}  // namespace garrison::skirmish
