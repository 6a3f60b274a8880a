#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "rules/table/vocabulary.h"

// Everything shown to a person is made of `Line`s. A line makes its text printable as it takes it
// in, and only `render` adds escape codes, so nobody's words can steer the terminal.
namespace garrison::cli {

enum class Style : std::uint8_t {
  kPlain,
  kFaint,
  kBold,
  kWarning,
  kTyped,
  kRed,
  kBlue,
  kOnRed,
  kOnBlue,
  kChosen,
  kWoods,
  kWater,
  kEarth,
};

// The side's colour; plain for neither side.
Style style_of(Side side);
Style style_of(Role role);
// Light letters on the side's colour, for a counter on the map.
Style counter_style(Side side);

struct Glyph {
  char32_t character = U' ';
  Style style = Style::kPlain;

  friend bool operator==(Glyph, Glyph) = default;
};

class Line {
 public:
  Line() = default;
  // NOLINTBEGIN(google-explicit-constructor): plain words are a line
  Line(const std::string& text, Style style = Style::kPlain) { add(text, style); }
  Line(const char* text, Style style = Style::kPlain) { add(text, style); }
  // NOLINTEND(google-explicit-constructor)
  explicit Line(Glyph glyph) : glyphs_{glyph} {}
  explicit Line(std::vector<Glyph> glyphs) : glyphs_(std::move(glyphs)) {}

  Line& add(std::string_view text, Style style = Style::kPlain);
  Line& append(const Line& more);
  // Appends `more` after `separator`, which an empty line does without.
  Line& join(std::string_view separator, const Line& more);
  Line& pad_to(int columns);

  [[nodiscard]] bool empty() const { return glyphs_.empty(); }
  // The width in columns of the terminal.
  [[nodiscard]] int width() const;
  [[nodiscard]] const std::vector<Glyph>& glyphs() const { return glyphs_; }
  // The line cut short, ending in an ellipsis if anything had to go.
  [[nodiscard]] Line cut_to(int columns) const;
  // The line broken at spaces. Later lines keep the first one's indent, and hang from its bullet.
  [[nodiscard]] std::vector<Line> wrapped(int columns) const;
  [[nodiscard]] std::string render(bool colour) const;

  friend bool operator==(const Line&, const Line&) = default;

 private:
  std::vector<Glyph> glyphs_;
};

using Text = std::vector<Line>;

// The columns that the terminal, and the line editor, give a character.
int width_of(char32_t character);

// Makes the C library read and measure UTF-8, whatever the user's locale.
void use_utf8();

}  // namespace garrison::cli
