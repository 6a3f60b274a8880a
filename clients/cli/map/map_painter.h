#pragma once

#include "clients/cli/map/map.h"
#include "clients/cli/map/projection.h"

namespace garrison::cli {

// What goes inside the map's frame.
Canvas paint_map(const View& view, const Presentation& presentation, const Highlights& highlights,
                 const Projection& projection);

}  // namespace garrison::cli
