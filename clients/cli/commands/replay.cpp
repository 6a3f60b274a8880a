#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/shelf.h"
#include "clients/cli/connection/connection.h"
#include "clients/cli/display/labels.h"
#include "clients/cli/seat/replayer.h"
#include "server/archive/archive.h"

namespace garrison::cli {
namespace {

struct ArchiveArguments {
  std::string role;
  ShelfChoice shelf;
  bool json = false;
};

Line army_and_player(const pb::MatchSummary& match, Side side) {
  Line line(side == kRed ? match.red_army() : match.blue_army(), ink_of(side));
  const auto seat = std::ranges::find(match.seats(), role_of(side), &pb::Seat::role);
  if (seat != match.seats().end() && !seat->name().empty()) line.add(" (" + seat->name() + ")");
  return line;
}

Line result_of(const pb::MatchSummary& match) {
  if (!match.finished()) return {"in play", Ink::kFaint};
  const pb::Outcome& outcome = match.outcome();
  if (outcome.winner() == kPublic)
    return fmt::format("drawn {}-{}", outcome.red().total(), outcome.blue().total());
  Line line(fmt::format("{} won", name_of(role_of(outcome.winner()))), ink_of(outcome.winner()));
  if (outcome.cause() == pb::Outcome::CAUSE_LAST_TURN) {
    return line.add(fmt::format(" {}-{}", outcome.red().total(), outcome.blue().total()));
  }
  return line.add(", " + enum_words(pb::Outcome::Cause_Name(outcome.cause())));
}

std::function<pb::MatchList(const std::string& page)> pages_of(const ShelfChoice& place) {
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

void list_matches(const ArchiveArguments& arguments) {
  const auto read_page = pages_of(arguments.shelf);
  std::vector<Row> rows;
  pb::MatchList page;
  do {
    page = read_page(page.next_page());
    for (const pb::MatchSummary& match : page.matches()) {
      if (arguments.json) {
        print_json(to_json(match, Defaults::kShown));
        continue;
      }
      rows.push_back({{match.match(), Ink::kTyped},
                      local_time(match.created_ms()).substr(0, 10),
                      match.title(),
                      army_and_player(match, kRed).join(" v ", army_and_player(match, kBlue)),
                      result_of(match)});
    }
  } while (!page.next_page().empty());
  if (arguments.json) return;
  const Output out;
  if (rows.empty()) {
    out.print({arguments.shelf.server.empty() ? "The store holds no matches."
                                              : "No match has finished there."});
    return;
  }
  out.print(
      tabulated({"Match", "Begun", "Scenario", "Sides", "Result"}, rows, out.table_columns()));
}

void replay_match(ArchiveArguments& arguments) {
  const std::unique_ptr<Shelf> shelf = arguments.shelf.open();
  const std::optional<server::Link>& link = arguments.shelf.link;
  const Role role = role_named(arguments.role).value_or(link ? link->role : pb::ROLE_UMPIRE);
  const History history = [&](Role as) { return shelf->updates(arguments.shelf.match, as); };
  if (!arguments.json) {
    Replayer(history, role).run();
    return;
  }
  for (const pb::Update& update : history(role)) {
    pb::ServerMessage message;
    *message.mutable_update() = update;
    print_json(to_json(message));
  }
}

}  // namespace

Command matches_command() {
  const auto arguments = std::make_shared<ArchiveArguments>();
  return {.name = "matches",
          .summary = "List the matches in a store, or those finished on a server",
          .parameters = arguments->shelf.after({json_flag(&arguments->json)}),
          .run = [arguments] { list_matches(*arguments); }};
}

Command replay_command() {
  const auto arguments = std::make_shared<ArchiveArguments>();
  return {.name = "replay",
          .summary = "Step through a match as any role saw it",
          .parameters =
              arguments->shelf.around_match({{.name = "--as",
                                              .into = &arguments->role,
                                              .help = "By default the umpire, or the link's role",
                                              .choices = role_names()},
                                             json_flag(&arguments->json)}),
          .run = [arguments] { replay_match(*arguments); }};
}

}  // namespace garrison::cli
