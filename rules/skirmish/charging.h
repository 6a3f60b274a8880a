#pragma once

#include <optional>
#include <vector>

#include "rules/skirmish/combat.h"
#include "rules/skirmish/passage.h"

// S14, S15: a charge from its declaring to its arrival.
namespace garrison::skirmish {

// It is steady, free to move, and no war machine.
Result<> check_can_charge(const Field& field, const pb::Part& part);
Length charge_reach(const Field& field, const pb::Part& part);

// How chargers meet troops in the open.
struct Contact {
  Route route;
  pb::Face face = pb::FACE_FRONT;
  Rect spot;
  // S4: the chargers' formation there.
  std::uint32_t files = 0;
};
std::optional<Contact> contact_with(const Field& field, const pb::Part& chargers,
                                    const pb::Part& enemy, Length reach);
// The combat that the contact would make, or join.
Combat combat_after(const Field& field, pb::Part chargers, PartId enemy, const Contact& contact);

// Chargers or pursuers go so far toward a point, and meet nobody.
void run_on(Battle& battle, PartId id, Point toward, Length most, std::string_view rule,
            std::string sentence);
// Counts a part in the open as having used its move to charge.
void spend_move_charging(Battle& battle, PartId id);
// Tells of the charge, and asks for the answer unless all can see that there is only one (H6).
void declare(Battle& battle, const pb::DeclaredCharge& charge);
// The openings of a charge at a section, as seen from inside it.
std::vector<Party> parties_of(const Field& field, const pb::DeclaredCharge& charge);

void tell_reaction(Battle& battle, const pb::DeclaredCharge& charge, pb::Reacted::Kind kind);
// The target has held, and what is left of the chargers arrives.
void charge_home(Battle& battle, const pb::DeclaredCharge& charge,
                 const std::vector<pb::Guard>& guards);
// S14: troops who fled to that spot are still within the charge's reach.
bool is_run_down(const Field& field, const pb::Part& chargers, const Rect& fled_to);
void flee_from(Battle& battle, const pb::DeclaredCharge& charge);

}  // namespace garrison::skirmish
