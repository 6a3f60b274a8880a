#include "server/lobby/match_request.h"

#include <utility>

#include "base/result.h"
#include "base/text.h"
#include "rules/scenario/reader.h"
#include "rules/scenario/stock.h"
#include "rules/table/geometry/geometry_text.h"
#include "server/access/credentials.h"
#include "server/archive/export.h"
#include "server/match/computer_player.h"
#include "server/match_log/past.h"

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
  GARRISON_TRY(check_may_replay(log, fork.key()));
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

Result<NewMatch> with_settings(const pb::CreateMatch& create, Result<NewMatch> match,
                               GameCache& games) {
  if (std::chrono::seconds(create.clock_seconds()) > limits::kClock) {
    return refuse(pb::Refusal::CODE_LIMIT, "a clock may be set to {} days at most",
                  limits::kClock.count());
  }
  GARRISON_TRY(match);
  const auto game = games.load(match->scenario);
  GARRISON_TRY(game);
  // A fork's match is over, so the cause is no secret.
  if (const Result<> playable = match->start ? (*game)->check_playable(*match->start) : Result<>{};
      !playable) {
    return refuse(pb::Refusal::CODE_BAD_SCENARIO,
                  "these rules cannot play on from that position: {}", playable.error().text());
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

Result<NewMatch> match_from_request(const pb::CreateMatch& create, GameCache& games) {
  const auto on_empty_table = [](pb::Scenario&& scenario) {
    return NewMatch{.scenario = std::move(scenario)};
  };
  return with_settings(create, scenario_of(create).map(on_empty_table), games);
}

Result<NewMatch> fork_from_request(const pb::CreateMatch& create, persistence::Reader& reader,
                                   GameCache& games) {
  const auto forked = [&](const MatchLog& log) { return fork_of(create.fork(), log); };
  return with_settings(create, MatchLog::find(reader, create.fork().match()).and_then(forked),
                       games);
}

}  // namespace garrison::server
