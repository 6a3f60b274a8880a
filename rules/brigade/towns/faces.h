#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/state/position.h"

// B5: the four faces of a section. B12 treats the sides of a brigade in the open as faces too.
namespace garrison::brigade {

// The face of `section` along which `other` adjoins, or nothing if the two do not adjoin.
std::optional<pb::Face> face_shared_with(const Layout& layout, SectionId section, SectionId other);
// The point of the compass that a face looks toward: "south".
std::string_view name_of_face(const Rect& rect, pb::Face face);
// The face that an order names, or all four if the order names none.
Result<std::vector<pb::Face>> faces_meant(pb::Face face);

// Where the centre of a brigade is when the brigade touches a face, `aside` clockwise from the
// face's middle.
Point point_outside(const Position& position, const HouseRules& house, const Rect& rect,
                    pb::Face face, Length aside = {});
// Whether no building, water or edge of the table lies between a face and `point_outside`.
bool gives_onto_open_ground(const Position& position, const HouseRules& house, const Rect& rect,
                            pb::Face face, Length aside = {});

}  // namespace garrison::brigade
