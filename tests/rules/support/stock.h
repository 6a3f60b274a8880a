#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <string_view>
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

// These take an evening, and many times as long to test. They are named here because every test
// program lists its suites when it starts, and reading a scenario is slow.
inline bool is_long(std::string_view stock_name) {
  return stock_name == "plancenoit" || stock_name == "aspern-essling";
}

// For suites to which a longer battle would add time and nothing else.
inline std::vector<std::string_view> short_stock_names() {
  std::vector<std::string_view> names;
  for (const StockScenario& stock : stock_scenarios()) {
    if (!is_long(stock.name)) names.push_back(stock.name);
  }
  return names;
}

inline auto short_stock_scenarios() {
  const std::vector<std::string_view> names = short_stock_names();
  return testing::ValuesIn(std::vector<std::string>(names.begin(), names.end()));
}

// How many matches of a scenario to play, given the number for a short one.
inline int matches_of(std::string_view stock_name, int if_short) {
  return is_long(stock_name) ? std::max(if_short / 5, 1) : if_short;
}

inline std::string as_test_name(const testing::TestParamInfo<std::string>& scenario) {
  std::string name = scenario.param;
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
}

}  // namespace garrison
