
#include "proto/limits.h"
#include "tests/e2e/support/sandbox.h"

namespace garrison::e2e {
namespace {

using testing::HasSubstr;

TEST(Usage, HelpListsTheCommands) {
  const RunResult help = Sandbox().run({"--help"});
  EXPECT_THAT(help, Succeeded());
  for (const char* command :
       {"serve", "new", "play", "watch", "matches", "replay", "check", "odds"}) {
    EXPECT_THAT(help.out, HasSubstr(std::string("\n  ") + command + " "));
  }
}

TEST(Usage, BadUsageOrInputExitsWithTwoAndNamesTheCause) {
  Sandbox sandbox;
  sandbox.start_server();
  const std::string page = sandbox.url() + "/";
  const std::string red = page + "#match/red/secret";
  const std::string huge = sandbox.write("huge.toml", std::string(limits::kScenarioBytes + 1, '#'));
  for (const auto& [arguments, cause] : std::vector<std::pair<Arguments, std::string>>{
           {{}, "A command is required"},
           {{"conquer"}, "conquer"},
           {{"scenarios", "--loud"}, "--loud"},
           {{"scenarios", "atlantis"}, "market-town"},
           {{"new"}, "SCENARIO is required"},
           {{"new", "atlantis", "--server", sandbox.url()}, "neither a file nor a stock scenario"},
           {{"new", "crossroads", "--server", "ftp://127.0.0.1"}, "http://"},
           {{"new", sandbox.write("broken.toml", "title = "), "--server", sandbox.url()}, "line 1"},
           {{"check", sandbox.path("broken.toml")}, "broken.toml:1: "},
           {{"check", sandbox.path("")}, "Is a directory"},
           {{"check", huge}, "256 KiB"},
           {{"play", page}, "no # part"},
           {{"play", page + "#match/red"}, "cut short"},
           {{"play", page + "#match/umpire/secret"}, "garrison watch"},
           {{"watch", red}, "garrison play"},
           {{"play", red, "--bot", "clever"}, "random"},
           {{"play", red, "--bot", "random", "--delay", "-1"}, "--delay"},
           {{"play", red, "--bot", "random", "--seed", "many"}, "--seed"},
           {{"play", red, "--name", "caf\xE9"}, "--name"},
           {{"play", red}, "match"},
           {{"matches", "--db", sandbox.db(), "--server", sandbox.url()}, "excludes"},
           {{"matches", "--db", sandbox.path("missing.db")}, "missing.db"},
           {{"matches", "--db", huge}, "huge.toml"},
           {{"replay", "nothing", "--db", sandbox.db()}, "match"},
           {{"replay", "nothing", "--server", sandbox.url()}, "match"},
           {{"replay", "nothing", "--db", sandbox.db(), "--as", "green"}, "--as"},
           {{"links", "../../elsewhere"}, "not a match's id"}}) {
    const RunResult result = sandbox.run(arguments);
    EXPECT_THAT(result, Failed(2, cause)) << testing::PrintToString(arguments);
    EXPECT_EQ(result.out, "") << testing::PrintToString(arguments);
  }
  EXPECT_FALSE(std::filesystem::exists(sandbox.path("missing.db")));
  EXPECT_FALSE(std::filesystem::exists(sandbox.path("host/state")));
}

TEST(Usage, AServerThatIsNotThereIsAFailureThatSaysWhatToTry) {
  Sandbox sandbox;
  const pb::MatchCreated match = sandbox.new_match("crossroads");
  sandbox.stop_server();
  EXPECT_THAT(sandbox.run({"new", "crossroads", "--server", sandbox.url()}),
              Failed(1, "garrison serve"));
  EXPECT_THAT(sandbox.run({"play", match.links().red()}),
              Failed(1, "cannot reach " + sandbox.url()));
}

}  // namespace
}  // namespace garrison::e2e
