#include "clients/cli/parsing/words.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "rules/table/geometry/geometry_text.h"

namespace garrison::cli {
namespace {

// Brackets count as spaces, so that a position can be pasted as the server words it.
constexpr std::string_view kSpaces = " \t\r\n()";
constexpr std::string_view kWordEnds = " \t\r\n(),;:";

}  // namespace

Words::Words(std::string line) : line_(std::move(line)) {
  for (std::size_t start = line_.find_first_not_of(kSpaces); start != std::string::npos;) {
    const std::size_t end =
        std::clamp(line_.find_first_of(kWordEnds, start), start + 1, line_.size());
    words_.push_back({start, end - start});
    start = line_.find_first_not_of(kSpaces, end);
  }
}

std::string Words::peek(std::size_t ahead) const {
  if (next_ + ahead >= words_.size()) return "";
  const Span& word = words_[next_ + ahead];
  return boost::to_lower_copy(line_.substr(word.start, word.length));
}

bool Words::holds(std::string_view word) const {
  for (std::size_t ahead = 0; next_ + ahead < words_.size(); ++ahead) {
    if (peek(ahead) == word) return true;
  }
  return false;
}

void Words::skip(std::size_t count) {
  next_ = std::min(next_ + count, words_.size());
}

bool Words::accept(std::initializer_list<std::string_view> words) {
  if (std::ranges::find(words, peek()) == words.end()) return false;
  skip();
  return true;
}

void Words::expect(std::initializer_list<std::string_view> words) {
  if (!accept(words)) complain(fmt::format("`{}`", *words.begin()));
}

bool Words::more() {
  while (accept({",", ";", ":", "and"})) {
  }
  return !done();
}

std::string Words::rest() {
  const std::size_t read = next_ == 0 ? 0 : words_[next_ - 1].start + words_[next_ - 1].length;
  next_ = words_.size();
  return boost::trim_copy(line_.substr(read));
}

void Words::finish() const {
  if (!done()) complain("nothing more");
}

void Words::complain(std::string_view expected) const {
  if (done()) throw ParseError(fmt::format("Expected {} after that.", expected));
  throw ParseError(fmt::format("Expected {}, not '{}'.", expected, peek()));
}

std::optional<std::uint32_t> Words::accept_number() {
  const std::string word = peek();
  std::uint16_t value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error != std::errc{} || end != word.data() + word.size()) return std::nullopt;
  skip();
  return value;
}

std::uint32_t Words::number(std::string_view what) {
  if (const auto value = accept_number()) return *value;
  complain(what);
}

std::optional<Length> Words::accept_length() {
  const std::optional<Length> length = parse_inches(peek());
  if (!length) return std::nullopt;
  skip();
  accept({"inch", "inches"});
  return length;
}

std::optional<Point> Words::accept_point() {
  const std::size_t second = peek(1) == "," ? 2 : 1;
  const std::optional<Length> x = parse_inches(peek());
  const std::optional<Length> y = parse_inches(peek(second));
  if (!x || !y) return std::nullopt;
  skip(second + 1);
  return Point{x->hundredths, y->hundredths};
}

Point Words::point() {
  if (const auto found = accept_point()) return *found;
  complain("a position in inches, such as 12,6.5");
}

std::optional<int> Words::accept_compass_point() {
  const std::optional<int> between =
      peek(1).empty() ? std::nullopt : compass_bearing(peek() + peek(1));
  const std::optional<int> found = between ? between : compass_bearing(peek());
  if (found) skip(between ? 2 : 1);
  return found;
}

int Words::bearing() {
  if (const auto found = accept_compass_point()) return *found;
  return normal_angle(static_cast<int>(number("a direction, such as north, sw or 135")));
}

std::optional<int> compass_bearing(std::string_view word) {
  constexpr std::array<std::string_view, 8> kInitials{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
  int bearing = 0;
  for (const std::string_view initials : kInitials) {
    std::string joined(compass_point(bearing));
    std::erase(joined, '-');
    if (word == initials || word == compass_point(bearing) || word == joined) return bearing;
    bearing += 45;
  }
  return std::nullopt;
}

}  // namespace garrison::cli
