#pragma once

#include <compare>
#include <span>
#include <vector>

#include "rules/brigade/troops/arms.h"

// Who is in a combat, as plain values. The scores and the roll read only these, so the odds shown
// and the combats fought come from the same code.
namespace garrison::brigade {

// How an attacker has come at its enemy.
struct Onset {
  bool in_flank_or_rear = false;
  // T11 to T13.
  bool from_below = false;
  bool across_obstacle = false;
  bool across_stream = false;
  // Into woods or rough, or over an obstacle that gives the enemy no cover.
  bool into_difficult = false;

  // B19: it disorders cavalry, which then adds nothing for charging.
  [[nodiscard]] bool is_over_bad_ground() const {
    return across_obstacle || across_stream || into_difficult;
  }

  friend auto operator<=>(const Onset&, const Onset&) = default;
};

Onset onset_of(const pb::Attack& attack);

struct Fighter {
  FightingArm arm;
  pb::BrigadeClass grade = pb::BRIGADE_CLASS_B;
  int casualties = 0;
  pb::Morale morale = pb::MORALE_FORMED;
  pb::Formation formation = pb::FORMATION_UNSPECIFIED;
  // An attacker's.
  Onset onset;

  friend auto operator<=>(const Fighter&, const Fighter&) = default;
};

// A class B brigade of infantry, fresh and formed.
inline Fighter usual_fighter(const HouseRules& house) {
  return {.arm = infantry_arm(house).fighting};
}

// Where a defender stands: in the open, or in a section as B6 counts it.
enum class Footing { kInTheOpen, kUnestablished, kEstablished };

struct Combat {
  Fighter defender;
  Footing footing = Footing::kEstablished;
  // In the order declared, each on its own face.
  std::vector<Fighter> attackers;
  // B19: the defender has failed to form square.
  bool caught = false;

  friend auto operator<=>(const Combat&, const Combat&) = default;
};

// The combat that the attacks on one target make. A defender that the position does not hold is
// taken to be the usual fighter, established.
Combat combat_of(const Position& position, const HouseRules& house,
                 std::span<const pb::Attack> attacks);

// B12: whether a brigade that is attacked is removed without a fight.
bool is_overrun(const Position& position, const HouseRules& house, const pb::Part& defender);

}  // namespace garrison::brigade
