#pragma once

#include <vector>

#include "rules/brigade/brigades.h"

// B13 to B15: morale tests, the chain of routs, and rallying.
namespace garrison::brigade {

// B14: what is added to the die. Hidden friends give no support (H6).
pb::Score test_modifiers(const Board& board, const HouseRules& house, const pb::Part& brigade,
                         bool for_a_rout);

// B13: one chain of routs. Nobody runs until it has ended.
class Chain {
 public:
  Chain(Play& play, const HouseRules& house) : play_(play), house_(house) {}

  // The brigade has just broken, where it now stands. A garrison will flee from `enemies`.
  void add_rout(PartId id, std::vector<Rect> enemies = {});
  void add_fire_test(PartId id) { fire_tests_.push_back(id); }
  // Takes every test; then the routers run, and those that are spent are removed.
  void settle();

 private:
  struct Rout {
    PartId id;
    UnitId unit;
    Side side;
    Shape where;
    std::vector<Rect> enemies;
  };

  void spread_routs();
  void test(PartId id, pb::Tested::Cause cause, UnitId routed);

  Play& play_;
  const HouseRules& house_;
  std::vector<Rout> routs_;
  std::size_t routs_spread_ = 0;
  std::vector<PartId> fire_tests_;
  std::vector<PartId> tested_;
};

// B15: at the start of a side's move.
void rally(Play& play, const HouseRules& house, Side side);

}  // namespace garrison::brigade
