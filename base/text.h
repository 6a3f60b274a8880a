#pragma once

#include <span>
#include <string>
#include <string_view>

namespace garrison {

// "1 casualty", "3 casualties"
std::string counted(int count, std::string_view one, std::string_view many);
// "a", "a and b", "a, b and c"
std::string listed(std::span<const std::string> items, std::string_view last = "and");

// The form in which names that people type are compared: without case, outer spaces or any
// difference between spaces, hyphens and underscores.
std::string folded(std::string_view text);

}  // namespace garrison
