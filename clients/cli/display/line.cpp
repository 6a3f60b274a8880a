#include "clients/cli/display/line.h"

#include <langinfo.h>

#include <algorithm>
#include <clocale>
#include <cwchar>
#include <span>

#include "clients/cli/display/printable.h"

namespace garrison::cli {
namespace {

constexpr std::u32string_view kBullets = U"•·»§─═";

// Only the sixteen colours that every theme defines, so that they suit light and dark alike.
std::string_view escape_code(Ink ink) {
  switch (ink) {
    case Ink::kPlain:
      break;
    case Ink::kFaint:
      return "\x1b[0;2m";
    case Ink::kBold:
      return "\x1b[0;1m";
    case Ink::kWarning:
      return "\x1b[0;1;33m";
    case Ink::kTyped:
    case Ink::kWater:
      return "\x1b[0;36m";
    case Ink::kRed:
      return "\x1b[0;91m";
    case Ink::kBlue:
      return "\x1b[0;94m";
    case Ink::kOnRed:
      return "\x1b[0;1;97;41m";
    case Ink::kOnBlue:
      return "\x1b[0;1;97;44m";
    case Ink::kChosen:
      return "\x1b[0;30;103m";
    case Ink::kWoods:
      return "\x1b[0;32m";
    case Ink::kEarth:
      return "\x1b[0;2;33m";
  }
  return "\x1b[0m";
}

// How many of the glyphs fit in so many columns.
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

// Where to end a line of at most so many columns: at a space if there is one.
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

Ink ink_of(Side side) {
  if (side == kRed) return Ink::kRed;
  return side == kBlue ? Ink::kBlue : Ink::kPlain;
}

Ink ink_of(Role role) {
  return ink_of(side_of(role).value_or(kPublic));
}

Ink counter_ink(Side side) {
  return side == kRed ? Ink::kOnRed : Ink::kOnBlue;
}

Line& Line::add(std::string_view text, Ink ink) {
  for (const char32_t character : decode_utf8(printable(text))) glyphs_.push_back({character, ink});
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
  return line_of(std::span(glyphs_).first(fitting(glyphs_, columns - 1))).add("…", Ink::kFaint);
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
  Ink ink = Ink::kPlain;
  for (const Glyph glyph : glyphs) {
    if (colour && glyph.ink != ink) {
      ink = glyph.ink;
      bytes += escape_code(ink);
    }
    bytes += encode_utf8({&glyph.character, 1});
  }
  if (ink != Ink::kPlain) bytes += escape_code(Ink::kPlain);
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
