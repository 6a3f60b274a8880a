#include "server/lobby/lobby.h"

#include <map>
#include <utility>

#include "base/bytes.h"
#include "rules/scenario/file/document.h"
#include "rules/scenario/reader.h"
#include "server/access/credentials.h"
#include "server/archive/export.h"
#include "server/jobs/store_jobs.h"
#include "server/lobby/match_request.h"
#include "server/lobby/seat_requests.h"
#include "server/match_log/listing.h"
#include "server/seats/open_seats.h"
#include "server/workshop/catalogue.h"

namespace garrison::server {
namespace {

using Answer = Result<pb::ServerMessage>;
using persistence::Reader;

// Gives the seat whose updates are shown: the key's own if it is that role's, or else the first.
Result<SeatId> check_may_read(const pb::ReadHistory& ask, const MatchLog& log) {
  const pb::Secrets secrets = log.secrets();
  Result<SeatId> own = check_key(secrets, ask.role(), ask.key());
  if (own || !is_role(ask.role())) return own;
  if (log.finished()) {
    GARRISON_TRY(check_may_replay(log, ask.key()));
  } else if (!check_key(secrets, pb::ROLE_UMPIRE, ask.key())) {
    return refuse(pb::Refusal::CODE_FORBIDDEN,
                  "the match is still in play, so only the {} key shows it as that role saw it",
                  name_of(ask.role()));
  }
  return SeatId(ask.role());
}

// An encoded `ServerMessage`, for the updates must stay the bytes that were stored.
Result<std::string> history_page(const pb::ReadHistory& ask, const MatchLog& log) {
  const Result<SeatId> seat = check_may_read(ask, log);
  GARRISON_TRY(seat);
  const std::uint32_t last_seq = log.last_seq(ask.role());
  std::string history;
  if (ask.after_seq() < last_seq) {
    const UpdatePage page = log.page(*seat, ask.after_seq(), last_seq, detail_asked_by(ask));
    for (const std::string& update : page.updates) {
      append_bytes(history, pb::History::kUpdatesFieldNumber, update);
    }
  }
  append_number(history, pb::History::kLastSeqFieldNumber, last_seq);
  std::string frame;
  append_bytes(frame, pb::ServerMessage::kHistoryFieldNumber, history);
  return frame;
}

// Exports, reports and forks may each read a whole log, and so share one lane.
constexpr const char* kWholeLogs = "the finished match";

// Wraps a job so that it is skipped if the request's connection has ended before it starts.
template <typename Job>
auto if_still_wanted(const RequestPtr& request, Job job) {
  return [connection = request->connection(),
          job = std::move(job)](auto&&... given) -> decltype(std::declval<const Job&>()(given...)) {
    if (connection.expired()) return connection_ended();
    return job(given...);
  };
}

template <typename Job>
void answer_in_background(Lobby& lobby, const RequestPtr& request, const std::string& subject,
                          Job job) {
  read_store(lobby.environment.store, subject, if_still_wanted(request, std::move(job)),
             [request](const Answer& answer) { request->answer(answer); });
}

// A scenario file can take seconds to judge, so each address waits only for its own.
template <typename Job, typename Done>
void work_on_file(Lobby& lobby, const RequestPtr& request, Job job, Done done) {
  const std::string lane = "a scenario from " + request->address();
  if (std::cmp_greater_equal(lobby.matches.background_jobs().unfinished(lane),
                             limits::kWaitingScenarios) &&
      !is_this_machine(request->address())) {
    request->answer(refuse(pb::Refusal::CODE_LIMIT,
                           "{} scenario files from one address may wait to be read",
                           limits::kWaitingScenarios));
    return;
  }
  lobby.matches.background_jobs().run(lane, if_still_wanted(request, std::move(job)),
                                      std::move(done));
}

template <typename Done>
void read_match_request(Lobby& lobby, const RequestPtr& request, const pb::CreateMatch& create,
                        Done done) {
  GameCache& games = lobby.matches.games();
  ClubScenarios& club = lobby.club_scenarios;
  if (create.has_file()) {
    work_on_file(
        lobby, request, [&games, &club, create] { return match_from_request(create, games, club); },
        std::move(done));
    return;
  }
  const auto plan = [&games, &club, create](Reader& reader) {
    return create.has_fork() ? fork_from_request(create, reader, games)
                             : match_from_request(create, games, club);
  };
  read_store(lobby.environment.store, create.has_fork() ? kWholeLogs : "the stock scenarios",
             if_still_wanted(request, plan), std::move(done));
}

void answer_list_scenarios(Lobby& lobby, const RequestPtr& request) {
  const auto list = [&club = lobby.club_scenarios,
                     protocol = request->protocol()](Reader&) -> Answer {
    pb::ServerMessage answer;
    const auto add = [&](const ClubScenarios::ByName& scenarios, bool is_clubs) {
      for (const auto& [name, scenario] : scenarios) {
        if (scenario.least_protocol() > protocol) continue;
        pb::ScenarioList::Stock& stock = *answer.mutable_scenarios()->add_scenarios();
        stock.set_name(name);
        *stock.mutable_scenario() = without_secrets(scenario);
        stock.set_club(is_clubs);
      }
    };
    add(stock_by_name(), /*is_clubs=*/false);
    add(club.current(), /*is_clubs=*/true);
    return answer;
  };
  answer_in_background(lobby, request, "the stock scenarios", list);
}

void answer_check_scenario(Lobby& lobby, const RequestPtr& request) {
  const auto check = [file = request->message().check_scenario().file()]() -> Answer {
    GARRISON_TRY(check_scenario_size(file));
    pb::ServerMessage answer;
    *answer.mutable_scenario_checked() = check_scenario_file(file);
    answer.mutable_scenario_checked()->set_text(scenario_text(file).value_or(""));
    return answer;
  };
  work_on_file(lobby, request, check, [request](const Answer& answer) { request->answer(answer); });
}

void answer_create_match(Lobby& lobby, const RequestPtr& request) {
  if (const Result<> allowed = lobby.access_policy.check_may_create(*request); !allowed) {
    request->answer(Refused(allowed.error()));
    return;
  }
  read_match_request(
      lobby, request, request->message().create_match(),
      [&lobby, request](const Result<NewMatch>& match) {
        const auto answer = [request](const Answer& created) { request->answer(created); };
        const Result<> counted =
            match ? lobby.access_policy.count_new_match(*request) : Refused(match.error());
        counted ? create_match(lobby.environment, *match, answer)
                : answer(Refused(counted.error()));
      });
}

void answer_read_catalogue(Lobby& /*lobby*/, const RequestPtr& request) {
  pb::ServerMessage answer;
  *answer.mutable_catalogue() = catalogue();
  request->answer(answer);
}

// The file is judged just as it would be for a match.
void answer_test_balance(Lobby& lobby, const RequestPtr& request) {
  pb::CreateMatch create;
  create.set_file(request->message().test_balance().file());
  read_match_request(lobby, request, create, [&lobby, request](const Result<NewMatch>& match) {
    match ? lobby.balance_tester.start(request, match->game)
          : request->answer(Refused(match.error()));
  });
}

void answer_list_matches(Lobby& lobby, const RequestPtr& request) {
  const auto list = [search = request->message().list_matches()](Reader& reader) {
    return list_matches(reader, ListScope::kArchive, search).map([](pb::MatchList&& matches) {
      pb::ServerMessage answer;
      *answer.mutable_matches() = std::move(matches);
      return answer;
    });
  };
  answer_in_background(lobby, request, "the archive", list);
}

void answer_list_open_seats(Lobby& lobby, const RequestPtr& request) {
  answer_in_background(lobby, request, "the open seats",
                       [base = lobby.environment.public_url](Reader& reader) -> Answer {
                         pb::ServerMessage answer;
                         *answer.mutable_open_seats() = list_open_seats(reader, base);
                         return answer;
                       });
}

void answer_rematch(Lobby& lobby, const RequestPtr& request) {
  lobby.rematches.answer(request);
}

// Anyone may ask, in any role's name, so every replay takes its turn with the spectators.
void answer_read_history(Lobby& lobby, const RequestPtr& request) {
  const pb::ReadHistory& ask = request->message().read_history();
  read_log(
      lobby.environment.store, ask.match(),
      if_still_wanted(request, [ask](const MatchLog& log) { return history_page(ask, log); }),
      [request](const Result<std::string>& frame) { request->answer_encoded(frame); },
      pb::ROLE_SPECTATOR);
}

void answer_with_page(Lobby& lobby, const RequestPtr& request, const ReviewInReport& review) {
  const pb::ExportMatch& ask = request->message().export_match();
  const auto fetch = [ask, review](const MatchLog& log) -> Answer {
    GARRISON_TRY(check_may_replay(log, ask.key()));
    Result<pb::MatchFilePage> page =
        ask.report() ? report_page(log, ask.page(), review) : match_file_page(log, ask.page());
    GARRISON_TRY(page);
    pb::ServerMessage answer;
    *answer.mutable_match_file() = std::move(*page);
    return answer;
  };
  answer_in_background(lobby, request, kWholeLogs, [match = ask.match(), fetch](Reader& reader) {
    return MatchLog::find(reader, match).and_then(fetch);
  });
}

void answer_export_match(Lobby& lobby, const RequestPtr& request) {
  const pb::ExportMatch& ask = request->message().export_match();
  if (!ask.report() || !ask.reviewed()) {
    answer_with_page(lobby, request, std::nullopt);
    return;
  }
  lobby.reviews.fetch(request, ask.match(), ask.key(),
                      [&lobby, request](const Result<pb::Review>& review) {
                        answer_with_page(lobby, request, review);
                      });
}

void answer_review_match(Lobby& lobby, const RequestPtr& request) {
  lobby.reviews.answer(request);
}

}  // namespace

bool answer_in_lobby(Lobby& lobby, const RequestPtr& request) {
  using Message = pb::ClientMessage;
  static const std::map<Message::KindCase, void (*)(Lobby&, const RequestPtr&)> answerers{
      {Message::kListScenarios, answer_list_scenarios},
      {Message::kCheckScenario, answer_check_scenario},
      {Message::kCreateMatch, answer_create_match},
      {Message::kListMatches, answer_list_matches},
      {Message::kReadHistory, answer_read_history},
      {Message::kExportMatch, answer_export_match},
      {Message::kReviewMatch, answer_review_match},
      {Message::kReadCatalogue, answer_read_catalogue},
      {Message::kTestBalance, answer_test_balance},
      {Message::kListOpenSeats, answer_list_open_seats},
      {Message::kRematch, answer_rematch},
      {Message::kSetNotifications, answer_set_notifications},
      {Message::kKeepSeat, answer_keep_seat},
      {Message::kReadSeatList, answer_read_seat_list},
      {Message::kCloseSeatList, answer_close_seat_list},
  };
  const auto found = answerers.find(request->message().kind_case());
  if (found != answerers.end()) found->second(lobby, request);
  return found != answerers.end();
}

}  // namespace garrison::server
