#include "tests/fuzz/targets/targets.h"

#include <gtest/gtest.h>

#include <set>
#include <utility>

#include "garrison/v1/wire.pb.h"
#include "tests/fuzz/support/script.h"
#include "tests/fuzz/targets/stage.h"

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

TEST(FuzzTargets, AScriptMaySendInTheComputersRoleAfterARestart) {
  Script script{.opening = 4};
  ASSERT_TRUE(has_computer(script.opening));
  for (int sender = 0; sender < Script::kStranger; ++sender)
    script.lines.push_back({sender, Script::Manner::kAfterRestart, "no message"});
  EXPECT_EQ(frames_target().run(script.encode()), Reach::kRefused);
}

TEST(FuzzTargets, FramesStartFromEveryKindOfRequestActAndRuling) {
  std::set<std::pair<const google::protobuf::Descriptor*, int>> sent;
  for (const std::string& seed : frames_target().seeds()) {
    for (const Script::Line& line : Script::decode(seed).lines) {
      pb::ClientMessage message;
      ASSERT_TRUE(message.ParseFromString(line.frame));
      const pb::Act& act = message.do_act().act();
      sent.emplace(pb::ClientMessage::descriptor(), message.kind_case());
      sent.emplace(pb::Act::descriptor(), act.kind_case());
      sent.emplace(pb::Ruling::descriptor(), act.ruling().kind_case());
      sent.emplace(pb::Ruling::descriptor(), message.rule_as_host().ruling().kind_case());
    }
  }
  for (const auto* type :
       {pb::ClientMessage::descriptor(), pb::Act::descriptor(), pb::Ruling::descriptor()}) {
    const auto* kinds = type->FindOneofByName("kind");
    for (int index = 0; index < kinds->field_count(); ++index)
      EXPECT_TRUE(sent.contains({type, kinds->field(index)->number()}))
          << kinds->field(index)->name();
  }
}

TEST(FuzzTargets, Scenario) {
  expect_seeds_accepted_and_mutants_judged(scenario_target(), 40);
}

TEST(FuzzTargets, MatchFile) {
  expect_seeds_accepted_and_mutants_judged(match_file_target(), 40);
}

}  // namespace
}  // namespace garrison::fuzz
