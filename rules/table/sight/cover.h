#pragma once

#include "rules/table/state/layout.h"

// T12: the cover that obstacles give to troops in the open.
namespace garrison {

Cover cover_from(const Layout& layout, const Rect& troops, Point enemy);

// Whether an attack on that face of the troops is made across an obstacle.
bool is_behind_obstacle(const Layout& layout, const Rect& troops, pb::Face face);

}  // namespace garrison
