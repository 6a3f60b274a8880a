#include "rules/game/position_editor.h"

#include <fmt/core.h>

#include "base/text.h"

namespace garrison {

void tell_ruled_losses(Resolution& resolution, UnitId unit, int lost, int casualties) {
  if (lost <= 0 && casualties <= 0) return;
  const std::string harm =
      lost > 0 ? fmt::format("{} lost", lost) : counted(casualties, "casualty", "casualties");
  pb::Suffered& suffered =
      *resolution
           .tell({.side = resolution.layout().unit(unit).side()},
                 fmt::format("{}: {}, by a ruling.", resolution.layout().name(unit), harm))
           .mutable_suffered();
  suffered.set_unit(raw(unit));
  suffered.set_lost(lost);
  suffered.set_casualties(casualties);
}

}  // namespace garrison
