#include "rules/brigade/towns/faces.h"

#include <algorithm>

#include "rules/table/geometry/geometry_text.h"
#include "rules/table/movement/route_blockers.h"

namespace garrison::brigade {
namespace {

// Sections adjoin if they touch along at least this much of a face.
constexpr Length kAdjoiningLength{95};

}  // namespace

std::optional<pb::Face> face_shared_with(const Layout& layout, SectionId section, SectionId other) {
  const Shape& neighbour = layout.shape(other);
  if (section == other || !neighbour.bounds().near(layout.shape(section).bounds(), kTouching)) {
    return std::nullopt;
  }
  const Rect rect = layout.rect(section);
  for (const pb::Face face : kFaces) {
    const Length half = rect.length_of(face) / 2;
    const auto shared = stretch_inside(rect.point_off_face(face, kTouching, -half),
                                       rect.point_off_face(face, kTouching, half), neighbour);
    if (shared && shared->length() >= kAdjoiningLength) return face;
  }
  return std::nullopt;
}

std::string_view name_of_face(const Rect& rect, pb::Face face) {
  return compass_point(rect.outward(face));
}

Result<std::vector<pb::Face>> faces_meant(pb::Face face) {
  if (!pb::Face_IsValid(face)) return refuse(pb::Refusal::CODE_MALFORMED, "there is no such face");
  if (face == pb::FACE_UNSPECIFIED) return std::vector(kFaces.begin(), kFaces.end());
  return std::vector{face};
}

Point point_outside(const Position& position, const HouseRules& house, const Rect& rect,
                    pb::Face face, Length aside) {
  return rect.point_off_face(
      face, std::max(house.brigade_depth / 2, position.layout().house().clearance), aside);
}

bool gives_onto_open_ground(const Position& position, const HouseRules& house, const Rect& rect,
                            pb::Face face, Length aside) {
  return is_open_ground(position, rect.point_off_face(face, kTouching, aside),
                        point_outside(position, house, rect, face, aside));
}

}  // namespace garrison::brigade
