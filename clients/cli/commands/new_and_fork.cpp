#include <fmt/core.h>

#include <filesystem>
#include <limits>
#include <memory>

#include "base/text.h"
#include "clients/cli/arguments/match_options.h"
#include "clients/cli/arguments/match_source.h"
#include "clients/cli/arguments/scenario_file.h"
#include "clients/cli/commands/commands.h"
#include "clients/cli/connection/claiming.h"
#include "clients/cli/connection/connection.h"
#include "clients/cli/connection/key_store.h"
#include "clients/cli/console/json_output.h"
#include "clients/cli/console/output.h"
#include "clients/cli/display/labels.h"
#include "clients/cli/rulings/moments.h"
#include "rules/scenario/reader.h"

namespace garrison::cli {
namespace {

struct NewArguments {
  std::string scenario;
  std::string server = kDefaultServer;
  MatchOptions options;
};

struct ForkArguments {
  MatchLocation origin;
  std::string role = "umpire";
  int moment = 0;
  int turn = 0;
  MatchOptions options;
};

struct MadeLink {
  SeatId seat;
  std::string text;
};

// The players' come first. A server of the first release gives only `links`.
std::vector<MadeLink> links_made(const pb::MatchCreated& created) {
  const pb::Links& links = created.links();
  std::vector<MadeLink> made{{pb::ROLE_RED, links.red()},
                             {pb::ROLE_BLUE, links.blue()},
                             {pb::ROLE_UMPIRE, links.umpire()},
                             {pb::ROLE_SPECTATOR, links.spectator()}};
  for (const pb::SeatLink& seat : created.seats()) {
    if (seat.mate() > 0)
      made.push_back({{or_fail(server::parse_link(seat.link())).role, seat.mate()}, seat.link()});
  }
  std::erase_if(made, [](const MadeLink& link) { return link.text.empty(); });
  std::ranges::sort(made, {}, &MadeLink::seat);
  return made;
}

bool is_to_be_open(SeatId seat, const MatchOptions& options) {
  return std::ranges::any_of(options.open_seats(), [seat](const SeatName& open) {
    return role_of(open.side) == seat.role && open.mate.value_or(seat.mate) == seat.mate;
  });
}

// The match exists by now, so its links are shown even if they cannot be kept.
bool keep_links(const pb::MatchCreated& created, const std::vector<MadeLink>& links) {
  std::vector<std::string> texts(links.size());
  std::ranges::transform(links, texts.begin(), &MadeLink::text);
  try {
    KeyStore::of_this_user().keep_created(created.match(), texts);
    return true;
  } catch (const std::runtime_error& error) {
    Output(stderr).print(
        {{fmt::format("The links are not kept: {}", error.what()), Style::kWarning}});
    return false;
  }
}

void announce(const pb::MatchCreated& created, const std::vector<MadeLink>& links,
              const MatchOptions& options, bool kept) {
  const Output out;
  out.print({Line("Match ").add(created.match(), Style::kBold).add(" is ready."), ""});
  for (const auto& [seat, text] : links) {
    std::vector<std::string> remarks;
    if (options.is_team(seat.role) && seat.mate == 0) remarks.emplace_back("commander");
    if (is_to_be_open(seat, options)) remarks.emplace_back("open to anyone");
    if (created.this_machine_only()) remarks.emplace_back("this machine only");
    Line row = link_row(name_of_seat(seat, options.is_team(seat.role)), seat.role,
                        to_text(or_fail(server::parse_link(text))));
    if (!remarks.empty())
      row.join("  ", {fmt::format("({})", fmt::join(remarks, ", ")), Style::kFaint});
    out.print_whole(row);
  }
  out.print({"",
             Line("Open a link in a browser, or with ")
                 .add("garrison play 'LINK'", Style::kTyped)
                 .add(" or ")
                 .add("garrison watch 'LINK'", Style::kTyped)
                 .add("."),
             "A player's or umpire's link belongs to whoever opens it first."});
  if (kept) out.print({Line().add("garrison links", Style::kTyped).add(" shows them again.")});
  if (!created.this_machine_only()) return;
  const server::Url url =
      or_fail(server::parse_url(or_fail(server::parse_link(links.front().text)).base));
  out.print({"",
             "For links that work across your network, start the server with",
             {"  garrison serve --listen 0.0.0.0:" + url.port, Style::kTyped}});
}

void create_match(pb::CreateMatch create, const std::string& address, const MatchOptions& options) {
  const server::Url url = or_fail(server::parse_url(address));
  options.apply_to(create);
  const bool is_for_club =
      !options.open_seats().empty() ||
      create.red_players() + create.blue_players() + create.deadline_seconds() > 0 ||
      !create.computer_seats().empty();
  pb::ClientMessage request;
  *request.mutable_create_match() = std::move(create);
  request.set_host_key(options.host_key.read());
  const std::unique_ptr<Connection> connection = connect_to(url);
  if (is_for_club) connection->require_club_server("teams, deadlines or open seats");
  const pb::ServerMessage answer = connection->ask(request);
  if (request.host_key().empty() && answer.refusal().text().ends_with("host key")) {
    throw Failure(answer.refusal().text() + "; give it with --host-key or --host-key-file");
  }
  if (answer.has_refusal()) fail(answer.refusal());
  const pb::MatchCreated& created = answer.match_created();
  const std::vector<MadeLink> links = links_made(created);
  if (links.empty()) throw Failure("the server made no links");

  const bool kept = keep_links(created, links);
  for (const auto& [seat, text] : links) {
    if (!is_to_be_open(seat, options)) continue;
    const server::Link link = or_fail(server::parse_link(text));
    pb::ClientMessage open;
    addressed(open.mutable_open_seat(), link).set_secret(link.secret);
    connection->require(open);
  }
  if (options.json) {
    print_json(to_json(created));
  } else {
    announce(created, links, options, kept);
  }
}

// A file of that name wins. A mistyped name is bad input even when no server answers.
bool is_servers_own(const NewArguments& arguments) {
  std::error_code unreadable;
  if (std::filesystem::exists(arguments.scenario, unreadable)) return false;
  pb::ClientMessage request;
  request.mutable_list_scenarios();
  try {
    const pb::ServerMessage answer = connect_to(arguments.server)->require(request);
    return std::ranges::any_of(answer.scenarios().scenarios(), [&](const auto& offered) {
      return folded(offered.name()) == folded(arguments.scenario);
    });
  } catch (const Failure&) {
    return false;
  }
}

void new_match(const NewArguments& arguments) {
  pb::CreateMatch create;
  if (names_a_file(arguments.scenario) && !is_servers_own(arguments)) {
    create.set_file(scenario_file(arguments.scenario));
    print_warnings(check_scenario_file(create.file()), arguments.scenario);
  } else {
    create.set_stock(arguments.scenario);
  }
  create_match(create, arguments.server, arguments.options);
}

std::uint32_t start_of_turn(MatchLocation& origin, Role role, int turn) {
  Moments moments;
  for (const pb::Update& update :
       origin.open()->updates(origin.match, role, server::Detail::kPlain))
    moments.note(update);
  const std::optional<std::uint32_t> seq = moments.start_of_turn(turn);
  if (!seq) throw BadInput(fmt::format("the match never reached turn {}", turn));
  return *seq;
}

void fork_match(ForkArguments& arguments) {
  if (arguments.moment == 0 && arguments.turn == 0)
    throw BadInput("say where to start, with --turn or --at");
  MatchLocation& origin = arguments.origin;
  origin.take_link();
  if (origin.server.empty()) origin.server = kDefaultServer;
  const Role role = role_named(arguments.role).value_or(pb::ROLE_UMPIRE);
  pb::CreateMatch create;
  pb::Fork& fork = *create.mutable_fork();
  fork.set_key(origin.key_for(role));
  fork.set_match(origin.match);
  fork.set_role(role);
  fork.set_seq(arguments.turn > 0 ? start_of_turn(origin, role, arguments.turn)
                                  : static_cast<std::uint32_t>(arguments.moment));
  create_match(create, origin.server, arguments.options);
}

}  // namespace

Command new_command() {
  const auto arguments = std::make_shared<NewArguments>();
  return {.name = "new",
          .summary = "Make a match, and print a link for each role",
          .parameters = arguments->options.added_to(
              {{.name = "SCENARIO",
                .into = &arguments->scenario,
                .help = "A stock name, one of the server's own, or a TOML file",
                .required = true},
               {.name = "--server",
                .into = &arguments->server,
                .help = "Where to make it",
                .value = "URL"}},
              HostKey::Variables::kRead),
          .run = [arguments] { new_match(*arguments); }};
}

Command fork_command() {
  constexpr Parameter::Range kFromOne{1, std::numeric_limits<int>::max()};
  const auto arguments = std::make_shared<ForkArguments>();
  return {.name = "fork",
          .summary = "Make a match from any moment of a finished one",
          .parameters = arguments->options.added_to(
              {{.name = "MATCH",
                .into = &arguments->origin.match,
                .help = "Its id, or one of its links",
                .required = true},
               {.name = "--server",
                .into = &arguments->origin.server,
                .help = std::string("Where it is; by default the link's, or ") + kDefaultServer,
                .value = "URL"},
               {.name = "--turn",
                .into = &arguments->turn,
                .help = "Start as this turn began",
                .value = "N",
                .range = kFromOne},
               {.name = "--at",
                .into = &arguments->moment,
                .help = "Start after this update, as the replay's `fork` gives it",
                .value = "N",
                .range = kFromOne,
                .excludes = "--turn"},
               {.name = "--as",
                .into = &arguments->role,
                .help = "Whose updates --at counts",
                .choices = role_names()}},
              // A link may name anyone's server, which must not be sent a key unasked.
              HostKey::Variables::kIgnored),
          .run = [arguments] { fork_match(*arguments); }};
}

}  // namespace garrison::cli
