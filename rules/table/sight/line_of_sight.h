#pragma once

#include <vector>

#include "rules/table/state/position.h"

// T6, T11: lines of sight.
namespace garrison {

// One end of a line of sight.
struct SightEnd {
  // The viewer's eye, or each point of the target at which it may be seen.
  std::vector<Point> points;
  // T11: the middle of the troops or the section, whose ground says how high they stand.
  Point centre;
  // For troops on a roof or upper floor, their section's storeys: they see, and are seen, over
  // everything lower.
  int height = 0;
  // The troops or the section at this end, which do not block the line. A leader sees, and is seen,
  // past the troops that he stands among.
  PartId part = PartId::kNone;
  SectionId section = SectionId::kNone;
};

// Where troops look from: the middle of their front edge, or their centre if they see all round.
SightEnd eye_of(const pb::Part& in_the_open, bool all_round = false);
// The points at which a target can be seen: its centre and corners.
SightEnd outline_of(const pb::Part& in_the_open);
SightEnd outline_of(const Layout& layout, SectionId section);

// Whether any line from a point of the viewer to a point of the target is clear.
bool sees(const Position& position, const SightEnd& viewer, const SightEnd& target);

}  // namespace garrison
