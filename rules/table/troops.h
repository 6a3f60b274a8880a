#pragma once

#include <string>
#include <string_view>

#include "rules/table/movement.h"
#include "rules/table/play.h"

// What happens to troops in the same way under both rule sets. Each function tells its own event.
namespace garrison {

// Puts the part in the open at `footprint`, in everyone's view.
pb::Event& move_part(Play& play, PartId id, const Rect& footprint, const Route& route,
                     pb::Moved::Manner manner, std::string_view rule, std::string text);

// Models are slain, destroyed or run off the table. A part with none left is removed. The event is
// public (H2), and gives the place of troops that are hidden only if `at` does.
void lose_models(Play& play, PartId id, int models, std::string_view rule, std::string text,
                 std::optional<Point> at = {});

// T9: whether troops standing there have reached their side's exit.
bool reaches_exit(const Table& table, Side side, const Rect& footprint);
// Takes the part off the table, to score.
void leave_by_exit(Play& play, PartId id);

}  // namespace garrison
