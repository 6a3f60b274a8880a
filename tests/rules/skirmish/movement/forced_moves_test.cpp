// T5: no move that the rules make crosses what a march could not.
#include <fmt/core.h>

#include "rules/skirmish/state/skirmish_position.h"
#include "tests/rules/skirmish/scenes.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

Scene with_a_river(Scene scene, double from, double to) {
  return scene.terrain("water", fmt::format("from = [-1, {}], to = [49, {}]", from, to));
}

TEST(Skirmish, S20_FlightStopsAtTheBank) {
  SkirmishFixture game =
      in_contact("models = 2", "models = 2", 180, with_a_river(open_field(), 26, 28));
  game.fight(reds_break());
  game.order("follow_up {}", {6, 6, /*rally*/ 6, 6, /*flight*/ 6, 6});
  EXPECT_EQ(game.centre("Reds"), (At{24, 25.5}.point()));
  EXPECT_THAT(game.told(), Mentions("can go no farther"));
}

TEST(Skirmish, S20_FlightGoesRoundABuilding) {
  SkirmishFixture game = in_contact(
      "models = 2", "models = 2", 180,
      open_field().section("Shed", {25, 25},
                           "size = [6, 1], openings = [{ kind = 'door', wall = 'north' }]"));
  game.fight(reds_break());
  game.order("follow_up {}", {3, 3, /*rally*/ 1, 1});
  EXPECT_LT(game.centre("Reds").x, 2200);
}

TEST(Skirmish, S20_PursuersAreNotSetDownOnTheFarBank) {
  // The Reds end on the bank, and leave no room there for those who follow them up.
  SkirmishFixture game =
      in_contact("models = 2", "models = 2", 180, with_a_river(open_field(), 24, 24.25));
  game.fight(reds_break());
  game.accept({6, 6, /*pursuit*/ 5, 6, /*rally*/ 1, 1});
  EXPECT_LT(game.centre("Blues").y, 2400);
  EXPECT_LT(game.centre("Reds").y, 2400);
}

TEST(Skirmish, S14_ChargersDoNotRunDownTroopsWhoHaveCrossedABridgeOutOfReach) {
  // The bridge is 5" to the east, so the far bank is nearer in a straight line than on foot.
  SkirmishFixture game(with_a_river(open_field(), 23, 23.5)
                           .terrain("road", "from = [28, 20], to = [30, 26]")
                           .blue("Blues", At{26, 20, 315}, "models = 1")
                           .red("Reds", At{24, 22, 180}, "models = 1"));
  game.charge("Blues", "Reds");
  game.react(pb::React::KIND_FLEE, {}, {6, 6});
  ASSERT_TRUE(game.on_table("Reds"));
  EXPECT_GT(game.centre("Reds").y, 2350);
  EXPECT_TRUE(
      within(footprint_of(game.part("Reds")), Rect{{2600, 2000}, inches(1), inches(1)}, inches(8)));
}

TEST(Skirmish, T5_NobodyComesOutOverAMoat) {
  SkirmishFixture game(with_a_river(cottage(), 21.5, 22).blue("Orcs", In{"Cottage"}, kOrcs));
  EXPECT_THAT(game.go("go_out", "Orcs", {{"door", 10}}), RefusedUnder("T5", "no room outside"));
  EXPECT_THAT(game.go("go_out", "Orcs", {{"window", 10}}), Accepted());
}

TEST(Skirmish, T5_TroopsWhoComeOutStayOnTheirOwnBank) {
  // The strip before the door is too shallow for ten, and the far bank is the nearest room.
  SkirmishFixture game(with_a_river(cottage(), 20.5, 20.75).blue("Orcs", In{"Cottage"}, kOrcs));
  ASSERT_THAT(game.go("go_out", "Orcs", {{"door", 10}}), Accepted());
  EXPECT_GT(game.centre("Orcs").y, 2075);
}

TEST(Skirmish, S8_AGarrisonCanChargeOutAtTroopsWhoBlockItsDoor) {
  SkirmishFixture game(
      cottage().blue("Orcs", In{"Cottage"}, "models = 3").red("Men", At{24, 21.5}, "models = 1"));
  SkirmishFixture walking = game;
  walking.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(walking.go("go_out", "Orcs", {{"door", 3}}), RefusedUnder("T5"));
  EXPECT_THAT(game.sally("Orcs", {"door", 3}, "Men"), Accepted());
}

TEST(Skirmish, S20_ABrokenGarrisonTakesAnOpeningWithRoomOutside) {
  const Scene scene = with_a_river(open_field(), 26, 26.5)
                          .section("Cottage", {24, 24},
                                   "size = [4, 4], openings = ["
                                   "{ kind = 'door', name = 'door', wall = 'south' },"
                                   "{ kind = 'window', name = 'dry', wall = 'east' },"
                                   "{ kind = 'window', name = 'wet', wall = 'north' }]");
  SkirmishFixture game = troll_at(scene, "Cottage", "door", 4);
  game.fight(both_guards_slain() + Rolls{6, 6, /*flight*/ 2, 2, /*rally*/ 1, 1});
  EXPECT_EQ(game.events_of(pb::Event::kDrivenOut).at(0).driven_out().opening(),
            game.opening("dry"));
}

TEST(Skirmish, S25_SurvivorsAreNotSetDownBeyondAMoat) {
  Scene island = cottage().red("Men", In{"Cottage"}, "models = 1, armour = 'heavy'");
  for (const char* side : {"[21.5, 26], to = [26.5, 26.5]", "[21.5, 21.5], to = [26.5, 22]",
                           "[21.5, 21.5], to = [22, 26.5]", "[26, 21.5], to = [26.5, 26.5]"}) {
    island.terrain("water", std::string("from = ") + side);
  }
  SkirmishFixture game = ready_to_fire("great cannon", island);
  fire(game, game.walls("Cottage"), {kNoMisfire, 2, 5, /*save*/ 6});
  EXPECT_TRUE(game.game().layout().shape(game.section("Cottage")).contains(game.centre("Men")));
}

TEST(Skirmish, S15_AttackersDoNotShiftToAnOpeningAcrossWater) {
  // A river runs through the cottage, between its door and its window.
  SkirmishFixture game(with_a_river(cottage(), 22.5, 23)
                           .blue("Orcs", At{24, 17}, kOrcs)
                           .blue("Scouts", At{31, 25, 270}, "models = 3")
                           .red("Spearmen", In{"Cottage"}, kSpearmen));
  game.charge("Orcs", "Cottage", {{"door", 10}});
  game.hold({{"door", 2}});
  game.charge("Scouts", "Cottage", {{"window", 3}});
  game.hold({{"window", 2}});
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.order("redistribute { part: #Orcs# section: #Cottage# "
                         "openings { opening: #window# models: 10 } }"),
              RefusedUnder("S15", "no way"));
}

}  // namespace
}  // namespace garrison::skirmish
