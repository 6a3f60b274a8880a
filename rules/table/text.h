#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "rules/table/geometry.h"

// Turning values into words, and checking the words that users give us.
namespace garrison {

// 6.5 and 12, for a person or a file.
std::string decimal_inches(Length length);
// 6.5"
std::string to_text(Length length);
// (12, 6.5)
std::string to_text(Point point);
// 6+5
std::string to_text(const pb::Roll& roll);
// "class A +1, disordered -1"
std::string to_text(const pb::Score& score);
// The nearest of the eight points of the compass: "north-east".
std::string_view compass_point(int bearing);
// "1 casualty", "3 casualties"
std::string counted(int count, std::string_view one, std::string_view many);
// "a", "a and b", "a, b and c"
std::string listed(std::span<const std::string> items, std::string_view last = "and");

// Reads 6, 6.5, 6.5", 6in and 6 inches. Empty if it is none of these, or finer than a hundredth.
std::optional<Length> parse_inches(std::string_view text);

// Without case, outer spaces or any difference between spaces, hyphens and underscores: the form in
// which names that people type are compared.
std::string folded(std::string_view text);
// Empty if the text is not UTF-8.
std::optional<std::size_t> count_characters(std::string_view text);
// Whether it holds anything that could steer a terminal or reorder a line. New lines and tabs count
// unless `multiline`.
bool has_control_characters(std::string_view text, bool multiline = false);

}  // namespace garrison
