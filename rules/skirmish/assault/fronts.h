#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/plan_grid.h"
#include "rules/skirmish/state/skirmish_position.h"

// S15, S16: who stands at the openings of a section under assault.
namespace garrison::skirmish {

Result<const pb::Assault*> named_assault(const SkirmishPosition& position, std::uint32_t section);
// Whether attackers wait at that opening of that section.
bool is_attacked(const SkirmishPosition& position, SectionId section, OpeningId opening);
// The front at that opening; null if the opening has not been charged.
const pb::Front* find_front(const pb::Assault& assault, OpeningId opening);
pb::Front& front_at(pb::Assault& assault, OpeningId opening);
// How many models a part has attacking the assault's openings.
int attackers_of(const pb::Assault& assault, PartId part);
void remove_attackers(pb::Assault& assault, PartId part);
// The parts with models attacking the assault's openings, in order of id.
std::vector<PartId> attacking_parts(const pb::Assault& assault);
int models_on_plan(const pb::Assault& assault, Side side);
// How many models of each unit guard those fronts.
std::map<UnitId, int> guards_by_unit(const google::protobuf::RepeatedPtrField<pb::Front>& fronts);
// Whether any attacker is left, at an opening or on the plan.
bool has_attackers(const pb::Assault& assault);

// S16, S28, S30: how many of a side can fight at an opening, given the most further ranks that any
// of their weapons has.
int room_at_opening(bool by_ladder, std::uint32_t ranks, const HouseRules& house);

// How to tell whether an opening on a plan is guarded. In the attacker's turn one that he has found
// unguarded stays so, even if the defender has had to stand beside it. It is checked afresh only
// when more attackers arrive.
enum class GuardCheck { kAsFound, kAfresh };
// S17: the guards of each front, in the order of the fronts. There are none without a plan.
std::vector<std::vector<const pb::PlanModel*>> guards_on_plan(
    const SkirmishPosition& position, const pb::Assault& assault,
    GuardCheck check = GuardCheck::kAsFound);
// Brings `Front::guards` up to date with the plan.
void note_guards_on_plan(const SkirmishPosition& position, pb::Assault& assault,
                         GuardCheck check = GuardCheck::kAsFound);
bool are_guards_on_plan_noted(const SkirmishPosition& position, const pb::Assault& assault);

SectionOpening opening_at(const SkirmishPosition& position, const pb::Assault& assault,
                          const pb::Front& front);
Floor floor_of(const SkirmishPosition& position, const pb::Assault& assault);

// S15, S16: whether the opening is unguarded, or has been won and it is the movement phase.
bool is_open_to_attackers(const SkirmishPosition& position, const pb::Assault& assault,
                          const pb::Front& front);
// How many of a group that waits at an opening are of a size to come in, and have room.
int able_to_enter(const SkirmishPosition& position, const SectionOpening& opening,
                  const pb::Group& group);
// Whether any attacker could come in now.
bool can_push_in(const SkirmishPosition& position, const pb::Assault& assault);

// "5 Orcs against 2 Spearmen at the door; 4 Orcs at the window, unguarded"
std::string fronts_text(const SkirmishPosition& position, const pb::Assault& assault);

}  // namespace garrison::skirmish
