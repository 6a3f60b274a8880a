#pragma once

#include <string>
#include <vector>

namespace garrison::fuzz {

// Encoded scripts, which between them hold every kind of request, act and ruling.
std::vector<std::string> frames_seeds();

}  // namespace garrison::fuzz
