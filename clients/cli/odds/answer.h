#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "clients/cli/text/line.h"

// How the subcommands of `garrison odds` answer.
namespace garrison::cli {

// One outcome and its chance.
struct OutcomeChance {
  std::string_view json_key;
  std::string_view words;
  double chance = 0;
};
using OutcomeChances = std::vector<OutcomeChance>;

// "a":0.5,"b":0.5
std::string json_members(const OutcomeChances& outcomes);
// A bar for each outcome, to the width of standard output.
Text chart_of(const std::string& label, const OutcomeChances& outcomes);
// Prints one JSON object, or else the chart.
void print_answer(const std::string& label, const OutcomeChances& outcomes, bool json);

}  // namespace garrison::cli
