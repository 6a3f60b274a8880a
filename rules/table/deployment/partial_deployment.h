#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "rules/table/rule_set/rule_set.h"

namespace garrison {

// T8: one side's deployment, checked as it is put together. The position holds none of the enemy's
// troops, because zones are too far apart for the two deployments to clash.
class PartialDeployment : public Position {
 public:
  // It starts with the units that the scenario sets up (T16).
  PartialDeployment(const View& view, const RuleSet& rules);

  // The units that could not be set up, and why. A scenario that has been read has none.
  [[nodiscard]] const std::map<UnitId, pb::Refusal>& set_up_faults() const { return faults_; }

  // The part that a placement would make, if the placement is legal after the parts added so far.
  [[nodiscard]] Result<pb::Part> check(pb::Placement placement) const;
  void add(const pb::Part& part);
  // Checks and adds each placement in turn, stopping at the first that is refused.
  Result<> add_all(const pb::Deploy& order);

  [[nodiscard]] const std::vector<pb::Part>& placed() const { return placed_; }
  // 0 for a unit that is to arrive.
  [[nodiscard]] std::uint32_t models_left(UnitId unit) const;
  // The ground that a placement would cover in the open, wherever it stood.
  [[nodiscard]] Rect footprint_of(pb::Placement placement) const;
  [[nodiscard]] Side side() const { return view_.side(); }
  [[nodiscard]] const pb::Army& army() const { return layout().army(view_.side()); }
  // The bearing away from the side's home edge.
  [[nodiscard]] int forward() const { return layout().forward(view_.side()); }

 private:
  [[nodiscard]] Result<pb::Part> set_up(const pb::SetUp& start) const;
  [[nodiscard]] Result<> check_place(const pb::Placement& placement) const;
  [[nodiscard]] Result<> check_footprint(const pb::Part& part) const;

  const View& view_;
  const RuleSet& rules_;
  std::vector<pb::Part> placed_;
  std::map<UnitId, pb::Refusal> faults_;
};

}  // namespace garrison
