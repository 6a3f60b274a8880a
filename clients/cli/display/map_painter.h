#pragma once

#include "clients/cli/display/map.h"
#include "clients/cli/display/projection.h"

namespace garrison::cli {

// What goes inside the map's frame.
Canvas paint_map(const View& view, const Marks& marks, const Projection& projection);

}  // namespace garrison::cli
