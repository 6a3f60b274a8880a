#include "tests/fuzz/targets/targets.h"

#include <gtest/gtest.h>

// A short, seeded run of each target, which shows that the fuzzers still reach the rules.
namespace garrison::fuzz {
namespace {

void expect_seeds_accepted_and_mutants_judged(const Target& target, std::size_t mutants) {
  const std::vector<std::string> seeds = target.seeds();
  Random random(1);
  std::size_t accepted = 0;
  for (std::size_t tried = 0; tried < mutants; ++tried) {
    const std::string& seed = random.pick(seeds);
    const std::string mutant = target.mutate(seed, random);
    if (mutant != seed && target.run(mutant) == Reach::kAccepted) ++accepted;
  }
  EXPECT_EQ(target.run(seeds.front()), Reach::kAccepted);
  EXPECT_GT(accepted, 0U);
  EXPECT_EQ(target.run(seeds.front().substr(0, 3)), Reach::kRefused);
}

TEST(FuzzTargets, Frames) {
  expect_seeds_accepted_and_mutants_judged(frames_target(), 20);
}

TEST(FuzzTargets, Scenario) {
  expect_seeds_accepted_and_mutants_judged(scenario_target(), 40);
}

TEST(FuzzTargets, MatchFile) {
  expect_seeds_accepted_and_mutants_judged(match_file_target(), 40);
}

}  // namespace
}  // namespace garrison::fuzz
