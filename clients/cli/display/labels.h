#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "clients/cli/text/line.h"
#include "rules/table/state/view.h"

// The short tags by which things are marked on the map and may be typed, and a few words for each.
namespace garrison::cli {

// "a" for 0, on to "z", and then "aa".
std::string letters(int index);

// "r1", "b12": the unit's side, and its place on that side's roster.
std::string tag_of(const Layout& layout, UnitId unit);
// The unit's tag, with a letter while the view shows the unit in several parts: "r1b".
std::string tag_of(const View& view, const pb::Part& part);
// "#3"
std::string tag_of(const pb::Section& section);
// "g2", "c1".
std::string tag_of(const pb::Objective& objective);
std::string tag_of(const pb::Command& command);

// "r1 Archers", in its side's colour.
Line label_of(const Layout& layout, UnitId unit);
Line label_of(const View& view, const pb::Part& part);
// A link after the name of its seat, as one row of a list.
Line link_row(std::string_view seat, Role role, const std::string& link);

// "in Mill", or "at 12,6 facing north".
std::string whereabouts(const Layout& layout, const pb::Part& part);

// "12,6.5", as a position is typed.
std::string coordinates(Point point);
// "north-east", or the degrees for a bearing between two points of the compass.
std::string direction(int bearing);
// ↑ for north.
std::string_view arrow(int bearing);
// The figure for a table, in which 0 is left out.
std::string number_or_blank(std::uint32_t number);
// "upper window" from "KIND_UPPER_WINDOW".
std::string enum_words(std::string_view name);

}  // namespace garrison::cli
