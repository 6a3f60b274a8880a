#pragma once

#include <cstdint>

#include "rules/skirmish/state/house_rules.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/table/state/view.h"

namespace garrison::skirmish {

// What one side knows. Orders are judged, previewed and suggested on nothing else.
class SkirmishView : public SkirmishPosition {
 public:
  SkirmishView(const View& view, const HouseRules& rules)
      : SkirmishPosition(view, rules), side(view.side()), view_(view) {}

  Side side;

  // The same view, as the rules in `rules/table` read it.
  [[nodiscard]] const View& shared() const { return view_; }
  [[nodiscard]] Result<const pb::Part*> own_part(std::uint32_t id) const {
    return view_.own_part(id);
  }
  [[nodiscard]] Result<const pb::Part*> enemy_in_the_open(std::uint32_t id) const {
    return view_.enemy_in_the_open(id);
  }

 private:
  const View& view_;
};

}  // namespace garrison::skirmish
