#pragma once

#include <vector>

#include "rules/table/movement/regions.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison {

// T8: where each unit could get to, over open ground and through buildings, with nobody in its way.
class Access {
 public:
  // Timetables are secret (H9), so an `Access` that is used to suggest deployments is given none.
  Access(const Layout& layout, const RuleSet& rules, const BySide<pb::Timetable>& timetables = {});

  // Whether troops so placed could get out to the ground where the battle will be: that of the
  // enemy's zones or, if their own zones lead to none of it, the largest that they do lead to.
  [[nodiscard]] bool has_way_out(const pb::Placement& placement) const;
  // Whether any of a side's troops could get from where they may start to a section or an area,
  // breaking down what is barred.
  [[nodiscard]] bool can_reach(Side side, SectionId section) const;
  [[nodiscard]] bool can_reach(Side side, const Rect& area) const;

 private:
  // One flag for each place: the regions, and then the sections.
  using Places = std::vector<bool>;
  struct Link;

  Access(const Layout& layout, const RuleSet& rules, const BySide<pb::Timetable>& timetables,
         const std::vector<Passage>& passages);

  [[nodiscard]] int place_of(SectionId section) const;
  [[nodiscard]] std::vector<int> regions_of_zones(Side side) const;
  [[nodiscard]] std::vector<int> starting_places(Side side, const pb::Timetable& timetable) const;
  [[nodiscard]] std::vector<int> battlefield_of(Side side) const;
  [[nodiscard]] Places spread_from(const std::vector<int>& places, const std::vector<Link>& links,
                                   const pb::Unit& unit, bool breaking_bars) const;

  const Layout& layout_;
  const RuleSet& rules_;
  Regions regions_;
  // For each unit, in order of id.
  std::vector<Places> leading_out_;
  BySide<Places> reached_;
};

}  // namespace garrison
