#pragma once

#include "rules/skirmish/state/skirmish_position.h"

// S3, H6: a phase is skipped when both sides can see that there is nothing to do in it.
namespace garrison::skirmish {

// How to tell whether a side has anything to do in one phase.
struct PhaseChoices {
  // Whether a part has anything to do, as far as the position shows.
  bool (*part_can_act)(const SkirmishPosition& position, const pb::Part& part) = nullptr;
  // Why a part that was offered nothing cannot act.
  Refused (*why_idle)(const SkirmishPosition& position, const pb::Part& part) = nullptr;
  // Whether a unit's hidden models could act. They could be in any section, so any section will do.
  bool (*hidden_unit_might_act)(const SkirmishPosition& position, const pb::Unit& unit) = nullptr;
  // Whether any assault in progress is reason enough to ask.
  bool asks_during_assault = false;
};

// `onlooker` must hold only what a spectator knows, so that the answer betrays nobody.
bool offers_choice(const SkirmishPosition& onlooker, Side side, const PhaseChoices& choices);

bool can_charge(const SkirmishPosition& position, const pb::Part& part);
Refused why_no_charge(const SkirmishPosition& position, const pb::Part& part);
bool might_charge_unseen(const SkirmishPosition& position, const pb::Unit& unit);

bool can_move(const SkirmishPosition& position, const pb::Part& part);
Refused why_no_move(const SkirmishPosition& position, const pb::Part& part);
bool might_move_unseen(const SkirmishPosition& position, const pb::Unit& unit);

bool can_shoot(const SkirmishPosition& position, const pb::Part& part);
Refused why_no_shot(const SkirmishPosition& position, const pb::Part& part);
bool might_shoot_unseen(const SkirmishPosition& position, const pb::Unit& unit);

}  // namespace garrison::skirmish
