#pragma once

#include <algorithm>

#include "rules/skirmish/state/skirmish_position.h"
#include "rules/table/state/view.h"

// Finds a skirmish's own pieces in a view.
namespace garrison::cli::skirmish {

// Null if the section is not under assault.
const pb::Assault* assault_on(const View& view, SectionId section);
// Null unless the opening is a barred door or gate that still stands.
const pb::Barrier* barrier_in(const View& view, const pb::Opening& opening);
bool is_broken(const View& view, const pb::Opening& opening);
bool has_ladder(const View& view, const pb::Opening& opening);
bool is_on_fire(const View& view, const pb::Opening& opening);
bool is_on_fire(const View& view, const pb::Section& section);
// The section that a part is in; none for a part in the open.
SectionId section_holding(const View& view, std::uint32_t part);

// Whether any unit's profile has the trait: `has_unit(layout, &pb::Profile::torches)`.
template <typename Trait>
bool has_unit(const Layout& layout, const Trait& trait) {
  return std::ranges::any_of(layout.scenario().units(), trait, &pb::Unit::skirmish);
}
// In any scenario that needs a later protocol, the umpire at least can light one.
bool may_have_fires(const Layout& layout);

}  // namespace garrison::cli::skirmish
