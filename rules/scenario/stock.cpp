#include "rules/scenario/stock.h"

#include "proto/embedded_file.h"

namespace garrison {

std::span<const EmbeddedFile> stock_scenario_files();

std::vector<StockScenario> stock_scenarios() {
  std::vector<StockScenario> scenarios;
  for (const EmbeddedFile& file : stock_scenario_files()) {
    scenarios.push_back({file.path.substr(0, file.path.rfind('.')), file.content});
  }
  return scenarios;
}

std::optional<StockScenario> stock_scenario(std::string_view name) {
  for (const StockScenario& scenario : stock_scenarios()) {
    if (scenario.name == name) return scenario;
  }
  return std::nullopt;
}

}  // namespace garrison
