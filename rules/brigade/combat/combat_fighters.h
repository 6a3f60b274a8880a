#pragma once

#include <span>
#include <vector>

#include "garrison/v1/brigade.pb.h"
#include "rules/brigade/house_rules/house_rules.h"
#include "rules/brigade/troops/arms.h"
#include "rules/table/state/position.h"

// Who is in a combat, as plain values. The scores and the roll read only these, so the odds shown
// and the combats fought come from the same code.
namespace garrison::brigade {

struct Fighter {
  pb::BrigadeClass grade = pb::BRIGADE_CLASS_B;
  int casualties = 0;
  pb::Morale morale = pb::MORALE_FORMED;
  ArmId arm = ArmId::kInfantry;
};

// Where a defender stands: in the open, or in a section as B6 counts it.
enum class Footing { kInTheOpen, kUnestablished, kEstablished };

struct Combat {
  Fighter defender;
  Footing footing = Footing::kEstablished;
  // In the order declared, each on its own face.
  std::vector<Fighter> attackers;
};

// The combat that the attacks on one target make. A defender that the position does not hold is
// left as the default `Fighter`, established.
Combat combat_of(const Position& position, std::span<const pb::Attack> attacks);
// B12: whether a brigade that is attacked is removed without a fight.
bool is_overrun(const Position& position, const HouseRules& house, const pb::Part& defender);

}  // namespace garrison::brigade
