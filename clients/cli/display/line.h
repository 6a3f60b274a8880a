#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "rules/table/vocabulary.h"

// Everything shown to a person is made of `Line`s. A line makes its text printable as it takes it
// in, and only `render` adds escape codes, so nobody's words can steer the terminal.
namespace garrison::cli {

enum class Ink : std::uint8_t {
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

// Plain for neither side.
Ink ink_of(Side side);
Ink ink_of(Role role);
// Light on the side's colour.
Ink counter_ink(Side side);

struct Glyph {
  char32_t character = U' ';
  Ink ink = Ink::kPlain;

  friend bool operator==(Glyph, Glyph) = default;
};

class Line {
 public:
  Line() = default;
  // NOLINTBEGIN(google-explicit-constructor): plain words are a line
  Line(const std::string& text, Ink ink = Ink::kPlain) { add(text, ink); }
  Line(const char* text, Ink ink = Ink::kPlain) { add(text, ink); }
  // NOLINTEND(google-explicit-constructor)
  explicit Line(std::vector<Glyph> glyphs) : glyphs_(std::move(glyphs)) {}

  Line& add(std::string_view text, Ink ink = Ink::kPlain);
  Line& append(const Line& more);
  // Appends `more` after `separator`, which an empty line does without.
  Line& join(std::string_view separator, const Line& more);
  Line& pad_to(int columns);

  [[nodiscard]] bool empty() const { return glyphs_.empty(); }
  // In columns of the terminal.
  [[nodiscard]] int width() const;
  [[nodiscard]] const std::vector<Glyph>& glyphs() const { return glyphs_; }
  // Ends in an ellipsis if anything had to go.
  [[nodiscard]] Line cut_to(int columns) const;
  // Broken at spaces. Later lines keep the first one's indent, and hang from its bullet.
  [[nodiscard]] std::vector<Line> wrapped(int columns) const;
  [[nodiscard]] std::string render(bool colour) const;

  friend bool operator==(const Line&, const Line&) = default;

 private:
  std::vector<Glyph> glyphs_;
};

using Text = std::vector<Line>;

int width_of(char32_t character);

// Makes the C library read and measure UTF-8, whatever the user's locale.
void use_utf8();

}  // namespace garrison::cli
