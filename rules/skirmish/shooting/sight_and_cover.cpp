#include "rules/skirmish/shooting/sight_and_cover.h"

#include "rules/skirmish/troops/formation.h"
#include "rules/table/sight/cover.h"

namespace garrison::skirmish {
namespace {

// The points of `other` that lie within a viewpoint's arc.
SightEnd within_arc(const Viewpoint& from, SightEnd other) {
  if (from.half_arc >= kAboutTurn) return other;
  std::erase_if(other.points, [&from](Point point) {
    return angle_between(from.shape.facing, bearing(from.at(), point)) > from.half_arc;
  });
  return other;
}

Length distance_between(const Rect& a, const Rect& b) {
  if (a.width == Length{}) {
    return b.width == Length{} ? distance(a.centre, b.centre) : distance(Shape(b), a.centre);
  }
  return b.width == Length{} ? distance(Shape(a), b.centre) : distance(Shape(a), Shape(b));
}

}  // namespace

Viewpoint viewpoint_of(const SkirmishPosition& position, const pb::Part& part) {
  return {.eye = eye_of(part, is_loose(part)),
          .outline = outline_of(part),
          .shape = footprint_of(part),
          .half_arc = is_loose(part) ? kAboutTurn : position.house.front_arc / 2};
}

Viewpoint viewpoint_of(const SkirmishPosition& position, const SectionOpening& opening) {
  const auto storeys = static_cast<int>(position.layout.section(opening.section).storeys());
  const SightEnd end{.points = {opening.at},
                     .centre = position.layout.rect(opening.section).centre,
                     .height = opening.spec->upstairs() ? storeys : 0,
                     .section = opening.section};
  return {.eye = end,
          .outline = end,
          .shape = {.centre = opening.at, .facing = opening.outward},
          .half_arc = position.house.opening_arc / 2,
          .one_sided = true};
}

Viewpoint viewpoint_on_walls(const SkirmishPosition& position, SectionId section) {
  SightEnd top = outline_of(position.layout, section);
  top.height = static_cast<int>(position.layout.section(section).storeys());
  return {.eye = top, .outline = top, .shape = position.layout.rect(section)};
}

Viewpoint viewpoint_at(const SkirmishPosition& position, SectionId section, OpeningId opening) {
  if (opening == OpeningId::kNone) return viewpoint_on_walls(position, section);
  return viewpoint_of(position, must(opening_of(position, section, opening)));
}

bool sees(const SkirmishPosition& position, const Viewpoint& viewer, const Viewpoint& target) {
  const SightEnd eye = target.one_sided ? within_arc(target, viewer.eye) : viewer.eye;
  const SightEnd outline = within_arc(viewer, target.outline);
  return !eye.points.empty() && !outline.points.empty() && sees(position.pieces, eye, outline);
}

Length range_between(const Viewpoint& a, const Viewpoint& b) {
  return distance_between(a.shape, b.shape);
}

Cover cover_of(const SkirmishPosition& position, const Rect& troops, Point shooters) {
  const Point point = troops.centre;
  for (const pb::Damage& damage : position.all<pb::Damage>()) {
    if (damage.fallen() && position.layout.shape(SectionId{damage.section()}).contains(point)) {
      return Cover::kHard;
    }
  }
  return std::max(position.layout.ground().in_woods(point) ? Cover::kSoft : Cover::kNone,
                  cover_from(position.layout, troops, shooters));
}

}  // namespace garrison::skirmish
