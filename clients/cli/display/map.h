#pragma once

#include <optional>

#include "clients/cli/display/layout.h"
#include "garrison/v1/advice.pb.h"
#include "rules/table/view.h"

namespace garrison::cli {

// What to pick out on a map.
struct Marks {
  // The chosen part, and its reach.
  pb::Options options;
  // An order not yet given: its routes, and the troops as they would stand.
  pb::Preview preview;
  // Left out, the whole table.
  std::optional<Bounds> window;
  // If the whole table would be too small to read, as much as fits is shown around this.
  std::optional<Point> focus;
};

// The table from above, north at the top, with its edges marked in inches and a key. With its frame
// and key it fits in `room`, and a summary of the sections and troops takes up any width left over.
Text draw_map(const View& view, Size room, const Marks& marks = {});

// A window about `across` wide, moved if need be to lie on the table.
Bounds window_around(const Table& table, Point centre, Length across);

}  // namespace garrison::cli
