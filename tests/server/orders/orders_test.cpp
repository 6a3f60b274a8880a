#include "server/orders/orders.h"

#include <google/protobuf/unknown_field_set.h>

#include "proto/limits.h"
#include "server/match_log/match_log.h"
#include "tests/server/support/fixture.h"

namespace garrison::server {
namespace {

using Orders = AtTheTable;

TEST_F(Orders, TheUpdateCarriesTheIdToItsSenderOnlyAndComesBeforeTheAnswer) {
  const pb::Accepted answer = match.give(kRed, match.choose(kRed)).accepted();
  pb::ServerMessage before;
  ASSERT_TRUE(before.ParseFromString(red.frames().at(red.frames().size() - 2)));
  EXPECT_EQ(before.update().seq(), answer.seq());
  EXPECT_EQ(before.update().cause_id(), answer.id());
  for (const Client* other : {&blue, &umpire, &spectator}) {
    EXPECT_FALSE(was_sent(*other, answer.id()));
  }
}

TEST_F(Orders, AnIdHasOneEffectAndOneAnswerEvenAfterARestartAndTheEnd) {
  const pb::ClientMessage order = match.prepare(kRed, match.choose(kRed));
  const std::uint32_t seq = red.ask(order).accepted().seq();
  match.play(5);
  match.give(kBlue, concession());
  const std::uint32_t length = harness.log_state(match.id()).length();

  EXPECT_EQ(red.ask(order).accepted().seq(), seq);
  harness.restart();
  match.rejoin_all();
  EXPECT_EQ(red.ask(order).accepted().seq(), seq);
  EXPECT_EQ(harness.log_state(match.id()).length(), length);
}

TEST_F(Orders, AnIdSentAgainWhileItIsBeingWrittenIsStoredOnce) {
  Client phone(harness);
  phone.ask(join_message(match.link(kRedSeat)));
  const std::uint32_t length = harness.log_state(match.id()).length();
  const std::uint32_t first = red.post(say_message("12345678", "hello"));
  const pb::ServerMessage second = phone.ask(say_message("12345678", "hello"));
  ASSERT_THAT(second, accepted());
  EXPECT_EQ(red.answer_to(first).accepted().seq(), second.accepted().seq());
  EXPECT_EQ(harness.log_state(match.id()).length(), length + 1);
}

TEST_F(Orders, ChatIsCleanedOfControlCharactersAndSent) {
  EXPECT_THAT(red.ask(say_message("12345678", "a\tb\r\nc\a\x7f\u2028\u202Ed\u202C")), accepted());
  const pb::Notice& notice = spectator.updates().back().notices(0);
  EXPECT_EQ(notice.said().line(), "a b c d");
  EXPECT_THAT(notice.text(), testing::EndsWith(": a b c d"));
  EXPECT_THAT(red.ask(say_message("87654321", "\t\a")), refused(Code::CODE_MALFORMED, "blank"));
}

TEST_F(Orders, AnIdBelongsToItsSeatAndARefusedOneIsJudgedAfresh) {
  red.ask(say_message("12345678", "mine"));
  EXPECT_THAT(blue.ask(say_message("12345678", " ")), refused(Code::CODE_MALFORMED, "blank"));
  EXPECT_THAT(blue.ask(say_message("12345678", "and mine")), accepted());
  EXPECT_EQ(spectator.updates().back().notices(0).said().line(), "and mine");
}

TEST_F(Orders, OnlyAChangeToTheTableMakesAnOrderStale) {
  const pb::ClientMessage deployment = match.prepare(kRed, match.choose(kRed));
  match.give(kBlue, match.choose(kBlue));
  ASSERT_THAT(red.ask(deployment), accepted());

  const Side side = match.awaited();
  Client& player = match.player(side);
  const pb::ClientMessage order = match.prepare(side, match.choose(side));
  const std::uint32_t seen = player.seq();
  match.say(kUmpire, "take your time");
  ASSERT_THAT(player.ask(order), accepted());

  const pb::Order next = order.give_order().order();
  EXPECT_THAT(player.ask(order_message("too-late", seen, next)), refused(Code::CODE_STALE));
  EXPECT_THAT(player.ask(order_message("too-soon", 999, next)), refused(Code::CODE_STALE));
  EXPECT_THAT(player.ask(order_message("give-up!", 0, concession())), accepted());
}

TEST_F(Orders, ARefusalChangesNothingAndNobodyElseHearsOfIt) {
  match.play(2);
  const Side side = match.awaited();
  const auto give = [&](Role role, const std::string& order, const std::string& id = "12345678") {
    Client& client = match.client(role);
    std::vector<std::size_t> expected = frame_counts();
    ++expected.at(role - 1);
    const pb::ServerMessage answer = client.ask(message_from(fmt::format(
        "give_order {{ id: '{}' seen_seq: {} order {{ {} }} }}", id, client.seq(), order)));
    EXPECT_EQ(frame_counts(), expected);
    return answer;
  };
  const std::string last_hash = harness.log_state(match.id()).last_hash();
  EXPECT_THAT(give(role_of(enemy_of(side)), "end_phase {}"), refused(Code::CODE_OUT_OF_TURN));
  EXPECT_THAT(give(role_of(side), "move { part: 4000000000 }"), answered(Kind::kRefusal));
  EXPECT_THAT(give(role_of(side), ""), refused(Code::CODE_MALFORMED, "empty"));
  EXPECT_THAT(give(role_of(side), "end_phase {}", "short"), refused(Code::CODE_MALFORMED, "id"));
  EXPECT_THAT(give(kUmpire, "concede {}"), refused(Code::CODE_FORBIDDEN));
  EXPECT_THAT(give(kSpectator, "concede {}"), refused(Code::CODE_FORBIDDEN));
  EXPECT_THAT(match.say(kSpectator, "psst"), refused(Code::CODE_FORBIDDEN));
  EXPECT_EQ(harness.log_state(match.id()).last_hash(), last_hash);
}

TEST_F(Orders, NothingFollowsTheEnd) {
  ASSERT_THAT(match.give(kRed, concession()), accepted());
  EXPECT_EQ(spectator.state().status().outcome().winner(), kBlue);
  EXPECT_THAT(match.give(kBlue, concession()), refused(Code::CODE_MATCH_OVER));
  EXPECT_THAT(match.say(kBlueSeat, "thanks"), refused(Code::CODE_MATCH_OVER));
}

TEST_F(Orders, UnknownFieldsAreNotStored) {
  pb::Order order = match.choose(kRed);
  pb::Deploy::GetReflection()
      ->MutableUnknownFields(order.mutable_deploy())
      ->AddLengthDelimited(999, "smuggled");
  ASSERT_THAT(match.give(kRed, order), accepted());
  const MatchLog log = MatchLog::find(harness.store().reader(), match.id()).value();
  log.read(log.stored().length - 1, [](const pb::Entry& entry, const std::string&) {
    EXPECT_TRUE(entry.order().has_deploy());
    EXPECT_EQ(entry.SerializeAsString().find("smuggled"), std::string::npos);
    return true;
  });
}

TEST_F(Orders, H7_ASecretOrderSendsTheEnemyAndSpectatorsNoFrameAndLeavesNoGap) {
  match.give(kRed, match.choose(kRed));
  const std::vector<std::size_t> before = frame_counts();
  ASSERT_THAT(match.give(kRed, match.choose(kRed)), accepted());
  EXPECT_EQ(blue.frames().size(), before.at(kBlueSeat - 1));
  EXPECT_EQ(spectator.frames().size(), before.at(kSpectator - 1));

  Harness other_harness;
  HostedMatch other(other_harness, stock_match("market-town"), 2);
  other.give(kRed, other.choose(kRed));
  for (HostedMatch* each : {&match, &other}) {
    each->say(kBlueSeat, "ready?");
    each->rejoin(kBlueSeat);
    each->client(kBlueSeat).ask(
        history_message(each->id(), kBlueSeat, key_for(each->link(kBlueSeat))));
  }
  ASSERT_NE(described(red.state()), described(other.player(kRed).state()));
  EXPECT_EQ(blue.frames(), other.player(kBlue).frames());
  EXPECT_EQ(spectator.frames(), other.client(kSpectator).frames());
}

TEST_F(Orders, SuggestionsAreSteadyForADrawAndCannotBeWorkedOutFromTheScenario) {
  const auto suggestions = [](HostedMatch& hosted, int draw) {
    std::string both;
    for (const Side side : kSides) {
      const pb::ClientMessage ask = message_from(fmt::format("ask_options {{ draw: {} }}", draw));
      both += hosted.player(side).ask(ask).options().options().at(0).SerializeAsString();
    }
    return both;
  };
  HostedMatch twin(harness, stock_match("market-town"));
  EXPECT_EQ(suggestions(match, 1), suggestions(match, 1));
  EXPECT_NE(suggestions(match, 1), suggestions(match, 2));
  EXPECT_NE(suggestions(match, 1), suggestions(twin, 1));
}

TEST_F(Orders, OnlyPlayersGetOptionsAndPreviews) {
  const pb::ClientMessage preview = message_from("ask_preview { order { end_phase {} } }");
  EXPECT_TRUE(red.ask(preview).preview().has_refusal());
  EXPECT_THAT(spectator.ask(preview), refused(Code::CODE_FORBIDDEN));
  EXPECT_THAT(umpire.ask(message_from("ask_options {}")), refused(Code::CODE_FORBIDDEN));
}

TEST_F(Orders, ChatIsLimitedInLengthAndByEachSeatsOwnQuota) {
  EXPECT_THAT(match.say(kRedSeat, std::string(2001, 'a')), refused(Code::CODE_LIMIT, "2000"));
  EXPECT_THAT(match.say(kRedSeat, "\t\a\n"), refused(Code::CODE_MALFORMED, "blank"));
  EXPECT_THAT(match.say(kRedSeat, std::string(2000, 'a')), accepted());
  for (Client* other : {&blue, &umpire, &spectator}) other->disconnect();
  for (std::size_t said = 1; said < limits::kRemarksPerSeat; ++said) {
    ASSERT_TRUE(match.say(kRedSeat, "a").has_accepted());
  }
  harness.restart();
  match.rejoin_all();
  EXPECT_THAT(match.say(kRedSeat, "a"), refused(Code::CODE_LIMIT, "5000"));
  EXPECT_THAT(match.say(kBlueSeat, "a"), accepted());
  EXPECT_THAT(match.give(kRed, match.choose(kRed)), accepted());
}

TEST_F(Orders, APlayerPastTheQuotaOfOrdersCanStillConcede) {
  LoadedMatch record{.game = stock_match("market-town").game,
                     .log_state = harness.log_state(match.id()),
                     .secrets = harness.secrets(match.id())};
  const auto try_order = [&](const pb::Order& order) {
    Draft draft(record, kRedSeat, {});
    return give_order(order_message("12345678", 0, order).give_order(), draft);
  };
  pb::Entry filler;
  filler.set_author(kRedSeat);
  filler.mutable_order();
  filler.set_previous(record.log_state.last_hash());
  for (std::size_t i = 1; i < limits::kOrdersPerPlayer; ++i) {
    record.log_state.add(filler, filler.previous());
  }
  EXPECT_TRUE(try_order(match.choose(kRed)));
  record.log_state.add(filler, filler.previous());
  EXPECT_EQ(try_order(match.choose(kRed)).error().code(), Code::CODE_LIMIT);
  EXPECT_TRUE(try_order(concession()));
}

}  // namespace
}  // namespace garrison::server
