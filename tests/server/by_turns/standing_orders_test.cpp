#include "server/archive/match_files.h"
#include "tests/server/support/village.h"
#include "tests/server/support/webhooks.h"

namespace garrison::server {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kAllAsSuggested =
    "set_standing_orders { orders { charged: CHARGED_STAND_AND_SHOOT indoors: INDOORS_AS_SUGGESTED "
    "winning: WINNING_FOLLOW_UP } }";

struct AboutToCharge {
  explicit AboutToCharge(bool watch_in_house = true) { Village::deploy(match, watch_in_house); }

  void set(const std::string& orders) {
    ASSERT_THAT(match.act(kRedSeat, "set_standing_orders {" + orders + "}"), accepted());
  }
  std::optional<pb::Reacted::Kind> reaction() {
    for (const pb::Event& event : match.player(kBlue).updates().back().events()) {
      if (event.has_reacted()) return event.reacted().kind();
    }
    return std::nullopt;
  }

  Harness harness;
  HostedMatch match{harness, Village::under("skirmish")};
};

class StandingOrders : public testing::Test, public AboutToCharge {};

TEST_F(StandingOrders, T21_AUnitsOrderStandsOverTheSides) {
  set("orders { charged: CHARGED_HOLD } orders { unit: 3 charged: CHARGED_FLEE }");
  ASSERT_THAT(match.give(kBlue, Village::charge_at_pickets(match)), accepted());
  EXPECT_EQ(reaction(), pb::Reacted::KIND_FLED);
  EXPECT_THAT(notices_told(match.player(kRed)),
              HasSubstr("Standing orders answer for Farmers (red):"));
}

TEST_F(StandingOrders, T21_TroopsThatCannotShootHold) {
  set("orders { charged: CHARGED_STAND_AND_SHOOT }");
  match.give(kBlue, Village::charge_at_pickets(match));
  EXPECT_EQ(reaction(), pb::Reacted::KIND_HELD);
}

TEST_F(StandingOrders, T21_AskMeIsAskedUntilAnOrderIsGivenThatAnswers) {
  set("orders { charged: CHARGED_HOLD } orders { unit: 3 charged: CHARGED_ASK }");
  match.give(kBlue, Village::charge_at_pickets(match));
  EXPECT_EQ(match.awaited(), kRed);
  set("orders { unit: 3 }");
  EXPECT_EQ(reaction(), pb::Reacted::KIND_HELD);
}

TEST_F(StandingOrders, H6_TheEnemyIsSentWhatAnAnswerByHandWouldSend) {
  AboutToCharge by_hand;
  ASSERT_THAT(match.act(kRedSeat, kAllAsSuggested), accepted());
  for (AboutToCharge* one : {static_cast<AboutToCharge*>(this), &by_hand})
    one->match.give(kBlue, Village::charge_at_house(one->match));
  const pb::Order suggested =
      by_hand.match.player(kRed).ask(message_from("ask_options {}")).options().options(0).order();
  ASSERT_GT(suggested.react().guards_size(), 0);
  ASSERT_THAT(by_hand.match.give(kRed, suggested), accepted());
  for (const Role viewer : {kBlueSeat, kSpectator})
    EXPECT_EQ(match.client(viewer).frames(), by_hand.match.client(viewer).frames());
}

TEST_F(StandingOrders, H6_WhetherAHouseAnswersAtOnceDoesNotShowWhoIsInIt) {
  AboutToCharge swapped(/*watch_in_house=*/false);
  for (AboutToCharge* one : {static_cast<AboutToCharge*>(this), &swapped}) {
    one->set("orders { unit: 1 indoors: INDOORS_AS_SUGGESTED }");
    one->match.give(kBlue, Village::charge_at_house(one->match));
    EXPECT_EQ(one->match.awaited(), kRed);
  }
  EXPECT_EQ(match.player(kBlue).frames(), swapped.match.player(kBlue).frames());
  // The Pickets are in the open, so they need none.
  set("orders { unit: 2 indoors: INDOORS_AS_SUGGESTED }");
  EXPECT_EQ(reaction(), pb::Reacted::KIND_HELD);
}

TEST_F(StandingOrders, T21_AnAnswerThatACrashCutOffIsGivenWithNobodyThere) {
  match.act(kRedSeat, kAllAsSuggested);
  add_webhook(match, kBlueSeat);
  add_webhook(match, kRedSeat);
  harness.store().set_disk(ManualStore::Disk::kStalled);
  match.give(kBlue, Village::charge_at_pickets(match));
  harness.store().commit_silently();
  harness.restart(60'000);
  harness.tick();
  EXPECT_TRUE(harness.log_state(match.id()).awaits(kBlueSeat));
  EXPECT_THAT(kinds_posted(harness, kBlueSeat), ElementsAre("turn"));
  EXPECT_THAT(kinds_posted(harness, kRedSeat), ElementsAre());
  harness.tick();
  EXPECT_EQ(harness.service().matches().matches_in_memory(), 0);
}

TEST_F(StandingOrders, T21_AreRefusedForOthersTroopsAndUnderRulesThatAskNothing) {
  EXPECT_THAT(
      match.act(kRedSeat, "set_standing_orders { orders { unit: 4 charged: CHARGED_HOLD } }"),
      refused(Code::CODE_NOT_FOUND));
  EXPECT_THAT(match.act(kRedSeat, "set_standing_orders { orders { charged: 9 } }"),
              refused(Code::CODE_MALFORMED));
  EXPECT_THAT(HostedMatch(harness, Village::under("brigade")).act(kRedSeat, kAllAsSuggested),
              refused(Code::CODE_ILLEGAL, "ask you nothing"));
  HostedMatch teams(harness, with_teams(Village::under("skirmish")));
  EXPECT_THAT(teams.act(kRedMate, kAllAsSuggested),
              refused(Code::CODE_FORBIDDEN, "only the commander"));
  EXPECT_THAT(
      teams.act(kRedMate, "set_standing_orders { orders { unit: 1 charged: CHARGED_HOLD } }"),
      refused(Code::CODE_FORBIDDEN));
  EXPECT_THAT(
      teams.act(kRedMate, "set_standing_orders { orders { unit: 3 charged: CHARGED_HOLD } }"),
      accepted());
}

class MatchesByTurns : public testing::TestWithParam<std::string_view> {};

INSTANTIATE_TEST_SUITE_P(Stock, MatchesByTurns,
                         testing::Values("hamlet", "manor-house", "watchtower", "bypass",
                                         "stockade"),
                         OnEveryScenario::name);

TEST_P(MatchesByTurns, T21_WithStandingOrdersNobodyIsAskedInTheEnemysGoAndEachGoHasOneNotice) {
  Harness harness;
  HostedMatch match(harness, stock_match(GetParam()));
  match.play(2);
  for (const Side side : kSides) {
    match.act(role_of(side), kAllAsSuggested);
    add_webhook(match, role_of(side));
  }
  BySide<std::size_t> goes;
  for (Side last = match.awaited(); !match.is_over(); match.play(1)) {
    ASSERT_EQ(match.awaited(), match.client(kSpectator).state().status().side());
    if (std::exchange(last, match.awaited()) != match.awaited()) ++goes[last];
  }
  for (const Side side : kSides) {
    std::vector<std::string> expected(goes[side], "turn");
    expected.emplace_back("ended");
    EXPECT_EQ(kinds_posted(harness, role_of(side)), expected);
  }
  EXPECT_TRUE(verify_match_file(harness.match_file(match.id())));
}

}  // namespace
}  // namespace garrison::server
