#include "proto/limits.h"
#include "server/archive/match_files.h"
#include "tests/server/access/with_host_key.h"

namespace garrison::server {
namespace {

// As it would be if its file had been changed.
NewMatch custom_match() {
  return match_from(stock_scenario("crossroads").value().file);
}

class Costly : public Keyed {
 public:
  HostedMatch custom{harness, custom_match()};
};

TEST_F(Costly, ACustomMatchsRulesRunOnAWorkerWhileOthersPlay) {
  harness.hold_background_jobs(true);
  const std::uint32_t order = custom.player(kRed).post(custom.prepare(kRed, custom.choose(kRed)));
  const std::uint32_t options = custom.player(kBlue).post(message_from("ask_options {}"));
  EXPECT_NO_THROW(match.play(5));
  EXPECT_THAT(custom.player(kRed).answer_to(order), answered(Kind::KIND_NOT_SET));
  EXPECT_THAT(custom.player(kBlue).answer_to(options), answered(Kind::KIND_NOT_SET));

  harness.hold_background_jobs(false);
  harness.settle();
  EXPECT_THAT(custom.player(kRed).answer_to(order), accepted());
  EXPECT_FALSE(custom.player(kBlue).answer_to(options).options().options().empty());
}

TEST_F(Costly, ACustomMatchIsRefusedRewoundAndFinishedLikeAnyOther) {
  custom.play(2);
  const std::uint32_t deployed = custom.client(kUmpire).seq();
  custom.play(3);
  EXPECT_THAT(custom.give(enemy_of(custom.awaited()), order_from("end_phase {}")),
              refused(Code::CODE_OUT_OF_TURN));
  EXPECT_THAT(custom.rule(fmt::format("rewind {{ to_seq: {} }}", deployed)), accepted());
  custom.play();
  EXPECT_TRUE(verify_match_file(harness.match_file(custom.id())));
}

TEST_F(Costly, AnEntryDraftedWhileItsMatchIsDeletedIsDropped) {
  harness.hold_background_jobs(true);
  custom.client(kRedSeat).post(say_message("12345678", "hi"));
  EXPECT_THAT(visitor.ask(with_key("delete_match { match: '" + custom.id() + "' }")),
              answered(Kind::kDone));
  harness.hold_background_jobs(false);
  harness.settle();
  EXPECT_EQ(harness.service().environment().counters.matches_set_aside, 0);
  EXPECT_THAT(custom.rejoin(kRedSeat), refused(Code::CODE_NOT_FOUND));
}

TEST_F(Costly, AStockMatchThatOnceTakesTooLongIsMovedToAWorker) {
  harness.hold_background_jobs(true);
  Environment& environment = harness.service().environment();
  const auto true_time = environment.now;
  std::int64_t step_ms = limits::kLongestOnNetworkThread.count() - 1;
  environment.now = [&] {
    harness.pass_time(step_ms);
    return true_time();
  };
  const pb::ClientMessage options = message_from("ask_options {}");
  EXPECT_THAT(red.ask(options), answered(Kind::kOptions));
  ++step_ms;
  EXPECT_THAT(red.ask(options), answered(Kind::kOptions));
  EXPECT_THAT(red.ask(options), answered(Kind::KIND_NOT_SET));
  environment.now = true_time;
}

TEST_F(Costly, AStockMatchComesBackOnceItIsQuickAgainAndACustomOneNever) {
  Environment& environment = harness.service().environment();
  const auto true_time = environment.now;
  std::int64_t step_ms = 0;
  environment.now = [&] {
    harness.pass_time(step_ms);
    return true_time();
  };
  // How many of so many requests had to wait for a worker.
  const auto offloaded = [&](Client& client, int requests) {
    int count = 0;
    for (; requests > 0; --requests) {
      harness.hold_background_jobs(true);
      count += client.ask(message_from("ask_options {}")).has_options() ? 0 : 1;
      harness.hold_background_jobs(false);
      harness.settle();
    }
    return count;
  };
  for (int stall = 0; stall < 2; ++stall) {
    step_ms = limits::kLongestOnNetworkThread.count();
    EXPECT_EQ(offloaded(red, 20), 19);
    step_ms = 0;
    EXPECT_EQ(offloaded(red, 20), limits::kQuickRequestsToReturn);
  }
  EXPECT_EQ(offloaded(custom.player(kRed), 20), 20);
  environment.now = true_time;
}

}  // namespace
}  // namespace garrison::server
