#pragma once

#include <string>
#include <vector>

#include "clients/cli/balance/runs.h"

// What runs showed, in words, for the terminal and the HTML page alike.
namespace garrison::cli {

struct Finding {
  std::string title;
  std::vector<std::string> headings;
  std::vector<std::vector<std::string>> rows;
};

// "200 games of Market town: smart as Austrians, random as Bavarians, seed 1."
std::string summary_of(const Run& run, const Trial& trial);
// "garrison_bonus = 3"; empty if nothing is swept.
std::string label_of(const Run& run);

// A row for each run.
Finding results_of(const std::vector<Run>& runs);
// Losses, sections and assaults.
std::vector<Finding> details_of(const Run& run);

std::string to_json(const Run& run, const Trial& trial);

}  // namespace garrison::cli
