// S1 to S4.
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

int save_with(const std::string& armour) {
  const auto game = game_from(open_field().red("Them", At{}, armour).blue("Us", At{}).file());
  return game->table().unit(UnitId{1}).skirmish().save();
}

TEST(Skirmish, S1_ArmourAndShieldsGiveTheSave) {
  EXPECT_EQ(save_with("shield = false"), 0);
  EXPECT_EQ(save_with("shield = true"), 6);
  EXPECT_EQ(save_with("armour = 'light'"), 6);
  EXPECT_EQ(save_with("armour = 'light', shield = true"), 5);
  EXPECT_EQ(save_with("armour = 'heavy'"), 5);
  EXPECT_EQ(save_with("armour = 'heavy', shield = true"), 4);
  EXPECT_EQ(save_with("profile = 'troll'"), 5);
  EXPECT_EQ(save_with("profile = 'dragon'"), 3);
}

TEST(Skirmish, S1_WoundsRemoveWholeModelsFirst) {
  Skirmishing game(open_field()
                       .blue("Archers", At{24, 16}, "models = 5, weapon = 'bow'")
                       .red("Trolls", At{24, 26, 180}, "profile = 'troll', models = 5"));
  game.until(kBlue, pb::PHASE_SHOOTING);
  EXPECT_THAT(game.shoot("Archers", {{"", 0, game.troops("Trolls")}},
                         Rolls{4, 4, 4, 4, 1} + times(4, 5) + times(4, 1)),
              Accepted());
  EXPECT_EQ(game.lost("Trolls"), 1);
  EXPECT_EQ(game.part("Trolls").skirmish().wounds(), 1);
}

TEST(Skirmish, S1_WhatArmourIsWorthIsAHouseRule) {
  const auto game =
      game_from(open_field()
                    .house_rules("light_armour_bonus = 2, heavy_armour_bonus = 3, shield_bonus = 2")
                    .red("Light", At{}, "armour = 'light'")
                    .blue("Heavy", At{}, "armour = 'heavy', shield = true")
                    .file());
  EXPECT_EQ(game->table().unit(UnitId{1}).skirmish().save(), 5);
  EXPECT_EQ(game->table().unit(UnitId{2}).skirmish().save(), 2);
}

TEST(Skirmish, S1_TroopsWithNoMissileWeaponCannotShoot) {
  Skirmishing game(open_field()
                       .blue("Archers", At{10, 16}, kArchers)
                       .blue("Orcs", At{24, 16}, kOrcs)
                       .red("Spearmen", At{17, 30}, kSpearmen));
  game.until(kBlue, pb::PHASE_SHOOTING);
  EXPECT_THAT(game.shoot("Orcs", {{"", 0, game.troops("Spearmen")}}),
              RefusedUnder("S10", "no missile weapon"));
}

TEST(Skirmish, S2_AUnitDividesBetweenBuildingsAndTheGround) {
  Skirmishing game(long_house().blue("Orcs", At{24, 17}, kOrcs));
  EXPECT_THAT(game.go("go_in", "Orcs", {{"west door", 3}, {"east door", 4}}), Accepted());
  EXPECT_EQ(game.inside("Orcs", "West"), 3);
  EXPECT_EQ(game.inside("Orcs", "East"), 4);
  EXPECT_EQ(game.outside("Orcs"), 3);
  EXPECT_THAT(game.move("Orcs", {24, 12}), Accepted()) << "each part takes its own orders";
}

TEST(Skirmish, S2_NoOrderSplitsOffOrLeavesBehindFewerThanThree) {
  Skirmishing game(
      long_house().blue("Orcs", At{24, 17}, kOrcs).blue("Guards", In{"West"}, "models = 5"));
  EXPECT_THAT(game.go("go_in", "Orcs", {{"east door", 2}}), RefusedUnder("S2", "at least 3"));
  EXPECT_THAT(game.go("go_in", "Orcs", {{"east door", 8}}), RefusedUnder("S2", "leave 2"));
  EXPECT_THAT(game.go("go_out", "Guards", {{"west door", 3}}), RefusedUnder("S2", "leave 2"));
  EXPECT_THAT(game.go("go_through", "Guards", {{"first arch", 2}}),
              RefusedUnder("S2", "at least 3"));
}

TEST(Skirmish, S2_AWholePartMayGoHoweverSmall) {
  Skirmishing game(cottage().blue("Scouts", kBeforeTheDoor, "models = 2"));
  EXPECT_THAT(game.go("go_in", "Scouts", {{"door", 1}}), RefusedUnder("S2"));
  EXPECT_THAT(game.go("go_in", "Scouts", {{"door", 2}}), Accepted());
}

TEST(Skirmish, S2_LargeModelsSplitOffSingly) {
  Skirmishing game(
      cottage("largest = 'large'").blue("Trolls", kBeforeTheDoor, "profile = 'troll', models = 2"));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_in", "Trolls", {{"door", 1}}), Accepted());
}

TEST(Skirmish, S2_PartsMergeInASectionAndAddTheirCounts) {
  Skirmishing game(cottage().blue("Orcs", kBeforeTheDoor, kOrcs));
  game.go("go_in", "Orcs", {{"door", 4}});
  game.fight();
  game.until(kBlue, pb::PHASE_MOVEMENT);
  game.go("go_in", "Orcs", {{"door", 6}});
  EXPECT_EQ(game.inside("Orcs", "Cottage"), 10);
  EXPECT_EQ(game.part("Orcs").skirmish().counts().entered(), 6);
  EXPECT_THAT(game.go("go_out", "Orcs", {{"door", 5}}), RefusedUnder("S8", "only 4"));
  EXPECT_THAT(game.go("go_out", "Orcs", {{"door", 4}}), Accepted());
}

TEST(Skirmish, S2_PartsMergeWhenOneMovesOntoAnother) {
  Skirmishing game(cottage().blue("Orcs", In{"Cottage"}, kOrcs));
  game.go("go_out", "Orcs", {{"door", 4}, {"window", 6}});
  EXPECT_THAT(game.move("Orcs", {28.5, 22.5, 90}), Accepted());
  EXPECT_EQ(game.part("Orcs").models(), 10);
  EXPECT_EQ(game.part("Orcs").skirmish().counts().left(), 10);
  EXPECT_THAT(game.told(), Mentions("join up"));
}

TEST(Skirmish, S3_ATurnRunsChargesMovementShootingAndSidesAlternate) {
  Skirmishing game(open_field()
                       .blue("Archers", At{24, 16}, kArchers)
                       .red("Spearmen", At{24, 24, 180}, kSpearmen));
  EXPECT_EQ(game.phase(), pb::PHASE_CHARGES);
  game.end_phase();
  EXPECT_EQ(game.phase(), pb::PHASE_MOVEMENT);
  game.end_phase();
  EXPECT_EQ(game.phase(), pb::PHASE_SHOOTING);
  game.end_phase();
  EXPECT_TRUE(game.state().awaits(kRed));
  EXPECT_EQ(game.phase(), pb::PHASE_CHARGES);
  EXPECT_EQ(game.state().status().turn(), 1);
}

TEST(Skirmish, S3_AnOrderOutOfItsPhaseIsRefused) {
  Skirmishing game(open_field()
                       .blue("Archers", At{24, 16}, kArchers)
                       .red("Spearmen", At{24, 24, 180}, kSpearmen));
  EXPECT_THAT(game.move("Archers", {24, 14}), RefusedUnder("S3", "movement phase"));
  EXPECT_THAT(game.hold(), RefusedUnder("S3", "not what is awaited"));
  EXPECT_THAT(game.order("fire { part: #Archers# }"), RefusedUnder("S3", "no such order"));
  game.charge("Archers", "Spearmen");
  EXPECT_THAT(game.order("end_phase {}"), RefusedUnder("S3", "answer the charge"));
}

TEST(Skirmish, S4_FormedTroopsStandFiveWideAndMayChangeWidth) {
  Skirmishing game(open_field().blue("Orcs", At{24, 16}, kOrcs));
  EXPECT_EQ(game.part("Orcs").footprint().width(), 500);
  EXPECT_EQ(game.part("Orcs").footprint().depth(), 200);
  EXPECT_THAT(game.order("move { part: #Orcs# to { x: 2400 y: 1700 } files: 3 }"), Accepted());
  EXPECT_EQ(game.part("Orcs").footprint().width(), 300);
  EXPECT_EQ(game.part("Orcs").footprint().depth(), 400);
  EXPECT_THAT(game.move("Orcs", {24, 18}), RefusedUnder("S4", "have moved"));
}

TEST(Skirmish, S4_TroopsMarchOnlyWithNoEnemyWithinEightInches) {
  const auto move_eight_with_enemy_at = [](double y) {
    Skirmishing game(open_field().blue("Orcs", At{24, 16}, kOrcs).red("Man", At{24, y}));
    game.until(kBlue, pb::PHASE_MOVEMENT);
    return game.move("Orcs", {24, 8});
  };
  EXPECT_THAT(move_eight_with_enemy_at(25.51), Accepted());
  EXPECT_THAT(move_eight_with_enemy_at(25.5), RefusedUnder("T4", "can move 4\""));
}

TEST(Skirmish, S4_LooseTroopsIgnoreDifficultGroundAndNearbyEnemies) {
  Skirmishing game(open_field()
                       .terrain("rough", "at = [24, 12], size = [30, 6]")
                       .blue("Scouts", At{24, 16}, "models = 4, skirmisher = true")
                       .blue("Orcs", At{12, 16}, kOrcs)
                       .red("Man", At{24, 20}));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.move("Orcs", {12, 8}), RefusedUnder("T3"));
  EXPECT_THAT(game.move("Scouts", {24, 8}), Accepted());
}

TEST(Skirmish, S4_APartThatMovesMoreThanMCannotShoot) {
  Skirmishing game(open_field()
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
  Skirmishing game(open_field()
                       .blue("Orcs", At{24, 16}, kOrcs)
                       .blue("Scouts", At{34, 16}, "models = 4, skirmisher = true")
                       .red("Man", At{30, 14}));
  EXPECT_THAT(game.charge("Orcs", "Man"), RefusedUnder("S14", "front arc"));
  EXPECT_THAT(game.charge("Scouts", "Man"), Accepted());
}

TEST(Skirmish, S4_OnlySkirmishersAreLooseAwayFromBuildings) {
  Skirmishing game(cottage().blue("Orcs", kBeforeTheDoor, kOrcs));
  EXPECT_THAT(game.order("move { part: #Orcs# to { x: 2400 y: 1749 } facing: 0 files: 0 }"),
              RefusedUnder("S4", "within 3\""));
  EXPECT_THAT(game.order("move { part: #Orcs# to { x: 2400 y: 1750 } facing: 0 files: 0 }"),
              Accepted());
}

TEST(Skirmish, S4_AChargeThatEndsAwayFromBuildingsEndsInRanks) {
  const auto files_after = [](double enemy_at, const std::string& who, const Rolls& flight) {
    Skirmishing game(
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
  Skirmishing game(cottage().red("Men", At{24, 28}, "models = 4"));
  game.arrange([&](Play& play) {
    pb::SkirmishPart& men = *play.edit<pb::Part>(PartId{game.id("Men")}).mutable_skirmish();
    men.set_files(0);
    men.set_fleeing(true);
  });
  game.fight({/*rally*/ 6, 6, /*flight*/ 3, 3});
  EXPECT_EQ(game.part("Men").skirmish().files(), 5);
}

TEST(Skirmish, S4_TroopsTurnLooseAtABuildingAndFormAgainFartherAway) {
  Skirmishing game(cottage().blue("Orcs", kBeforeTheDoor, kOrcs));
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
  Skirmishing game(
      cottage().blue("Orcs", At{24, 16, 180}, kOrcs).red("Spearmen", In{"Cottage"}, kSpearmen));
  EXPECT_THAT(game.charge("Orcs", "Cottage"), Accepted()) << "so they see all round";
  EXPECT_EQ(game.part("Orcs").skirmish().files(), 0);
}

}  // namespace
}  // namespace garrison::skirmish
