#pragma once

#include <vector>

#include "rules/skirmish/movement/parties.h"
#include "rules/skirmish/state/skirmish_resolution.h"

// S28: setting ladders, taking them up and throwing them down.
namespace garrison::skirmish {

// How many ladders the part would have to set to get at those openings.
int ladders_needed(const SkirmishPosition& position, const pb::Part& part,
                   const std::vector<Party>& parties);

// Sets one of the part's ladders at each of the openings that needs it.
void set_ladders(SkirmishResolution& resolution, PartId id, const std::vector<Party>& parties);
// The openings whose ladders the part would take with it if it withdrew: those that nobody else
// needs.
std::vector<OpeningId> ladders_to_take_up(const SkirmishPosition& position,
                                          const pb::Assault& assault, PartId id);
void take_up_ladders(SkirmishResolution& resolution, PartId id, SectionId section,
                     const std::vector<OpeningId>& openings);

// Guards who have won a round try to throw down a ladder that was fought for in it.
void try_to_throw_ladder_down(SkirmishResolution& resolution, const pb::Assault& before);
// Throws down every ladder at the section, on which there must be nobody.
void throw_ladders_down(SkirmishResolution& resolution, SectionId section, Side garrison);
// Removes a ladder, and tells nobody. Those who wait at it go to their part's other openings, if it
// has any.
void remove_ladder(SkirmishResolution& resolution, OpeningId opening);
std::vector<OpeningId> ladders_at(const SkirmishPosition& position, SectionId section);

}  // namespace garrison::skirmish
