#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/table/geometry/geometry.h"

// Lengths, points and bearings as people read and type them.
namespace garrison {

// A length with no unit and no trailing zeros: 6.5, 12.
std::string decimal_inches(Length length);
// A length with its unit: 6.5".
std::string to_text(Length length);
// A point in inches: (12, 6.5).
std::string to_text(Point point);
// The nearest of the eight points of the compass: "north-east".
std::string_view compass_point(int bearing);

// Reads 6, 6.5, 6.5", 6in and 6 inches. Empty for anything else, or for a length finer than a
// hundredth.
std::optional<Length> parse_inches(std::string_view text);
// Reads inches as `parse_inches` does, or 15 cm, 150mm, 1.8 m or 6 ft, to the nearest hundredth of
// an inch.
std::optional<Length> parse_length(std::string_view text);
// As `parse_length`, but exact, for lengths that are to be added before they are rounded.
std::optional<std::int64_t> parse_micrometres(std::string_view text);
Length from_micrometres(std::int64_t micrometres);

}  // namespace garrison
