#include "server/archive/match_files.h"
#include "tests/server/acts/random_acts.h"
#include "tests/server/support/fixture.h"

namespace garrison::server {
namespace {

using MixedPlay = OnEveryScenario;
INSTANTIATE_TEST_SUITE_P(Stock, MixedPlay, MixedPlay::all(), MixedPlay::name);

void expect_sound(HostedMatch& match) {
  const State& truth = match.client(kUmpire).state();
  ASSERT_THAT(match.game().broken_invariants(truth), testing::IsEmpty())
      << match.client(kUmpire).updates().back().DebugString();
  for (const Role role : {kRedSeat, kBlueSeat, kSpectator}) {
    const View due = match.game().view(truth, role);
    ASSERT_TRUE(changes_between(State(due), match.client(role).state()).empty());
  }
}

// GARRISON_MATCHES asks for a longer run.
std::uint64_t matches_to_play() {
  const char* asked = std::getenv("GARRISON_MATCHES");  // NOLINT(concurrency-mt-unsafe)
  return asked != nullptr ? std::stoull(asked) : 2;
}

TEST_P(MixedPlay, KeepsTheInvariantsAndEveryViewAndVerifies) {
  RandomActs random_acts(1);
  const pb::Scenario& scenario = match.game().layout().scenario();
  const bool is_a_battle = is_whole_battle(scenario);
  // These have more kinds of ruling to reach.
  const int times = is_a_battle || is_siege(scenario) ? 4 : 1;
  for (std::uint64_t seed = 1; seed <= matches_to_play() * times; ++seed) {
    HostedMatch mixed(harness, stock_match(GetParam()), seed);
    for (int order = 0; order < 250 && !mixed.is_over(); ++order) {
      random_acts.play(mixed, 1);
      ASSERT_NO_FATAL_FAILURE(expect_sound(mixed)) << "match " << seed << ", order " << order;
    }
    mixed.rule("end_match {}");
    const std::string file = harness.match_file(mixed.id());
    const Result<Verified> verified = verify_match_file(file);
    ASSERT_TRUE(verified) << verified.error().text();
    EXPECT_EQ(verified->not_run_again, 0);
  }
  for (const std::string kind :
       {"whisper", "reveal", "correct", "move_part", "end_phase_for", "rewind", "undo",
        "answer_take_back", "roll_dice", "award_points", "add_turns"}) {
    EXPECT_TRUE(random_acts.tally().contains(kind)) << kind;
  }
  for (const std::string kind : {"reschedule", "correct_command"})
    EXPECT_EQ(random_acts.tally().contains(kind), is_a_battle) << kind;
}

TEST_P(MixedPlay, IsTheSameWhenTheServerRestartsAfterEveryFewActs) {
  Harness other_harness;
  HostedMatch undisturbed(other_harness, stock_match(GetParam()));
  RandomActs(2).play(undisturbed, 60);
  RandomActs random_acts(2);
  for (int round = 0; round < 20; ++round) {
    random_acts.play(match, 3);
    harness.restart();
    match.rejoin_all();
  }
  for (const Role role : kRoles) {
    EXPECT_EQ(encoded(match.client(role).updates()), encoded(undisturbed.client(role).updates()));
  }
}

}  // namespace
}  // namespace garrison::server
