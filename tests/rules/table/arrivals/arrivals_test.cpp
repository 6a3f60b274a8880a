// T17, and what H9 hides of it.
#include <fmt/core.h>

#include "rules/registry/bots.h"
#include "rules/table/geometry/outlines.h"
#include "rules/table/state/timetable.h"
#include "rules/table/victory/scoring.h"
#include "tests/rules/table/both_rule_sets.h"

namespace garrison {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kFromTheWest = ", entry = { from = [0, 18], to = [1, 22] }";

pb::Order arrival_of(const Fixture& game, std::string_view unit, At to) {
  return order_from(fmt::format("arrive {{ placements {{ unit: {} at {{ x: {} y: {} }} }} }}",
                                raw(game.unit(unit)), to.point().x, to.point().y));
}

Scene with_reserve(Scene scene, const std::string& keys) {
  return scene.blue("Foot", At{40, 4}).blue("Reserve", ToCome{}, keys);
}

TEST_P(UnderBothRuleSets, T17_AUnitMarchesOnFromItsEntryInItsTurn) {
  Fixture game = with_reserve(scene(), std::string("arrives = 2") + kFromTheWest).start();
  EXPECT_THAT(game.give(arrival_of(game, "Reserve", {4, 20})), RefusedUnder("T17", "until turn 2"));
  pass_turn(game);
  EXPECT_FALSE(game.on_table("Reserve"));
  EXPECT_THAT(game.give(arrival_of(game, "Reserve", {1 + full_move(), 20})),
              HasSubstr("from the entry"));
  EXPECT_THAT(game.give(arrival_of(game, "Reserve", {2, 40})), HasSubstr("from the entry"));
  ASSERT_THAT(game.give(arrival_of(game, "Reserve", {full_move(), 20})), Accepted());
  EXPECT_EQ(game.centre("Reserve"), (At{full_move(), 20}.point()));
  EXPECT_THAT(game.told(pb::ROLE_RED), Mentions("Reserve: marching on from the west"));
  EXPECT_FALSE(can_move(game, "Reserve", {full_move() + 1, 20})) << "that was its move";
  EXPECT_THAT(game.give(arrival_of(game, "Reserve", {4, 20})), RefusedUnder("T17", "not waiting"));
}

TEST_P(UnderBothRuleSets, T17_OneThatIsLeftOffComesOnAsSuggestedFromTheHomeEdge) {
  Fixture game = with_reserve(scene(), "arrives = 1").start();
  Random random(1);
  const pb::Options options = game.game().options(game.view(kBlue), PartId::kNone, random);
  const auto offer = std::ranges::find(options.options(), "March on Reserve", &pb::Option::label);
  ASSERT_NE(offer, options.options().end());
  EXPECT_THAT(game.preview(order_from("end_phase {}")).summary(),
              HasSubstr("Reserve will march on"));
  game.end_phase();
  EXPECT_EQ(game.centre("Reserve"), from_message(offer->order().arrive().placements(0).at()));
  EXPECT_LE(game.centre("Reserve").y, (At{0, full_move() + 1}.point().y));
}

TEST_P(UnderBothRuleSets, T17_TheReachShownRunsAllAlongTheEntryAndStopsAtWater) {
  const Fixture game =
      with_reserve(scene().terrain("water", "from = [10, 2], to = [30, 20]"), "arrives = 1")
          .start();
  Random random(1);
  const pb::Options options = game.game().options(game.view(kBlue), PartId::kNone, random);
  const auto offer = std::ranges::find(options.options(), "March on Reserve", &pb::Option::label);
  ASSERT_NE(offer, options.options().end());
  const auto is_shown = [&](At at) {
    return std::ranges::any_of(offer->reach(), [&](const pb::Polygon& fan) {
      return encloses(from_message(fan.corners()), at.point());
    });
  };
  EXPECT_TRUE(is_shown({3, 5}) && is_shown({35, 5}) && is_shown({45, 5}));
  EXPECT_FALSE(is_shown({20, 4}) || is_shown({3, 10}));
}

TEST_P(UnderBothRuleSets, T17_H9_ACommandRollsOnceInEachTurnAndInSecret) {
  Fixture game = scene()
                     .army(kBlue, "commands = [{ name = 'Corps', arrives = 2, arrives_on = 4 }]")
                     .blue("Foot", At{40, 4})
                     .blue("One", ToCome{}, "command = 'Corps'")
                     .blue("Two", ToCome{}, "command = 'Corps'")
                     .start();
  pass_turn(game, {3});
  EXPECT_THAT(game.dice_streams(), ElementsAre(kBlue));
  EXPECT_THAT(game.told(pb::ROLE_BLUE), Mentions("Corps: rolls 3, needing 4; not here yet."));
  EXPECT_THAT(game.told(pb::ROLE_RED), Not(Mentions("Corps")));
  EXPECT_THAT(game.give(arrival_of(game, "One", {20, 4})), RefusedUnder("T17", "not due"));
  pass_turn(game, {4});
  game.end_phase();
  EXPECT_TRUE(game.on_table("One") && game.on_table("Two"));
}

TEST_P(UnderBothRuleSets, H9_ATimetableIsShownToItsSideAndTheUmpireAlone) {
  const Fixture game = with_reserve(scene(), "arrives = 3").start();
  for (const Role role : kRoles) {
    const std::string view = game.view(role).to_message().DebugString();
    EXPECT_THAT(view, HasSubstr("Reserve"));
    EXPECT_EQ(view.find("reinforcements") != std::string::npos, may_know(role, kBlue))
        << name_of(role);
  }
}

TEST_P(UnderBothRuleSets, T17_ABlockedEntryHoldsItUpForOneTurn) {
  Fixture game = with_reserve(scene(), "arrives = 1, entry = { from = [0, 19], to = [1, 21] }")
                     .red("Blocker", At{1, 20, 270})
                     .start();
  const auto end_go = [&game] {
    for (const Side side = game.state().status().side(); game.state().status().side() == side;)
      game.end_phase();
  };
  end_go();
  EXPECT_FALSE(game.on_table("Reserve"));
  EXPECT_THAT(game.told(pb::ROLE_BLUE), Mentions("the entry is blocked"));
  EXPECT_THAT(game.told(pb::ROLE_RED), Not(Mentions("Reserve")));
  end_go();
  end_go();
  ASSERT_TRUE(game.on_table("Reserve"));
  const auto arrived = std::ranges::find_if(game.events(), &pb::Event::has_arrived);
  EXPECT_LE(arrived->at().x(), 50);
  EXPECT_LE(std::abs(arrived->at().y() - 2000), 450);
}

TEST_P(UnderBothRuleSets, T17_T14_TheSmartBotMarchesOnAndMakesForAnObjective) {
  Fixture game =
      scene()
          .turns(5)
          .top_level("objectives = [{ name = 'Ford', at = [10, 18], size = [2, 2], points = 3 }]")
          .blue("Reserve", ToCome{}, "arrives = 2")
          .start();
  const std::unique_ptr<Bot> bot = make_bot("smart", 1);
  bool marched_on = false;
  while (!game.state().is_over()) {
    const pb::Order order = game.state().awaits(kBlue) ? bot->choose(game.game(), game.view(kBlue))
                                                       : order_from("end_phase {}");
    marched_on |= order.has_arrive();
    ASSERT_THAT(game.give(order), Accepted());
  }
  EXPECT_TRUE(marched_on);
  EXPECT_EQ(game.state().status().outcome().blue().total(), 3);
}

TEST_P(UnderBothRuleSets, T17_TroopsYetToComeAreNotLostAndKeepTheirSideInTheMatch) {
  Fixture game = scene().turns(3).blue("Reserve", ToCome{}, "arrives = 3, points = 5").start();
  while (game.state().status().turn() < 3 && !game.state().is_over()) game.end_phase();
  EXPECT_FALSE(game.state().is_over());
  EXPECT_EQ(score_of(game.view(), game.game().rules(), kRed).total(), 0);
}

}  // namespace
}  // namespace garrison
