#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "clients/cli/command_line.h"
#include "clients/cli/display/line.h"
#include "rules/table/house_rules.h"

// What the subcommands of `odds` share.
namespace garrison::cli {

Command town_command();
Command shot_command();
Command door_command();
Command batter_command();

struct Figure {
  // In JSON.
  std::string_view key;
  std::string_view words;
  double chance = 0;
};
using Figures = std::vector<Figure>;

// "a":0.5,"b":0.5
std::string json_members(const Figures& figures);
Text chart_of(const std::string& label, const Figures& figures);

template <typename Rules>
Rules standard_rules() {
  return house_rules_of<Rules>(pb::Scenario{});
}

}  // namespace garrison::cli
