#pragma once

#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/table/sight/line_of_sight.h"

// T6, S10, S12: what can be seen from where, at what range and in what cover.
namespace garrison::skirmish {

// Somewhere that troops look from, or are seen at.
struct Viewpoint {
  SightEnd eye;
  SightEnd outline;
  // What ranges are measured from.
  Rect shape;
  // Troops here see only so many degrees to either side of `shape.facing`.
  int half_arc = kAboutTurn;
  // True of an opening, which can be seen only from where it can see.
  bool one_sided = false;

  [[nodiscard]] Point at() const { return eye.points.front(); }
};

Viewpoint viewpoint_of(const SkirmishPosition& position, const pb::Part& part);
Viewpoint viewpoint_of(const SkirmishPosition& position, const SectionOpening& opening);
// The top of a section's walls, which is also the parapet: it sees, and is seen, over everything
// lower.
Viewpoint viewpoint_on_walls(const SkirmishPosition& position, SectionId section);
// The viewpoint at an opening or, if `opening` is none, on the parapet.
Viewpoint viewpoint_at(const SkirmishPosition& position, SectionId section, OpeningId opening);

bool sees(const SkirmishPosition& position, const Viewpoint& viewer, const Viewpoint& target);
Length range_between(const Viewpoint& a, const Viewpoint& b);

// The cover that troops in the open have against shots from a point.
Cover cover_of(const SkirmishPosition& position, const Rect& troops, Point shooters);

}  // namespace garrison::skirmish
