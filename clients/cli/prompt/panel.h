#pragma once

#include <optional>

#include "clients/cli/map/map.h"

namespace garrison::cli {

// The picture of the table that stands above the prompt: the map, or the rule set's own drawing of
// the order that is proposed.
struct Picture {
  Highlights highlights;
  pb::Option proposed;
};

// The picture with `footer` under it, leaving room on the screen for the last lines of the story.
// Empty if even the smallest picture would push any of the `unread_rows` out of sight.
std::optional<Text> draw_panel(const View& view, const Picture& picture, const Text& footer,
                               Size screen, int unread_rows);

// The line that stands in for a panel when there is no room for one.
Line unfolding_hint();

// The final map, garrisons and score.
Text closing_screen(const View& view, Size screen);

}  // namespace garrison::cli
