#pragma once

#include "rules/table/state/resolution.h"

// H3 to H5: what each side has seen of the other's sections. Every sighting is public.
namespace garrison {

constexpr SightingId sighting_id(SectionId section, Side of) {
  return SightingId{2 * raw(section) + (of == kBlue ? 1 : 0)};
}

// What has been seen of one side in a section; null if nothing has.
inline const pb::Sighting* sighting_of(const Pieces& pieces, SectionId section, Side of) {
  return pieces.find<pb::Sighting>(sighting_id(section, of));
}
bool is_seen_held(const Pieces& pieces, SectionId section, Side by);
// Whether the enemy's view names the unit in the section.
bool is_named_in(const Pieces& pieces, SectionId section, Side of, UnitId unit);

// Records that a side has nobody in a section.
void record_seen_empty(Resolution& resolution, SectionId section, Side of);
// Records that a side has somebody in a section. Units seen there before stay on record,
// with the turn in which they were seen.
void record_seen_held(Resolution& resolution, SectionId section, Side of);
// Records that a unit has at least so many models in a section. A greater number seen before stays,
// with its own turn.
void record_seen_unit(Resolution& resolution, SectionId section, UnitId unit, int at_least);

// Tells everyone how a fight for a section has left it. `by` is unspecified if it is left empty.
void tell_holder(Resolution& resolution, std::string_view rule, SectionId section, Side by,
                 std::string text);
void tell_left_empty(Resolution& resolution, std::string_view rule, SectionId section);

}  // namespace garrison
