#pragma once

#include <string>

namespace garrison::cli {

// The value of an environment variable; empty if it is not set.
std::string environment(const char* name);

}  // namespace garrison::cli
