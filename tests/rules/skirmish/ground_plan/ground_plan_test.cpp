// S17.
#include "base/message_text.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

constexpr Square kInsideTheDoor{2, 3};

// Three orcs have charged the open door, and the defender is to place his three men.
SkirmishFixture about_to_place(Scene scene = cottage(),
                               const std::string& orcs = "profile = 'orc', models = 3") {
  SkirmishFixture game(
      scene.blue("Orcs", kBeforeTheDoor, orcs).red("Men", In{"Cottage"}, "models = 3"));
  game.charge("Orcs", "Cottage", {{"door", 3}});
  game.hold();
  return game;
}

// The men are along the north wall and the orcs along the south, and it is red's movement phase.
SkirmishFixture facing_across_the_room(Scene scene = cottage()) {
  SkirmishFixture game = about_to_place(std::move(scene));
  game.place("Men", {{2, 0}, {3, 0}, {4, 0}});
  game.come_in("Orcs", "door", {{0, 3}, {1, 3}, {2, 3}});
  game.until(kRed, pb::PHASE_MOVEMENT);
  return game;
}

std::string out_by(std::string_view opening, const std::vector<Square>& squares) {
  std::string text = "advance { section: #Cottage#";
  for (const Square square : squares) {
    text += " steps { from { " + message_text(to_message(square)) + " } out_by: #" +
            std::string(opening) + "# }";
  }
  return text + " }";
}

TEST(Skirmish, S17_APlanHasTwiceAsManySquaresAsTheCapacityAndShowsTheOpenings) {
  const SkirmishFixture game(cottage().blue("Orcs", kBeforeTheDoor, kOrcs));
  const pb::Scenario& scenario = game.game().layout().scenario();
  EXPECT_EQ(Grid::of(scenario.sections(0)).size(), 20);
  EXPECT_EQ(square_of(scenario.openings(0).square()), kInsideTheDoor);
  EXPECT_EQ(to_text(square_of(scenario.openings(1).square())), "e3");
}

TEST(Skirmish, S17_TheDefenderPlacesFirstAndKeepsOffTheOpenDoor) {
  SkirmishFixture game = about_to_place();
  EXPECT_TRUE(game.state().awaits(kRed));
  EXPECT_THAT(game.place("Men", {{0, 0}, {1, 0}, kInsideTheDoor}),
              RefusedUnder("S17", "keep off c4"));
  EXPECT_THAT(game.place("Men", {{0, 0}, {1, 0}, {1, 2}}), RefusedUnder("S17", "keep off b3"));
  EXPECT_THAT(game.place("Men", {{0, 0}, {1, 0}}), RefusedUnder("S17", "2 are placed"));
  EXPECT_THAT(game.place("Men", {{0, 0}, {1, 0}, {1, 0}}), RefusedUnder("S17", "stands on b1"));
  EXPECT_THAT(game.place("Men", {{0, 0}, {1, 0}, {5, 0}}), RefusedUnder("S17", "off the plan"));
  EXPECT_THAT(game.place("Men", {{0, 0}, {1, 0}, {2, 1}}), Accepted());
  EXPECT_EQ(game.sighting("Cottage", kRed), "held: Men 3");
}

TEST(Skirmish, S17_WithNoRoomElsewhereTheDefenderStandsBesideTheDoor) {
  SkirmishFixture game(
      open_field()
          .section("Cottage", {24, 24},
                   "size = [3, 3], capacity = 4, openings = [{ kind = 'door', name = "
                   "'door', wall = 'south' }]")
          .blue("Orcs", kBeforeTheDoor, kOrcs)
          .red("Men", In{"Cottage"}, "models = 4"));
  game.charge("Orcs", "Cottage");
  game.hold();
  EXPECT_THAT(game.place("Men", {{0, 0}, {1, 0}, {2, 0}, {1, 2}}),
              RefusedUnder("S17", "keep off b3"));
  EXPECT_THAT(game.place("Men", {{0, 0}, {1, 0}, {2, 0}, {1, 1}}), Accepted());
  EXPECT_THAT(game.come_in("Orcs", "door", {{0, 1}, {2, 1}, {0, 2}, {2, 2}, {1, 2}}),
              RefusedUnder("S6", "no room"));
  game.accept();
  EXPECT_EQ(game.inside("Orcs", "Cottage"), 4);
  EXPECT_EQ(game.outside("Orcs"), 6) << "any without room wait outside";
}

TEST(Skirmish, S17_AttackersComeInUpToMSquares) {
  SkirmishFixture game = about_to_place(cottage(), "profile = 'dwarf', models = 3");
  game.place("Men", {{0, 0}, {1, 0}, {0, 1}});
  EXPECT_THAT(game.order("advance { section: #Cottage# }"), RefusedUnder("S17", "at least one"));
  EXPECT_THAT(game.come_in("Orcs", "door", {{3, 0}}),
              RefusedUnder("S17", "out of that model's reach"));
  EXPECT_THAT(game.come_in("Orcs", "window", {{4, 2}}), RefusedUnder("S15", "have not charged"));
  EXPECT_THAT(game.come_in("Orcs", "door", {{3, 1}}), Accepted());
  EXPECT_THAT(game.walk({3, 1}, {3, 0}), RefusedUnder("S17", "has moved"));
  EXPECT_THAT(game.come_in("Orcs", "door", {{4, 1}}), Accepted())
      << "more are brought in, in the movement phase";
}

TEST(Skirmish, S17_AModelNextToAnEnemyFightsAndDoesNotMove) {
  SkirmishFixture game = facing_across_the_room();
  EXPECT_THAT(game.walk({0, 3}, {0, 2}), RefusedUnder("S17", "no model on a4"));
  EXPECT_THAT(game.walk({2, 0}, {3, 2}), Accepted());
  game.fight({1, 1});
  const std::vector<pb::Event> blows = game.events_of(pb::Event::kStruck);
  ASSERT_EQ(blows.size(), 2) << "diagonals count, and nobody else is in reach";
  EXPECT_EQ(square_of(blows[0].struck().to()), kInsideTheDoor);
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.walk(kInsideTheDoor, {1, 2}), RefusedUnder("S17", "next to an enemy"));
  EXPECT_THAT(game.walk({0, 3}, {4, 1}), Accepted());
}

TEST(Skirmish, S17_ModelsLeaveByAFreeOpeningAndThePlanEnds) {
  SkirmishFixture game = facing_across_the_room();
  const std::vector<Square> men{{2, 0}, {3, 0}, {4, 0}};
  EXPECT_THAT(game.order(out_by("door", men)), RefusedUnder("S8", "the enemy is at"));
  EXPECT_THAT(game.go("go_out", "Men", {{"window", 3}}), RefusedUnder("S17", "ground plan"));
  EXPECT_THAT(game.order(out_by("window", {men[0]})), RefusedUnder("S2"));
  EXPECT_THAT(game.order(out_by("window", men)), Accepted());
  EXPECT_EQ(game.outside("Men"), 3);
  EXPECT_EQ(game.assault(), nullptr);
  EXPECT_EQ(game.sighting("Cottage", kRed), "empty");
  EXPECT_EQ(game.sighting("Cottage", kBlue), "held: Orcs 3");
}

TEST(Skirmish, S17_TheDefenderBringsMoreInByAFreeOpening) {
  SkirmishFixture game = facing_across_the_room(cottage().red("Relief", At{31, 24}, "models = 3"));
  EXPECT_THAT(game.go("go_in", "Relief", {{"window", 3}}), RefusedUnder("S17", "ground plan"));
  EXPECT_THAT(game.come_in("Relief", "door", {{3, 3}}), RefusedUnder("S8", "the enemy is at"));
  EXPECT_THAT(game.come_in("Relief", "window", {{4, 1}, {3, 1}, {2, 1}}), Accepted());
  EXPECT_EQ(game.inside("Relief", "Cottage"), 3);
}

TEST(Skirmish, S17_ThePlanGoesOnWhileAnAttackerWaitsToComeIn) {
  SkirmishFixture game = about_to_place(cottage(), kOrcs);
  game.place("Men", {{2, 1}, {0, 0}, {4, 0}});
  game.come_in("Orcs", "door", {{2, 2}});
  game.fight({/*the charger*/ 1, /*the man*/ 4, 5});
  EXPECT_EQ(game.inside("Orcs", "Cottage"), 0);
  EXPECT_TRUE(game.assault()->has_plan());

  game.until(kRed, pb::PHASE_MOVEMENT);
  game.walk({2, 1}, kInsideTheDoor);
  EXPECT_EQ(game.assault()->fronts(0).guards(0).models(), 1) << "standing at the door guards it";
  game.fight({1, 5, 5});
  game.until(kBlue, pb::PHASE_MOVEMENT);
  game.order("withdraw { part: #Orcs# section: #Cottage# }");
  EXPECT_EQ(game.assault(), nullptr);
}

}  // namespace
}  // namespace garrison::skirmish
