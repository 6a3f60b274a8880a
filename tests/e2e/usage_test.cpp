#include <csignal>

#include "proto/limits.h"
#include "tests/e2e/support/club.h"

namespace garrison::e2e {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(Usage, HelpListsTheCommands) {
  const Ending help = Club().run({"--help"});
  EXPECT_THAT(help, Succeeded());
  for (const char* command :
       {"serve", "new", "play", "watch", "matches", "replay", "check", "odds"}) {
    EXPECT_THAT(help.out, HasSubstr(std::string("\n  ") + command + " "));
  }
}

TEST(Usage, BadUsageOrInputExitsWithTwoAndNamesTheCause) {
  Club club;
  club.start_server();
  const std::string page = club.url() + "/";
  const std::string red = page + "#match/red/secret";
  const std::string huge = club.write("huge.toml", std::string(limits::kScenarioBytes + 1, '#'));
  for (const auto& [arguments, cause] : std::vector<std::pair<Arguments, std::string>>{
           {{}, "A command is required"},
           {{"conquer"}, "conquer"},
           {{"scenarios", "--loud"}, "--loud"},
           {{"scenarios", "atlantis"}, "market-town"},
           {{"new"}, "SCENARIO is required"},
           {{"new", "atlantis", "--server", club.url()}, "neither a file nor a stock scenario"},
           {{"new", "crossroads", "--server", "ftp://127.0.0.1"}, "http://"},
           {{"new", club.write("broken.toml", "title = "), "--server", club.url()}, "line 1"},
           {{"check", club.path("broken.toml")}, "broken.toml:1: "},
           {{"check", club.path("")}, "Is a directory"},
           {{"check", huge}, "256 KiB"},
           {{"play", page}, "no # part"},
           {{"play", page + "#match/red"}, "cut short"},
           {{"play", page + "#match/umpire/secret"}, "garrison watch"},
           {{"watch", red}, "garrison play"},
           {{"play", red, "--bot", "clever"}, "random"},
           {{"play", red, "--bot", "random", "--delay", "-1"}, "--delay"},
           {{"play", red, "--bot", "random", "--seed", "many"}, "--seed"},
           {{"play", red, "--name", "two\nlines"}, "--name"},
           {{"play", red}, "match"},
           {{"matches", "--db", club.db(), "--server", club.url()}, "excludes"},
           {{"matches", "--db", club.path("missing.db")}, "missing.db"},
           {{"matches", "--db", huge}, "huge.toml"},
           {{"replay", "nothing", "--db", club.db()}, "match"},
           {{"replay", "nothing", "--server", club.url()}, "match"},
           {{"replay", "nothing", "--db", club.db(), "--as", "green"}, "--as"},
           {{"links", "../../elsewhere"}, "not a match's id"}}) {
    const Ending ending = club.run(arguments);
    EXPECT_THAT(ending, Failed(2, cause)) << testing::PrintToString(arguments);
    EXPECT_EQ(ending.out, "") << testing::PrintToString(arguments);
  }
  EXPECT_FALSE(std::filesystem::exists(club.path("missing.db")));
  EXPECT_FALSE(std::filesystem::exists(club.path("host/state")));
}

TEST(Usage, AServerThatIsNotThereIsAFailureThatSaysWhatToTry) {
  Club club;
  const pb::MatchCreated match = club.new_match("crossroads");
  club.server().signal(SIGTERM);
  club.server().finish();
  EXPECT_THAT(club.run({"new", "crossroads", "--server", club.url()}), Failed(1, "garrison serve"));
  EXPECT_THAT(club.run({"play", match.links().red()}), Failed(1, "cannot reach " + club.url()));
}

TEST(Scenarios, EachStockFileIsPrintedAsAFileThatPassesTheCheck) {
  Club club;
  const Ending listing = club.run({"scenarios", "--json"});
  ASSERT_THAT(listing, Succeeded());
  std::vector<std::string> names;
  for (const std::string& line : lines_of(listing.out)) {
    names.push_back(from_json(line).fields().at("name").string_value());
  }
  EXPECT_THAT(names, testing::IsSupersetOf({"crossroads", "market-town"}));
  for (const std::string& name : names) {
    const std::string file = club.write(name + ".toml", club.run({"scenarios", name}).out);
    const pb::Scenario scenario =
        from_json<pb::ScenarioChecked>(club.run({"check", file, "--json"}).out).scenario();
    const Ending check = club.run({"check", file});
    EXPECT_THAT(check, Succeeded());
    EXPECT_THAT(check.out,
                AllOf(HasSubstr(scenario.sections(0).name()), HasSubstr(scenario.units(0).name())));
  }
}

TEST(New, LoopbackLinksAreLabelledAndKept) {
  Club club;
  club.start_server();
  const Ending made = club.run({"new", "crossroads", "--server", club.url()});
  EXPECT_THAT(made.out,
              AllOf(HasSubstr("this machine only"), HasSubstr("garrison serve --listen 0.0.0.0:")));
  const std::vector<std::string> kept = lines_of(club.run({"links", "--json"}).out);
  ASSERT_EQ(kept.size(), kRoles.size());
  for (const std::string& line : kept) {
    EXPECT_THAT(made.out, HasSubstr(from_json(line).fields().at("link").string_value()));
  }
}

TEST(New, LinksBehindAProxyBearItsAddress) {
  Club club;
  club.start_server({"--public-url", "https://club.invalid/a"});
  EXPECT_THAT(club.run({"new", "crossroads", "--server", club.url()}).out,
              AllOf(HasSubstr("https://club.invalid/a/#"), Not(HasSubstr("this machine only"))));
}

TEST(Matches, AServerListsOnlyWhatIsFinishedAndTheStoreListsAll) {
  Club club;
  const std::string done = club.finished_match(club.write("barn.toml", kBarnScenario)).match();
  const std::string open = club.new_match("crossroads").match();
  EXPECT_THAT(club.run({"matches", "--server", club.url()}).out,
              AllOf(HasSubstr(done), Not(HasSubstr(open))));
  EXPECT_THAT(lines_of(club.run({"matches", "--db", club.db(), "--json"}).out),
              testing::ElementsAre(AllOf(HasSubstr(open), HasSubstr(R"("finished":false)")),
                                   AllOf(HasSubstr(done), HasSubstr(R"("finished":true)"))));
}

TEST(Replay, AMatchInPlayOpensOnlyToTheSeatThatHoldsItsKey) {
  Club club;
  const pb::MatchCreated match = club.new_match("market-town");
  const Ending live = club.run("red", {"play", match.links().red(), "--json"}, "deploy\n");
  const auto replay_as = [&](const std::string& role) {
    return club.run("red",
                    {"replay", match.match(), "--server", club.url(), "--as", role, "--json"});
  };
  EXPECT_EQ(lines_of(replay_as("red").out), update_lines(live.out));
  for (const char* role : {"blue", "umpire"}) {
    const Ending refused = replay_as(role);
    EXPECT_NE(refused.status, 0);
    EXPECT_EQ(refused.out, "");
  }
}

}  // namespace
}  // namespace garrison::e2e
