#pragma once

#include "clients/cli/display/layout.h"
#include "garrison/v1/advice.pb.h"
#include "rules/table/view.h"

namespace garrison::cli {

// A skirmish section from above, square by square, with its front at the top: its openings, who is
// at each, and any models on its ground plan. An option that places or moves models on that plan is
// shown as if it had been taken.
Text draw_ground_plan(const View& view, SectionId section, int columns,
                      const pb::Option& proposed = {});

// The section on whose plan the order is played; none for any other order.
SectionId plan_of(const pb::Order& order);

}  // namespace garrison::cli
