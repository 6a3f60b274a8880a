#pragma once

#include "garrison/v1/scenario.pb.h"
#include "rules/scenario/file/fields.h"

namespace garrison {

// T3, T10 to T13: reads one piece of terrain into the scenario.
void read_terrain(Fields& fields, pb::Scenario& scenario);

}  // namespace garrison
