#include <algorithm>
#include <ctime>
#include <iomanip>
#include <memory>
#include <sstream>

#include "base/unicode.h"
#include "clients/cli/arguments/match_source.h"
#include "clients/cli/commands/commands.h"
#include "clients/cli/connection/connection.h"
#include "clients/cli/console/json_output.h"
#include "clients/cli/console/output.h"
#include "clients/cli/display/match_summaries.h"
#include "server/archive/archive.h"

namespace garrison::cli {
namespace {

struct MatchesArguments {
  MatchLocation location;
  std::string player;
  std::string scenario;
  std::string from;
  std::string until;
  bool json = false;
};

// Midnight, in the local time zone, so many days after the date; 0 if none is given.
std::int64_t midnight_ms(const std::string& date, int days_later, std::string_view option) {
  if (date.empty()) return 0;
  std::tm day{};
  std::istringstream text(date);
  text >> std::get_time(&day, "%Y-%m-%d");
  const std::chrono::year_month_day read{std::chrono::year(day.tm_year + 1900),
                                         std::chrono::month(day.tm_mon + 1),
                                         std::chrono::day(day.tm_mday)};
  if (!text || text.peek() != EOF || !read.ok())
    throw BadInput(fmt::format("{} takes a date such as 2026-03-14", option));
  day.tm_mday += days_later;
  day.tm_isdst = -1;
  return std::int64_t{1000} * std::mktime(&day);
}

pb::ListMatches search_in(const MatchesArguments& arguments) {
  if (!count_characters(arguments.player + arguments.scenario))
    throw BadInput("--player and --scenario must be UTF-8 text");
  pb::ListMatches search;
  search.set_player(arguments.player);
  search.set_scenario(arguments.scenario);
  search.set_from_ms(midnight_ms(arguments.from, 0, "--from"));
  search.set_until_ms(midnight_ms(arguments.until, 1, "--until"));
  return search;
}

std::function<pb::MatchList(const pb::ListMatches&)> pages_of(const MatchLocation& place,
                                                              bool searches) {
  if (place.server.empty()) {
    return [archive = or_fail(server::Archive::open(store_named(place.db)))](
               const pb::ListMatches& search) { return archive.matches(search); };
  }
  const std::shared_ptr<Connection> connection = connect_to(place.server);
  if (searches) connection->require_club_server("a search");
  return [connection](const pb::ListMatches& search) {
    pb::ClientMessage request;
    *request.mutable_list_matches() = search;
    return connection->require(request).matches();
  };
}

void list_matches(const MatchesArguments& arguments) {
  pb::ListMatches search = search_in(arguments);
  const bool searches = search.ByteSizeLong() > 0;
  const auto read_page = pages_of(arguments.location, searches);
  std::vector<Row> rows;
  do {
    const pb::MatchList page = read_page(search);
    search.set_page(page.next_page());
    for (const pb::MatchSummary& match : page.matches()) {
      if (arguments.json) {
        print_json(to_json(match, Defaults::kShown));
        continue;
      }
      rows.push_back({{match.match(), Style::kTyped},
                      local_date(match.created_ms()),
                      match.title(),
                      sides_of(match),
                      result_of(match)});
    }
  } while (!search.page().empty());
  if (arguments.json) return;
  const Output out;
  if (rows.empty()) {
    out.print({searches                            ? "No match fits that search."
               : arguments.location.server.empty() ? "The store holds no matches."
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
          .parameters = arguments->location.added_to(
              {{.name = "--player",
                .into = &arguments->player,
                .help = "Only those with this player: a name, or one word of it",
                .value = "NAME"},
               {.name = "--scenario",
                .into = &arguments->scenario,
                .help = "Only this scenario's: its name, its title or one word of that",
                .value = "NAME"},
               {.name = "--from",
                .into = &arguments->from,
                .help = "Only those that ended on this day or later: 2026-03-14",
                .value = "DATE"},
               {.name = "--until",
                .into = &arguments->until,
                .help = "Only those that ended on this day or earlier",
                .value = "DATE"},
               json_flag(&arguments->json)}),
          .run = [arguments] { list_matches(*arguments); }};
}

}  // namespace garrison::cli
