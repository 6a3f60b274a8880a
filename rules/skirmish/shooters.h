#pragma once

#include <vector>

#include "rules/skirmish/battle.h"
#include "rules/skirmish/volley.h"

// S10, S12, S13: who may shoot, from where, and who is left in view by it.
namespace garrison::skirmish {

// How many of a part can shoot now, and how many of those have not moved.
struct Marksmen {
  int able = 0;
  int steady = 0;
};
Result<Marksmen> marksmen_of(const Field& field, const pb::Part& part);

// S10: there is a plan, or the enemy is at that opening.
bool is_fought_over(const Field& field, SectionId section, OpeningId opening, Side holder);
// A part in the open has one stand, whatever the opening; a garrison's is the parapet if that is
// none.
Result<Stand> stand_of(const Field& field, const pb::Part& part, OpeningId opening);
std::vector<Stand> stands_of(const Field& field, const pb::Part& part);
// S12: how many more models can shoot from there in this turn.
int room_to_shoot(const Field& field, const Stand& stand);

// Counts the models as having shot, and shows them to the enemy (H4, S13).
void note_shots(Battle& battle, const std::vector<Volley>& volleys);
// S13: a side's models are no longer in view once its next turn begins.
void duck_back(Battle& battle, Side side);
// S23: machines on parapets are in plain view from the start.
void show_machines(Battle& battle);

}  // namespace garrison::skirmish
