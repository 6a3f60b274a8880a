#include "server/hosting/planning.h"

#include <utility>

#include "rules/scenario/reader.h"
#include "rules/scenario/stock.h"
#include "rules/table/refusal.h"
#include "rules/table/text.h"
#include "server/archive/export.h"
#include "server/hosting/computer.h"
#include "server/hosting/doors.h"
#include "server/record/past.h"

namespace garrison::server {
namespace {

Result<pb::Scenario> scenario_of(const pb::CreateMatch& create) {
  if (create.has_file()) {
    GARRISON_TRY(check_scenario_size(create.file()));
    auto scenario = read_scenario(create.file());
    if (!scenario)
      return refuse(pb::Refusal::CODE_BAD_SCENARIO, "{}", garrison::to_text(scenario.error()));
    return std::move(*scenario);
  }
  std::vector<std::string> names;
  for (const auto& [name, scenario] : stock_by_name()) {
    if (folded(name) == folded(create.stock())) return scenario;
    names.push_back(name);
  }
  return refuse(pb::Refusal::CODE_NOT_FOUND, "the stock scenarios are {}", listed(names));
}

Result<NewMatch> fork_of(const pb::Fork& fork, const MatchLog& log) {
  GARRISON_TRY(check_finished(log, "forked"));
  GARRISON_TRY(check_may_look_back(log, fork.key()));
  Result<Past> past = look_back(log, {.role = fork.role(), .seq = fork.seq()});
  GARRISON_TRY(past);
  if (past->after.is_over()) {
    return refuse(pb::Refusal::CODE_MATCH_OVER,
                  "the match was over by then; choose an earlier moment");
  }
  return NewMatch{.scenario = log.header().scenario(),
                  .start = std::move(past->after),
                  .forked_from = fork.match()};
}

// Empty unless it is a stock scenario, unchanged.
std::string stock_name_of(const pb::Scenario& scenario) {
  const std::string encoded = scenario.SerializeAsString();
  for (const auto& [name, stock] : stock_by_name()) {
    if (stock.SerializeAsString() == encoded) return name;
  }
  return "";
}

Result<NewMatch> on_terms(const pb::CreateMatch& create, Result<NewMatch> match, Games& games) {
  if (std::chrono::seconds(create.clock_seconds()) > limits::kClock) {
    return refuse(pb::Refusal::CODE_LIMIT, "a clock may be set to {} days at most",
                  limits::kClock.count());
  }
  GARRISON_TRY(match);
  const auto game = games.load(match->scenario);
  GARRISON_TRY(game);
  // The position may be from another version of the rules.
  if (match->start && !(*game)->broken_invariants(*match->start).empty()) {
    return refuse(pb::Refusal::CODE_BAD_SCENARIO, "these rules cannot play on from that position");
  }
  match->game = *game;
  match->stock = stock_name_of(match->scenario);
  match->umpire = !create.no_umpire();
  match->clock_seconds = create.clock_seconds();
  match->unlisted = create.unlisted();
  if (create.has_computer()) {
    const Result<pb::Computer> computer = choose_computer(create);
    GARRISON_TRY(computer);
    match->computer = *computer;
  }
  return match;
}

}  // namespace

const std::map<std::string, pb::Scenario>& stock_by_name() {
  static const auto stock = [] {
    std::map<std::string, pb::Scenario> all;
    for (const auto& [name, file] : stock_scenarios())
      all.emplace(name, read_scenario(file).value());
    return all;
  }();
  return stock;
}

Result<> check_scenario_size(const std::string& file) {
  if (file.size() <= limits::kScenarioBytes) return {};
  return refuse(pb::Refusal::CODE_LIMIT, "a scenario file may be {} KiB at most",
                limits::kScenarioBytes / limits::kKiB);
}

Result<NewMatch> plan_match(const pb::CreateMatch& create, Games& games) {
  const auto on_empty_table = [](pb::Scenario&& scenario) {
    return NewMatch{.scenario = std::move(scenario)};
  };
  return on_terms(create, scenario_of(create).map(on_empty_table), games);
}

Result<NewMatch> plan_fork(const pb::CreateMatch& create, persistence::Reader& reader,
                           Games& games) {
  const auto forked = [&](const MatchLog& log) { return fork_of(create.fork(), log); };
  return on_terms(create, MatchLog::find(reader, create.fork().match()).and_then(forked), games);
}

}  // namespace garrison::server
