#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace garrison {

// "1 casualty", "3 casualties"
std::string counted(int count, std::string_view one, std::string_view many);
// "45 seconds", "1 hour and 30 minutes"
std::string duration_text(std::int64_t seconds);
// "a", "a and b", "a, b and c"
std::string listed(std::span<const std::string> items, std::string_view last = "and");

// The text without ASCII capitals, outer spaces or any difference between spaces, hyphens and
// underscores. Spellings that fold alike are one name; `base/names.h` finds one more loosely.
std::string folded(std::string_view text);

}  // namespace garrison
