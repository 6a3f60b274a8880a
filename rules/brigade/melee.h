#pragma once

#include <span>

#include "rules/brigade/brigades.h"

// B2: what follows a side's orders: combat, morale and possession.
namespace garrison::brigade {

// B12: a routing brigade or a battery that is attacked is removed without a fight.
bool is_overrun(const Board& board, const pb::Part& defender);
// For the attacks on one target. A defender that the board does not know is left as the default.
Combat combat_of(const Board& board, std::span<const pb::Attack> attacks);

void settle_move(Play& play, const HouseRules& house);

}  // namespace garrison::brigade
