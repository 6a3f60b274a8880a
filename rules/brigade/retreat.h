#pragma once

#include <span>
#include <string>

#include "rules/brigade/brigades.h"

// B10, B15: the moves that a brigade makes without being ordered to.
namespace garrison::brigade {

// T5: moves it to the nearest spot to `wanted` where it fits, or loses it if there is none.
void put_down(Play& play, PartId id, const Rect& wanted, const Route& route,
              pb::Moved::Manner manner, std::string_view rule, std::string text);
// Takes it off the table, as destroyed.
void remove_brigade(Play& play, PartId id, std::string_view rule, std::string_view why);

// B10: back from the enemies that it fought.
void retire(Play& play, const HouseRules& house, PartId id, std::span<const Rect> enemies);
// B10: an attacker in the open falls back a little after a draw.
void stand_off(Play& play, const HouseRules& house, PartId id);
// B15: toward its home edge. With no enemies given, a garrison flees from the nearest that it sees.
void run(Play& play, const HouseRules& house, PartId id, std::span<const Rect> enemies);

}  // namespace garrison::brigade
