#include "tests/rules/skirmish/every_outcome.h"
#include "tests/rules/skirmish/scenes.h"

namespace garrison::skirmish {
namespace {

using testing::ElementsAre;

constexpr const char* kClimbers = "models = 12, ladders = 3";
constexpr const char* kPlace = "south parapet@Wall 2";
constexpr const char* kNextPlace = "south parapet 2@Wall 2";

int ladders_standing(const SkirmishFixture& game) {
  int count = 0;
  for ([[maybe_unused]] const pb::Ladder& ladder : game.state().all<pb::Ladder>()) ++count;
  return count;
}

SkirmishFixture climbers_at_the_wall(const std::string& garrison = "models = 4") {
  return SkirmishFixture(
      compound().blue("Climbers", At{21, 17}, kClimbers).red("Guards", In{"Wall 2"}, garrison));
}

TEST(Skirmish, S28_TroopsWithLaddersCannotMarch) {
  SkirmishFixture game(open_field().blue("Climbers", At{24, 10}, kClimbers));
  EXPECT_THAT(game.move("Climbers", {24, 14.5}), RefusedUnder("S28", "cannot march"));
  EXPECT_THAT(game.move("Climbers", {24, 14}), Accepted());
}

TEST(Skirmish, S28_LaddersReachTheParapetAndUpperWindowsOfTwoStoreysAndNoMore) {
  const auto keep = [](int storeys) {
    return SkirmishFixture(
        open_field()
            .section("Keep", {24, 24},
                     fmt::format("size = [4, 4], storeys = {}, parapet = true, openings = [{{ kind "
                                 "= 'door', wall = 'north' }}, "
                                 "{{ kind = 'upper window', name = 'window', wall = 'south' }}]",
                                 storeys))
            .blue("Climbers", At{24, 17}, "models = 8, ladders = 2")
            .red("Harpy", At{19, 23}, "flies = true"));
  };
  SkirmishFixture low = keep(2);
  EXPECT_THAT(
      low.charge("Climbers", "Keep", {{"window", 3}, {"south parapet", 3}, {"south parapet 2", 2}}),
      RefusedUnder("S28", "takes 3 ladders"));
  EXPECT_THAT(low.charge("Climbers", "Keep", {{"window", 4}, {"south parapet", 4}}), Accepted());
  EXPECT_EQ(low.inside("Climbers", "Keep"), 8);
  EXPECT_EQ(ladders_standing(low), 2);
  SkirmishFixture high = keep(3);
  EXPECT_THAT(high.charge("Climbers", "Keep", {{"south parapet", 8}}),
              RefusedUnder("S28", "reaches 2 storeys"));
  EXPECT_THAT(high.charge("Climbers", "Keep", {{"window", 8}}),
              RefusedUnder("S7", "shooting only"));
}

TEST(Skirmish, S28_OneModelASideFightsAndTheGuardStrikesFirst) {
  SkirmishFixture game = climbers_at_the_wall("models = 4, hand_weapon = 'great-weapon'");
  game.charge("Climbers", "Wall 2", {{kPlace, 12}});
  EXPECT_THAT(game.hold({{kPlace, 2}}), RefusedUnder("S28", "no more than 1 model"));
  game.hold({{kPlace, 1}});
  game.fight({1, 5});
  EXPECT_THAT(blows_struck(game), ElementsAre("Guards 1 at 4", "Climbers 1 at 6"));
}

TEST(Skirmish, S28_GuardsWhoWinThrowALadderDownOnAFourAndItsClimberIsHit) {
  SkirmishFixture game = climbers_at_the_wall();
  game.charge("Climbers", "Wall 2", {{kPlace, 7}, {kNextPlace, 5}});
  game.hold({{kPlace, 1}, {kNextPlace, 1}});
  const Rolls guards_win{4, 4, 1, /*the other climber*/ 1};
  game.fight(guards_win + Rolls{3});
  EXPECT_EQ(ladders_standing(game), 2);
  game.fight(guards_win + Rolls{4, /*the fall*/ 4, /*test*/ 1, 1});
  EXPECT_EQ(ladders_standing(game), 1);
  EXPECT_EQ(game.lost("Climbers"), 3);
  ASSERT_EQ(game.assault()->fronts_size(), 1);
  EXPECT_EQ(game.assault()->fronts(0).attackers(0).models(), 9);
  EXPECT_EQ(game.part("Climbers").skirmish().ladders(), 1);
}

TEST(Skirmish, S28_ItIsTheGarrisonThatThrowsLaddersDownWhoeverSetThem) {
  SkirmishFixture game(compound()
                           .blue("Climbers", At{21, 17}, "models = 4, ladders = 1")
                           .red("Guards", In{"Wall 2"}, "models = 4"));
  game.charge("Climbers", "Wall 2", {{kPlace, 4}});
  game.hold({{kPlace, 1}});
  game.arrange([&](Resolution& resolution) {
    resolution.edit<pb::Ladder>(OpeningId{game.opening(kPlace)}).set_side(kRed);
  });
  game.fight({4, 4, /*the ladder*/ 3, /*test*/ 6, 6, /*flight*/ 1, 1});
  EXPECT_EQ(ladders_standing(game), 0);
  const pb::Event last = game.events_of(pb::Event::kLadderChanged).at(1);
  EXPECT_EQ(last.ladder_changed().kind(), pb::LadderChanged::KIND_THROWN_DOWN);
  EXPECT_EQ(last.side(), kRed);
}

TEST(Skirmish, S28_TheOddsOfARoundAndOfALadderFallingAreThoseRolled) {
  SkirmishFixture game = climbers_at_the_wall();
  game.charge("Climbers", "Wall 2", {{kPlace, 12}});
  const pb::Preview preview = game.preview(order_from(
      fmt::format("react {{ kind: KIND_HOLD guards {{ opening: {} unit: {} models: 1 }} }}",
                  game.opening(kPlace), raw(game.unit("Guards")))));
  game.hold({{kPlace, 1}});
  game.until(kBlue, pb::PHASE_MOVEMENT);
  const pb::Order fight = order_from("end_phase {}");
  expect_same(odds_for(preview, "This turn"), every_outcome(game, fight, winner_of_round));
  expect_same(odds_for(preview, "The ladders"), every_outcome(game, fight, [](const Step& step) {
                return first_of(step, pb::Event::kLadderChanged).ladder_changed().kind() ==
                               pb::LadderChanged::KIND_THROWN_DOWN
                           ? "one is thrown down"
                           : "all stay up";
              }));
}

TEST(Skirmish, S28_OneOrderSetsLaddersAlongAWallAndEachSectionAnswers) {
  SkirmishFixture game = climbers_at_the_wall();
  const pb::Option first = game.options("Climbers").options(0);
  EXPECT_THAT(first.label(), testing::StartsWith("Set ladders along Wall 2, "));
  ASSERT_THAT(game.give(first.order()), Accepted());
  ASSERT_EQ(game.phase(), pb::PHASE_REACTION);
  game.accept();
  EXPECT_EQ(ladders_standing(game), 3);
  EXPECT_EQ(game.assault()->fronts(0).attackers(0).models(), 4);
  EXPECT_EQ(game.inside("Climbers", "Wall 1") + game.inside("Climbers", "Wall 3"), 8);
}

TEST(Skirmish, S28_OthersGoUpAStandingLadderButNoTroll) {
  SkirmishFixture game(compound("capacity = 20, largest = 'large'")
                           .blue("Climbers", At{20, 18}, "models = 4, ladders = 1")
                           .blue("Orcs", At{14, 19}, kOrcs)
                           .blue("Troll", At{26, 19}, "profile = 'troll'"));
  game.charge("Climbers", "Wall 2", {{kPlace, 4}});
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_in", "Orcs", {{kNextPlace, 10}}),
              RefusedUnder("S28", "no ladder stands"));
  EXPECT_THAT(game.go("go_in", "Troll", {{kPlace, 1}}), RefusedUnder("S28", "man-sized"));
  EXPECT_THAT(game.go("go_in", "Orcs", {{kPlace, 10}}), Accepted());
}

TEST(Skirmish, S28_AttackersWhoWithdrawTakeTheirLadders) {
  SkirmishFixture game = climbers_at_the_wall();
  game.charge("Climbers", "Wall 2", {{kPlace, 12}});
  game.hold({{kPlace, 1}});
  game.until(kBlue, pb::PHASE_MOVEMENT);
  ASSERT_THAT(game.order("withdraw { part: #Climbers# section: #Wall 2# }"), Accepted());
  EXPECT_EQ(ladders_standing(game), 0);
  EXPECT_EQ(game.part("Climbers").skirmish().ladders(), 3);
}

}  // namespace
}  // namespace garrison::skirmish
