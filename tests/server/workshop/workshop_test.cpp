#include "proto/limits.h"
#include "rules/scenario/reader.h"
#include "rules/simulation/simulation.h"
#include "tests/server/support/fixture.h"

namespace garrison::server {
namespace {

constexpr std::string_view kDuel = R"(
  title = "Duel"
  rules = "brigade"
  table = [12, 12]
  turns = 2
  sections = [{ name = "Farm", at = [6, 6], size = [3, 3], points = 1 }]
  red = { home = "north", zone = { from = [0, 9], to = [12, 12] }, units = [{ name = "Guards" }] }
  blue = { home = "south", zone = { from = [0, 0], to = [12, 3] }, units = [{ name = "Line" }] }
)";

pb::ClientMessage balance_test(std::uint32_t games, std::string_view file = kDuel) {
  pb::ClientMessage message;
  message.mutable_test_balance()->set_file(std::string(file));
  message.mutable_test_balance()->set_games(games);
  message.mutable_test_balance()->set_seed(7);
  return message;
}

std::vector<pb::BalanceProgress> reports_to(const Client& client) {
  std::vector<pb::BalanceProgress> reports;
  for (const std::string& frame : client.frames()) {
    pb::ServerMessage message;
    std::ignore = message.ParseFromString(frame);
    if (message.has_balance_progress()) reports.push_back(message.balance_progress());
  }
  return reports;
}

class Workshop : public testing::Test {
 public:
  Harness harness;
  Client designer{harness};
};

TEST_F(Workshop, TheCatalogueAgreesWithWhatItsFilesAreReadAs) {
  const pb::Catalogue catalogue = designer.ask(message_from("read_catalogue {}")).catalogue();
  ASSERT_EQ(catalogue.files_size(), stock_scenarios().size());
  for (const pb::Catalogue::StockFile& file : catalogue.files()) {
    const pb::Scenario scenario = read_scenario(file.text()).value();
    const auto terms =
        std::ranges::find(catalogue.rule_sets(), scenario.rules(), &pb::RuleSetTerms::name);
    ASSERT_NE(terms, catalogue.rule_sets().end());
    ASSERT_EQ(terms->ranges_size(), scenario.house_rules_size());
    for (int index = 0; index < terms->ranges_size(); ++index) {
      const pb::HouseRule& offered = terms->ranges(index).house_rule();
      EXPECT_EQ(offered.name(), scenario.house_rules(index).name());
      // B18: cavalry makes formations the standard.
      const bool comes_with_cavalry =
          offered.name() == "formations" && file.text().find("-cavalry") != std::string::npos;
      EXPECT_EQ(scenario.house_rules(index).standard(),
                comes_with_cavalry ? 1 : offered.standard());
    }
  }
}

TEST_F(Workshop, ABalanceTestReportsEachGameAndEndsAsASimulationWould) {
  ASSERT_THAT(designer.ask(balance_test(3)), answered(Kind::kDone));
  const std::vector<pb::BalanceProgress> reports = reports_to(designer);
  ASSERT_EQ(reports.size(), 3);

  pb::Balance expected;
  for (std::uint32_t number = 0; number < 3; ++number) {
    add_to(expected, simulate_match(*match_from(kDuel).game, {"smart", "smart"}, 7, number));
    EXPECT_EQ(reports[number].balance().DebugString(), expected.DebugString());
    EXPECT_EQ(reports[number].last(), number == 2);
  }
}

TEST_F(Workshop, ABalanceTestNeedsAPlayableFileAndANumberWithinTheLimit) {
  EXPECT_THAT(designer.ask(balance_test(1, "rules = 'brigade'")),
              refused(Code::CODE_BAD_SCENARIO, "title"));
  for (const std::uint32_t games : {0U, limits::kBalanceGames + 1}) {
    EXPECT_THAT(designer.ask(balance_test(games)), refused(Code::CODE_LIMIT, "1 to 200 games"));
  }
  EXPECT_THAT(reports_to(designer), testing::IsEmpty());
}

TEST_F(Workshop, OneBalanceTestRunsAtATime) {
  Client other(harness);
  harness.hold_bots(true);
  designer.ask(balance_test(1));
  EXPECT_THAT(other.ask(balance_test(1)), refused(Code::CODE_LIMIT, "one balance test at a time"));
  EXPECT_THAT(designer.ask(message_from("ping {}")), answered(Kind::kDone));

  harness.hold_bots(false);
  harness.settle();
  EXPECT_THAT(other.ask(balance_test(1)), answered(Kind::kDone));
}

TEST_F(Workshop, ABalanceTestThatIsGivenUpMakesWayButCannotPileUp) {
  harness.hold_bots(true);
  for (int test = 0; test < 2; ++test) {
    EXPECT_THAT(designer.ask(balance_test(limits::kBalanceGames)), answered(Kind::kDone));
    designer.reconnect();
  }
  EXPECT_THAT(designer.ask(balance_test(1)), refused(Code::CODE_LIMIT));

  // Each makes its last report, to nobody, and no other.
  harness.hold_bots(false);
  int pieces_of_work = 0;
  while (harness.work()) ++pieces_of_work;
  EXPECT_EQ(pieces_of_work, 4);
  EXPECT_THAT(reports_to(designer), testing::IsEmpty());
}

TEST_F(Workshop, ABalanceTestEndsWhenItsTimeIsUp) {
  harness.hold_bots(true);
  designer.ask(balance_test(limits::kBalanceGames));
  harness.pass_time(std::chrono::milliseconds(limits::kBalanceTime).count());
  harness.hold_bots(false);
  harness.settle();

  const std::vector<pb::BalanceProgress> reports = reports_to(designer);
  ASSERT_EQ(reports.size(), 1);
  EXPECT_TRUE(reports[0].last());
  EXPECT_EQ(reports[0].balance().games(), 0);
}

}  // namespace
}  // namespace garrison::server
