#include "proto/limits.h"
#include "server/archive/archive.h"
#include "tests/server/support/fixture.h"

namespace garrison::server {
namespace {

using Resuming = AtTheTable;
using WholeMatches = OnEveryScenario;
INSTANTIATE_TEST_SUITE_P(Stock, WholeMatches, WholeMatches::all(), WholeMatches::name);

pb::ClientMessage with_snapshot(pb::ClientMessage join) {
  join.mutable_join()->set_want_snapshot(true);
  return join;
}

TEST_P(WholeMatches, UpdatesAddUpToAFreshViewAndReplayAsTheyWereSent) {
  for (int round = 0; !match.is_over(); ++round) {
    match.play(7);
    const Role role = kRoles.at(round % kRoles.size());
    Client fresh(harness);
    fresh.ask(with_snapshot(join_message(match.link(role))));
    ASSERT_EQ(described(match.client(role).state()), described(fresh.state()));
    ASSERT_EQ(match.client(role).digest(), fresh.digest());
  }
  const Archive archive = Archive::open(harness.file()).value();
  for (const Role role : kRoles) {
    const std::vector<std::string> live = encoded(match.client(role).updates());
    EXPECT_EQ(encoded(match.history(role)), live);
    EXPECT_EQ(encoded(archive.updates(match.id(), role, Detail::kSteps).value()), live);
  }
}

TEST_P(WholeMatches, RestartsChangeNothingThatAnyoneIsTold) {
  Harness other_harness;
  HostedMatch undisturbed(other_harness, stock_match(GetParam()));
  undisturbed.play(120);
  for (int round = 0; round < 12; ++round) {
    match.play(10);
    harness.restart();
    match.rejoin_all();
  }
  for (const Role role : kRoles) {
    EXPECT_EQ(encoded(match.client(role).updates()), encoded(undisturbed.client(role).updates()));
  }
}

TEST_F(Resuming, AConnectionCutAtEveryFrameMissesNothing) {
  match.play(25);
  for (const Role role : kRoles) {
    const std::vector<std::string> expected = encoded(match.client(role).updates());
    for (std::size_t frames = 0; frames <= expected.size() + 2; ++frames) {
      Client client(harness);
      client.go_deaf(frames);
      client.ask(join_message(match.link(role)));
      client.reconnect();
      const pb::Joined joined =
          client.ask(join_message(match.link(role), client.seq(), client.digest())).joined();
      ASSERT_FALSE(joined.diverged() || joined.has_snapshot());
      ASSERT_EQ(joined.seq(), expected.size());
      ASSERT_EQ(encoded(client.updates()), expected) << name_of(role) << " cut at " << frames;
    }
  }
}

TEST_F(Resuming, AJoinAtEveryMomentOfACommitGetsEachUpdateOnce) {
  for (int step = 0; step < 8; ++step) {
    Client late(harness);
    const pb::ClientMessage join = join_message(match.link(kSpectator));
    red.post(say_message(match.next_id(kRedSeat), "one"));
    blue.post(say_message(match.next_id(kBlueSeat), "two"));
    for (int done = 0; done < step / 2; ++done) harness.work();
    late.post(step % 2 == 0 ? join : with_snapshot(join));
    if (step < 4) harness.store().commit_silently();
    harness.settle();
    EXPECT_EQ(late.seq(), spectator.seq());
    EXPECT_EQ(late.digest(), spectator.digest());
  }
}

TEST_F(Resuming, AnUpdateThatIsNotTheServersBringsAFreshView) {
  match.play(6);
  const std::vector<std::pair<std::uint32_t, std::string>> strangers{
      {3, "not ours"}, {3, ""}, {red.seq(), "not ours"}, {red.seq() + 5, red.digest()}};
  for (const auto& [seq, digest] : strangers) {
    Client client(harness);
    EXPECT_TRUE(client.ask(join_message(match.link(kRedSeat), seq, digest)).joined().diverged());
    EXPECT_EQ(described(client.state()), described(red.state()));
    EXPECT_THAT(client.updates(), testing::IsEmpty());
  }
  Client client(harness);
  const pb::ClientMessage known = join_message(match.link(kRedSeat), 3, red.updates()[2].digest());
  const pb::Joined joined = client.ask(with_snapshot(known)).joined();
  EXPECT_FALSE(joined.diverged());
  EXPECT_EQ(joined.snapshot().seq(), red.seq());
}

TEST_F(Resuming, TheSameUpdateAfterADifferentPastBringsAFreshView) {
  Harness other_harness;
  HostedMatch other(other_harness, stock_match("market-town"));
  const Client& there = other.client(kRedSeat);
  ASSERT_EQ(there.digest(), red.digest());
  match.say(kRedSeat, "advance");
  other.say(kRedSeat, "retreat");
  for (HostedMatch* each : {&match, &other}) each->say(kRedSeat, "at once");
  ASSERT_EQ(there.seq(), red.seq());

  Client client(harness);
  const pb::ClientMessage join = join_message(match.link(kRedSeat), there.seq(), there.digest());
  EXPECT_TRUE(client.ask(join).joined().diverged());
}

TEST_F(Resuming, ALongHistoryGoesAPageAtATimeAsTheReaderTakesIt) {
  for (int i = 0; i < 300; ++i) match.say(kRedSeat, std::string(2000, 'a'));
  Client slow(harness);
  slow.set_stalled(true);
  slow.post(join_message(match.link(kBlueSeat)));
  const std::uint32_t waiting = slow.post(say_message("12345678", "here at last"));
  match.say(kRedSeat, "meanwhile");
  std::size_t bytes = 0;
  for (const std::string& frame : slow.frames()) bytes += frame.size();
  EXPECT_THAT(bytes, testing::AllOf(testing::Gt(0), testing::Lt(2 * limits::kPageBytes)));

  slow.set_stalled(false);
  harness.settle();
  EXPECT_EQ(slow.answer_to(waiting).accepted().seq(), blue.seq());
  EXPECT_EQ(encoded(slow.updates()), encoded(blue.updates()));
  EXPECT_EQ(encoded(match.history(kBlueSeat, key_for(match.link(kBlueSeat)))),
            encoded(blue.updates()));
}

TEST_F(Resuming, HistoryIsRightForARoleThatTheLatestEntriesPassedBy) {
  for (int i = 0; i < 9; ++i) match.give(kRed, match.choose(kRed));
  const std::string key = key_for(match.link(kBlueSeat));
  EXPECT_EQ(encoded(match.history(kBlueSeat, key)), encoded(blue.updates()));
  const pb::History beyond = red.ask(history_message(match.id(), kBlueSeat, key, 999)).history();
  EXPECT_EQ(beyond.updates_size(), 0);
  EXPECT_EQ(beyond.last_seq(), blue.seq());
}

TEST_F(Resuming, AMatchWithNobodyConnectedLeavesMemoryAndComesBack) {
  match.play(4);
  for (const Role role : kRoles) {
    EXPECT_EQ(harness.service().matches().matches_in_memory(), 1);
    match.client(role).disconnect();
  }
  EXPECT_EQ(harness.service().matches().matches_in_memory(), 0);
  match.rejoin_all();
  match.play(4);
  EXPECT_EQ(described(harness.log_state(match.id()).state()), described(umpire.state()));
}

}  // namespace
}  // namespace garrison::server
