// Run by scripts/bench, which builds what it needs and checks its options:
//
//   bench GARRISON RELAY PEERS SCRATCH SCENARIO table|json [MEASURE...]

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

#include "server/monitoring/logging.h"
#include "tests/bench/load/system.h"
#include "tests/bench/measures/measures.h"

namespace garrison::bench {
namespace {

struct Measure {
  std::string_view name;
  Figures (*take)(const Setup&);
};

constexpr std::array kMeasures{
    Measure{"quick", measure_cost_quickly},   Measure{"cost", measure_cost},
    Measure{"latency", measure_latency},      Measure{"advice", measure_advice},
    Measure{"scale", measure_scale},          Measure{"archive", measure_archive},
    Measure{"long-match", measure_long_match}};

void run_measures(const std::vector<std::string>& arguments) {
  constexpr std::size_t kFirstMeasure = 6;
  if (arguments.size() <= kFirstMeasure) throw std::invalid_argument("run it with scripts/bench");
  const Setup setup{arguments[0], arguments[1], arguments[2], arguments[3], arguments[4]};
  server::log_to_standard_error("warning");
  prepare_this_process();

  Figures figures;
  for (std::size_t index = kFirstMeasure; index < arguments.size(); ++index) {
    const auto* measure = std::ranges::find(kMeasures, arguments[index], &Measure::name);
    if (measure == kMeasures.end()) throw std::invalid_argument("no measure " + arguments[index]);
    fmt::print(stderr, "Measuring: {}\n", measure->name);
    setup.clear_scratch();
    for (Figure& figure : measure->take(setup)) figures.push_back(std::move(figure));
  }
  arguments[5] == "json" ? print_json(figures) : print_table(figures);
}

}  // namespace
}  // namespace garrison::bench

int main(int count, char** words) try {
  garrison::bench::run_measures({words + 1, words + count});
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench: %s\n", error.what());
  return 1;
}
