#pragma once

#include <vector>

#include "rules/skirmish/state/skirmish_position.h"

// S2: dividing and joining parts, with their wounds and their counts of what they have done.
namespace garrison::skirmish {

// The most models, up to `limit`, that can be split off; 0 if none can.
int largest_share(const SkirmishPosition& position, const pb::Part& part, int limit);
// The fewest that can be, or all of a smaller part.
int least_share(const SkirmishPosition& position, const pb::Part& part);

// So many of a part's models who go into one section, or into the open if that is none.
struct Split {
  SectionId into{};
  int models = 0;
};

// S2: checks each share and those who stay. Where capacity forces the split, a share that fills its
// section may be of any size; so may the remainder, if every share does.
Result<> check_splits(const SkirmishPosition& position, const pb::Part& part,
                      const std::vector<Split>& splits);
// As `largest_share`, for models who go into a section.
int largest_share_for(const SkirmishPosition& position, SectionId section, const pb::Part& part,
                      int limit);

// Takes models off a part, first those who have done least in this turn. The result has the part's
// id and place.
pb::Part detach(pb::Part& from, int models);
// Adds to the wounds that a part carries. It keeps count of one wounded model only, so wounds that
// others bring to it kill nobody.
void add_wounds(const SkirmishPosition& position, pb::Part& part, int wounds);
// Adds the models of `other`, with their wounds, their counts and all that they carry.
void absorb(const SkirmishPosition& position, pb::Part& into, const pb::Part& other);
// Leaves a part with fewer models.
void reduce_to(pb::Part& part, int models);
// Counts so many more of the part's models as having used their whole turn.
void mark_turn_used(pb::Part& part, int models);
// H3: models who come into the open must not show, by their counts, what they did unseen.
void forget_indoors(pb::Part& part);

}  // namespace garrison::skirmish
