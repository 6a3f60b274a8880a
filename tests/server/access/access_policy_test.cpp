#include "server/match/expiry.h"
#include "tests/server/access/with_host_key.h"
#include "tests/server/monitoring/captured_log.h"

namespace garrison::server {
namespace {

using Creating = Keyed;
constexpr const char* kCreateOne = "create_match { stock: 'crossroads' }";
constexpr std::int64_t kMinuteMs = 60'000;

TEST_F(Creating, TakesTheHostKeyUnlessAnyoneMayAndPlayingNeverDoes) {
  Client stranger(harness);
  EXPECT_TRUE(stranger.latest(Kind::kWelcome).welcome().needs_host_key());
  const std::string key = kKey;
  for (const std::string& wrong : {std::string(), key.substr(1), key + "x"}) {
    EXPECT_THAT(stranger.ask(with_key(kCreateOne, wrong)),
                refused(Code::CODE_FORBIDDEN, "host key"));
  }
  EXPECT_THAT(stranger.ask(with_key(kCreateOne)), answered(Kind::kMatchCreated));
  match.give(kRed, concession());
  const pb::ClientMessage fork = fork_message(match.id(), kRedSeat, 1);
  EXPECT_THAT(stranger.ask(fork), refused(Code::CODE_FORBIDDEN, "host key"));

  access().anyone_may_create = true;
  stranger.reconnect();
  EXPECT_FALSE(stranger.latest(Kind::kWelcome).welcome().needs_host_key());
  EXPECT_THAT(stranger.ask(fork), answered(Kind::kMatchCreated));
}

TEST_F(Creating, AnAddressThatGuessesAtTheKeyMustWaitAndNoGuessIsLogged) {
  const CapturedLog log;
  for (int guess = 0; guess < limits::kWrongHostKeysPerMinute; ++guess) {
    visitor.reconnect();
    ASSERT_THAT(visitor.ask(with_key(kCreateOne, "open-barley")), refused(Code::CODE_FORBIDDEN));
  }
  EXPECT_THAT(visitor.ask(with_key(kCreateOne)), refused(Code::CODE_LIMIT, "10 wrong host keys"));
  Client elsewhere(harness);
  elsewhere.set_address("192.0.2.2");
  EXPECT_THAT(elsewhere.ask(with_key(kCreateOne)), answered(Kind::kMatchCreated));
  harness.pass_time(kMinuteMs / limits::kWrongHostKeysPerMinute);
  EXPECT_THAT(visitor.ask(with_key(kCreateOne)), answered(Kind::kMatchCreated));
  EXPECT_THAT(log.text(), testing::HasSubstr("wrong host key came from 192.0.2.1"));
  EXPECT_THAT(log.text(), testing::Not(testing::HasSubstr("open-")));
}

TEST_F(Creating, IsLimitedInAllAndForEachAddressAndRefusalsCostNothing) {
  access().new_matches = {.in_all = 3, .per_address = 2};
  Client other(harness);
  other.set_address("192.0.2.2");
  EXPECT_THAT(visitor.ask(with_key("create_match { file: 'x' }")),
              refused(Code::CODE_BAD_SCENARIO));
  for (int i = 0; i < 2; ++i)
    EXPECT_THAT(visitor.ask(with_key(kCreateOne)), answered(Kind::kMatchCreated));
  visitor.reconnect();
  EXPECT_THAT(visitor.ask(with_key(kCreateOne)), refused(Code::CODE_LIMIT, "address may make 2"));
  EXPECT_THAT(other.ask(with_key(kCreateOne)), answered(Kind::kMatchCreated));
  harness.pass_time((20 * kMinuteMs) - 1);
  EXPECT_THAT(other.ask(with_key(kCreateOne)), refused(Code::CODE_LIMIT, "server makes 3"));

  // There is room for one again, and both ask for it at once.
  harness.pass_time((10 * kMinuteMs) + 1);
  const std::uint32_t first = visitor.post(with_key(kCreateOne));
  EXPECT_THAT(other.ask(with_key(kCreateOne)), refused(Code::CODE_LIMIT));
  EXPECT_THAT(visitor.answer_to(first), answered(Kind::kMatchCreated));
}

class Expiry : public testing::Test {
 public:
  static constexpr std::chrono::seconds kLife{60};

  void sweep() {
    expire_unjoined(harness.service().matches(), kLife);
    harness.settle();
  }
  bool is_kept(const pb::MatchCreated& match) {
    return harness.store().reader().find(match.match()).has_value();
  }

  Harness harness;
  pb::MatchCreated unjoined = harness.create(stock_match("crossroads"));
};

TEST_F(Expiry, TakesOnlyWhatIsOldEnoughAndWasNeverClaimed) {
  const pb::MatchCreated claimed = harness.create(stock_match("crossroads"));
  Client client(harness);
  client.ask(claim_message(link_in(claimed, kUmpire)));
  const pb::MatchCreated solo =
      client.ask(message_from("create_match { stock: 'crossroads' computer { side: SIDE_BLUE } }"))
          .match_created();
  // This has the computer add its nonce.
  client.ask(join_message(link_in(solo, kSpectator)));
  client.disconnect();

  harness.pass_time(kMinuteMs - 1);
  sweep();
  EXPECT_TRUE(is_kept(unjoined));
  harness.pass_time(1);
  sweep();
  EXPECT_FALSE(is_kept(unjoined));
  EXPECT_FALSE(is_kept(solo));
  EXPECT_TRUE(is_kept(claimed));
  EXPECT_THAT(Client(harness).ask(claim_message(link_in(unjoined, kRedSeat))),
              refused(Code::CODE_NOT_FOUND));
}

TEST_F(Expiry, WaitsForAWatcherToLeave) {
  Client watcher(harness);
  watcher.ask(join_message(link_in(unjoined, kSpectator)));
  harness.pass_time(kMinuteMs);
  sweep();
  EXPECT_TRUE(is_kept(unjoined));
  watcher.disconnect();
  sweep();
  EXPECT_FALSE(is_kept(unjoined));
}

TEST_F(Expiry, NeverTakesAMatchWhoseClaimWasConfirmed) {
  for (int head_start = 0; head_start < 4; ++head_start) {
    const pb::MatchCreated racing = harness.create(stock_match("crossroads"));
    harness.pass_time(kMinuteMs);
    expire_unjoined(harness.service().matches(), kLife);
    for (int step = 0; step < head_start; ++step) harness.work();
    const bool claimed = Client(harness).ask(claim_message(link_in(racing, kRedSeat))).has_done();
    EXPECT_EQ(is_kept(racing), claimed) << head_start;
  }
}

}  // namespace
}  // namespace garrison::server
