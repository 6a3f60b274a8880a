#include "clients/cli/text/line.h"

#include <langinfo.h>

#include <algorithm>
#include <clocale>
#include <cwchar>
#include <span>

#include "base/unicode.h"
#include "clients/cli/text/printable.h"

namespace garrison::cli {
namespace {

constexpr std::u32string_view kBullets = U"•·»§─═";

// Only the sixteen colours that every theme defines, so that they suit light and dark alike.
std::string_view escape_code(Style style) {
  switch (style) {
    case Style::kPlain:
      break;
    case Style::kFaint:
      return "\x1b[0;2m";
    case Style::kBold:
      return "\x1b[0;1m";
    case Style::kWarning:
      return "\x1b[0;1;33m";
    case Style::kTyped:
    case Style::kWater:
      return "\x1b[0;36m";
    case Style::kRed:
      return "\x1b[0;91m";
    case Style::kBlue:
      return "\x1b[0;94m";
    case Style::kOnRed:
      return "\x1b[0;1;97;41m";
    case Style::kOnBlue:
      return "\x1b[0;1;97;44m";
    case Style::kChosen:
      return "\x1b[0;30;103m";
    case Style::kWoods:
      return "\x1b[0;32m";
    case Style::kEarth:
      return "\x1b[0;2;33m";
  }
  return "\x1b[0m";
}

// How many of the glyphs fit in the columns.
std::size_t fitting(std::span<const Glyph> glyphs, int columns) {
  std::size_t count = 0;
  for (; count < glyphs.size(); ++count) {
    columns -= width_of(glyphs[count].character);
    if (columns < 0) break;
  }
  return count;
}

std::size_t leading_spaces(std::span<const Glyph> glyphs) {
  const auto is_space = [](Glyph glyph) { return glyph.character == U' '; };
  return static_cast<std::size_t>(std::ranges::find_if_not(glyphs, is_space) - glyphs.begin());
}

// Where to end a line that must fit in the columns: at a space if there is one.
std::size_t line_break(std::span<const Glyph> glyphs, int columns) {
  const std::size_t most = std::max<std::size_t>(fitting(glyphs, columns), 1);
  if (most >= glyphs.size()) return glyphs.size();
  for (std::size_t end = most; end > leading_spaces(glyphs); --end) {
    if (glyphs[end].character == U' ') return end;
  }
  return most;
}

Line line_of(std::span<const Glyph> glyphs) {
  return Line(std::vector(glyphs.begin(), glyphs.end()));
}

}  // namespace

Style style_of(Side side) {
  if (side == kRed) return Style::kRed;
  return side == kBlue ? Style::kBlue : Style::kPlain;
}

Style style_of(Role role) {
  return style_of(side_of(role).value_or(kPublic));
}

Style counter_style(Side side) {
  return side == kRed ? Style::kOnRed : Style::kOnBlue;
}

Line& Line::add(std::string_view text, Style style) {
  for (const char32_t character : decode_utf8(printable(text)))
    glyphs_.push_back({character, style});
  return *this;
}

Line& Line::append(const Line& more) {
  glyphs_.insert(glyphs_.end(), more.glyphs_.begin(), more.glyphs_.end());
  return *this;
}

Line& Line::join(std::string_view separator, const Line& more) {
  if (!empty() && !more.empty()) add(separator);
  return append(more);
}

Line& Line::pad_to(int columns) {
  glyphs_.resize(glyphs_.size() + static_cast<std::size_t>(std::max(columns - width(), 0)));
  return *this;
}

int Line::width() const {
  int columns = 0;
  for (const Glyph glyph : glyphs_) columns += width_of(glyph.character);
  return columns;
}

Line Line::cut_to(int columns) const {
  if (width() <= columns) return *this;
  if (columns <= 0) return {};
  return line_of(std::span(glyphs_).first(fitting(glyphs_, columns - 1))).add("…", Style::kFaint);
}

std::vector<Line> Line::wrapped(int columns) const {
  const bool has_bullet =
      !empty() && kBullets.find(glyphs_[0].character) != std::u32string_view::npos;
  const int later_indent =
      std::min(has_bullet ? 2 : static_cast<int>(leading_spaces(glyphs_)), columns / 2);
  std::vector<Line> lines;
  std::span<const Glyph> rest = glyphs_;
  do {
    const int indent = lines.empty() ? 0 : later_indent;
    const std::size_t end = line_break(rest, columns - indent);
    lines.push_back(Line().pad_to(indent).append(line_of(rest.first(end))));
    rest = rest.subspan(end);
    rest = rest.subspan(leading_spaces(rest));
  } while (!rest.empty());
  return lines;
}

std::string Line::render(bool colour) const {
  std::span<const Glyph> glyphs = glyphs_;
  while (!glyphs.empty() && glyphs.back() == Glyph{}) glyphs = glyphs.first(glyphs.size() - 1);

  std::string bytes;
  Style style = Style::kPlain;
  for (const Glyph glyph : glyphs) {
    if (colour && glyph.style != style) {
      style = glyph.style;
      bytes += escape_code(style);
    }
    bytes += encode_utf8({&glyph.character, 1});
  }
  if (style != Style::kPlain) bytes += escape_code(Style::kPlain);
  return bytes;
}

int width_of(char32_t character) {
  const int columns = wcwidth(static_cast<wchar_t>(character));
  return columns < 0 ? 1 : columns;
}

// NOLINTBEGIN(concurrency-mt-unsafe): called before there is a second thread
void use_utf8() {
  const bool has_locale = std::setlocale(LC_CTYPE, "") != nullptr;
  if (!has_locale || std::string_view(nl_langinfo(CODESET)) != "UTF-8") {
    static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));
  }
}
// NOLINTEND(concurrency-mt-unsafe)

}  // namespace garrison::cli
