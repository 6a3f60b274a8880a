#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/limits.h"
#include "rules/table/geometry/geometry.h"

namespace garrison {

// One value of a TOML file, apart from the library that parsed it.
struct FileValue {
  enum class Kind { kText, kNumber, kFlag, kList, kTable, kOther };
  Kind kind = Kind::kOther;
  int line = 0;
  // The value's key within its table, as written.
  std::string key;
  // The spelling of a text, a number or a flag.
  std::string text;
  // The contents of a list or a table, in the file's order.
  std::vector<FileValue> items;
  // The key that `key` is taken to be a misspelling of. One reading sets it, for the next to use.
  std::string meant_key;
};

// The most that a side of a rectangle, or a coordinate, may be.
inline constexpr Length kLongestInAFile = inches(2 * limits::kTableInches);

bool is_scalar(const FileValue& value);
// Each is empty if the value is no such thing. A number may be in quotes.
std::optional<int> whole_number_in(const FileValue& value);
std::optional<Length> length_in(const FileValue& value);
std::optional<Point> point_in(const FileValue& value);

// The form in which keys and fixed words are compared.
std::string word_form(std::string_view text);
// The Levenshtein distance between two words.
std::size_t edits_between(std::string_view a, std::string_view b);
// The file's own words in quotes or, if they are not safe to show, "what is there".
std::string showable_text(std::string_view text);

}  // namespace garrison
