#pragma once

#include <string>

#include "base/result.h"
#include "garrison/v1/wire.pb.h"

namespace garrison::cli {

// Whether the argument is to be read as a file. A stock name wins, so `./hamlet` is the way to name
// a file called hamlet.
bool names_a_file(const std::string& argument);

// The bytes of a stock scenario or a file. Throws `BadInput`.
std::string scenario_file(const std::string& argument);

// "mine.toml:12", or just the argument if no one line is at fault.
std::string place_of(const pb::ScenarioProblem& problem, const std::string& argument);
// Prints a scenario's warnings on standard error.
void print_warnings(const pb::ScenarioChecked& checked, const std::string& argument);

// "a, b and c", for a message.
std::string stock_names();

}  // namespace garrison::cli
