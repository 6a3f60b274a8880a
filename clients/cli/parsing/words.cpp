#include "clients/cli/parsing/words.h"

#include <boost/algorithm/string/trim.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "base/lists.h"
#include "base/unicode.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison::cli {
namespace {

enum class Mark : std::uint8_t { kSpace, kSeparator, kLetter };

Mark mark_of(char32_t character) {
  const std::string plain = case_folded(encode_utf8({&character, 1}));
  // Brackets count as spaces, so that a position can be pasted as the server words it.
  if (plain == " " || plain == "(" || plain == ")") return Mark::kSpace;
  return plain == "," || plain == ";" || plain == ":" ? Mark::kSeparator : Mark::kLetter;
}

bool lacks_unit(const std::string& length) {
  return length.find_first_not_of("+-.0123456789") == std::string::npos &&
         parse_inches(length) != Length{};
}

}  // namespace

Words::Words(std::string_view line) : line_(decode_utf8(line)) {
  Mark last = Mark::kSpace;
  for (std::size_t at = 0; at < line_.size(); ++at) {
    const Mark mark = mark_of(line_[at]);
    if (mark == Mark::kLetter && last == Mark::kLetter) {
      ++words_.back().length;
    } else if (mark != Mark::kSpace) {
      words_.push_back({at, 1});
    }
    last = mark;
  }
}

std::string Words::peek(std::size_t ahead) const {
  if (ahead >= left()) return "";
  const Span& word = words_[next_ + ahead];
  return case_folded(encode_utf8(line_.substr(word.start, word.length)));
}

std::string Words::typed(std::size_t count) const {
  if (done() || count == 0) return "";
  const std::size_t start = words_[next_].start;
  const Span& last = words_[next_ + std::min(count, left()) - 1];
  return encode_utf8(line_.substr(start, last.start + last.length - start));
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
  if (!contains(words, peek())) return false;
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
  return boost::trim_copy(encode_utf8(line_.substr(read)));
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

std::optional<std::string> Words::accept_length_text() {
  const std::string alone = peek();
  if (!parse_length(alone)) return std::nullopt;
  const std::string with_unit = alone + " " + peek(1);
  // In "measure 12,6 foot" the last word is a name.
  const bool has_unit = left() > 1 && parse_length(with_unit) && choose(2) == 0;
  skip(has_unit ? 2 : 1);
  return has_unit ? with_unit : alone;
}

std::optional<Length> Words::accept_length() {
  return parse_length(accept_length_text().value_or(""));
}

std::optional<Point> Words::accept_point() {
  Words ahead = *this;
  const std::optional<std::string> x = ahead.accept_length_text();
  ahead.accept({","});
  const std::optional<std::string> y = x ? ahead.accept_length_text() : std::nullopt;
  if (!x || !y) return std::nullopt;
  // Whoever types "30,15 cm" does not mean 30 inches.
  if ((lacks_unit(*x) && !parse_inches(*y)) || (lacks_unit(*y) && !parse_inches(*x))) {
    throw ParseError("Give both lengths their unit, as in 30cm,15cm.");
  }
  *this = ahead;
  return Point{parse_length(*x).value().hundredths, parse_length(*y).value().hundredths};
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
