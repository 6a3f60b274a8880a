#pragma once

#include <optional>
#include <string>

#include "clients/cli/text/text_block.h"
#include "garrison/v1/advice.pb.h"
#include "rules/table/state/view.h"

namespace garrison::cli::skirmish {

// "c1"
std::string square_tag(const pb::Square& square);

// A section from above, square by square, with its front at the top: its openings, who is at each,
// and any models on its ground plan. An option that places or moves models on that plan is shown as
// if it had been taken.
Text draw_ground_plan(const View& view, SectionId section, int columns,
                      const pb::Option& proposed = {});
// The plan on which the option places or moves models; none for any other option.
std::optional<Text> draw_proposed_plan(const View& view, const pb::Option& proposed, int columns);
// The plans of the sections that are being stormed, as many as fit in the room.
Text draw_plans_in_play(const View& view, Size room);

}  // namespace garrison::cli::skirmish
