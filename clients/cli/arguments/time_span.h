#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace garrison::cli {

// Reads "90s", "45m", "2h" or "14d", capped at what 32 bits hold. Throws `BadInput`, naming the
// option.
std::uint32_t seconds_in(const std::string& time, std::string_view option);

}  // namespace garrison::cli
