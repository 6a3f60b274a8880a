#include "persistence/seal.h"
#include "rules/registry/rule_sets.h"
#include "server/archive/archive.h"
#include "server/match_log/match_log.h"
#include "tests/server/monitoring/captured_log.h"
#include "tests/server/support/fixture.h"

namespace garrison::server {
namespace {

using Faults = AtTheTable;
using Disk = ManualStore::Disk;

TEST_F(Faults, NobodyHearsOfAnOrderBeforeItIsOnDiskAndAnswersComeFromWhatIs) {
  match.give(kRed, match.choose(kRed));
  const pb::ClientMessage options = message_from("ask_options {}");
  const std::string options_before = red.ask(options).options().SerializeAsString();
  const std::vector<std::size_t> before = frame_counts();
  harness.store().set_disk(Disk::kStalled);
  const std::uint32_t request = blue.post(match.prepare(kBlue, match.choose(kBlue)));
  harness.settle();
  EXPECT_EQ(frame_counts(), before);
  EXPECT_EQ(red.ask(options).options().SerializeAsString(), options_before);

  harness.store().set_disk(Disk::kSound);
  harness.settle();
  EXPECT_THAT(blue.answer_to(request), accepted());
  EXPECT_NE(red.state().status().phase(), pb::PHASE_DEPLOYMENT);
}

TEST_F(Faults, AFailedWriteIsToldToItsSenderOnlyAndCanBeSentAgain) {
  const pb::ClientMessage order = match.prepare(kRed, match.choose(kRed));
  std::vector<std::size_t> expected = frame_counts();
  ++expected.front();
  harness.store().set_disk(Disk::kFailing);
  EXPECT_THAT(red.ask(order), refused(Code::CODE_NOT_CONFIRMED));
  EXPECT_EQ(frame_counts(), expected);
  EXPECT_THAT(red.ask(message_from("create_match { stock: 'crossroads' }")),
              refused(Code::CODE_NOT_CONFIRMED));

  harness.store().set_disk(Disk::kSound);
  EXPECT_THAT(red.ask(order), accepted());
  EXPECT_EQ(described(harness.log_state(match.id()).state()), described(umpire.state()));
}

TEST_F(Faults, AWriteThatFailedButReachedTheDiskCountsOnce) {
  const std::uint32_t length = harness.log_state(match.id()).length();
  harness.store().set_disk(Disk::kLying);
  EXPECT_THAT(match.say(kRedSeat, "once"), accepted());
  EXPECT_EQ(harness.log_state(match.id()).length(), length + 1);
  EXPECT_EQ(blue.updates().back().notices(0).said().line(), "once");
}

TEST_F(Faults, AClaimWhoseWriteIsInDoubtIsNotLost) {
  const pb::MatchCreated created = harness.create(stock_match("crossroads"));
  Client client(harness);
  client.ask(claim_message(link_in(created, kRedSeat)));
  client.ask(join_message(link_in(created, kRedSeat)));
  client.ask(order_message("12345678", 0, concession()));
  harness.store().set_disk(Disk::kLying);
  Client late(harness);
  late.ask(claim_message(link_in(created, kBlueSeat)));
  harness.store().set_disk(Disk::kSound);
  EXPECT_THAT(late.ask(claim_message(link_in(created, kBlueSeat))), answered(Kind::kDone));
  EXPECT_THAT(late.ask(join_message(link_in(created, kBlueSeat))), answered(Kind::kJoined));
}

TEST_F(Faults, AnOrderCutOffByACrashCountsOnceWhetherOrNotItWasStored) {
  match.play(2);
  for (const bool stored : {false, true}) {
    const std::uint32_t length = harness.log_state(match.id()).length();
    const Side side = match.awaited();
    const pb::ClientMessage order = match.prepare(side, match.choose(side));
    match.player(side).post(order);
    if (stored) harness.store().commit_silently();
    harness.restart();
    match.rejoin_all();
    EXPECT_THAT(match.player(side).ask(order), accepted());
    EXPECT_EQ(harness.log_state(match.id()).length(), length + 1);
    EXPECT_EQ(umpire.seq(), length + 1);
  }
}

TEST_F(Faults, ADamagedEntrySetsAsideItsOwnMatchOnly) {
  HostedMatch other(harness, stock_match("crossroads"));
  harness.store().database().script(
      "UPDATE entries SET sealed = CAST(replace(sealed, 'nonce', 'NONCE') AS BLOB)"
      " WHERE number = 3");
  harness.restart();
  const CapturedLog log;
  EXPECT_THAT(match.rejoin(kRedSeat), refused(Code::CODE_UNAVAILABLE, match.id()));
  EXPECT_THAT(log.text(), testing::HasSubstr("entry 2 is damaged"));
  EXPECT_THAT(red.ask(history_message(match.id(), kRedSeat, key_for(match.link(kRedSeat)))),
              refused(Code::CODE_UNAVAILABLE));
  other.rejoin_all();
  EXPECT_NO_THROW(other.play(5));
}

TEST_F(Faults, AnErrorInsideAMatchSetsItAsideAndNothingIsLost) {
  HostedMatch other(harness, stock_match("crossroads"));
  const auto true_time = harness.service().environment().now;
  int calls = 0;
  // The first call is the connection's, and the second the match's.
  harness.service().environment().now = [&] {
    if (++calls == 2) throw std::logic_error("a planted fault");
    return true_time();
  };
  const CapturedLog log;
  EXPECT_THAT(match.say(kRedSeat, "boom"), refused(Code::CODE_UNAVAILABLE, "set aside"));
  EXPECT_THAT(log.text(), testing::HasSubstr(match.id() + " is set aside: a planted fault"));
  EXPECT_EQ(blue.closed(), CloseCode::kServerError);
  EXPECT_EQ(other.player(kBlue).closed(), std::nullopt);

  match.rejoin_all();
  EXPECT_NO_THROW(match.play(3));
  EXPECT_NO_THROW(other.play(3));
}

// The match is given a scenario that no rules could load, let alone play the same.
TEST_F(Faults, AMatchReplaysTheSameWhenItsRulesHaveChanged) {
  match.play(40);
  match.give(kRed, concession());
  pb::Header header = MatchLog::find(harness.store().reader(), match.id()).value().header();
  header.mutable_scenario()->clear_units();
  for (pb::HouseRule& rule : *header.mutable_scenario()->mutable_house_rules()) rule.set_value(-7);
  // No rule could run on that scenario.
  ASSERT_FALSE(load_game(header.scenario()).value()->check_playable(umpire.state()));
  const std::string sealed = persistence::seal(header).SerializeAsString();
  harness.store().database().run("UPDATE matches SET header = ?", persistence::Blob{sealed});
  harness.restart();

  for (const Role role : kRoles) {
    const std::vector<std::string> live = encoded(match.client(role).updates());
    EXPECT_EQ(encoded(match.history(role)), live);
    EXPECT_EQ(
        encoded(Archive::open(harness.file())->updates(match.id(), role, Detail::kSteps).value()),
        live);
  }
}

}  // namespace
}  // namespace garrison::server
