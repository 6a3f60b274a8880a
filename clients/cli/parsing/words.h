#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "clients/cli/parsing/readings.h"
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
  explicit Words(std::string_view line);

  // Gives a copy of what is left to `read`, once for each way of reading it, until `read` does not
  // throw. If it always does, throws the first error.
  template <typename Read>
  auto read_some_way(const Read& read) const;
  // Which of so many ways to read what comes next. The likeliest must be way 0.
  std::size_t choose(std::size_t ways) { return readings_ ? readings_->choose(ways) : 0; }

  [[nodiscard]] bool done() const { return next_ == words_.size(); }
  // A coming word, `case_folded`; empty past the end.
  [[nodiscard]] std::string peek(std::size_t ahead = 0) const;
  // So many coming words, as they were typed.
  [[nodiscard]] std::string typed(std::size_t count) const;
  [[nodiscard]] std::size_t left() const { return words_.size() - next_; }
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
  // Reads 6, 6in, 15cm or 15 cm.
  std::optional<Length> accept_length();
  // Reads 12,6 or 12 6, or 30cm,15cm.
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

  // Reads a length as it is spelt, with any unit that follows it.
  std::optional<std::string> accept_length_text();

  std::u32string line_;
  std::vector<Span> words_;
  std::size_t next_ = 0;
  // Shared by all the copies that are made during `read_some_way`.
  std::shared_ptr<Readings> readings_;
};

template <typename Read>
auto Words::read_some_way(const Read& read) const {
  const auto readings = std::make_shared<Readings>();
  std::string first_error;
  do {
    Words words = *this;
    words.readings_ = readings;
    try {
      return read(words);
    } catch (const ParseError& error) {
      if (first_error.empty()) first_error = error.what();
    }
  } while (readings->next());
  throw ParseError(first_error);
}

std::optional<int> compass_bearing(std::string_view word);

}  // namespace garrison::cli
