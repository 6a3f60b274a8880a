#pragma once

#include "rules/table/play.h"

// H3 to H5: what each side has seen of the other's sections. All of it is public.
namespace garrison {

constexpr SightingId sighting_id(SectionId section, Side of) {
  return SightingId{2 * raw(section) + (of == kBlue ? 1 : 0)};
}

// Null if the section is unknown.
inline const pb::Sighting* sighting_of(const Pieces& pieces, SectionId section, Side of) {
  return pieces.find<pb::Sighting>(sighting_id(section, of));
}
bool is_seen_held(const Pieces& pieces, SectionId section, Side by);
// Whether the enemy's view names the unit in the section.
bool is_named_in(const Pieces& pieces, SectionId section, Side of, UnitId unit);

// The side has nobody there.
void sight_empty(Play& play, SectionId section, Side of);
// The side has somebody there; what was seen of them before still stands.
void sight_held(Play& play, SectionId section, Side of);
// The unit has at least so many there. A greater number seen before still stands.
void sight_unit(Play& play, SectionId section, UnitId unit, int at_least);

}  // namespace garrison
