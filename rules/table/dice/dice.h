#pragma once

#include <string>

#include "rules/table/vocabulary.h"

namespace garrison {

inline constexpr int kD6 = 6;

// Where the rules get their dice: a match's committed seed, a simulation's seed, or a test's
// script.
class Dice {
 public:
  virtual ~Dice() = default;

  // Rolls 1 to `sides`. Public dice and each side's secret ones are three separate streams, so that
  // a secret roll does not shift the rolls that the enemy sees (H6).
  virtual int roll(int sides, Side secret_of) = 0;
};

// Dice thrown together, as an event records them.
pb::Roll throw_dice(Dice& dice, int count, int sides, std::string_view purpose, Side roller,
                    Side secret_of = kPublic);
int sum_of(const pb::Roll& roll);
// The faces of a roll: "6+5".
std::string to_text(const pb::Roll& roll);

}  // namespace garrison
