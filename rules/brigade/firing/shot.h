#pragma once

#include <string_view>

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/state/resolution.h"

// B4: one throw to hit, and what it needs.
namespace garrison::brigade {

struct Shot {
  int dice = 0;
  pb::Score needed;

  [[nodiscard]] pb::Roll roll(Dice& source, Side side) const {
    return throw_dice(source, dice, kD6, "to hit", side);
  }
  [[nodiscard]] bool hits(const pb::Roll& roll) const { return sum_of(roll) >= needed.total(); }
};

// The shot that a brigade has at a target, if that is within its range and its arc.
Result<Shot> aim(const Position& position, const HouseRules& house, const pb::Part& brigade,
                 const pb::Target& target);

// Tells of a brigade's fire. `ending` follows the target's name.
pb::Event& tell_fired(Resolution& resolution, std::string_view rule, PartId firer,
                      const pb::Target& target, std::string_view ending);

// Rolls a shot and tells of it. Returns whether it hit; the caller sees to the casualties.
bool fire_shot(Resolution& resolution, std::string_view rule, PartId firer,
               const pb::Target& target, const Shot& shot);

}  // namespace garrison::brigade
