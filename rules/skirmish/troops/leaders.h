#pragma once

#include <vector>

#include "rules/skirmish/state/skirmish_resolution.h"

// S31: a leader and the part that he has joined, which is his host.
namespace garrison::skirmish {

// The Leadership on which the part tests: the best of its own, its leaders' and a general's nearby.
int leadership_of(const SkirmishPosition& position, const pb::Part& part);

// The leader as he stands among a part, in the open or in its section.
pb::Part standing_with(const SkirmishPosition& position, pb::Part leader, const pb::Part& host);
// A leader in the open as he would stand on leaving his part, beside it; nothing if there is no
// room.
std::optional<pb::Part> stepped_aside(const SkirmishPosition& position, pb::Part leader);

// Puts a leader with a part, from wherever he is in the open, or from within its section.
void put_with(SkirmishResolution& resolution, PartId leader, PartId host);
// Has the part's leaders stand where it now does, and share what it has done in this turn.
void bring_leaders_along(SkirmishResolution& resolution, PartId host);
// Leaves the leaders of a part that is about to be wiped out where it stands, fighting its enemies.
void leave_leaders_to_fight(SkirmishResolution& resolution, PartId host);
// Brings every leader along, and leaves on his own any whose part has gone without him.
void settle_leaders(SkirmishResolution& resolution);

// Puts each of these leaders with the unit that he `joins`, if he has come on to the table with it.
void join_as_planned(SkirmishResolution& resolution, const std::vector<UnitId>& leaders);
enum class Planned { kOffTheTable, kAll };
// The leaders who have a unit to join: those not on the table yet, or all of them.
std::vector<UnitId> leaders_to_join(const SkirmishPosition& position, Planned which);

}  // namespace garrison::skirmish
