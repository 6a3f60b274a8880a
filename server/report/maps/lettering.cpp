#include "server/report/maps/lettering.h"

#include <algorithm>
#include <string_view>

#include "base/unicode.h"
#include "server/report/maps/palette.h"

namespace garrison::server {
namespace {

constexpr double kLetterSize = 13;
constexpr double kPlatePadding = 4;

// As a share of the letter size, in a common sans-serif font.
double width_of_letter(char32_t letter) {
  constexpr char32_t kFirstWideLetter = 0x2E80;
  const auto among = [letter](std::u32string_view letters) {
    return letters.find(letter) != std::u32string_view::npos;
  };
  if (letter >= kFirstWideLetter) return 1;
  if (among(U"ijlI.,:;'’!| ")) return 0.26;
  if (among(U"frt()-\"")) return 0.33;
  if (among(U"mwMW")) return 0.84;
  return letter >= U'A' && letter <= U'Z' ? 0.69 : 0.555;
}

bool has_plate(Lettering::Style style) {
  return style >= Lettering::Style::kTroops;
}

double width_of_words(const Lettering& lettering) {
  constexpr double kBold = 1.07;
  double width = 0;
  for (const char32_t letter : decode_utf8(lettering.words)) width += width_of_letter(letter);
  return width * kLetterSize * (has_plate(lettering.style) ? kBold : 1);
}

}  // namespace

double Lettering::width() const {
  if (!has_plate(style)) return width_of_words(*this) + 2;
  return std::max(height(), width_of_words(*this) + (2 * kPlatePadding));
}

double Lettering::height() const {
  if (style == Style::kFightNumber) return 20;
  return has_plate(style) ? 17 : 15;
}

Markup Lettering::drawn_at(double x, double y) const {
  Markup svg;
  svg.add(R"(<g class="label" font-family="Arial,Helvetica,sans-serif" font-size="{}" )"
          R"(text-anchor="middle")",
          kLetterSize);
  if (style == Style::kGround) svg.add(R"( font-style="italic")");
  std::string_view ink = style == Style::kGround ? palette::kFaint : palette::kInk;
  if (has_plate(style)) {
    const bool number = style == Style::kFightNumber;
    const bool unseen = style == Style::kUnseenTroops;
    const std::string_view colour = number ? palette::kGold : palette::of(side);
    if (!number) ink = unseen ? colour : "#fff";
    svg.add(R"( font-weight="bold"><rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{}" rx="{}" )"
            R"(fill="{}" stroke="{}"/>)",
            x - ((width() - 1) / 2), y - ((height() - 1) / 2), width() - 1, height() - 1,
            side == kRed ? 1 : height() / 2, unseen ? "#fff" : colour,
            number ? palette::kInk : colour);
  } else {
    if (side != pb::SIDE_UNSPECIFIED) ink = palette::of(side);
    svg.add(R"( stroke="{}" stroke-width="2.5" stroke-opacity=".7" stroke-linejoin="round" )"
            R"(paint-order="stroke">)",
            palette::kPaper);
  }
  constexpr double kMiddleToBaseline = 0.35 * kLetterSize;
  return svg.add(R"(<text x="{:.1f}" y="{:.1f}" textLength="{:.1f}" )"
                 R"(lengthAdjust="spacingAndGlyphs" fill="{}">{}</text></g>)",
                 x, y + kMiddleToBaseline, width_of_words(*this), ink, words);
}

std::string shortened(const std::string& name, std::size_t longest) {
  const std::u32string letters = decode_utf8(name);
  return letters.size() > longest ? encode_utf8(letters.substr(0, longest - 1)) + "…" : name;
}

}  // namespace garrison::server
