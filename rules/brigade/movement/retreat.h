#pragma once

#include <span>
#include <string>
#include <string_view>

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/state/resolution.h"

// B10, B15, B19: the moves that a brigade makes without being ordered to.
namespace garrison::brigade {

// B10: a beaten brigade falls back from the enemies that it fought.
void retire(Resolution& resolution, const HouseRules& house, PartId id,
            std::span<const Rect> enemies);
struct UnorderedMove {
  int bearing = 0;
  Length length;
  pb::Moved::Manner manner = pb::Moved::MANNER_UNSPECIFIED;
  std::string_view rule;
  // In the event, they follow the brigade's name.
  std::string words;
};

// Moves a brigade in the open that has not been beaten, and so is not lost for want of room.
void move_if_there_is_room(Resolution& resolution, const HouseRules& house, PartId id,
                           const UnorderedMove& move);

// B10: an attacker in the open steps back after a draw.
void stand_off(Resolution& resolution, const HouseRules& house, PartId id);
// B15: a routing brigade makes for its home edge. A garrison first comes out away from `enemies`
// or, if none are given, from every enemy that is not hidden.
void run_for_home(Resolution& resolution, const HouseRules& house, PartId id,
                  std::span<const Rect> enemies);

}  // namespace garrison::brigade
