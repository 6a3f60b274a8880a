// S22 to S25.
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

constexpr int kNoMisfire = 2;

Skirmishing ready_to_fire(const std::string& machine, Scene scene, double y = 10) {
  Skirmishing game(scene.blue("Gun", At{24, y}, "weapon = '" + machine + "'"));
  game.until(kBlue, pb::PHASE_SHOOTING);
  return game;
}

std::string fire(Skirmishing& game, const pb::Aim& aim, const Rolls& rolls = {}) {
  return game.shoot("Gun", {{"", 0, aim}}, rolls);
}

int damage(const Skirmishing& game, std::string_view section) {
  return static_cast<int>(
      game.state().get_or_blank<pb::Damage>(game.section(section)).points_lost());
}

Scene fort(const std::string& door = "gate") {
  return open_field().section(
      "Fort", {24, 24},
      "size = [4, 4], storeys = 3, structure = 'tower', parapet = true, openings = [{ kind = '" +
          door + "', name = 'gate', wall = 'south', owner = 'red' }]");
}

TEST(Skirmish, S22_AStructureIsWoundedLikeAModelWithNoSave) {
  Skirmishing game = ready_to_fire("cannon", cottage("structure = 'stone house'"));
  Skirmishing other = game;
  fire(game, game.walls("Cottage"), {kNoMisfire, /*wound*/ 2});
  EXPECT_EQ(damage(game, "Cottage"), 0);
  fire(other, other.walls("Cottage"), {kNoMisfire, /*wound*/ 3, /*damage*/ 2});
  EXPECT_EQ(damage(other, "Cottage"), 2);
}

TEST(Skirmish, S22_AScenarioSetsItsOwnAndDamageDoesNotCarryOver) {
  Skirmishing game =
      ready_to_fire("great cannon",
                    cottage("toughness = 12, damage_points = 1")
                        .section("Next", {20, 24},
                                 "size = [4, 4], openings = [{ kind = 'door', wall = 'north' }]"));
  fire(game, game.walls("Cottage"), {kNoMisfire, 6, 6});
  EXPECT_EQ(game.events_of(pb::Event::kVolleyed).at(0).volleyed().tally().to_wound(), 6);
  EXPECT_EQ(damage(game, "Cottage"), 1);
  EXPECT_EQ(damage(game, "Next"), 0);
}

TEST(Skirmish, S22_ASectionIsSeenOverAnythingLowerThanItself) {
  const std::string door = "openings = [{ kind = 'door', wall = 'east' }]";
  Skirmishing game =
      ready_to_fire("cannon", fort()
                                  .section("Wall", {24, 16}, "size = [6, 2], " + door)
                                  .section("Shed", {24, 30}, "size = [2, 2], " + door));
  EXPECT_THAT(fire(game, game.walls("Shed")), RefusedUnder("T6"));
  EXPECT_THAT(fire(game, game.walls("Fort"), {kNoMisfire, 1}), Accepted());
}

TEST(Skirmish, S22_OnlyMachinesAndMonstersHarmABuilding) {
  Skirmishing game(cottage("structure = 'hut'")
                       .blue("Archers", kBeforeTheDoor, kArchers)
                       .red("Orcs", At{19, 22}, kOrcs));
  EXPECT_THAT(game.batter("Archers", game.walls("Cottage")),
              RefusedUnder("S24", "takes a monster"));
  game.until(kBlue, pb::PHASE_SHOOTING);
  EXPECT_THAT(game.shoot("Archers", {{"", 0, game.walls("Cottage")}}),
              RefusedUnder("S22", "only a war machine"));
}

TEST(Skirmish, S23_ACannonStrikesOneModelARankAndAllowsNoSave) {
  Skirmishing game = ready_to_fire(
      "cannon",
      open_field().red("Knights", At{24, 30}, "models = 15, armour = 'heavy', shield = true"));
  fire(game, game.troops("Knights"), {kNoMisfire, /*hit*/ 4, /*wound*/ 2, 2, 1, /*damage*/ 3, 3});
  EXPECT_EQ(game.lost("Knights"), 2);
}

TEST(Skirmish, S23_AStoneThrowerStrikesD6ModelsAtStrengthFourFromTwelveInches) {
  Skirmishing game =
      ready_to_fire("stone thrower", open_field()
                                         .red("Trolls", At{24, 30}, "profile = 'troll', models = 5")
                                         .red("Near", At{30, 16}));
  EXPECT_THAT(fire(game, game.troops("Near")), RefusedUnder("S23", "from 12\""));
  fire(game, game.troops("Trolls"), {kNoMisfire, /*hit*/ 5, /*models*/ 3, /*wound*/ 4, 4, 3});
  EXPECT_EQ(game.part("Trolls").skirmish().wounds(), 2);
}

TEST(Skirmish, S23_ABoltThrowerShootsBySkillAndNeverMisfires) {
  Skirmishing game = ready_to_fire("bolt thrower", cottage());
  fire(game, game.walls("Cottage"), {/*hit, +1 for a structure*/ 3, /*wound*/ 5, /*damage*/ 3});
  EXPECT_EQ(damage(game, "Cottage"), 3);
}

TEST(Skirmish, S23_AMisfireDestroysTheMachineOrLosesShots) {
  const auto next_turn_after = [](int misfire) {
    Skirmishing game = ready_to_fire(
        "cannon", cottage().blue("Archers", At{10, 10}, kArchers).red("Orcs", At{10, 30}, kOrcs));
    fire(game, game.walls("Cottage"), {1, misfire});
    game.fight();
    game.until(kBlue, pb::PHASE_SHOOTING);
    return game.preview(game.shoot_order("Gun", {{"", 0, game.walls("Cottage")}})).refusal().text();
  };
  EXPECT_THAT(next_turn_after(1), RefusedUnder("S23", "lost their machine"));
  EXPECT_THAT(next_turn_after(2), RefusedUnder("S23", "misfired"));
  EXPECT_THAT(next_turn_after(3), RefusedUnder("S23", "misfired"));
  EXPECT_THAT(next_turn_after(4), Accepted());
}

TEST(Skirmish, S23_AMachineMovesOrShootsAndNeitherChargesNorGoesIn) {
  Skirmishing game(cottage()
                       .blue("Gun", At{24, 19}, "weapon = 'cannon'")
                       .blue("Archers", At{30, 14}, kArchers)
                       .red("Orcs", At{30, 22}, kOrcs));
  EXPECT_EQ(game.part("Gun").footprint().width(), 200);
  EXPECT_THAT(game.charge("Gun", "Orcs"), RefusedUnder("S23", "cannot charge"));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_in", "Gun", {{"door", 3}}), RefusedUnder("S23", "indoors"));
  EXPECT_THAT(game.move("Gun", {24, 14}), RefusedUnder("T4"));
  EXPECT_THAT(game.move("Gun", {24, 18}), Accepted());
  game.until(kBlue, pb::PHASE_SHOOTING);
  EXPECT_THAT(fire(game, game.walls("Cottage")), RefusedUnder("S23", "moves or shoots"));
}

TEST(Skirmish, S23_AMachineIsLostWhenItsCrewFlee) {
  Skirmishing game(
      open_field().blue("Orcs", At{24, 16}, kOrcs).red("Gun", At{24, 24}, "weapon = 'cannon'"));
  game.charge("Orcs", "Gun");
  EXPECT_THAT(game.react(pb::React::KIND_STAND_AND_SHOOT), RefusedUnder("S14"));
  game.react(pb::React::KIND_FLEE, {}, {6, 6});
  EXPECT_FALSE(game.part("Gun").skirmish().machine());
}

TEST(Skirmish, S23_AMachineOnATowerStaysThereInPlainView) {
  Skirmishing game(fort()
                       .blue("Archers", At{24, 12}, kArchers)
                       .red("Gun", In{"Fort"}, "weapon = 'bolt thrower'"));
  EXPECT_EQ(game.sighting("Fort", kRed), "held: Gun 3");
  game.until(kBlue, pb::PHASE_SHOOTING);
  game.shoot("Archers", {{"", 0, game.seen_at("")}}, {6, 4, 1, 1, 1, 1, /*wound*/ 4});
  EXPECT_EQ(game.lost("Gun"), 1);
  game.until(kRed, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_out", "Gun", {{"gate", 2}}), RefusedUnder("S23", "stays there"));
  game.until(kRed, pb::PHASE_SHOOTING);
  EXPECT_THAT(fire(game, game.troops("Archers"), {1}), Accepted());
}

TEST(Skirmish, S24_MonstersBatterWallsTwoAtATimeInTheirOwnCombatPhase) {
  Skirmishing game(cottage()
                       .blue("Trolls", kBeforeTheDoor, "profile = 'troll', models = 3")
                       .blue("Dragon", At{32, 24}, "profile = 'dragon'")
                       .red("Man", At{32, 30}));
  EXPECT_THAT(game.batter("Trolls", game.walls("Cottage")), Accepted());
  EXPECT_THAT(game.batter("Dragon", game.walls("Cottage")), RefusedUnder("S24", "only 2 models"));
  game.fight({6, 6, 5, 1, 1, 1});
  EXPECT_EQ(damage(game, "Cottage"), 2);
  game.fight();
  game.fight({6, 1, 1, 1, 1, 1});
  EXPECT_EQ(damage(game, "Cottage"), 3);
  EXPECT_THAT(game.events_of(pb::Event::kRoundDecided), IsEmpty()) << "it is not a combat";
}

TEST(Skirmish, SentencesAgreeWithAUnitOfOne) {
  Skirmishing game(cottage().blue("Troll", kBeforeTheDoor, "profile = 'troll'"));
  game.batter("Troll", game.walls("Cottage"));
  EXPECT_THAT(game.told(), Mentions("Troll goes to batter Cottage."));
  EXPECT_THAT(game.move("Troll", {24, 10}), RefusedUnder("S4", "Troll has moved"));
  game.fight({1, 1, 1});
  EXPECT_THAT(game.told(), Mentions("Troll batters Cottage"));
}

TEST(Skirmish, S24_AnyoneBattersABarredDoorWhichIsThenAnOrdinaryOne) {
  Skirmishing game(fort("barred door").blue("Orcs", kBeforeTheDoor, kOrcs));
  game.batter("Orcs", game.barrier("gate"));
  game.fight({1, 6});
  EXPECT_THAT(game.told(), Mentions("broken down"));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_in", "Orcs", {{"gate", 7}}), Accepted());
}

TEST(Skirmish, S24_ARamStrikesOnceAtTheStrengthOfItsCarriers) {
  const auto blow = [](int carriers, const Rolls& rolls) {
    Skirmishing game(
        fort().blue("Crew", kBeforeTheDoor, "ram = true, models = " + std::to_string(carriers)));
    game.batter("Crew", game.barrier("gate"));
    game.fight(rolls);
    return game.events_of(pb::Event::kBattered).at(0).battered().tally();
  };
  EXPECT_EQ(blow(6, {5}).to_wound(), 6);
  EXPECT_EQ(blow(10, {3}).to_wound(), 4) << "at most 8";
  EXPECT_EQ(blow(10, {4, 4}).wounds(), 4);
}

TEST(Skirmish, S24_ARamNeedsFourCarriersAndDoesNothingToWalls) {
  Skirmishing game(
      fort("barred door")
          .house_rules("least_part = 1")
          .blue("Crew", At{20, 16}, "ram = true, models = 4")
          .section("Shed", {14, 16},
                   "size = [3, 3], openings = [{ kind = 'door', name = 'shed', wall = 'east' }]"));
  EXPECT_THAT(game.batter("Crew", game.walls("Fort")), RefusedUnder("S24", "takes a monster"));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  game.go("go_in", "Crew", {{"shed", 1}});
  game.fight();
  game.until(kBlue, pb::PHASE_CHARGES);
  game.batter("Crew", game.barrier("gate"));
  game.fight({1, 1});
  EXPECT_THAT(game.told(), Mentions("Crew batter"));
}

TEST(Skirmish, S25_ThoseInsideTakeAnUnmodifiedSaveOrAreSlainOutright) {
  Skirmishing game = ready_to_fire(
      "great cannon",
      cottage("largest = 'large'")
          .red("Spearmen", In{"Cottage"}, "models = 4, armour = 'light', shield = true")
          .red("Bare", In{"Cottage"}, "models = 3")
          .red("Troll", In{"Cottage"}, "profile = 'troll'"));
  fire(game, game.walls("Cottage"),
       {kNoMisfire, 2, 5, /*spearmen*/ 5, 6, 5, 4, /*troll*/ 4, /*panic*/ 3, 4});
  EXPECT_EQ(game.outside("Spearmen"), 3);
  EXPECT_EQ(game.part("Spearmen").skirmish().files(), 0);
  EXPECT_EQ(game.lost("Bare"), 3);
  EXPECT_EQ(game.lost("Troll"), 1);
  EXPECT_THAT(game.events_of(pb::Event::kNerveTested), SizeIs(1));
  EXPECT_FALSE(overlap(footprint_of(game.part("Spearmen")),
                       game.game().table().shape(game.section("Cottage"))));
}

TEST(Skirmish, S25_ACollapseBuriesBothSidesAndEndsTheirCombat) {
  const std::string mail = "models = 3, armour = 'heavy'";
  Skirmishing game(cottage()
                       .blue("Gun", At{10, 24}, "weapon = 'great cannon'")
                       .blue("Orcs", kBeforeTheDoor, mail)
                       .red("Men", In{"Cottage"}, mail));
  game.charge("Orcs", "Cottage");
  game.hold();
  game.accept();
  game.accept();
  game.until(kBlue, pb::PHASE_SHOOTING);
  fire(game, game.walls("Cottage"), Rolls{kNoMisfire, 2, 5} + times(6, 5));
  EXPECT_EQ(game.assault(), nullptr);
  EXPECT_EQ(game.events_of(pb::Event::kCollapsed).at(0).collapsed().buried(0).unit(),
            raw(game.unit("Men")))
      << "the defender's first";
  EXPECT_GE(distance(Shape(footprint_of(game.part("Men"))), Shape(footprint_of(game.part("Orcs")))),
            inches(1));
}

TEST(Skirmish, S25_SurvivorsWhoWereSeenShootingAreNoLongerAtTheirOpenings) {
  Skirmishing game(
      cottage()
          .blue("Gun", At{24, 10}, "weapon = 'great cannon'")
          .red("Archers", In{"Cottage"}, "models = 4, weapon = 'bow', armour = 'heavy'"));
  game.until(kRed, pb::PHASE_SHOOTING);
  game.shoot("Archers", {{"door", 2, game.troops("Gun")}}, {1, 1});
  game.until(kBlue, pb::PHASE_SHOOTING);
  fire(game, game.walls("Cottage"), Rolls{kNoMisfire, 2, 5} + times(4, 5));
  EXPECT_EQ(game.outside("Archers"), 4);
  EXPECT_TRUE(game.state().all<pb::Shooters>().empty());
}

TEST(Skirmish, S25_ASurvivorKeepsTheWoundsThatItTookOnThePlan) {
  Skirmishing game(cottage("largest = 'large'")
                       .blue("Gun", At{10, 24}, "weapon = 'great cannon'")
                       .blue("Orcs", kBeforeTheDoor, "models = 3")
                       .red("Troll", In{"Cottage"}, "profile = 'troll'"));
  game.charge("Orcs", "Cottage");
  game.hold();
  game.accept();
  game.accept();
  game.arrange([&](Play& play) {
    play.edit<pb::Assault>(game.section("Cottage"))
        .mutable_plan()
        ->mutable_models(0)
        ->set_wounds(2);
  });
  game.until(kBlue, pb::PHASE_SHOOTING);
  fire(game, game.walls("Cottage"), {kNoMisfire, 2, 5, /*save*/ 5});
  EXPECT_EQ(game.part("Troll").skirmish().wounds(), 2);
}

TEST(Skirmish, S25_SurvivorsDoNotShootInThatTurn) {
  Skirmishing game = ready_to_fire(
      "great cannon",
      cottage()
          .blue("Archers", In{"Cottage"}, "models = 3, weapon = 'bow', armour = 'heavy'")
          .blue("Scout", At{20, 30}, "weapon = 'bow'")
          .red("Men", At{24, 38}, "models = 5"));
  fire(game, game.walls("Cottage"), Rolls{kNoMisfire, 2, 5} + times(3, 5));
  EXPECT_THAT(game.shoot("Archers", {{"", 0, game.troops("Men")}}),
              RefusedUnder("S4", "cannot shoot"));
}

TEST(Skirmish, S25_RubbleIsDifficultHardCoverThatBlocksNoSightAndDoorwaysBecomeDoors) {
  Skirmishing game = ready_to_fire("great cannon",
                                   long_house()
                                       .blue("Archers", At{24, 18}, "weapon = 'bow'")
                                       .red("Men", In{"West"}, "models = 3")
                                       .red("Behind", At{24, 30, 180}),
                                   6);
  fire(game, game.walls("Middle"), {kNoMisfire, 2, 5});
  EXPECT_THAT(game.shoot("Archers", {{"", 0, game.troops("Behind")}}, {1}), Accepted());
  game.until(kRed, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.move("Behind", {25, 23}), RefusedUnder("T3"));
  EXPECT_THAT(game.go("go_out", "Men", {{"first arch", 3}}), Accepted());
  game.until(kBlue, pb::PHASE_CHARGES);
  EXPECT_THAT(game.charge("Archers", "Middle"), RefusedUnder("S25", "rubble"));
  game.until(kBlue, pb::PHASE_SHOOTING);
  EXPECT_EQ(
      to_text(game.preview(game.shoot_order("Archers", {{"", 0, game.troops("Men")}})).scores(0)),
      "loose target -1, hard cover -2");
}

}  // namespace
}  // namespace garrison::skirmish
