#include "clients/cli/display/labels.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "rules/table/geometry/geometry_text.h"

namespace garrison::cli {
namespace {

constexpr int kDegreesPerPoint = 45;

}  // namespace

std::string letters(int index) {
  constexpr int kAlphabet = 26;
  const std::string last(1, static_cast<char>('a' + index % kAlphabet));
  return index < kAlphabet ? last : letters(index / kAlphabet - 1) + last;
}

std::string tag_of(const Layout& layout, UnitId unit) {
  const Side side = layout.unit(unit).side();
  const auto place = std::ranges::count_if(layout.scenario().units(), [&](const pb::Unit& other) {
    return other.side() == side && id_of(other) <= unit;
  });
  return fmt::format("{}{}", side == kRed ? 'r' : 'b', place);
}

std::string tag_of(const View& view, const pb::Part& part) {
  int others = 0;
  int earlier = 0;
  for (const pb::Part& other : view.parts()) {
    if (other.unit() != part.unit() || other.id() == part.id()) continue;
    ++others;
    if (other.id() < part.id()) ++earlier;
  }
  return tag_of(view.layout(), UnitId{part.unit()}) + (others > 0 ? letters(earlier) : "");
}

std::string tag_of(const pb::Section& section) {
  return fmt::format("#{}", section.id());
}

std::string tag_of(const pb::Objective& objective) {
  return fmt::format("g{}", objective.id());
}

std::string tag_of(const pb::Command& command) {
  return fmt::format("c{}", command.id());
}

Line label_of(const Layout& layout, UnitId unit) {
  return {tag_of(layout, unit) + " " + layout.name(unit), style_of(layout.unit(unit).side())};
}

Line label_of(const View& view, const pb::Part& part) {
  return {tag_of(view, part) + " " + view.layout().name(UnitId{part.unit()}),
          style_of(part.side())};
}

Line link_row(std::string_view seat, Role role, const std::string& link) {
  return Line(fmt::format("  {:<10}", seat), style_of(role)).add(link);
}

std::string whereabouts(const Layout& layout, const pb::Part& part) {
  if (part.section() != 0) return "in " + layout.name(SectionId{part.section()});
  const Rect ground = from_message(part.footprint());
  return fmt::format("at {} facing {}", coordinates(ground.centre), compass_point(ground.facing));
}

std::string coordinates(Point point) {
  return decimal_inches(Length{point.x}) + "," + decimal_inches(Length{point.y});
}

std::string direction(int bearing) {
  if (bearing % kDegreesPerPoint != 0) return std::to_string(bearing);
  return std::string(compass_point(bearing));
}

std::string_view arrow(int bearing) {
  constexpr std::array<std::string_view, 8> kArrows{"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
  return kArrows.at(normal_angle(bearing + 22) / 45);
}

std::string enum_words(std::string_view name) {
  std::string words(name.substr(name.find('_') + 1));
  std::ranges::replace(words, '_', ' ');
  return boost::to_lower_copy(words);
}

std::string number_or_blank(std::uint32_t number) {
  return number == 0 ? "" : std::to_string(number);
}

}  // namespace garrison::cli
