#pragma once

#include "rules/skirmish/state/skirmish_position.h"

// Groups: so many models of one part, as listed at an opening or in an option.
namespace garrison::skirmish {

using Groups = google::protobuf::RepeatedPtrField<pb::Group>;

pb::Group group_of(const pb::Part& part, int models);
// A group of the unit's part in that section, with no models yet.
pb::Group group_inside(UnitId unit, SectionId section);
int models_in(const Groups& groups);
int models_in(const Groups& groups, PartId part);
// Adds models to the part's group, or takes them away if `models` is negative.
void add_models(Groups& groups, const pb::Group& of, int models);

}  // namespace garrison::skirmish
