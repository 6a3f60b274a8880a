#include "rules/table/dice/dice.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>
#include <string>

namespace garrison {

pb::Roll throw_dice(Dice& dice, int count, int sides, std::string_view purpose, Side roller,
                    Side secret_of) {
  pb::Roll roll;
  roll.set_purpose(std::string(purpose));
  roll.set_side(roller);
  roll.set_sides(sides);
  for (int die = 0; die < count; ++die) roll.add_faces(dice.roll(sides, secret_of));
  return roll;
}

int sum_of(const pb::Roll& roll) {
  return std::accumulate(roll.faces().begin(), roll.faces().end(), 0U);
}

std::string to_text(const pb::Roll& roll) {
  return fmt::format("{}", fmt::join(roll.faces(), "+"));
}

}  // namespace garrison
