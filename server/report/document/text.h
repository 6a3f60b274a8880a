#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/table/vocabulary.h"

namespace garrison::server {

// A line of words. It holds no markup, so each format escapes all of it.
class Text {
 public:
  enum class Style { kPlain, kStrong, kQuiet, kDie };

  struct Span {
    std::string words;
    Style style = Style::kPlain;
    // Whose colour it has, if anyone's.
    Side side = pb::SIDE_UNSPECIFIED;
  };

  Text() = default;
  // NOLINTBEGIN(google-explicit-constructor): plain words are text
  Text(std::string words) : Text(std::move(words), Style::kPlain) {}
  Text(std::string_view words) : Text(std::string(words)) {}
  Text(const char* words) : Text(std::string(words)) {}
  // NOLINTEND(google-explicit-constructor)
  Text(std::string words, Style style, Side side = pb::SIDE_UNSPECIFIED);

  Text& operator+=(const Text& more);
  friend Text operator+(Text text, const Text& more) { return text += more; }

  [[nodiscard]] bool empty() const { return spans_.empty(); }
  [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }
  [[nodiscard]] std::string plain() const;
  // With a capital if it begins with "the". Other words may be names, which stay as they are.
  [[nodiscard]] Text capitalised() const;

 private:
  std::vector<Span> spans_;
};

// Puts the values in place of each "{}". The pattern must never hold a user's words.
Text phrase(std::string_view pattern, std::initializer_list<Text> values);
// "a, b and c". If there are more than `most`, the rest are counted: "a, b and 5 more".
Text list_of(std::span<const Text> items, std::size_t most = 6);
// Ends the clause with a full stop, and adds it to the paragraph.
void add_sentence(Text& paragraph, const Text& clause);

// "red" or "blue", as a class in the style sheet; otherwise empty.
std::string_view class_of(Side side);

}  // namespace garrison::server
