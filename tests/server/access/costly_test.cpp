#include "server/archive/archive.h"
#include "server/archive/match_files.h"
#include "server/hosting/cost.h"
#include "tests/server/access/keyed.h"

namespace garrison::server {
namespace {

// It counts as large, and yet is quick to play: the copses are far from the troops.
NewMatch wooded_match() {
  std::string copses;
  for (int i = 0; i < 70; ++i)
    copses += fmt::format("{{ kind = 'woods', at = [{}, 99], size = [1, 1] }},", 2 + i);
  return match_from(fmt::format(R"(
    title = 'Copses'
    rules = 'brigade'
    table = [100, 100]
    turns = 4
    terrain = [{}]
    red = {{ home = 'south', zone = {{ from = [0, 0], to = [20, 4] }}, units = [{{ name = 'A' }}] }}
    blue = {{ home = 'north', zone = {{ from = [0, 9], to = [20, 13] }}, units = [{{ name = 'B' }}] }})",
                                copses));
}

class Costly : public Keyed {
 public:
  HostedMatch large{harness, wooded_match()};
};

TEST_F(Costly, NoStockScenarioCountsAsLarge) {
  for (const StockScenario& stock : stock_scenarios())
    EXPECT_FALSE(is_large(stock_match(stock.name).scenario)) << stock.name;
}

TEST_F(Costly, ALargeMatchsRulesRunAsideWhileOthersPlay) {
  harness.hold_sideline(true);
  const std::uint32_t order = large.player(kRed).post(large.prepare(kRed, large.choose(kRed)));
  const std::uint32_t options = large.player(kBlue).post(message_from("ask_options {}"));
  EXPECT_NO_THROW(match.play(5));
  EXPECT_THAT(large.player(kRed).answer_to(order), answered(Kind::KIND_NOT_SET));
  EXPECT_THAT(large.player(kBlue).answer_to(options), answered(Kind::KIND_NOT_SET));

  harness.hold_sideline(false);
  harness.settle();
  EXPECT_THAT(large.player(kRed).answer_to(order), accepted());
  EXPECT_FALSE(large.player(kBlue).answer_to(options).options().options().empty());
}

TEST_F(Costly, ALargeMatchIsRefusedRewoundAndFinishedLikeAnyOther) {
  large.play(2);
  const std::uint32_t deployed = large.client(kUmpire).seq();
  large.play(3);
  EXPECT_THAT(large.give(enemy_of(large.awaited()), order_from("end_phase {}")),
              refused(Code::CODE_OUT_OF_TURN));
  EXPECT_THAT(large.rule(fmt::format("rewind {{ to_seq: {} }}", deployed)), accepted());
  large.play();
  EXPECT_TRUE(verify_match_file(Archive::open(harness.file())->match_file(large.id()).value()));
}

TEST_F(Costly, AnEntryDraftedWhileItsMatchIsDeletedIsDropped) {
  harness.hold_sideline(true);
  large.client(kRedSeat).post(say_message("12345678", "hi"));
  EXPECT_THAT(visitor.ask(with_key("delete_match { match: '" + large.id() + "' }")),
              answered(Kind::kDone));
  harness.hold_sideline(false);
  harness.settle();
  EXPECT_EQ(harness.host().environment().counters.matches_set_aside, 0);
  EXPECT_THAT(large.rejoin(kRedSeat), refused(Code::CODE_NOT_FOUND));
}

TEST_F(Costly, ASmallMatchThatOnceTakesTooLongIsMovedAside) {
  harness.hold_sideline(true);
  Environment& environment = harness.host().environment();
  const auto true_time = environment.now;
  std::int64_t step_ms = kLongestInPlace.count() - 1;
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

}  // namespace
}  // namespace garrison::server
