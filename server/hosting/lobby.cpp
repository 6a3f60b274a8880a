#include "server/hosting/lobby.h"

#include <map>
#include <utility>

#include "rules/scenario/reader.h"
#include "rules/scenario/stock.h"
#include "rules/table/text.h"
#include "server/hosting/background.h"
#include "server/hosting/doors.h"
#include "server/hosting/founding.h"
#include "server/record/encoding.h"
#include "server/record/listing.h"

namespace garrison::server {
namespace {

using Answer = Result<pb::ServerMessage>;
using persistence::Reader;

// By name. They are read once.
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

Result<NewMatch> plan_match(const pb::CreateMatch& create, Games& games) {
  Result<pb::Scenario> scenario = scenario_of(create);
  if (!scenario) return Refused(scenario.error());
  const auto game = games.load(*scenario);
  if (!game) return Refused(game.error());
  NewMatch match{.scenario = std::move(*scenario), .game = *game, .umpire = !create.no_umpire()};
  const std::string encoded = match.scenario.SerializeAsString();
  for (const auto& [name, stock] : stock_by_name()) {
    if (stock.SerializeAsString() == encoded) match.stock = name;
  }
  return match;
}

Result<> check_may_read(const pb::ReadHistory& ask, const MatchLog& log) {
  if (!is_role(ask.role())) return check_key(log.secrets(), ask.role(), ask.key());
  if (log.finished() || check_key(log.secrets(), ask.role(), ask.key())) return {};
  return refuse(pb::Refusal::CODE_FORBIDDEN,
                "the match is still in play, so only the {} key shows it as that role saw it",
                name_of(ask.role()));
}

// An encoded `ServerMessage`, for the updates must stay the bytes that were stored.
Result<std::string> history_page(const pb::ReadHistory& ask, const MatchLog& log) {
  GARRISON_TRY(check_may_read(ask, log));
  const std::uint32_t last_seq = log.last_seq(ask.role());
  std::string history;
  if (ask.after_seq() < last_seq) {
    const Page page = log.page(ask.role(), ask.after_seq(), last_seq);
    for (const std::string& update : page.updates) {
      append_bytes(history, pb::History::kUpdatesFieldNumber, update);
    }
  }
  append_number(history, pb::History::kLastSeqFieldNumber, last_seq);
  std::string frame;
  append_bytes(frame, pb::ServerMessage::kHistoryFieldNumber, history);
  return frame;
}

template <typename Job>
void answer_in_background(Host& host, const RequestPtr& request, std::string subject, Job job) {
  in_background(host.environment().store, std::move(subject), std::move(job),
                [request](const Answer& answer) { request->answer(answer); });
}

void answer_list_scenarios(Host& host, const RequestPtr& request) {
  answer_in_background(host, request, "the stock scenarios", [](Reader&) -> Answer {
    pb::ServerMessage answer;
    for (const auto& [name, scenario] : stock_by_name()) {
      pb::ScenarioList::Stock& stock = *answer.mutable_scenarios()->add_scenarios();
      stock.set_name(name);
      *stock.mutable_scenario() = Table(scenario).scenario();
    }
    return answer;
  });
}

void answer_check_scenario(Host& host, const RequestPtr& request) {
  const auto check = [file = request->message().check_scenario().file()](Reader&) -> Answer {
    GARRISON_TRY(check_scenario_size(file));
    pb::ServerMessage answer;
    pb::ScenarioChecked& checked = *answer.mutable_scenario_checked();
    if (const auto scenario = read_scenario(file)) {
      *checked.mutable_scenario() = *scenario;
    } else {
      checked.mutable_problems()->Add(scenario.error().begin(), scenario.error().end());
    }
    return answer;
  };
  answer_in_background(host, request, "the scenario", check);
}

void answer_create_match(Host& host, const RequestPtr& request) {
  in_background(
      host.environment().store, "the scenario",
      [&host, create = request->message().create_match()](Reader&) {
        return plan_match(create, host.games());
      },
      [&host, request](const Result<NewMatch>& match) {
        const auto answer = [request](const Answer& created) { request->answer(created); };
        match ? found_match(host.environment(), *match, answer) : answer(Refused(match.error()));
      });
}

void answer_list_matches(Host& host, const RequestPtr& request) {
  const auto list = [page = request->message().list_matches().page()](Reader& reader) {
    return list_matches(reader, Shelf::kArchive, page).map([](pb::MatchList&& matches) {
      pb::ServerMessage answer;
      *answer.mutable_matches() = std::move(matches);
      return answer;
    });
  };
  answer_in_background(host, request, "the archive", list);
}

void answer_read_history(Host& host, const RequestPtr& request) {
  const pb::ReadHistory& ask = request->message().read_history();
  with_log(
      host.environment().store, ask.match(),
      [ask](const MatchLog& log) { return history_page(ask, log); },
      [request](const Result<std::string>& frame) {
        frame ? request->answer_encoded(*frame) : request->answer(Refused(frame.error()));
      });
}

}  // namespace

bool answer_in_lobby(Host& host, const RequestPtr& request) {
  using Message = pb::ClientMessage;
  static const std::map<Message::KindCase, void (*)(Host&, const RequestPtr&)> answerers{
      {Message::kListScenarios, answer_list_scenarios},
      {Message::kCheckScenario, answer_check_scenario},
      {Message::kCreateMatch, answer_create_match},
      {Message::kListMatches, answer_list_matches},
      {Message::kReadHistory, answer_read_history},
  };
  const auto found = answerers.find(request->message().kind_case());
  if (found != answerers.end()) found->second(host, request);
  return found != answerers.end();
}

}  // namespace garrison::server
