#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/brigade/brigades.h"

// B5, B6: sections, their faces, and who is known to be in them.
//
// A brigade can neither enter nor leave unannounced, so once the enemy's view names it in a section
// its part stays public for as long as it is there.
namespace garrison::brigade {

// The brigade in a section, as far as the board knows; null if there is none.
const pb::Part* garrison_of(const Board& board, SectionId section);
// The face of `section` along which `other` adjoins it, if it does.
std::optional<pb::Face> face_shared_with(const Table& table, SectionId section, SectionId other);
// "south"
std::string_view name_of_face(const Rect& rect, pb::Face face);
// The face that an order names, or all four if it names none.
Result<std::vector<pb::Face>> faces_meant(pb::Face face);

// Where a brigade's centre is when it touches a face, so far clockwise from the middle.
Point doorstep(const Board& board, const HouseRules& house, const Rect& rect, pb::Face face,
               Length aside = {});
// Whether a brigade could step out of the middle of a face: no building, water or table edge there.
bool is_open(const Board& board, const HouseRules& house, const Rect& rect, pb::Face face);

struct Approach {
  pb::Face face = pb::FACE_UNSPECIFIED;
  Route route;
};
// The cheapest way to any of the faces, to the middle or to the nearest point.
std::optional<Approach> approach(const Board& board, const HouseRules& house, Ways& ways,
                                 Point start, const Rect& rect, std::span<const pb::Face> faces);

// H4: the garrison shows itself.
void show_garrison(Play& play, PartId id);
// H3, B6: the brigade goes in, announced, with its count at 0.
void occupy(Play& play, const HouseRules& house, PartId id, SectionId section, const Route* route,
            std::string_view rule, std::string text);
// H4: the brigade is seen to leave. The caller puts it somewhere.
void vacate(Play& play, PartId id, pb::Face face);
// H5: an attack or a shot by `finder` finds nobody there.
void find_empty(Play& play, SectionId section, Side finder);
// B6: at the end of its side's move.
void count_occupation(Play& play, const HouseRules& house, PartId id);

}  // namespace garrison::brigade
