#pragma once

#include <cstdint>
#include <string>

namespace garrison::cli {

// A number from 0 to `whole`, to so many decimal places, or to as many more as it takes not to
// round it to either end.
std::string share_text(double share, double whole, int places);

// "42%", but "99.5%" for 199 of 200.
std::string percentage(std::uint32_t count, std::uint32_t of);

}  // namespace garrison::cli
