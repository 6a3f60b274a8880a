// S24: battering.
#include "tests/rules/skirmish/scenes.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

using testing::IsEmpty;

TEST(Skirmish, S24_MonstersBatterWallsTwoAtATimeInTheirOwnCombatPhase) {
  SkirmishFixture game(cottage()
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
  SkirmishFixture game(cottage().blue("Troll", kBeforeTheDoor, "profile = 'troll'"));
  game.batter("Troll", game.walls("Cottage"));
  EXPECT_THAT(game.told(), Mentions("Troll goes to batter Cottage."));
  EXPECT_THAT(game.move("Troll", {24, 10}), RefusedUnder("S4", "Troll has moved"));
  game.fight({1, 1, 1});
  EXPECT_THAT(game.told(), Mentions("Troll batters Cottage"));
}

TEST(Skirmish, S24_AnyoneBattersABarredDoorWhichIsThenAnOrdinaryOne) {
  SkirmishFixture game(fort("barred door").blue("Orcs", kBeforeTheDoor, kOrcs));
  game.batter("Orcs", game.barrier("gate"));
  game.fight({1, 6});
  EXPECT_THAT(game.told(), Mentions("broken down"));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_in", "Orcs", {{"gate", 7}}), Accepted());
}

TEST(Skirmish, S24_ARamStrikesOnceAtTheStrengthOfItsCarriers) {
  const auto blow = [](int carriers, const Rolls& rolls) {
    SkirmishFixture game(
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
  SkirmishFixture game(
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

}  // namespace
}  // namespace garrison::skirmish
