#pragma once

#include <string>

#include "rules/skirmish/battle.h"
#include "rules/skirmish/strike.h"

// S22, S25: damage to walls, doors and gates, and what comes of it. Each function takes an `Aim` at
// walls or at a barrier.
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

// It stands and, if it is a door or gate, is barred against that side.
Result<> check_structure(const Field& field, const pb::Aim& aim, Side side);
SectionId section_aimed_at(const Field& field, const pb::Aim& aim);
// What to mark on the map, for an aim of any kind.
pb::Target target_for(const Field& field, const pb::Aim& aim);
const pb::Structure& structure_of(const Field& field, const pb::Aim& aim);
Victims damage_to(const Field& field, const pb::Aim& aim);
std::string structure_name(const Field& field, const pb::Aim& aim);

// Records the damage. At the last point, a door breaks or a section falls.
void set_damage(Battle& battle, const pb::Aim& aim, const Victims& damage);

}  // namespace garrison::skirmish
