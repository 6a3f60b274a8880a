#pragma once

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/marches/march_rules.h"

namespace garrison::brigade {

// T17, T19: a brigade's moves, for the orders that are made of several. Its actions refer to
// `house`.
class BrigadeMarches final : public MarchRules {
 public:
  explicit BrigadeMarches(const HouseRules& house) : house_(house) {}

  [[nodiscard]] Result<Mover> mover_of(const View& view, const pb::Part& part) const override;
  [[nodiscard]] Judgement judge_move(const View& view, const pb::Move& order) const override;
  [[nodiscard]] Result<pb::Part> muster(const View& view,
                                        const pb::Placement& placement) const override;

 private:
  const HouseRules& house_;
};

}  // namespace garrison::brigade
