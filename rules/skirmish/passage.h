#pragma once

#include <vector>

#include "rules/skirmish/deed.h"
#include "rules/skirmish/ground.h"

// S5, S8: models going through openings, whatever the order that sends them.
namespace garrison::skirmish {

using Shares = google::protobuf::RepeatedPtrField<pb::Share>;

// So many models at an opening.
struct Party {
  Portal portal;
  int models = 0;
};

int models_in(const std::vector<Party>& parties);
// "4 by the door and 3 by the window"
std::string parties_text(const std::vector<Party>& parties);
// Each opening as it is seen from `inside` or, if that is none, from the open. No opening may be
// named twice.
Result<std::vector<Party>> named_parties(const Field& field, const Shares& shares,
                                         SectionId inside = {});

// S4, S8: it is in the open and has some of its move left.
Result<> check_can_move(const Field& field, const pb::Part& part);
// S4: as it would be on entering or charging a building.
pb::Part loosened(pb::Part part);
// What is left of a loose part's move.
Length loose_move_left(const Field& field, const pb::Part& part);
// S8: those of a part in the open who have not come out of that building in this turn.
int free_to_enter(const Field& field, const pb::Part& part, SectionId section);
Result<> check_free_to_enter(const Field& field, const pb::Part& part, SectionId section,
                             int models);
// It is inside, and neither on a plan nor serving a machine.
Result<> check_can_quit(const Field& field, const pb::Part& part);
// S8, S17: as far as the side knows, its troops can walk into the section.
Result<> check_can_walk_in(const Field& field, SectionId section, Side side);
// The same of the section beyond an inner doorway, which is free.
Result<> check_way_on(const Field& field, const pb::Part& part, const Portal& doorway);

// How models came to be in a section, for their counts (S2).
enum class Pace { kWalking, kRunning, kCharging };

// Moves models of a part into a section, from the open or through a doorway. Tells nobody.
void bring_inside(Battle& battle, PartId from, int models, SectionId section, Pace pace);
// H3: through an inner doorway, telling only their own side.
void slip_through(Battle& battle, PartId from, const Party& party, Pace pace);
// H5: a part inside has used its move on finding the next section held.
void spend_move_inside(Battle& battle, PartId id);
// Models that have been taken off a part inside, as they would stand outside an opening.
std::optional<pb::Part> stepped_out(const Field& field, pb::Part models, const Portal& portal,
                                    Stance stance);
// Makes them a part in the open, and tells of it. They are lost if there is no room (T5).
PartId bring_outside(Battle& battle, PartId from, int models, const Portal& portal, Stance stance);
// Models leave a section in the enemy's sight, for the open or for the next section. Returns the
// part that they are then in, if any.
PartId quit_section(Battle& battle, PartId from, const Party& party, Pace pace);

// H3: tells everyone which sections a unit went into.
void announce_entry(Battle& battle, UnitId unit, const std::vector<SectionId>& sections,
                    const Route* route);
// H5: attackers find nobody there.
void tell_found_empty(Battle& battle, Side side, SectionId section, Side secret_of);
// The unit that a side would expect to meet in a section: one seen there, or else the one with the
// most models unaccounted for. None if the enemy can have nobody hidden.
UnitId likeliest_garrison(const Field& field, SectionId section, Side enemy);
// H5: troops find a section held. `unit` is none if they are hidden themselves.
void announce_halt(Battle& battle, Side side, UnitId unit, const Portal& portal, SectionId held);

}  // namespace garrison::skirmish
