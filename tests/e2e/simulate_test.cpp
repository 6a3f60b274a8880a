#include <algorithm>

#include "tests/e2e/support/sandbox.h"

namespace garrison::e2e {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

RunResult simulate(Sandbox& sandbox, const std::string& scenario, const Arguments& more) {
  Arguments arguments{"simulate", scenario, "--games", "6"};
  arguments.insert(arguments.end(), more.begin(), more.end());
  return sandbox.run(arguments);
}

TEST(Simulate, GivesTheSameResultForASeedAtAnyNumberOfThreads) {
  Sandbox sandbox;
  const RunResult one =
      simulate(sandbox, "crossroads", {"--seed", "4", "--threads", "1", "--json"});
  ASSERT_THAT(one, Succeeded());
  EXPECT_EQ(simulate(sandbox, "crossroads", {"--seed", "4", "--threads", "5", "--json"}).out,
            one.out);

  const google::protobuf::Struct result = from_json(one.out);
  const auto count = [&](const char* key) { return result.fields().at(key).number_value(); };
  EXPECT_EQ(count("games"), 6);
  EXPECT_EQ(count("red") + count("blue") + count("draws"), 6);
}

TEST(Simulate, ASweepGivesForEachValueWhatSettingItWould) {
  Sandbox sandbox;
  const RunResult sweep =
      simulate(sandbox, "market-town", {"--sweep", "garrison_bonus=0..6:6", "--json"});
  ASSERT_THAT(sweep, Succeeded());
  ASSERT_EQ(std::count(sweep.out.begin(), sweep.out.end(), '\n'), 2);
  const auto findings = [](const std::string& line) {
    return line.substr(line.find("\"intervals\""));
  };
  const std::string strong =
      findings(simulate(sandbox, "market-town", {"--set", "garrison_bonus=6", "--json"}).out);
  const std::size_t second_line = sweep.out.find('\n') + 1;
  EXPECT_EQ(findings(sweep.out.substr(second_line)), strong);
  EXPECT_NE(findings(sweep.out.substr(0, second_line)), strong);
}

TEST(Simulate, ASweepInCentimetresReachesItsLastValue) {
  Sandbox sandbox;
  const RunResult sweep = simulate(sandbox, sandbox.write("barn.toml", kBarnScenario),
                                   {"--sweep", "infantry_move=10cm..20cm:5cm", "--json"});
  EXPECT_THAT(sweep.out,
              AllOf(HasSubstr(R"("3.94")"), HasSubstr(R"("5.91")"), HasSubstr(R"("7.87")")));
}

TEST(Simulate, WritesAPageInWhichNamesStayText) {
  Sandbox sandbox;
  std::string scenario = sandbox.run({"scenarios", "crossroads"}).out;
  scenario.replace(scenario.find("\"Prussians\""), 11, "\"<script>\"");
  ASSERT_THAT(simulate(sandbox, sandbox.write("mine.toml", scenario),
                       {"--html", sandbox.path("page.html")}),
              Succeeded());
  EXPECT_THAT(contents_of(sandbox.path("page.html")),
              AllOf(HasSubstr("&#60;script&#62;"), Not(HasSubstr("<script")),
                    HasSubstr("<circle class=\"toll red\"")));
}

TEST(Simulate, RefusesBadSettingsAndNamesTheCause) {
  Sandbox sandbox;
  for (const auto& [arguments, cause] : std::vector<std::pair<Arguments, std::string>>{
           {{"--set", "garrison_bonus"}, "NAME=VALUE"},
           {{"--set", "garison_bonus=1"}, "is it `garrison_bonus`?"},
           {{"--sweep", "garrison_bonus=3..1"}, "rising range"},
           {{"--sweep", "garrison_bonus=5..7"}, "from 0 to 6"},
           {{"--sweep", "infantry_move=1..24:0.01"}, "25 values at most"},
           {{"--red", "genius"}, "genius"}}) {
    EXPECT_THAT(simulate(sandbox, "crossroads", arguments), Failed(2, cause));
  }
}

}  // namespace
}  // namespace garrison::e2e
