#pragma once

#include <optional>
#include <string>
#include <vector>

namespace garrison::bench {

// One thing measured: a row of the table, or a line of JSON.
struct Figure {
  // What was measured: "brigade".
  std::string name;
  // How, ending in the unit: "cpu_us_per_order".
  std::string measure;
  double value = 0;
  // The target, if it has one.
  std::optional<double> at_most;
};

using Figures = std::vector<Figure>;

void print_table(const Figures& figures);
void print_json(const Figures& figures);

// The value that this share of them do not exceed.
double percentile(std::vector<double> values, double share);
inline double median(std::vector<double> values) {
  return percentile(std::move(values), 0.5);
}
inline double p99(std::vector<double> values) {
  return percentile(std::move(values), 0.99);
}

}  // namespace garrison::bench
