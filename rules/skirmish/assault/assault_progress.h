#pragma once

#include <string_view>
#include <vector>

#include "rules/skirmish/assault/attackers.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_resolution.h"

// S15 to S17: the course of an assault, from the first charge to its end.
namespace garrison::skirmish {

// Adds chargers to the assault on a held section. They stop at the guards, or go on through.
void join_assault(SkirmishResolution& resolution, const Attackers& attackers,
                  const std::vector<pb::Guard>& guards);
// Tells everyone who is at the openings, which shows those who stand there (H4).
void tell_fronts(SkirmishResolution& resolution, SectionId section, Side side,
                 std::string_view rule);
void tell_assault_change(SkirmishResolution& resolution, SectionId section,
                         pb::AssaultTurned::Kind kind);

// S17: attackers are coming in. Asks for the defender's placing or, on a plan, for their advance.
void break_in(SkirmishResolution& resolution, SectionId section);
// Moves a part's wounds to one of its models, which is where wounds are kept on a plan.
void put_wounds_on_plan(SkirmishResolution& resolution, PartId id);
// Takes a part's attackers, and its leaders, away from the openings. `how` is the verb in the
// event's sentence.
void withdraw(SkirmishResolution& resolution, PartId id, SectionId section, std::string_view rule,
              std::string_view how);
// S20: once the garrison is gone, asks any attackers outside whether they move in.
void take_section(SkirmishResolution& resolution, SectionId section);
// S17: tells whether the attackers hold a section that they have cleared, or have left it empty.
void tell_who_took(SkirmishResolution& resolution, SectionId section, Side attacker);
// S17: ends an assault that has no attackers left. A garrison that is not in sight may have slipped
// away, so it is said only to have been there.
void end_failed_assault(SkirmishResolution& resolution, SectionId section, bool garrison_seen);
void end_assault(SkirmishResolution& resolution, SectionId section);

std::vector<SectionId> assaulted_sections(const SkirmishPosition& position);
// Settles every assault's fronts and ends the assaults that are over, stopping at the first
// question.
void settle_assaults(SkirmishResolution& resolution);
// Strikes off the attackers and guards who can no longer be at the openings of a section.
void settle_fronts(SkirmishResolution& resolution, SectionId section);

}  // namespace garrison::skirmish
