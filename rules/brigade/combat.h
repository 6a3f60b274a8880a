#pragma once

#include <array>
#include <vector>

#include "garrison/v1/brigade.pb.h"
#include "rules/brigade/house_rules.h"
#include "rules/table/dice.h"

// B8 to B12: the arithmetic of a combat, apart from the table, so that the odds shown and the
// combats fought come from the same code.
namespace garrison::brigade {

struct Fighter {
  pb::BrigadeClass grade = pb::BRIGADE_CLASS_B;
  int casualties = 0;
  pb::Morale morale = pb::MORALE_FORMED;
};

enum class Footing { kInTheOpen, kUnestablished, kEstablished };

struct Combat {
  Fighter defender;
  Footing footing = Footing::kEstablished;
  // In the order declared, each on its own face.
  std::vector<Fighter> attackers;
};

// From best to worst.
enum class Fate { kStands, kRetires, kRouts };

struct Harm {
  int casualties = 0;
  Fate fate = Fate::kStands;
};

struct Round {
  bool attacker_rolled = false;
  std::array<int, 2> dice{};
  int difference = 0;
  int total = 0;
  pb::Fought::Result result = pb::Fought::RESULT_DRAW;
  Harm attacker;
  Harm defender;
};

struct CombatResult {
  // One for each attacker.
  std::vector<Round> rounds;
  // Over all the rounds.
  Harm defender;
};

// B11: fixed before either round is rolled.
struct Scores {
  std::vector<pb::Score> attackers;
  pb::Score defender;
};

Scores scores_of(const Combat& combat, const HouseRules& house);
CombatResult fight(const Combat& combat, const Scores& scores, const HouseRules& house, Dice& dice);

}  // namespace garrison::brigade
