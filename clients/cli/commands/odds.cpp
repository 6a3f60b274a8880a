#include "clients/cli/commands/odds.h"

#include <fmt/format.h>

#include "clients/cli/commands/commands.h"
#include "clients/cli/display/output.h"
#include "clients/cli/display/story.h"

namespace garrison::cli {

std::string json_members(const Figures& figures) {
  std::vector<std::string> members;
  for (const Figure& figure : figures)
    members.push_back(fmt::format(R"("{}":{:.12g})", figure.key, figure.chance));
  return fmt::to_string(fmt::join(members, ","));
}

Text chart_of(const std::string& label, const Figures& figures) {
  pb::Odds odds;
  odds.set_label(label);
  for (const Figure& figure : figures) {
    pb::Odds::Chance& chance = *odds.add_chances();
    chance.set_outcome(std::string(figure.words));
    chance.set_probability(figure.chance);
  }
  return describe(odds, Output().size().columns);
}

Command odds_command() {
  return {.name = "odds",
          .summary = "Work out exact odds, with the code that resolves orders",
          .subcommands = {town_command(), shot_command(), door_command(), batter_command()}};
}

}  // namespace garrison::cli
