#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "rules/scenario/reader.h"
#include "rules/scenario/stock.h"

namespace garrison {

// Debug and sanitizer builds run many times slower, so they play fewer matches, checked as closely.
#ifdef NDEBUG
inline constexpr int kEffort = 4;
#else
inline constexpr int kEffort = 1;
#endif

// The parameters of a suite that runs on every stock scenario.
inline auto every_stock_scenario() {
  std::vector<std::string> names;
  for (const StockScenario& stock : stock_scenarios()) names.emplace_back(stock.name);
  return testing::ValuesIn(names);
}

// A scenario with more units than this takes an evening, and many times as long to test.
inline constexpr int kUnitsInAShortScenario = 20;

// For suites to which a larger battle would add time and nothing else.
inline const std::vector<std::string>& short_stock_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> found;
    for (const StockScenario& stock : stock_scenarios()) {
      if (read_scenario(stock.file)->units_size() <= kUnitsInAShortScenario)
        found.emplace_back(stock.name);
    }
    return found;
  }();
  return names;
}

inline auto short_stock_scenarios() {
  return testing::ValuesIn(short_stock_names());
}

// How many matches of a scenario to play, given the number for a short one.
inline int matches_of(const pb::Scenario& scenario, int if_short) {
  return scenario.units_size() <= kUnitsInAShortScenario ? if_short : std::max(if_short / 5, 1);
}

inline std::string as_test_name(const testing::TestParamInfo<std::string>& scenario) {
  std::string name = scenario.param;
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
}

}  // namespace garrison
