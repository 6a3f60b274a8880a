#pragma once

#include <optional>

#include "clients/cli/display/presentation.h"
#include "garrison/v1/advice.pb.h"
#include "rules/table/state/view.h"

namespace garrison::cli {

// What to pick out on a map.
struct Highlights {
  // The chosen part, and its reach.
  pb::Options options;
  // An order not yet given: its routes, and the troops as they would stand.
  pb::Preview preview;
  // The ground to show; by default, the whole table.
  std::optional<Bounds> window;
  // If the whole table would be too small to read, as much as fits is shown around this point.
  std::optional<Point> focus;
};

// The table from above, north at the top, with its edges marked in inches and a key. With its frame
// and key the map fits in `room`, and a summary of the sections and troops takes up any width left
// over.
Text draw_map(const View& view, const Presentation& presentation, Size room,
              const Highlights& highlights = {});

// A window about `across` wide, moved if need be to lie on the table.
Bounds window_around(const Layout& layout, Point centre, Length across);

}  // namespace garrison::cli
