#pragma once

#include <optional>

#include "clients/cli/display/map.h"

namespace garrison::cli {

// The picture of the table that stands above the prompt: the map or, while an order for a ground
// plan is proposed, that plan.
struct Picture {
  Marks marks;
  pb::Option proposed;
};

// The picture with `footer` under it, leaving room on the screen for the last lines of the story.
// Empty if it would push `unread_rows` of them out of sight, however small it was drawn.
std::optional<Text> draw_panel(const View& view, const Picture& picture, const Text& footer,
                               Size screen, int unread_rows);

// Stands in for a panel that there was no room for.
Line unfolding_hint();

}  // namespace garrison::cli
