#pragma once

#include <optional>

#include "rules/skirmish/battle.h"

// S19 to S21: tests of nerve, and flight in the open.
namespace garrison::skirmish {

// Whether `lost` is so many per cent of `began`, or more.
bool reaches_share(int lost, int began, int percent);
// Hidden troops test on their own side's dice, and in secret (H6).
bool test_nerve(Battle& battle, PartId id, pb::NerveTested::Cause cause, int margin = 0);

// S20: the dice of a flight or a pursuit.
int flight_dice(const pb::Profile& profile, const HouseRules& house);
pb::Roll throw_for_flight(Battle& battle, const pb::Part& part, std::string_view purpose);
// The part as a run of that length would leave it; nothing if it would be lost.
std::optional<pb::Part> end_of_flight(const Field& field, pb::Part part, int bearing, Length run);
// The part runs on that bearing, and is lost if that takes it off the table. Returns the roll.
Length flee(Battle& battle, PartId id, int bearing);
// Straight away from the nearest enemy or, with none to be seen, toward home.
int way_from_enemy(const Field& field, const pb::Part& part);

// S21: a part in the open has lost models to shooting or a collapse.
void note_shot_down(Battle& battle, PartId id, int models);
void test_for_losses(Battle& battle, PartId id);
// S21: troops of this side broke, or were destroyed in combat, here.
void spread_panic(Battle& battle, Side side, const Shape& where);
// S21: each of the side's fleeing parts rallies or runs on.
void rally(Battle& battle, Side side);

}  // namespace garrison::skirmish
