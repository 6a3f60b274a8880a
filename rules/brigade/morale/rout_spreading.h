#pragma once

#include <vector>

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/state/resolution.h"

// B13: a rout makes nearby friends test, and each friend that routs does the same.
namespace garrison::brigade {

// One chain of routs, in which no brigade tests twice and none runs until every test is taken.
class RoutChain {
 public:
  RoutChain(Resolution& resolution, const HouseRules& house)
      : resolution_(resolution), house_(house) {}

  // Queues a brigade that has just routed, where it now stands. A garrison will run from `enemies`.
  void add_rout(PartId id, std::vector<Rect> enemies = {});
  // Queues the brigades that this move's fire has broken, and the tests of those that it has hit.
  void add_results_of_fire();
  // Takes every test. Then the routing brigades run, and the spent ones are removed.
  void settle();

 private:
  // An overrun brigade is gone before its rout spreads, so a rout holds all that its friends need.
  struct Rout {
    PartId id;
    UnitId unit;
    Side side;
    Shape where;
    std::vector<Rect> enemies;
  };

  void spread_routs();
  void test(PartId id, pb::Tested::Cause cause, UnitId routed);

  Resolution& resolution_;
  const HouseRules& house_;
  std::vector<Rout> routs_;
  // How many of `routs_` have had their friends tested.
  std::size_t routs_spread_ = 0;
  std::vector<PartId> fire_tests_;
  std::vector<PartId> tested_;
};

}  // namespace garrison::brigade
