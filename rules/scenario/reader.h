#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "garrison/v1/scenario.pb.h"
#include "garrison/v1/wire.pb.h"
#include "rules/scenario/file/fields.h"

namespace garrison {

// A house rule set from outside the file: `garrison_bonus`, "3".
struct HouseRuleOverride {
  std::string name;
  std::string value;
};

// Reads a TOML file's bytes, and checks that the scenario can be played.
tl::expected<pb::Scenario, ScenarioProblems> read_scenario(
    std::string_view file, std::span<const HouseRuleOverride> overrides = {});

// Reads a file as `read_scenario` does, and gives the scenario with its warnings, or the problems.
pb::ScenarioChecked check_scenario_file(std::string_view file,
                                        std::span<const HouseRuleOverride> overrides = {});

// The problems, one to a line: "line 12: ...".
std::string to_text(const ScenarioProblems& problems);

}  // namespace garrison
