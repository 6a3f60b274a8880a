#pragma once

#include <string>

#include "garrison/v1/ruling.pb.h"
#include "rules/table/state/resolution.h"

namespace garrison::rulings {

// T17: changes when a unit comes, with all that come with it. The caller has checked the unit's
// id. Returns what the umpire does: "has IV Corps arrive in turn 5".
Result<std::string> reschedule(Resolution& resolution, const pb::Ruling::Reschedule& ruling);

}  // namespace garrison::rulings
