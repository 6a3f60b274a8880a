#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "rules/table/geometry/geometry.h"

namespace garrison::cli {

// A typed line could not be understood. The message says what was expected.
class ParseError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A typed line, read from left to right. Commas, colons and semicolons are words of their own. The
// functions that must find something throw `ParseError` if it is not there.
class Words {
 public:
  explicit Words(std::string line);

  [[nodiscard]] bool done() const { return next_ == words_.size(); }
  // A coming word, in lower case; empty past the end.
  [[nodiscard]] std::string peek(std::size_t ahead = 0) const;
  // Whether the word is anywhere in what is left.
  [[nodiscard]] bool holds(std::string_view word) const;
  void skip(std::size_t count = 1);
  // Skips the next word if it is one of these.
  bool accept(std::initializer_list<std::string_view> words);
  // Skips the next word, which must be one of these. A complaint names the first.
  void expect(std::initializer_list<std::string_view> words);
  // Skips what stands between the items of a list, and says whether another follows.
  bool more();
  // Takes all that is left, as it was typed.
  std::string rest();
  // Throws if any word is left.
  void finish() const;
  [[noreturn]] void complain(std::string_view expected) const;

  std::optional<std::uint32_t> accept_number();
  std::uint32_t number(std::string_view what);
  std::optional<Length> accept_length();
  // Reads 12,6 or 12 6.
  std::optional<Point> accept_point();
  Point point();
  // Reads north, ne or south-west, as a bearing.
  std::optional<int> accept_compass_point();
  // Reads a point of the compass, or degrees.
  int bearing();

 private:
  struct Span {
    std::size_t start = 0;
    std::size_t length = 0;
  };

  std::string line_;
  std::vector<Span> words_;
  std::size_t next_ = 0;
};

std::optional<int> compass_bearing(std::string_view word);

}  // namespace garrison::cli
