#include "server/lobby/match_request.h"

#include <utility>

#include "base/lists.h"
#include "base/result.h"
#include "base/text.h"
#include "rules/registry/bots.h"
#include "rules/scenario/reader.h"
#include "rules/scenario/stock.h"
#include "rules/table/geometry/geometry_text.h"
#include "server/access/credentials.h"
#include "server/archive/export.h"
#include "server/match_log/past.h"

namespace garrison::server {
namespace {

Result<NewMatch> on_empty_table(const pb::CreateMatch& create, ClubScenarios& club) {
  if (create.has_file()) {
    GARRISON_TRY(check_scenario_size(create.file()));
    auto scenario = read_scenario(create.file());
    if (!scenario)
      return refuse(pb::Refusal::CODE_BAD_SCENARIO, "{}", garrison::to_text(scenario.error()));
    return NewMatch{.scenario = std::move(*scenario)};
  }
  std::vector<std::string> names;
  for (const auto& [name, scenario] : stock_by_name()) {
    if (folded(name) == folded(create.stock())) return NewMatch{.scenario = scenario};
    names.push_back(name);
  }
  std::vector<std::string> own_names;
  for (auto& [name, scenario] : club.current()) {
    if (folded(name) == folded(create.stock()))
      return NewMatch{.scenario = std::move(scenario), .club = name};
    own_names.push_back(name);
  }
  return refuse(pb::Refusal::CODE_NOT_FOUND, "the stock scenarios are {}{}", listed(names),
                own_names.empty() ? "" : "; the host's are " + listed(own_names));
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

Result<> set_clock(const pb::CreateMatch& create, NewMatch& match) {
  if (create.clock_seconds() > 0 && create.deadline_seconds() > 0)
    return refuse(pb::Refusal::CODE_MALFORMED, "a match has a clock or a deadline, but not both");
  match.deadline = create.deadline_seconds() > 0;
  match.clock_seconds = match.deadline ? create.deadline_seconds() : create.clock_seconds();
  if (std::chrono::seconds(match.clock_seconds) <= limits::kClock) return {};
  return refuse(pb::Refusal::CODE_LIMIT, "a {} may be set to {} days at most",
                match.deadline ? "deadline" : "clock", limits::kClock.count());
}

Result<std::string> bot_asked_for(const pb::Computer& computer) {
  const std::vector<std::string_view> known = bot_names();
  const std::vector<std::string> names(known.begin(), known.end());
  std::string wanted = computer.bot().empty() ? std::string(kBestBot) : folded(computer.bot());
  if (contains(names, wanted)) return wanted;
  return refuse(pb::Refusal::CODE_NOT_FOUND, "the computer's bots are {}", listed(names));
}

Result<> seat_bots(const pb::CreateMatch& create, NewMatch& match) {
  constexpr auto kMalformed = pb::Refusal::CODE_MALFORMED;
  const Result<std::string> bot = bot_asked_for(create.computer());
  GARRISON_TRY(bot);
  const Side whole = create.computer().side();
  if (whole == kRed || whole == kBlue) {
    for (Mate mate = 0; mate < match.players[whole]; ++mate)
      match.bots[{role_of(whole), mate}] = *bot;
  } else if (create.has_computer() &&
             (whole != pb::SIDE_UNSPECIFIED || create.computer_seats().empty())) {
    return refuse(kMalformed, "the computer plays red or blue");
  }
  for (const pb::SeatRef& seat : create.computer_seats()) {
    const std::optional<Side> side = side_of(seat.role());
    if (!side || seat.mate() >= match.players[*side])
      return refuse(kMalformed, "the computer can have only a player's seat that the match has");
    match.bots[seat_in(seat)] = *bot;
  }
  if (match.bots.size() == match.players.red + match.players.blue)
    return refuse(kMalformed, "a person must have one seat at least");
  for (const Side side : kSides) {
    const auto is_theirs = [side](const auto& seated) {
      return seated.first.role == role_of(side);
    };
    // A stop of the server, or a disk that fails, must not lose it the match.
    if (match.clock_seconds > 0 &&
        std::cmp_equal(std::ranges::count_if(match.bots, is_theirs), match.players[side]))
      return refuse(kMalformed, "a match against the computer has no clocks");
  }
  return {};
}

Result<NewMatch> with_settings(const pb::CreateMatch& create, Result<NewMatch> match,
                               GameCache& games) {
  GARRISON_TRY(match);
  GARRISON_TRY(set_clock(create, *match));
  match->players = {.red = std::max(create.red_players(), 1U),
                    .blue = std::max(create.blue_players(), 1U)};
  if (std::max(match->players.red, match->players.blue) > limits::kPlayersPerSide)
    return refuse(pb::Refusal::CODE_LIMIT, "a side may have {} players", limits::kPlayersPerSide);
  GARRISON_TRY(seat_bots(create, *match));
  GARRISON_TRY(load_rules(*match, games));
  match->umpire = !create.no_umpire();
  match->unlisted = create.unlisted();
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

Result<> load_rules(NewMatch& match, GameCache& games) {
  const auto game = games.load(match.scenario);
  GARRISON_TRY(game);
  // A fork's match is over, so the cause is no secret.
  if (const Result<> playable = match.start ? (*game)->check_playable(*match.start) : Result<>{};
      !playable) {
    return refuse(pb::Refusal::CODE_BAD_SCENARIO,
                  "these rules cannot play on from that position: {}", playable.error().text());
  }
  match.game = *game;
  match.stock = match.club.empty() ? stock_name_of(match.scenario) : "";
  return {};
}

Result<NewMatch> match_from_request(const pb::CreateMatch& create, GameCache& games,
                                    ClubScenarios& club) {
  return with_settings(create, on_empty_table(create, club), games);
}

Result<NewMatch> fork_from_request(const pb::CreateMatch& create, persistence::Reader& reader,
                                   GameCache& games) {
  const auto forked = [&](const MatchLog& log) { return fork_of(create.fork(), log); };
  return with_settings(create, MatchLog::find(reader, create.fork().match()).and_then(forked),
                       games);
}

}  // namespace garrison::server
