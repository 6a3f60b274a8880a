#include "clients/cli/commands/commands.h"
#include "clients/cli/connection/claiming.h"
#include "clients/cli/connection/connection.h"
#include "clients/cli/console/json_output.h"
#include "clients/cli/console/output.h"
#include "clients/cli/display/labels.h"
#include "clients/cli/display/match_setup.h"
#include "clients/cli/display/match_summaries.h"
#include "clients/cli/match/seat_names.h"

namespace garrison::cli {
namespace {

struct RematchArguments {
  std::string link;
  bool json = false;
};

struct OpenArguments {
  std::string link;
  std::string server = kDefaultServer;
  bool withdraw = false;
  bool json = false;
};

pb::ServerMessage ask_club_server(const std::string& address, const pb::ClientMessage& request,
                                  std::string_view what) {
  const std::unique_ptr<Connection> connection = connect_to(address);
  connection->require_club_server(what);
  return connection->require(request);
}

void ask_for_rematch(const RematchArguments& arguments) {
  const server::Link given = or_fail(server::parse_link(arguments.link));
  const server::Link seat = given.role == pb::ROLE_SPECTATOR ? given : seat_claimed_with(given);
  pb::ClientMessage request;
  addressed(request.mutable_rematch(), seat).set_key(seat.secret);
  server::Link link = or_fail(
      server::parse_link(ask_club_server(seat.base, request, "a rematch").rematch_link().link()));
  // This address reaches the server, as one made behind a tunnel may not.
  link.base = seat.base;
  if (arguments.json) {
    print_json(link_as_json(link.match, name_of(link.role), to_text(link)));
    return;
  }
  const Output out;
  out.print(
      {fmt::format("You are {} in the rematch. The others are told, and need no link from you.",
                   name_of(link.role))});
  out.print_whole(
      {fmt::format("garrison {} '{}'", side_of(link.role) ? "play" : "watch", to_text(link)),
       Style::kTyped});
}

void list_as_open(const OpenArguments& arguments) {
  const server::Link link = or_fail(server::parse_link(arguments.link));
  pb::ClientMessage request;
  addressed(request.mutable_open_seat(), link).set_secret(link.secret);
  request.mutable_open_seat()->set_withdraw(arguments.withdraw);
  ask_club_server(link.base, request, "open seats");
  if (arguments.json) {
    print_json(fmt::format(R"({{"match":"{}","role":"{}","open":{}}})", link.match,
                           name_of(link.role), !arguments.withdraw));
  } else {
    Output().print(
        {arguments.withdraw
             ? "The seat is off the list. Whoever has copied its link can still claim it."
             : "The seat is on the server's front page, for anyone to take."});
  }
}

void print_open_match(const pb::OpenSeats::OfMatch& match) {
  const Output out;
  const pb::MatchSummary& summary = match.summary();
  Line heading = Line(summary.title(), Style::kBold).join(": ", sides_of(summary));
  if (summary.clock_seconds() > 0)
    heading.add(
        fmt::format("  {} for each {}", time_left(summary.clock_seconds() * std::int64_t{1000}),
                    summary.deadline() ? "go" : "side"),
        Style::kFaint);
  out.print({heading});
  for (const pb::SeatLink& seat : match.seats()) {
    const Role role = or_fail(server::parse_link(seat.link())).role;
    const bool in_team = std::ranges::count(summary.mates(), role, &pb::Seat::role) > 0;
    out.print_whole(link_row(name_of_seat({role, seat.mate()}, in_team), role, seat.link()));
  }
}

void show_open_seats(const OpenArguments& arguments) {
  if (arguments.withdraw) throw BadInput("--withdraw needs the seat's link");
  pb::ClientMessage request;
  request.mutable_list_open_seats();
  const pb::OpenSeats open = ask_club_server(arguments.server, request, "open seats").open_seats();
  if (open.matches().empty() && !arguments.json) Output().print({"No seat is open there."});
  for (const pb::OpenSeats::OfMatch& match : open.matches())
    arguments.json ? print_json(to_json(match)) : print_open_match(match);
}

}  // namespace

Command rematch_command() {
  const auto arguments = std::make_shared<RematchArguments>();
  return {.name = "rematch",
          .summary = "Offer or take up a rematch of a finished match, with sides swapped",
          .parameters = {{.name = "LINK",
                          .into = &arguments->link,
                          .help = "The link that you played or watched it with",
                          .required = true},
                         json_flag(&arguments->json)},
          .run = [arguments] { ask_for_rematch(*arguments); }};
}

Command open_command() {
  const auto arguments = std::make_shared<OpenArguments>();
  return {.name = "open",
          .summary = "Show the seats that anyone may take, or list one",
          .parameters = {{.name = "LINK",
                          .into = &arguments->link,
                          .help = "A player's link that nobody has claimed, to list it"},
                         {.name = "--withdraw",
                          .into = &arguments->withdraw,
                          .help = "Take that link off the list"},
                         {.name = "--server",
                          .into = &arguments->server,
                          .help = "Whose list to show",
                          .value = "URL",
                          .excludes = "LINK"},
                         json_flag(&arguments->json)},
          .run = [arguments] {
            arguments->link.empty() ? show_open_seats(*arguments) : list_as_open(*arguments);
          }};
}

}  // namespace garrison::cli
