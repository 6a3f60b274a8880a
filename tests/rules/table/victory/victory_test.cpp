#include "rules/table/victory/victory.h"

#include "rules/table/movement/part_changes.h"
#include "rules/table/victory/scoring.h"
#include "tests/rules/support/fixture.h"

namespace garrison {
namespace {

Scene one_turn_for_two_sections() {
  return Scene()
      .turns(1)
      .section("Church", {10, 24}, "size = [4, 4], points = 3")
      .section("Mill", {30, 24}, "size = [4, 4], points = { red = 1, blue = 3 }");
}

pb::Outcome outcome_after_one_turn(Fixture& game) {
  game.end_phase();
  if (!game.state().is_over()) game.end_phase();
  return game.state().status().outcome();
}

TEST(Table, T9_TheHigherScoreWinsAfterTheLastTurn) {
  Fixture game =
      one_turn_for_two_sections().red("Foot", In{"Mill"}).blue("Enemy", In{"Church"}).start();
  const pb::Outcome& outcome = outcome_after_one_turn(game);
  EXPECT_EQ(outcome.cause(), pb::Outcome::CAUSE_LAST_TURN);
  EXPECT_EQ(outcome.text(), "The last turn is over. Victory to Blue, 3 to 1.");
  EXPECT_EQ(outcome.winner(), kBlue);
  EXPECT_THAT(game.give(order_from("concede {}")), testing::HasSubstr("over"));
}

TEST(Table, T9_EqualScoresDraw) {
  Fixture game =
      one_turn_for_two_sections().red("Foot", In{"Church"}).blue("Enemy", In{"Mill"}).start();
  EXPECT_EQ(outcome_after_one_turn(game).winner(), pb::SIDE_UNSPECIFIED);
}

TEST(Table, T9_RunningTroopsHoldNothingAndCountAsDestroyed) {
  Fixture game = one_turn_for_two_sections()
                     .red("Foot", In{"Church"}, "points = 5")
                     .blue("Enemy", At{4, 4})
                     .start();
  game.arrange([&](Resolution& resolution) {
    resolution.edit<pb::Part>(id_of(game.part("Foot")))
        .mutable_brigade()
        ->set_morale(pb::MORALE_ROUTING);
  });
  EXPECT_EQ(score_of(game.view(), game.game().rules(), kRed).total(), 0);
  EXPECT_EQ(score_of(game.view(), game.game().rules(), kBlue).total(), 5);
}

TEST(Table, T9_TheScoreSaysHowMuchOfAUnitIsLost) {
  const Fixture game = Scene("skirmish")
                           .red("Orcs", At{24, 40}, "models = 10, points = 4")
                           .blue("Men", At{24, 4})
                           .start();
  const auto reason_after_losing = [&game](std::uint32_t models) {
    SeededDice dice(0);
    Resolution resolution(game.game().layout(), game.state(), dice);
    resolution.edit<pb::Losses>(game.unit("Orcs")).set_lost(models);
    return score_of(resolution, game.game().rules(), kBlue).modifiers(0).reason();
  };
  EXPECT_EQ(reason_after_losing(3), "Orcs: 3 of 10 lost");
  EXPECT_EQ(reason_after_losing(10), "Orcs lost");
}

TEST(Table, T9_AFallenSectionIsHeldByStandingOnItAlone) {
  Fixture game =
      one_turn_for_two_sections().red("Foot", At{10, 29}).blue("Enemy", At{10, 20}).start();
  game.arrange([&](Resolution& resolution) {
    resolution.edit<pb::Damage>(game.section("Church")).set_fallen(true);
  });
  ASSERT_THAT(game.move("Enemy", {10, 22}), Accepted());
  EXPECT_EQ(score_of(game.view(), game.game().rules(), kBlue).total(), 3);
  game.end_phase();
  ASSERT_THAT(game.move("Foot", {10, 26}), Accepted());
  EXPECT_EQ(score_of(game.view(), game.game().rules(), kBlue).total(), 0);
}

TEST(Table, T9_AVillageCanBeBypassedForTheExit) {
  Fixture game = one_turn_for_two_sections()
                     .red("Foot", In{"Church"})
                     .blue("Enemy", At{40, 42})
                     .army(kBlue, "exit = { from = [30, 47], to = [48, 48], points = 4 }")
                     .start();
  ASSERT_THAT(game.move("Enemy", {40, 46.5}), Accepted());
  EXPECT_FALSE(game.on_table("Enemy"));
  const pb::Outcome& outcome = outcome_after_one_turn(game);
  EXPECT_EQ(outcome.cause(), pb::Outcome::CAUSE_NOTHING_LEFT);
  EXPECT_EQ(outcome.blue().total(), 4);
  EXPECT_EQ(outcome.winner(), kBlue);
}

TEST(Table, T9_TheMatchEndsWhenASideHasNothingLeft) {
  Fixture game = Scene().red("Foot", At{10, 40}, "points = 2").blue("Enemy", At{4, 4}).start();
  game.arrange([&](Resolution& resolution) {
    lose_models(resolution, id_of(game.part("Foot")), 1, "B1", "Gone.");
  });
  game.end_phase();
  EXPECT_EQ(game.state().status().outcome().text(),
            "Nothing is left on the table for Red. Victory to Blue, 2 to 0.");
}

TEST(Table, T9_ASideMayConcedeAtAnyTime) {
  Fixture waiting =
      one_turn_for_two_sections().red("Foot", In{"Church"}).blue("Enemy", At{4, 4}).start();
  Fixture deploying(stock_game("crossroads"));
  for (Fixture* game : {&waiting, &deploying}) {
    ASSERT_THAT(game->give(kRed, order_from("concede {}")), Accepted());
    EXPECT_EQ(game->state().status().outcome().winner(), kBlue);
  }
}

}  // namespace
}  // namespace garrison
