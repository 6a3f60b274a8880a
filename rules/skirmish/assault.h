#pragma once

#include <string_view>
#include <vector>

#include "rules/skirmish/fronts.h"
#include "rules/skirmish/passage.h"

// S15 to S17: the course of an assault, from the first charge to its end.
namespace garrison::skirmish {

// The assault as it would be with these attackers added; a new one if there is none.
pb::Assault with_attackers(const Field& field, const pb::Part& part, SectionId section,
                           const std::vector<Party>& parties);
// A part in the open goes and stands at the opening that most of it is attacking.
void close_up(Battle& battle, PartId id, const std::vector<Party>& parties, const Route* route);
// Chargers reach a section that is held, and stop at the guards or go on through.
void join_assault(Battle& battle, PartId id, SectionId section, const std::vector<Party>& parties,
                  const std::vector<pb::Guard>& guards);
void add_guards(pb::Assault& assault, const std::vector<pb::Guard>& guards);
// Tells everyone who is at the openings, which shows those who stand there (H4).
void tell_fronts(Battle& battle, SectionId section, Side side, std::string_view rule);
void tell_turning(Battle& battle, SectionId section, pb::AssaultTurned::Kind kind);

// S17: attackers are coming in. Asks for the defender's placing or, on a plan, for their advance.
void break_in(Battle& battle, SectionId section);
// On a plan, wounds belong to a model rather than to its part.
void put_wounds_on_plan(Battle& battle, PartId id);
// A part's attackers step back from the openings; `how` is the verb for it.
void withdraw(Battle& battle, PartId id, SectionId section, std::string_view rule,
              std::string_view how);
// The garrison is gone. Asks the attackers outside, if any, whether they move in (S20).
void take_section(Battle& battle, SectionId section);
// Nobody is there to stop these models, who go in as far as they fit.
void walk_in(Battle& battle, PartId id, const std::vector<Party>& parties);
void end_assault(Battle& battle, SectionId section);

std::vector<SectionId> assaulted_sections(const Field& field);
// Strikes off those who can no longer be at an opening, and ends what is over. It stops at the
// first question.
void settle_assaults(Battle& battle);
void settle_fronts(Battle& battle, SectionId section);

}  // namespace garrison::skirmish
