#include "tests/e2e/support/club.h"
#include "tests/rules/support/stock.h"

// Match files, forks and reports, through the commands.
namespace garrison::e2e {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class MatchFile : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    ASSERT_THAT(club.run({"export", id, "--db", club.db(), "-o", file}), Succeeded());
  }

  std::string replayed(const std::string& match, const Arguments& more = {}) {
    Arguments arguments{"replay", match, "--as", "blue", "--json"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    const Ending replay = club.run(arguments);
    EXPECT_THAT(replay, Succeeded());
    return replay.out;
  }

  Club club;
  std::string id = club.finished_match(GetParam()).match();
  std::string file = club.path("match.garrison");
};

TEST_P(MatchFile, ItVerifiesAndReplaysAnywhere) {
  const std::string original = replayed(id, {"--db", club.db()});
  EXPECT_THAT(club.run({"export", id, "--server", club.url(), "-o", club.path("fetched")}),
              Succeeded());
  EXPECT_EQ(contents_of(club.path("fetched")), contents_of(file));
  EXPECT_EQ(replayed(file), original);

  const std::string other = club.path("other.db");
  EXPECT_THAT(club.run({"import", file, "--db", other}).out, HasSubstr("in the store now"));
  EXPECT_THAT(club.run({"import", file, "--db", other}).out, HasSubstr("in the store already"));
  EXPECT_EQ(replayed(id, {"--db", other}), original);

  const std::string hash =
      from_json(club.run({"verify", file, "--json"}).out).fields().at("hash").string_value();
  EXPECT_THAT(club.run({"verify", file, "--expect", hash}).out,
              AllOf(HasSubstr("is sound"), HasSubstr("as expected")));
  EXPECT_THAT(club.run({"verify", file, "--expect", std::string(64, '0')}), Failed(1, hash));
}

TEST_P(MatchFile, AReportHasAMapForEachTurnAndEveryUnit) {
  const pb::Scenario scenario =
      from_json<pb::ScenarioChecked>(club.run({"check", GetParam(), "--json"}).out).scenario();
  ASSERT_THAT(club.run({"report", file, "-o", club.path("report.html")}), Succeeded());
  const std::string page = contents_of(club.path("report.html"));
  EXPECT_THAT(page,
              AllOf(HasSubstr(R"(<h2>Deployment</h2><div class="turn"><svg)"),
                    HasSubstr(R"(<h2>Turn 2</h2><div class="turn"><svg)"), HasSubstr("The dice"),
                    Not(HasSubstr("http:")), Not(HasSubstr("<script"))));
  for (const pb::Unit& unit : scenario.units()) EXPECT_THAT(page, HasSubstr("<td>" + unit.name()));

  ASSERT_THAT(club.run({"report", id, "--server", club.url(), "-o", club.path("again.html")}),
              Succeeded());
  EXPECT_EQ(contents_of(club.path("again.html")), page);
}

TEST_P(MatchFile, AForkStartsAtTheTurnNamedAndCanBePlayedOut) {
  const auto fork = from_json<pb::MatchCreated>(
      club.run({"fork", id, "--turn", "2", "--server", club.url(), "--json"}).out);
  EXPECT_THAT(club.run("red", {"play", fork.links().red()}, "quit\n").out,
              HasSubstr("a position from match " + id));
  EXPECT_THAT(lines_of(replayed(fork.match(), {"--db", club.db()})).at(0),
              testing::ContainsRegex(R"("status":\{"turn":2,)"));
  // Red is to move, but no die may be rolled until blue has joined.
  Process& red = club.seat(fork, pb::ROLE_RED);
  red.await(R"("joined")");
  EXPECT_THAT(club.seat(fork, pb::ROLE_BLUE).finish(), Succeeded());
  EXPECT_THAT(red.finish(), Succeeded());
  EXPECT_THAT(club.run({"fork", id, "--turn", "99", "--server", club.url()}),
              Failed(2, "never reached"));
}

INSTANTIATE_TEST_SUITE_P(EachRuleSet, MatchFile, testing::Values("crossroads", "hamlet"),
                         as_test_name);

class Archive : public testing::Test {
 protected:
  Club club;
  std::string barn = club.write("barn.toml", kBarnScenario);
  std::string file = club.path("match.garrison");
};

TEST_F(Archive, ABadFileIsRefusedByEveryCommandAndLeavesNothingBehind) {
  ASSERT_THAT(
      club.run({"export", club.finished_match(barn).match(), "--db", club.db(), "-o", file}),
      Succeeded());
  std::string altered = contents_of(file);
  altered[altered.size() / 2] ^= 1;
  for (const std::string& bad :
       {club.write("altered", altered), club.write("cut", altered.substr(0, 100)), barn,
        club.path("missing")}) {
    for (const Arguments& arguments :
         std::vector<Arguments>{{"verify", bad},
                                {"replay", bad},
                                {"import", bad, "--db", club.path("new")},
                                {"report", bad, "-o", club.path("new")}}) {
      EXPECT_THAT(club.run(arguments), Failed(2, "garrison: "))
          << testing::PrintToString(arguments);
      EXPECT_FALSE(std::filesystem::exists(club.path("new")));
    }
  }
}

TEST_F(Archive, AStoreIsNeverWrittenOverByMistake) {
  const std::string id = club.finished_match(barn).match();
  EXPECT_THAT(club.run({"export", id, "--db", club.db(), "-o", club.db()}),
              Failed(2, "is a database"));
  EXPECT_THAT(club.run({"export", id, "--db", club.db(), "-o", club.path("no/folder")}),
              Failed(1, "cannot write"));
  EXPECT_THAT(club.run({"matches", "--db", club.db()}).out, HasSubstr(id));
}

TEST_F(Archive, AMatchInPlayCannotBeExportedForkedOrReportedOn) {
  const std::string id = club.new_match(barn).match();
  for (const Arguments& arguments :
       std::vector<Arguments>{{"export", id, "-o", file, "--server", club.url()},
                              {"report", id, "-o", file, "--server", club.url()},
                              {"fork", id, "--at", "1", "--server", club.url()}}) {
    EXPECT_THAT(club.run(arguments), Failed(1, "play")) << arguments[0];
  }
  EXPECT_FALSE(std::filesystem::exists(file));
}

TEST_F(Archive, AnUnlistedMatchOpensOnlyToThoseWithALink) {
  const pb::MatchCreated match = club.new_match(barn, {"--unlisted"});
  club.run("red", {"play", match.links().red()}, "concede\n");
  EXPECT_EQ(club.run("other", {"matches", "--server", club.url(), "--json"}).out, "");
  EXPECT_NE(club.run("other", {"replay", match.match(), "--server", club.url()}).status, 0);
  EXPECT_THAT(club.run("other", {"replay", match.links().spectator(), "--as", "umpire"}),
              Succeeded());
  for (const char* user : {"host", "red"}) {
    EXPECT_THAT(club.run(user, {"export", match.match(), "--server", club.url(), "-o", file}),
                Succeeded());
  }
}

TEST_F(Archive, InAReportUsersTextStaysTextAndPrivateTalkStaysOut) {
  std::string scenario = kBarnScenario;
  for (const std::string name : {"The barn", "Raiders", "Yeomen", "The silver"}) {
    scenario.insert(scenario.find(name), "<img src='x'>&");
  }
  const pb::MatchCreated match = club.new_match(club.write("marked.toml", scenario));
  club.run("blue", {"play", match.links().blue(), "--name", "<img>"},
           "deploy b1 in barn\nsay gossip\n");
  club.run("red", {"play", match.links().red()}, "deploy\n");
  club.run("umpire", {"watch", match.links().umpire()},
           "whisper red rumour\nfinish draw because <img> fell\n");
  ASSERT_THAT(club.run({"report", match.match(), "--db", club.db(), "-o", file}), Succeeded());
  EXPECT_THAT(contents_of(file),
              AllOf(HasSubstr("&#60;img src=&#39;x&#39;&#62;&#38;Yeomen"),
                    HasSubstr("&#60;img&#62; fell"), HasSubstr("<td>in Great Barn"),
                    Not(HasSubstr("<img")), Not(HasSubstr("gossip")), Not(HasSubstr("rumour"))));
}

}  // namespace
}  // namespace garrison::e2e
