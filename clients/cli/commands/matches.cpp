#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>
#include <memory>

#include "clients/cli/arguments/match_source.h"
#include "clients/cli/commands/commands.h"
#include "clients/cli/connection/connection.h"
#include "clients/cli/console/json_output.h"
#include "clients/cli/console/output.h"
#include "clients/cli/display/labels.h"
#include "server/archive/archive.h"

namespace garrison::cli {
namespace {

struct MatchesArguments {
  MatchLocation location;
  bool json = false;
};

// "2026-03-14", in the local time zone.
std::string local_date(std::int64_t epoch_ms) {
  const std::time_t seconds = epoch_ms / 1000;
  std::tm date{};
  localtime_r(&seconds, &date);
  return fmt::format("{:%Y-%m-%d}", date);
}

Line army_and_player(const pb::MatchSummary& match, Side side) {
  Line line(side == kRed ? match.red_army() : match.blue_army(), style_of(side));
  const auto seat = std::ranges::find(match.seats(), role_of(side), &pb::Seat::role);
  if (seat != match.seats().end() && !seat->name().empty()) line.add(" (" + seat->name() + ")");
  return line;
}

Line result_of(const pb::MatchSummary& match) {
  if (!match.finished()) return {"in play", Style::kFaint};
  const pb::Outcome& outcome = match.outcome();
  if (outcome.cause() == pb::Outcome::CAUSE_SET_ASIDE) return {"set aside", Style::kWarning};
  if (outcome.winner() == kPublic)
    return fmt::format("drawn {}-{}", outcome.red().total(), outcome.blue().total());
  Line line(fmt::format("{} won", name_of(role_of(outcome.winner()))), style_of(outcome.winner()));
  if (outcome.cause() == pb::Outcome::CAUSE_LAST_TURN) {
    return line.add(fmt::format(" {}-{}", outcome.red().total(), outcome.blue().total()));
  }
  return line.add(", " + enum_words(pb::Outcome::Cause_Name(outcome.cause())));
}

std::function<pb::MatchList(const std::string& page)> pages_of(const MatchLocation& place) {
  if (place.server.empty()) {
    return [archive = or_fail(server::Archive::open(store_named(place.db)))](
               const std::string& page) { return archive.matches(page); };
  }
  const std::shared_ptr<Connection> connection =
      connect_to(or_fail(server::parse_url(place.server)));
  return [connection](const std::string& page) {
    pb::ClientMessage request;
    request.mutable_list_matches()->set_page(page);
    return connection->require(request).matches();
  };
}

void list_matches(const MatchesArguments& arguments) {
  const auto read_page = pages_of(arguments.location);
  std::vector<Row> rows;
  pb::MatchList page;
  do {
    page = read_page(page.next_page());
    for (const pb::MatchSummary& match : page.matches()) {
      if (arguments.json) {
        print_json(to_json(match, Defaults::kShown));
        continue;
      }
      rows.push_back({{match.match(), Style::kTyped},
                      local_date(match.created_ms()),
                      match.title(),
                      army_and_player(match, kRed).join(" v ", army_and_player(match, kBlue)),
                      result_of(match)});
    }
  } while (!page.next_page().empty());
  if (arguments.json) return;
  const Output out;
  if (rows.empty()) {
    out.print({arguments.location.server.empty() ? "The store holds no matches."
                                                 : "No match has finished there."});
    return;
  }
  out.print(
      tabulated({"Match", "Begun", "Scenario", "Sides", "Result"}, rows, out.table_columns()));
}

}  // namespace

Command matches_command() {
  const auto arguments = std::make_shared<MatchesArguments>();
  return {.name = "matches",
          .summary = "List the matches in a store, or those finished on a server",
          .parameters = arguments->location.added_to({json_flag(&arguments->json)}),
          .run = [arguments] { list_matches(*arguments); }};
}

}  // namespace garrison::cli
