#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace garrison {

// A scenario built into the program.
struct StockScenario {
  std::string_view name;
  // The scenario's TOML text.
  std::string_view file;
};

// Every stock scenario, in order of name.
std::vector<StockScenario> stock_scenarios();
std::optional<StockScenario> stock_scenario(std::string_view name);

}  // namespace garrison
