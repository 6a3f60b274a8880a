#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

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

inline std::string as_test_name(const testing::TestParamInfo<std::string>& scenario) {
  std::string name = scenario.param;
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
}

}  // namespace garrison
