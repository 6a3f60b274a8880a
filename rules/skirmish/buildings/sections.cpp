#include "rules/skirmish/buildings/sections.h"

#include "rules/table/sight/sightings.h"

namespace garrison::skirmish {

Result<SectionId> named_section(const SkirmishPosition& position, std::uint32_t id) {
  const SectionId section{id};
  if (!position.layout.has(section)) {
    return refuse(pb::Refusal::CODE_NOT_FOUND, "there is no section {}", id);
  }
  if (position.layout.section(section).plain()) {
    return refuse("S9", "{} is only difficult ground", position.name(section));
  }
  if (!position.stands(section)) return refuse("S25", "{} is rubble", position.name(section));
  return section;
}

bool is_held_against(const SkirmishPosition& position, SectionId section, Side side) {
  if (const pb::Assault* assault = position.assault(section)) return assault->attacker() == side;
  return is_seen_held(position.pieces, section, enemy_of(side)) && !position.holds(section, side) &&
         position.may_be_hiding(enemy_of(side));
}

std::vector<SectionId> sections_within(const SkirmishPosition& position, const Shape& shape,
                                       Length range) {
  std::vector<SectionId> near;
  for (const pb::Section& section : position.layout.scenario().sections()) {
    const SectionId id = id_of(section);
    if (within(position.layout.shape(id), shape, range) && position.stands(id)) near.push_back(id);
  }
  return near;
}

bool same_building(const SkirmishPosition& position, SectionId a, SectionId b) {
  return position.layout.section(a).building() == position.layout.section(b).building();
}

}  // namespace garrison::skirmish
