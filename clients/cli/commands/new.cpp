#include <fmt/core.h>

#include <memory>

#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/scenario_file.h"
#include "clients/cli/connection/connection.h"
#include "clients/cli/connection/keyring.h"
#include "clients/cli/display/output.h"

namespace garrison::cli {
namespace {

struct NewArguments {
  std::string scenario;
  std::string server = "http://127.0.0.1:8080";
  bool no_umpire = false;
  bool json = false;
};

struct LinksArguments {
  std::string match;
  bool json = false;
};

void print_link(const Output& out, const server::Link& link, const std::string& remark) {
  out.print_whole(Line(fmt::format("  {:<10}", name_of(link.role)), ink_of(link.role))
                      .add(to_text(link))
                      .join("  ", {remark, Ink::kFaint}));
}

// The match exists by now, so its links are shown even if they cannot be kept.
bool keep_links(const pb::MatchCreated& created, const std::vector<std::string>& links) {
  try {
    Keyring::of_this_user().keep_created(created.match(), links);
    return true;
  } catch (const std::runtime_error& error) {
    Output(stderr).print(
        {{fmt::format("The links are not kept: {}", error.what()), Ink::kWarning}});
    return false;
  }
}

void announce(const pb::MatchCreated& created, const std::vector<std::string>& links, bool kept) {
  const Output out;
  out.print({Line("Match ").add(created.match(), Ink::kBold).add(" is ready."), ""});
  for (const std::string& link : links) {
    print_link(out, or_fail(server::parse_link(link)),
               created.this_machine_only() ? "(this machine only)" : "");
  }
  out.print({"",
             Line("Open a link in a browser, or with ")
                 .add("garrison play 'LINK'", Ink::kTyped)
                 .add(" or ")
                 .add("garrison watch 'LINK'", Ink::kTyped)
                 .add("."),
             "A player's or umpire's link belongs to whoever opens it first."});
  if (kept) out.print({Line().add("garrison links", Ink::kTyped).add(" shows them again.")});
  if (!created.this_machine_only()) return;
  const server::Url url =
      or_fail(server::parse_url(or_fail(server::parse_link(links.front())).base));
  out.print({"",
             "For links that work across your network, start the server with",
             {"  garrison serve --listen 0.0.0.0:" + url.port, Ink::kTyped}});
}

void create_match(const NewArguments& arguments) {
  const server::Url url = or_fail(server::parse_url(arguments.server));
  pb::ClientMessage request;
  pb::CreateMatch& create = *request.mutable_create_match();
  create.set_no_umpire(arguments.no_umpire);
  if (names_a_file(arguments.scenario)) {
    create.set_file(scenario_file(arguments.scenario));
  } else {
    create.set_stock(arguments.scenario);
  }
  const pb::MatchCreated created = connect_to(url)->require(request).match_created();
  const pb::Links& made = created.links();
  std::vector<std::string> links{made.red(), made.blue(), made.umpire(), made.spectator()};
  std::erase(links, "");
  if (links.empty()) throw Failure("the server made no links");

  const bool kept = keep_links(created, links);
  if (arguments.json) {
    print_json(to_json(created));
  } else {
    announce(created, links, kept);
  }
}

void list_links(const LinksArguments& arguments) {
  const Keyring keyring = Keyring::of_this_user();
  std::vector<std::string> matches = keyring.matches();
  if (!arguments.match.empty()) {
    if (keyring.links(arguments.match).empty())
      throw BadInput("no links are kept here for match " + arguments.match);
    matches = {arguments.match};
  }
  const Output out;
  if (matches.empty() && !arguments.json)
    out.print({"No match has been made or joined from here."});
  for (const std::string& match : matches) {
    const std::vector<server::Link> links = keyring.links(match);
    if (!arguments.json && !links.empty()) out.print({Line("Match ").add(match, Ink::kBold)});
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
          .parameters = {{.name = "SCENARIO",
                          .into = &arguments->scenario,
                          .help = "A stock name, or a TOML file",
                          .required = true},
                         {.name = "--server",
                          .into = &arguments->server,
                          .help = "Where to make it",
                          .value = "URL"},
                         {.name = "--no-umpire",
                          .into = &arguments->no_umpire,
                          .help = "Make no link that shows both sides' secrets"},
                         json_flag(&arguments->json)},
          .run = [arguments] { create_match(*arguments); }};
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
