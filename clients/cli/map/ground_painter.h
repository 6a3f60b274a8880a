#pragma once

#include "clients/cli/map/projection.h"
#include "clients/cli/text/canvas.h"
#include "rules/table/state/view.h"

namespace garrison::cli {

// Paints all that lies under the buildings and troops: zones, exits, entries, terrain and
// objectives.
void paint_ground(const View& view, const Projection& projection, Canvas& canvas);

void paint_line(Points points, Glyph glyph, const Projection& projection, Canvas& canvas);
void paint_outline(Points corners, Glyph glyph, const Projection& projection, Canvas& canvas);
void paint_rect(const Rect& rect, Glyph glyph, const Projection& projection, Canvas& canvas);

}  // namespace garrison::cli
