#pragma once

#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/state/skirmish_position.h"

// S4, S5, S8: who may move, go in and come out, whatever the order that sends them.
namespace garrison::skirmish {

// S4, S8: checks that the part is in the open and has some of its move left.
Result<> check_can_move(const SkirmishPosition& position, const pb::Part& part);
// S4, S28: how far the part goes on foot when it hurries, which it cannot with ladders.
Length quick_move_of(const SkirmishPosition& position, const pb::Part& part);
// S8, S29: how many of a part inside may not come out, having come in or spent their move.
std::uint32_t kept_inside(const SkirmishPosition& position, const pb::Part& part);
// What is left of a loose part's move, or of a flyer's.
Length loose_move_left(const SkirmishPosition& position, const pb::Part& part);
// S8: how many of a part in the open have not come out of that section's building in this turn.
int free_to_enter(const SkirmishPosition& position, const pb::Part& part, SectionId section);
Result<> check_free_to_enter(const SkirmishPosition& position, const pb::Part& part,
                             SectionId section, int models);
// Checks that the part is inside, and neither on a plan nor serving a machine.
Result<> check_can_leave(const SkirmishPosition& position, const pb::Part& part);
// S8, S17: checks that, as far as the side knows, its troops can walk into the section.
Result<> check_can_walk_in(const SkirmishPosition& position, SectionId section, Side side);
// Checks that an opening in an outside wall is free, and that the part can walk into its section.
Result<> check_way_in(const SkirmishPosition& position, const pb::Part& part,
                      const SectionOpening& opening);
// Checks that an inner doorway is free, and that the part can walk into the section beyond.
Result<> check_way_on(const SkirmishPosition& position, const pb::Part& part,
                      const SectionOpening& doorway);

}  // namespace garrison::skirmish
