#pragma once

#include <string>

#include "rules/coaching/review_causes.h"

namespace garrison {

// A few sentences on what the orders of a swing's stretch led to.
std::string deeds_in(const Swing& swing, const Game& game, PlayRecord& record);

// A sentence on the kind of dice that most favoured the side that gained; empty if none stood out.
std::string luckiest_dice_in(const Swing& swing, const Game& game, const PlayRecord& record);

// Adds a full stop. A name keeps its own case, so only an opening "the" is changed.
std::string as_sentence(std::string words);

}  // namespace garrison
