#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/table/vocabulary.h"

namespace garrison::cli {

// "red" for a whole side, or "red2" for its second player.
struct SeatName {
  Side side = kRed;
  std::optional<Mate> mate;
};

std::optional<SeatName> seat_named(std::string_view word);

// "red2" in a side of several players, and otherwise just the role.
std::string name_of_seat(SeatId seat, bool in_team);

}  // namespace garrison::cli
