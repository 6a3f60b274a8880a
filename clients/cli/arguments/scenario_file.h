#pragma once

#include <string>

namespace garrison::cli {

// Whether the argument is to be read as a file. A stock name wins, so `./hamlet` is the way to name
// a file called hamlet.
bool names_a_file(const std::string& argument);

// The bytes of a stock scenario or a file. Throws `BadInput`.
std::string scenario_file(const std::string& argument);

// "a, b and c", for a message.
std::string stock_names();

}  // namespace garrison::cli
