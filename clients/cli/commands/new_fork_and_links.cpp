#include <fmt/core.h>

#include <limits>
#include <memory>

#include "base/json.h"
#include "clients/cli/arguments/host_key.h"
#include "clients/cli/arguments/match_source.h"
#include "clients/cli/arguments/scenario_file.h"
#include "clients/cli/arguments/time_span.h"
#include "clients/cli/commands/commands.h"
#include "clients/cli/connection/connection.h"
#include "clients/cli/connection/key_store.h"
#include "clients/cli/console/json_output.h"
#include "clients/cli/console/output.h"
#include "clients/cli/rulings/moments.h"
#include "rules/scenario/reader.h"

namespace garrison::cli {
namespace {

// The options that `new` and `fork` share.
struct MatchOptions {
  bool no_umpire = false;
  bool unlisted = false;
  std::string clock;
  std::string computer;
  HostKey host_key;
  bool json = false;
};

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

struct LinksArguments {
  std::string match;
  bool json = false;
};

void print_link(const Output& out, const server::Link& link, const std::string& remark) {
  out.print_whole(Line(fmt::format("  {:<10}", name_of(link.role)), style_of(link.role))
                      .add(to_text(link))
                      .join("  ", {remark, Style::kFaint}));
}

// The match exists by now, so its links are shown even if they cannot be kept.
bool keep_links(const pb::MatchCreated& created, const std::vector<std::string>& links) {
  try {
    KeyStore::of_this_user().keep_created(created.match(), links);
    return true;
  } catch (const std::runtime_error& error) {
    Output(stderr).print(
        {{fmt::format("The links are not kept: {}", error.what()), Style::kWarning}});
    return false;
  }
}

void announce(const pb::MatchCreated& created, const std::vector<std::string>& links, bool kept) {
  const Output out;
  out.print({Line("Match ").add(created.match(), Style::kBold).add(" is ready."), ""});
  for (const std::string& link : links) {
    print_link(out, or_fail(server::parse_link(link)),
               created.this_machine_only() ? "(this machine only)" : "");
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
      or_fail(server::parse_url(or_fail(server::parse_link(links.front())).base));
  out.print({"",
             "For links that work across your network, start the server with",
             {"  garrison serve --listen 0.0.0.0:" + url.port, Style::kTyped}});
}

std::vector<Parameter> with_match_options(std::vector<Parameter> parameters, MatchOptions& options,
                                          HostKey::Variables variables) {
  parameters.insert(parameters.end(),
                    {{.name = "--no-umpire",
                      .into = &options.no_umpire,
                      .help = "Make no link that shows both sides' secrets"},
                     {.name = "--computer",
                      .into = &options.computer,
                      .help = "Have the server play red or blue",
                      .value = "SIDE"},
                     {.name = "--clock",
                      .into = &options.clock,
                      .help = "Each side's time for the whole match: 45m, 2h or 14d",
                      .value = "TIME"},
                     {.name = "--unlisted",
                      .into = &options.unlisted,
                      .help = "Let only its links reach its replay"},
                     json_flag(&options.json)});
  return options.host_key.added_to(std::move(parameters), variables);
}

Side computers_side(const std::string& word) {
  const std::optional<Side> side = side_of(role_named(word).value_or(pb::ROLE_UMPIRE));
  if (!side) throw BadInput("--computer takes red or blue");
  return *side;
}

void create_match(pb::CreateMatch create, const std::string& address, const MatchOptions& options) {
  const server::Url url = or_fail(server::parse_url(address));
  create.set_no_umpire(options.no_umpire);
  create.set_unlisted(options.unlisted);
  if (!options.clock.empty()) create.set_clock_seconds(seconds_in(options.clock, "--clock"));
  if (!options.computer.empty())
    create.mutable_computer()->set_side(computers_side(options.computer));
  pb::ClientMessage request;
  *request.mutable_create_match() = std::move(create);
  request.set_host_key(options.host_key.read());
  const pb::ServerMessage answer = connect_to(url)->ask(request);
  if (request.host_key().empty() && answer.refusal().text().ends_with("host key")) {
    throw Failure(answer.refusal().text() + "; give it with --host-key or --host-key-file");
  }
  if (answer.has_refusal()) fail(answer.refusal());
  const pb::MatchCreated& created = answer.match_created();
  const pb::Links& made = created.links();
  std::vector<std::string> links{made.red(), made.blue(), made.umpire(), made.spectator()};
  std::erase(links, "");
  if (links.empty()) throw Failure("the server made no links");

  const bool kept = keep_links(created, links);
  if (options.json) {
    print_json(to_json(created));
  } else {
    announce(created, links, kept);
  }
}

void new_match(const NewArguments& arguments) {
  pb::CreateMatch create;
  if (names_a_file(arguments.scenario)) {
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

void list_links(const LinksArguments& arguments) {
  const KeyStore key_store = KeyStore::of_this_user();
  std::vector<std::string> matches = key_store.matches();
  if (!arguments.match.empty()) {
    if (key_store.links(arguments.match).empty())
      throw BadInput("no links are kept here for match " + arguments.match);
    matches = {arguments.match};
  }
  const Output out;
  if (matches.empty() && !arguments.json)
    out.print({"No match has been made or joined from here."});
  for (const std::string& match : matches) {
    const std::vector<server::Link> links = key_store.links(match);
    if (!arguments.json && !links.empty()) out.print({Line("Match ").add(match, Style::kBold)});
    for (const server::Link& link : links) {
      if (arguments.json) {
        print_json(fmt::format(R"({{"match":"{}","role":"{}","link":{},"private":{}}})", match,
                               name_of(link.role), json_string(to_text(link)), link.is_private));
      } else {
        print_link(out, link, link.is_private ? "(your seat; send it to nobody)" : "");
      }
    }
  }
}

}  // namespace

Command new_command() {
  const auto arguments = std::make_shared<NewArguments>();
  return {.name = "new",
          .summary = "Make a match, and print a link for each role",
          .parameters = with_match_options({{.name = "SCENARIO",
                                             .into = &arguments->scenario,
                                             .help = "A stock name, or a TOML file",
                                             .required = true},
                                            {.name = "--server",
                                             .into = &arguments->server,
                                             .help = "Where to make it",
                                             .value = "URL"}},
                                           arguments->options, HostKey::Variables::kRead),
          .run = [arguments] { new_match(*arguments); }};
}

Command fork_command() {
  constexpr Parameter::Range kFromOne{1, std::numeric_limits<int>::max()};
  const auto arguments = std::make_shared<ForkArguments>();
  return {.name = "fork",
          .summary = "Make a match from any moment of a finished one",
          .parameters = with_match_options(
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
              arguments->options, HostKey::Variables::kIgnored),
          .run = [arguments] { fork_match(*arguments); }};
}

Command links_command() {
  const auto arguments = std::make_shared<LinksArguments>();
  return {.name = "links",
          .summary = "Show the links of the matches made or joined from here",
          .parameters = {{.name = "MATCH", .into = &arguments->match, .help = "Only this match's"},
                         json_flag(&arguments->json)},
          .run = [arguments] { list_links(*arguments); }};
}

}  // namespace garrison::cli
