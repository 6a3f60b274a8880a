#pragma once

#include <vector>

#include "rules/table/board.h"

// T6: lines of sight.
namespace garrison {

// One end of a line of sight.
struct Vantage {
  // The viewer's eye, or each point of the target at which it may be seen.
  std::vector<Point> points;
  // For troops on a roof or upper floor, their section's storeys: they see, and are seen, over
  // everything lower.
  int height = 0;
  // These do not block the line.
  PartId part = PartId::kNone;
  SectionId section = SectionId::kNone;
};

// From the middle of the front edge, or from the centre of troops that see all round.
Vantage eye_of(const pb::Part& in_the_open, bool all_round = false);
// The centre and corners.
Vantage outline_of(const pb::Part& in_the_open);
Vantage outline_of(const Table& table, SectionId section);

// Whether any line from a point of one to a point of the other is clear.
bool sees(const Board& board, const Vantage& viewer, const Vantage& target);

}  // namespace garrison
