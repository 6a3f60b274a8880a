// S22: damage to structures.
#include "tests/rules/skirmish/scenes.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

TEST(Skirmish, S22_AStructureIsWoundedLikeAModelWithNoSave) {
  SkirmishFixture game = ready_to_fire("cannon", cottage("structure = 'stone house'"));
  SkirmishFixture other = game;
  fire(game, game.walls("Cottage"), {kNoMisfire, /*wound*/ 2});
  EXPECT_EQ(damage(game, "Cottage"), 0);
  fire(other, other.walls("Cottage"), {kNoMisfire, /*wound*/ 3, /*damage*/ 2});
  EXPECT_EQ(damage(other, "Cottage"), 2);
}

TEST(Skirmish, S22_AScenarioSetsItsOwnAndDamageDoesNotCarryOver) {
  SkirmishFixture game =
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
  SkirmishFixture game =
      ready_to_fire("cannon", fort()
                                  .section("Wall", {24, 16}, "size = [6, 2], " + door)
                                  .section("Shed", {24, 30}, "size = [2, 2], " + door));
  EXPECT_THAT(fire(game, game.walls("Shed")), RefusedUnder("T6"));
  EXPECT_THAT(fire(game, game.walls("Fort"), {kNoMisfire, 1}), Accepted());
}

TEST(Skirmish, S22_OnlyMachinesAndMonstersHarmABuilding) {
  SkirmishFixture game(cottage("structure = 'hut'")
                           .blue("Archers", kBeforeTheDoor, kArchers)
                           .red("Orcs", At{19, 22}, kOrcs));
  EXPECT_THAT(game.batter("Archers", game.walls("Cottage")),
              RefusedUnder("S24", "takes a monster"));
  game.until(kBlue, pb::PHASE_SHOOTING);
  EXPECT_THAT(game.shoot("Archers", {{"", 0, game.walls("Cottage")}}),
              RefusedUnder("S22", "only a war machine"));
}

}  // namespace
}  // namespace garrison::skirmish
