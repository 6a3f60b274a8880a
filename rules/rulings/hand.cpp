#include "rules/rulings/hand.h"

#include <fmt/core.h>

#include "rules/table/text.h"

namespace garrison::rulings {

std::unique_ptr<Hand> hand_for(Play& play) {
  const std::string& rules = play.table().scenario().rules();
  if (rules == "brigade") return brigade_hand(play);
  if (rules == "skirmish") return skirmish_hand(play);
  return nullptr;
}

void tell_suffered(Play& play, UnitId unit, int lost, int casualties) {
  if (lost <= 0 && casualties <= 0) return;
  const std::string harm =
      lost > 0 ? fmt::format("{} lost", lost) : counted(casualties, "casualty", "casualties");
  pb::Suffered& suffered =
      *play.tell({.side = play.table().unit(unit).side()},
                 fmt::format("{}: {}, by a ruling.", play.table().name(unit), harm))
           .mutable_suffered();
  suffered.set_unit(raw(unit));
  suffered.set_lost(lost);
  suffered.set_casualties(casualties);
}

pb::Losses& edit_losses_of(Play& play, UnitId unit) {
  auto& losses = play.edit<pb::Losses>(unit);
  losses.set_unit(raw(unit));
  return losses;
}

}  // namespace garrison::rulings
