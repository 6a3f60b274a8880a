#pragma once

#include <string>
#include <string_view>

#include "rules/table/movement/routes.h"
#include "rules/table/state/resolution.h"

// What happens to troops in the same way under both rule sets. Each function tells its own event.
namespace garrison {

// Puts the part in the open at `footprint`, in everyone's view.
pb::Event& move_part(Resolution& resolution, PartId id, const Rect& footprint, const Route& route,
                     pb::Moved::Manner manner, std::string_view rule, std::string text);

// A unit's losses, made if the unit has had none. Tells no event.
pb::Losses& edit_losses_of(Resolution& resolution, UnitId unit);

// Takes off models that are slain, are destroyed or have run off the table. A part with none left
// is removed. The event is public (H2), and gives the place of troops that are hidden only if `at`
// does.
void lose_models(Resolution& resolution, PartId id, int models, std::string_view rule,
                 std::string text, std::optional<Point> at = {});

// T9: whether troops with this footprint have reached their side's exit.
bool reaches_exit(const Layout& layout, Side side, const Rect& footprint);
// T9: takes a part off the table by its exit, where it scores.
void leave_by_exit(Resolution& resolution, PartId id);

}  // namespace garrison
