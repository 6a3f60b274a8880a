#pragma once

#include <string>
#include <string_view>

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/movement/routes.h"
#include "rules/table/state/resolution.h"

// B5, H3 to H5: who is in a section, and who is known to be.
//
// A brigade can neither enter nor leave unannounced, so a garrison that the enemy has once seen
// stays public for as long as it is there.
namespace garrison::brigade {

// The brigade in a section; null if the position holds none there.
const pb::Part* garrison_of(const Position& position, SectionId section);

// H4: shows a garrison to everyone. Does nothing for a brigade in the open.
void show_garrison(Resolution& resolution, PartId id);
// H3, B6: puts a brigade into a section, announced, with its count of occupation at 0. `route` may
// be null.
void move_into_section(Resolution& resolution, const HouseRules& house, PartId id,
                       SectionId section, const Route* route, std::string_view rule,
                       std::string text);
// H4: announces that a garrison leaves its section. The caller then puts the brigade in the open.
void come_out_of_section(Resolution& resolution, const HouseRules& house, PartId id, pb::Face face);
// H5: announces that an attack or a shot by `finder` has found nobody in the section.
void tell_found_empty(Resolution& resolution, SectionId section, Side finder);

}  // namespace garrison::brigade
