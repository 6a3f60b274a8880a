#include "rules/skirmish/troops/groups.h"

#include <algorithm>
#include <cstdint>

#include "rules/skirmish/state/skirmish_position.h"

namespace garrison::skirmish {

pb::Group group_of(const pb::Part& part, int models) {
  pb::Group group;
  group.set_part(part.id());
  group.set_unit(part.unit());
  group.set_models(models);
  return group;
}

pb::Group group_inside(UnitId unit, SectionId section) {
  pb::Group group;
  group.set_part(raw(inside_id(unit, section)));
  group.set_unit(raw(unit));
  return group;
}

int models_in(const Groups& groups) {
  std::uint32_t models = 0;
  for (const pb::Group& group : groups) models += group.models();
  return static_cast<int>(models);
}

int models_in(const Groups& groups, PartId part) {
  const auto found = std::ranges::find(groups, raw(part), &pb::Group::part);
  return found != groups.end() ? static_cast<int>(found->models()) : 0;
}

void add_models(Groups& groups, const pb::Group& of, int models) {
  const int total = models_in(groups, PartId{of.part()}) + models;
  const auto found = std::find_if(groups.begin(), groups.end(), [&of](const pb::Group& group) {
    return group.part() == of.part();
  });
  if (total <= 0) {
    if (found != groups.end()) groups.erase(found);
    return;
  }
  pb::Group& group = found != groups.end() ? *found : (*groups.Add() = of);
  group.set_models(total);
}

}  // namespace garrison::skirmish
