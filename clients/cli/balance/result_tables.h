#pragma once

#include <string>
#include <vector>

#include "clients/cli/balance/runs.h"

// What the runs of `simulate` showed: as tables, for the terminal and the HTML page, and as JSON.
namespace garrison::cli {

struct ResultTable {
  std::string title;
  std::vector<std::string> headings;
  std::vector<std::vector<std::string>> rows;
};

// "200 games of Market town: smart as Austrians, random as Bavarians, seed 1."
std::string summary_of(const Run& run, const RunOptions& run_options);
// "garrison_bonus = 3"; empty if nothing is swept.
std::string label_of(const Run& run);

// The wins and draws, with a row for each run.
ResultTable wins_of(const std::vector<Run>& runs);
// The tables of one run's assaults, sections and losses.
std::vector<ResultTable> details_of(const Run& run);

std::string to_json(const Run& run, const RunOptions& run_options);

}  // namespace garrison::cli
