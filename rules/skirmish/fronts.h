#pragma once

#include <string>
#include <vector>

#include "rules/skirmish/buildings.h"

// S15, S16: who stands at the openings of a section under assault.
namespace garrison::skirmish {

using Groups = google::protobuf::RepeatedPtrField<pb::Group>;

pb::Group group_of(const pb::Part& part, int models);
// With no models yet.
pb::Group group_inside(UnitId unit, SectionId section);
int models_in(const Groups& groups);
int models_in(const Groups& groups, PartId part);
// Adds to the part's models there, or takes from them if `models` is negative.
void add_models(Groups& groups, const pb::Group& of, int models);

Result<const pb::Assault*> named_assault(const Field& field, std::uint32_t section);
// Whether attackers wait at that opening of that section.
bool is_attacked(const Field& field, SectionId section, OpeningId opening);
// Null if that opening has not been charged.
const pb::Front* find_front(const pb::Assault& assault, OpeningId opening);
pb::Front& front_at(pb::Assault& assault, OpeningId opening);
// The models of one part at all its openings.
int attackers_of(const pb::Assault& assault, PartId part);
void remove_attackers(pb::Assault& assault, PartId part);
// The parts with models at its openings, in order of id.
std::vector<PartId> attacking_parts(const pb::Assault& assault);
int models_on_plan(const pb::Assault& assault, Side side);

// In the attacker's turn an opening that he has found unguarded stays so, even if the defender has
// had to stand beside it. Only attackers who arrive there look afresh.
enum class Look { kAsFound, kAfresh };
// S17: the guards of each front, in the order of the fronts. There are none without a plan.
std::vector<std::vector<const pb::PlanModel*>> guards_on_plan(const Field& field,
                                                              const pb::Assault& assault,
                                                              Look look = Look::kAsFound);
// Brings `Front::guards` up to date with the plan.
void note_guards_on_plan(const Field& field, pb::Assault& assault, Look look = Look::kAsFound);

Portal portal_at(const Field& field, const pb::Assault& assault, const pb::Front& front);
Floor floor_of(const Field& field, const pb::Assault& assault);

// S15, S16: the opening is unguarded, or has been won and it is the movement phase.
bool is_open_to_attackers(const Field& field, const pb::Assault& assault, const pb::Front& front);
// How many of a group that waits at an opening are of a size to come in, and have room.
int able_to_enter(const Field& field, const Portal& portal, const pb::Group& group);
// Whether any attacker could come in now.
bool can_push_in(const Field& field, const pb::Assault& assault);

// "5 Orcs against 2 Spearmen at the door; 4 Orcs at the window, unguarded"
std::string fronts_text(const Field& field, const pb::Assault& assault);

}  // namespace garrison::skirmish
