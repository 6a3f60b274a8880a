// Limits that no other test takes to both sides of their edge.

#include <deque>

#include "persistence/match_file.h"
#include "rules/registry/rule_sets.h"
#include "rules/scenario/reader.h"
#include "rules/table/geometry/geometry_text.h"
#include "server/archive/match_files.h"
#include "server/match/mutations.h"
#include "server/server.h"
#include "tests/server/support/fixture.h"

namespace garrison::server {
namespace {

using testing::HasSubstr;

struct Farm {
  std::string width = "60";
  std::string depth = "60";
  int turns = 6;
  int models = 5;
  int openings = 1;
  std::size_t letters = 4;

  // Empty if it is taken.
  [[nodiscard]] std::string problems() const {
    std::string windows;
    for (int i = 0; i < openings; ++i) {
      windows += fmt::format("{{ kind = 'window', wall = '{}' }},", compass_point(90 * (i % 4)));
    }
    const auto scenario =
        read_scenario(fmt::format(R"(
      title = 'Farm'
      rules = 'skirmish'
      table = [{}, {}]
      turns = {}
      sections = [{{ name = '{}', at = [30, 30], size = [6, 6], openings = [{}] }}]
      red = {{ home = 'south', zone = {{ from = [0, 0], to = [60, 26] }}, units = [{{ name = 'A', models = {} }}] }}
      blue = {{ home = 'north', zone = {{ from = [0, 50], to = [60, 60] }}, units = [{{ name = 'B' }}] }})",
                                  width, depth, turns, std::string(letters, 'n'), windows, models));
    return scenario ? "" : garrison::to_text(scenario.error());
  }
};

TEST(Limits, OfAScenario) {
  EXPECT_EQ((Farm{"144", "144", 100, 100, 24, 60}.problems()), "");
  EXPECT_THAT(Farm{.width = "144.01"}.problems(), HasSubstr("144"));
  EXPECT_THAT(Farm{.depth = "144.01"}.problems(), HasSubstr("144"));
  EXPECT_THAT(Farm{.turns = 101}.problems(), HasSubstr("100"));
  EXPECT_THAT(Farm{.models = 101}.problems(), HasSubstr("100"));
  EXPECT_THAT(Farm{.openings = 25}.problems(), HasSubstr("24"));
  EXPECT_THAT(Farm{.letters = 61}.problems(), HasSubstr("60"));
}

// At its edge a rule may still clash with another, or leave no room to deploy, but is in range.
TEST(Limits, OfEveryHouseRule) {
  for (const RuleSetEntry& rules : rule_sets()) {
    const std::string file = fmt::format(R"(
      title = 'Field'
      rules = '{}'
      table = [60, 60]
      turns = 1
      red = {{ home = 'south', zone = {{ from = [0, 0], to = [60, 9] }}, units = [{{ name = 'A' }}] }}
      blue = {{ home = 'north', zone = {{ from = [0, 50], to = [60, 60] }}, units = [{{ name = 'B' }}] }})",
                                         rules.name);
    ASSERT_TRUE(read_scenario(file));
    for (const HouseRuleSpec& spec : rules.house_rules()) {
      const auto spelt = [&](int value) {
        return spec.is_length ? decimal_inches(Length{value}) : std::to_string(value);
      };
      const auto problems = [&](int value) {
        const auto scenario = read_scenario(
            file, std::array{HouseRuleOverride{std::string(spec.name), spelt(value)}});
        return scenario ? "" : garrison::to_text(scenario.error());
      };
      const auto names_range =
          testing::ContainsRegex("from " + spelt(spec.least) + "\"? to " + spelt(spec.most));
      for (const int inside : {spec.least, spec.most})
        EXPECT_THAT(problems(inside), testing::Not(names_range)) << spec.name;
      for (const int outside : {spec.least - 1, spec.most + 1})
        EXPECT_THAT(problems(outside), names_range) << spec.name;
    }
  }
}

// The socket tests shorten these, to see each from both sides.
TEST(Limits, TheServersTimeoutsAreTheStatedOnes) {
  EXPECT_EQ(Config().timeouts.hello, std::chrono::seconds(10));
  EXPECT_EQ(Config().timeouts.silence / 2, limits::kSilenceBeforePing);
  EXPECT_EQ(Config().timeouts.silence, std::chrono::seconds(40));
}

TEST(Limits, OfTheEntriesInAMatchFile) {
  std::string file = persistence::match_file_start("");
  for (std::size_t i = 0; i < limits::kLogEntries; ++i) file += persistence::match_file_entry("");
  const auto code = [&] {
    return verify_match_file(file + persistence::match_file_end(file)).error().code();
  };
  EXPECT_EQ(code(), Code::CODE_MALFORMED);
  file += persistence::match_file_entry("");
  EXPECT_EQ(code(), Code::CODE_LIMIT);
}

using SeatLimits = AtTheTable;

TEST_F(SeatLimits, PastItsBytesASeatCanOnlyEndTheMatchAndWhatItWasNotToldDoesNotCount) {
  LoadedMatch record{.game = stock_match("market-town").game,
                     .log_state = harness.log_state(match.id()),
                     .secrets = harness.secrets(match.id())};
  const auto fill = [&](Role told, std::size_t bytes) {
    pb::Entry entry;
    entry.set_author(kRedSeat);
    entry.set_previous(record.log_state.last_hash());
    entry.add_deliveries()->set_role(told);
    entry.mutable_deliveries(0)->set_seq(record.log_state.progress(told).seq + 1);
    entry.add_fragments()->set_roles(RoleSet::only(told).bits());
    entry.mutable_fragments(0)->mutable_fields()->resize(bytes);
    record.log_state.add(entry, entry.previous());
  };
  const auto attempt = [&](Role role, const pb::ClientMessage& message) {
    Draft draft(record, role, {});
    return draft_mutation(message, draft);
  };
  const pb::ClientMessage line = say_message("12345678", "hi");
  fill(kRedSeat, limits::kBytesPerSeat - record.log_state.progress(kRedSeat).bytes - 1);
  fill(kBlueSeat, 10);
  EXPECT_TRUE(attempt(kRedSeat, line));
  fill(kRedSeat, 1);
  EXPECT_THAT(attempt(kRedSeat, line).error().text(), HasSubstr("32 MiB"));
  EXPECT_TRUE(attempt(kBlueSeat, line));
  EXPECT_TRUE(attempt(kRedSeat, order_message("12345678", 0, concession())));
}

TEST_F(SeatLimits, ScenarioFilesWaitByAddressAndHoldUpNoMatch) {
  const pb::ClientMessage check = message_from("check_scenario { file: 'x' }");
  harness.hold_background_jobs(true);
  std::deque<Client> designers;
  while (designers.size() < limits::kWaitingScenarios) designers.emplace_back(harness).ask(check);
  EXPECT_THAT(designers.back().latest(Kind::kRefusal), answered(Kind::KIND_NOT_SET));
  EXPECT_THAT(Client(harness).ask(check), refused(Code::CODE_LIMIT, "32 scenario files"));
  Client elsewhere(harness);
  elsewhere.set_address("192.0.2.2");
  const std::uint32_t request = elsewhere.post(check);
  EXPECT_NO_THROW(HostedMatch(harness, stock_match("crossroads")).play(3));

  harness.hold_background_jobs(false);
  harness.settle();
  EXPECT_THAT(elsewhere.answer_to(request), answered(Kind::kScenarioChecked));
}

}  // namespace
}  // namespace garrison::server
