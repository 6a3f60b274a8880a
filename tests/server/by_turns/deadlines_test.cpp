#include "server/archive/match_files.h"
#include "tests/server/support/village.h"
#include "tests/server/support/webhooks.h"

namespace garrison::server {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::int64_t kHourMs = 3'600'000;

class Deadlines : public testing::TestWithParam<std::string_view> {
 public:
  Deadlines() {
    Village::deploy(match);
    for (const Side side : kSides) add_webhook(match, role_of(side));
  }

  static NewMatch with_deadline() {
    NewMatch made = Village::under(GetParam());
    made.clock_seconds = 72 * 3600;
    made.deadline = true;
    return made;
  }
  std::int64_t hours_left(Side side) {
    match.rejoin_all();
    return time_left_ms(match.player(kRed).latest(Kind::kClocks).clocks(), side) / kHourMs;
  }
  void end_go() {
    for (const Side side = match.awaited(); match.awaited() == side;)
      ASSERT_THAT(match.give(side, end_of_phase()), accepted());
  }

  Harness harness;
  HostedMatch match{harness, with_deadline()};
};

INSTANTIATE_TEST_SUITE_P(Both, Deadlines, testing::Values("brigade", "skirmish"));

TEST_P(Deadlines, StartAfreshForEachGoAndNotForAPause) {
  harness.tick(30 * kHourMs);
  match.rule("pause { paused: true }");
  harness.tick(100 * kHourMs);
  match.rule("pause { paused: false }");
  EXPECT_EQ(hours_left(kBlue), 42);
  end_go();
  harness.tick(10 * kHourMs);
  EXPECT_EQ(hours_left(kRed), 62);
  end_go();
  EXPECT_EQ(hours_left(kBlue), 72);
}

TEST_P(Deadlines, WarnOnceWithNobodyThereAndThenLetTheOpponentClaim) {
  harness.restart();
  harness.tick((54 * kHourMs) - 1);
  EXPECT_THAT(harness.posts, testing::IsEmpty());
  harness.tick(1);
  harness.tick(kHourMs);
  EXPECT_THAT(kinds_posted(harness, kBlueSeat), ElementsAre("deadline"));
  EXPECT_THAT(harness.posts.back().body,
              HasSubstr("The deadline is near for Raiders: 18 hours left."));
  EXPECT_THAT(kinds_posted(harness, kRedSeat), ElementsAre());

  harness.tick(17 * kHourMs);
  harness.tick(kHourMs);
  EXPECT_THAT(kinds_posted(harness, kBlueSeat), ElementsAre("deadline", "deadline"));
  EXPECT_THAT(kinds_posted(harness, kRedSeat), ElementsAre("deadline"));
  match.rejoin_all();
  EXPECT_THAT(notices_told(match.client(kSpectator)),
              HasSubstr("The deadline has passed for Raiders."));
  EXPECT_THAT(match.act(kRedSeat, "claim_on_time {}"), accepted());
  EXPECT_TRUE(verify_match_file(harness.match_file(match.id())));
}

TEST_P(Deadlines, OneThatHasPassedIsForgivenOnceTheGoIsPlayedAndTheNextWarnsAgain) {
  harness.tick(80 * kHourMs);
  end_go();
  EXPECT_THAT(match.act(kRedSeat, "claim_on_time {}"),
              refused(Code::CODE_ILLEGAL, "still has time"));
  end_go();
  harness.tick(60 * kHourMs);
  EXPECT_THAT(kinds_posted(harness, kBlueSeat), ElementsAre("deadline", "turn", "deadline"));
}

}  // namespace
}  // namespace garrison::server
