#include "rules/brigade/combat/square_throw.h"

#include <algorithm>

#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/formations.h"
#include "rules/table/dice/odds.h"

namespace garrison::brigade {

bool throws_for_square(const Combat& combat, const HouseRules& house) {
  return !combat.caught && formation_row(house, combat.defender.formation).can_be_caught &&
         std::ranges::any_of(combat.attackers,
                             [](const Fighter& each) { return each.arm.is_cavalry; });
}

pb::Score square_modifiers(const Combat& combat, const HouseRules& house) {
  const Fighter& infantry = combat.defender;
  pb::Score score;
  if (infantry.grade == pb::BRIGADE_CLASS_A)
    add_modifier(score, "class A", house.square_class_a_bonus);
  if (infantry.grade == pb::BRIGADE_CLASS_C)
    add_modifier(score, "class C", -house.square_class_c_penalty);
  if (infantry.morale != pb::MORALE_FORMED)
    add_modifier(score, word_for(infantry.morale), -house.square_unsteady_penalty);
  const auto charges_flank = [](const Fighter& each) {
    return each.arm.is_cavalry && each.onset.in_flank_or_rear;
  };
  if (std::ranges::any_of(combat.attackers, charges_flank))
    add_modifier(score, "charged in flank or rear", -house.square_flank_penalty);
  return score;
}

SquareThrow throw_for_square(const pb::Score& modifiers, const HouseRules& house, Dice& dice,
                             Side side) {
  SquareThrow thrown{throw_dice(dice, 1, kD6, "to form square", side)};
  thrown.total = sum_of(thrown.roll) + modifiers.total();
  thrown.formed = thrown.total >= house.square_forms_from;
  return thrown;
}

Combat after_square_throw(Combat combat, bool formed) {
  if (formed) combat.defender.formation = pb::FORMATION_SQUARE;
  combat.caught = !formed;
  return combat;
}

}  // namespace garrison::brigade
