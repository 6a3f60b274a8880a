#include "tests/server/support/fixture.h"

namespace garrison::server {
namespace {

using testing::ElementsAre;

class GameClocks : public testing::Test {
 public:
  // Each side's milliseconds, as a spectator who joins now is told them.
  std::vector<std::int64_t> times() {
    match.rejoin(kSpectator);
    const pb::Clocks clocks = match.client(kSpectator).latest(Kind::kClocks).clocks();
    return {clocks.red_ms(), clocks.blue_ms()};
  }

  pb::MatchCreated create_and_wait() {
    const pb::ServerMessage answer = Client(harness).ask(
        message_from("create_match { stock: 'market-town' clock_seconds: 60 }"));
    harness.pass_time(3'600'000);
    return answer.match_created();
  }

  Harness harness;
  HostedMatch match{harness, create_and_wait()};
};

TEST_F(GameClocks, RunOnlyForThoseAwaitedOnceBothHaveJoined) {
  EXPECT_THAT(times(), ElementsAre(60'000, 60'000));
  harness.pass_time(1000);
  match.give(kRed, match.choose(kRed));
  EXPECT_THAT(match.player(kRed).latest(Kind::kClocks).clocks().running(), ElementsAre(kBlue));
  harness.pass_time(2000);
  EXPECT_THAT(times(), ElementsAre(59'000, 57'000));

  const std::size_t frames = match.player(kBlue).frames().size();
  match.give(kRed, match.choose(kRed));
  EXPECT_EQ(match.player(kBlue).frames().size(), frames);
}

TEST_F(GameClocks, StandWhileThePauseLastsOrTheServerIsDown) {
  harness.pass_time(1000);
  match.rule("pause { paused: true }");
  harness.pass_time(5000);
  match.rule("pause {}");
  harness.restart(/*down_ms=*/86'400'000);
  harness.pass_time(500);
  EXPECT_THAT(times(), ElementsAre(58'500, 58'500));
}

TEST_F(GameClocks, AtZeroTheOpponentMayClaimTheWin) {
  match.give(kRed, match.choose(kRed));
  harness.pass_time(59'999);
  EXPECT_THAT(match.act(kRedSeat, "claim_on_time {}"),
              refused(Code::CODE_ILLEGAL, "still has time"));
  harness.pass_time(5000);
  EXPECT_THAT(times(), ElementsAre(60'000, 0));
  EXPECT_THAT(match.act(kBlueSeat, "claim_on_time {}"), refused(Code::CODE_ILLEGAL));
  EXPECT_THAT(match.give(kBlue, match.choose(kBlue)), accepted());

  EXPECT_THAT(match.act(kRedSeat, "claim_on_time {}"), accepted());
  const pb::Outcome& outcome = match.client(kSpectator).state().status().outcome();
  EXPECT_EQ(outcome.cause(), pb::Outcome::CAUSE_OUT_OF_TIME);
  EXPECT_EQ(outcome.winner(), kRed);
  EXPECT_THAT(match.player(kRed).latest(Kind::kClocks).clocks().running(), testing::IsEmpty());
}

TEST_F(GameClocks, AreOptionalAndLimited) {
  HostedMatch untimed(harness, stock_match("crossroads"));
  EXPECT_THAT(untimed.act(kRedSeat, "claim_on_time {}"), refused(Code::CODE_ILLEGAL, "no clocks"));
  EXPECT_FALSE(untimed.player(kRed).latest(Kind::kClocks).has_clocks());
  EXPECT_THAT(Client(harness).ask(
                  message_from("create_match { stock: 'crossroads' clock_seconds: 31622401 }")),
              refused(Code::CODE_LIMIT, "366 days"));
}

}  // namespace
}  // namespace garrison::server
