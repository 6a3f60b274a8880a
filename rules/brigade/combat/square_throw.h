#pragma once

#include "rules/brigade/combat/combat_fighters.h"
#include "rules/table/dice/dice.h"

// B19: the throw that infantry makes to form square when it is charged.
namespace garrison::brigade {

bool throws_for_square(const Combat& combat, const HouseRules& house);

// What is added to the die.
pb::Score square_modifiers(const Combat& combat, const HouseRules& house);

struct SquareThrow {
  pb::Roll roll;
  int total = 0;
  bool formed = false;
};

SquareThrow throw_for_square(const pb::Score& modifiers, const HouseRules& house, Dice& dice,
                             Side side);

// The combat with its defender in square, or else caught.
Combat after_square_throw(Combat combat, bool formed);

}  // namespace garrison::brigade
