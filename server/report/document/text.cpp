#include "server/report/document/text.h"

#include <fmt/core.h>

namespace garrison::server {

Text::Text(std::string words, Style style, Side side) {
  if (!words.empty()) spans_.push_back({std::move(words), style, side});
}

Text& Text::operator+=(const Text& more) {
  spans_.insert(spans_.end(), more.spans_.begin(), more.spans_.end());
  return *this;
}

std::string Text::plain() const {
  std::string words;
  for (const Span& span : spans_) words += span.words;
  return words;
}

Text Text::capitalised() const {
  Text text = *this;
  if (!empty() && spans_.front().words.starts_with("the ")) text.spans_.front().words[0] = 'T';
  return text;
}

Text phrase(std::string_view pattern, std::initializer_list<Text> values) {
  Text text;
  for (const Text& value : values) {
    const std::size_t gap = pattern.find("{}");
    text += Text(pattern.substr(0, gap)) + value;
    pattern = pattern.substr(gap + 2);
  }
  return text + pattern;
}

Text list_of(std::span<const Text> items, std::size_t most) {
  // "and 1 more" would take as much room as the item.
  const std::size_t named = items.size() > most ? most - 1 : items.size();
  Text text;
  for (std::size_t index = 0; index < named; ++index) {
    if (index > 0) text += index + 1 == items.size() ? " and " : ", ";
    text += items[index];
  }
  if (named < items.size()) text += fmt::format(" and {} more", items.size() - named);
  return text;
}

void add_sentence(Text& paragraph, const Text& clause) {
  if (clause.empty()) return;
  if (!paragraph.empty()) paragraph += " ";
  paragraph += clause.capitalised();
  if (!clause.spans().back().words.ends_with('.')) paragraph += ".";
}

std::string_view class_of(Side side) {
  return side == kRed || side == kBlue ? name_of(role_of(side)) : "";
}

}  // namespace garrison::server
