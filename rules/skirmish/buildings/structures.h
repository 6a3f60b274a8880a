#pragma once

#include <string>

#include "rules/skirmish/dice/attack_dice.h"
#include "rules/skirmish/state/skirmish_position.h"

// S22: walls, barred doors and gates as things to damage. An `Aim` says which structure is meant.
namespace garrison::skirmish {

inline bool is_structure(const pb::Aim& aim) {
  return aim.has_walls() || aim.has_barrier();
}

inline bool same_aim(const pb::Aim& a, const pb::Aim& b) {
  return a.kind_case() == b.kind_case() && a.part() == b.part() && a.shooters() == b.shooters() &&
         a.walls() == b.walls() && a.barrier() == b.barrier();
}

pb::Aim aim_at_walls(SectionId section);
pb::Aim aim_at_barrier(OpeningId opening);

// Checks that the structure stands and, if it is a door or gate, is barred against that side.
Result<> check_structure(const SkirmishPosition& position, const pb::Aim& aim, Side side);
SectionId section_aimed_at(const SkirmishPosition& position, const pb::Aim& aim);
// What to mark on the map, for an aim of any kind.
pb::Target target_for(const SkirmishPosition& position, const pb::Aim& aim);
const pb::Structure& structure_of(const SkirmishPosition& position, const pb::Aim& aim);
// The structure as one model, with the Damage points that it has lost for harm.
Victims damage_to(const SkirmishPosition& position, const pb::Aim& aim);
std::string structure_name(const SkirmishPosition& position, const pb::Aim& aim);

enum class StructureKind { kWalls, kBarrier };

// S23, S24, S29: whether the unit has any means to bring such a structure down.
bool can_destroy(const pb::Unit& unit, const pb::Structure& structure, StructureKind kind,
                 const HouseRules& house);

// The middle of a section, or the place of a door or gate.
Point place_of(const SkirmishPosition& position, const pb::Aim& structure);

// S29: the id of the piece that is there while the structure burns.
BurningId burning_id(const pb::Aim& structure);
bool is_burning(const SkirmishPosition& position, const pb::Aim& structure);
inline bool is_burning(const SkirmishPosition& position, SectionId section) {
  return !position.all<pb::Burning>().empty() && is_burning(position, aim_at_walls(section));
}
// Checks that the structure burns, and is not alight already.
Result<> check_can_be_lit(const SkirmishPosition& position, const pb::Aim& structure);

}  // namespace garrison::skirmish
