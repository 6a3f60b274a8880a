#pragma once

#include <cstdint>
#include <vector>

#include "rules/skirmish/state/skirmish_position.h"

// S5, S9: the sections that buildings are made of.
namespace garrison::skirmish {

// Looks up a standing section that an order names, or refuses with what is wrong.
Result<SectionId> named_section(const SkirmishPosition& position, std::uint32_t id);

// S8: whether, as far as the side knows, the enemy holds the section, which it must therefore
// charge.
bool is_held_against(const SkirmishPosition& position, SectionId section, Side side);
// The standing sections within that range of the shape.
std::vector<SectionId> sections_within(const SkirmishPosition& position, const Shape& shape,
                                       Length range);
bool same_building(const SkirmishPosition& position, SectionId a, SectionId b);

}  // namespace garrison::skirmish
