#pragma once

#include <optional>

#include "clients/cli/text/text_block.h"
#include "garrison/v1/update.pb.h"
#include "rules/table/state/view.h"

// What has happened in a match, in the server's own sentences.
namespace garrison::cli {

// A line for each of the update's notices and events.
Text story_of(const pb::Update& update);
// Where the update's last event happened, or `before` if none of its events has a place.
std::optional<Point> last_event_place(const pb::Update& update, std::optional<Point> before);
// "Turn 2 of 8: Bavarians to give their orders", or how the match ended.
Line status_line(const View& view);

}  // namespace garrison::cli
