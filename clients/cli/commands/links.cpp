#include <fmt/core.h>

#include <memory>

#include "base/json.h"
#include "clients/cli/commands/commands.h"
#include "clients/cli/connection/key_store.h"
#include "clients/cli/console/json_output.h"
#include "clients/cli/console/output.h"
#include "clients/cli/display/labels.h"
#include "clients/cli/system/failure.h"

namespace garrison::cli {
namespace {

struct LinksArguments {
  std::string match;
  bool json = false;
};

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
        Line row = link_row(name_of(link.role), link.role, to_text(link));
        if (link.is_private) row.join("  ", {"(your seat; send it to nobody)", Style::kFaint});
        out.print_whole(row);
      }
    }
  }
}

}  // namespace

Command links_command() {
  const auto arguments = std::make_shared<LinksArguments>();
  return {.name = "links",
          .summary = "Show the links of the matches made or joined from here",
          .parameters = {{.name = "MATCH", .into = &arguments->match, .help = "Only this match's"},
                         json_flag(&arguments->json)},
          .run = [arguments] { list_links(*arguments); }};
}

}  // namespace garrison::cli
