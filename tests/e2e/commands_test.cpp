#include "tests/e2e/support/sandbox.h"

// The commands that list, make and replay.
namespace garrison::e2e {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(Scenarios, EachStockFileIsPrintedAsAFileThatPassesTheCheck) {
  Sandbox sandbox;
  const RunResult listing = sandbox.run({"scenarios", "--json"});
  ASSERT_THAT(listing, Succeeded());
  std::vector<std::string> names;
  for (const std::string& line : lines_of(listing.out)) {
    names.push_back(from_json(line).fields().at("name").string_value());
  }
  EXPECT_THAT(names, testing::IsSupersetOf({"crossroads", "market-town"}));
  for (const std::string& name : names) {
    const std::string file = sandbox.write(name + ".toml", sandbox.run({"scenarios", name}).out);
    const pb::Scenario scenario =
        from_json<pb::ScenarioChecked>(sandbox.run({"check", file, "--json"}).out).scenario();
    const RunResult check = sandbox.run({"check", file});
    EXPECT_THAT(check, Succeeded());
    EXPECT_THAT(check.out,
                AllOf(HasSubstr(scenario.sections(0).name()), HasSubstr(scenario.units(0).name())));
  }
}

TEST(New, LoopbackLinksAreLabelledAndKept) {
  Sandbox sandbox;
  sandbox.start_server();
  const RunResult made = sandbox.run({"new", "crossroads", "--server", sandbox.url()});
  EXPECT_THAT(made.out,
              AllOf(HasSubstr("this machine only"), HasSubstr("garrison serve --listen 0.0.0.0:")));
  const std::vector<std::string> kept = lines_of(sandbox.run({"links", "--json"}).out);
  ASSERT_EQ(kept.size(), kRoles.size());
  for (const std::string& line : kept) {
    EXPECT_THAT(made.out, HasSubstr(from_json(line).fields().at("link").string_value()));
  }
}

TEST(New, LinksBehindAProxyBearItsAddress) {
  Sandbox sandbox;
  sandbox.start_server({"--public-url", "https://club.invalid/a"});
  EXPECT_THAT(sandbox.run({"new", "crossroads", "--server", sandbox.url()}).out,
              AllOf(HasSubstr("https://club.invalid/a/#"), Not(HasSubstr("this machine only"))));
}

TEST(Matches, AServerListsOnlyWhatIsFinishedAndTheStoreListsAll) {
  Sandbox sandbox;
  const std::string done =
      sandbox.finished_match(sandbox.write("barn.toml", kBarnScenario)).match();
  const std::string open = sandbox.new_match("crossroads").match();
  EXPECT_THAT(sandbox.run({"matches", "--server", sandbox.url()}).out,
              AllOf(HasSubstr(done), Not(HasSubstr(open))));
  EXPECT_THAT(lines_of(sandbox.run({"matches", "--db", sandbox.db(), "--json"}).out),
              testing::ElementsAre(AllOf(HasSubstr(open), HasSubstr(R"("finished":false)")),
                                   AllOf(HasSubstr(done), HasSubstr(R"("finished":true)"))));
}

TEST(Replay, AMatchInPlayOpensOnlyToTheSeatThatHoldsItsKey) {
  Sandbox sandbox;
  const pb::MatchCreated match = sandbox.new_match("market-town");
  const RunResult live = sandbox.run("red", {"play", match.links().red(), "--json"}, "deploy\n");
  const auto replay_as = [&](const std::string& role) {
    return sandbox.run(
        "red", {"replay", match.match(), "--server", sandbox.url(), "--as", role, "--json"});
  };
  EXPECT_EQ(lines_of(replay_as("red").out), update_lines(live.out));
  for (const char* role : {"blue", "umpire"}) {
    const RunResult refused = replay_as(role);
    EXPECT_NE(refused.status, 0);
    EXPECT_EQ(refused.out, "");
  }
}

}  // namespace
}  // namespace garrison::e2e
