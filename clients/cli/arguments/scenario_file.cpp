#include "clients/cli/arguments/scenario_file.h"

#include <fmt/core.h>

#include <vector>

#include "base/text.h"
#include "clients/cli/console/output.h"
#include "clients/cli/system/failure.h"
#include "clients/cli/system/files.h"
#include "proto/limits.h"
#include "rules/scenario/stock.h"

namespace garrison::cli {

bool names_a_file(const std::string& argument) {
  return !stock_scenario(argument);
}

std::string scenario_file(const std::string& argument) {
  if (const std::optional<StockScenario> stock = stock_scenario(argument))
    return std::string(stock->file);
  std::error_code unreadable;
  if (!std::filesystem::exists(argument, unreadable) && !unreadable) {
    throw BadInput(fmt::format("'{}' is neither a file nor a stock scenario; those are {}",
                               argument, stock_names()));
  }
  return read_file(argument, limits::kScenarioBytes);
}

std::string place_of(const pb::ScenarioProblem& problem, const std::string& argument) {
  return problem.line() == 0 ? argument : fmt::format("{}:{}", argument, problem.line());
}

void print_warnings(const pb::ScenarioChecked& checked, const std::string& argument) {
  for (const pb::ScenarioProblem& warning : checked.warnings()) {
    const std::string text =
        fmt::format("{}: warning: {}", place_of(warning, argument), warning.text());
    Output(stderr).print({{text, Style::kWarning}});
  }
}

std::string stock_names() {
  std::vector<std::string> names;
  for (const StockScenario& stock : stock_scenarios()) names.emplace_back(stock.name);
  return listed(names);
}

}  // namespace garrison::cli
