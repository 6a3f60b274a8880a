#pragma once

#include "rules/skirmish/field.h"

// H6: whether a phase offers a side any choice, as far as both sides can see.
namespace garrison::skirmish {

// `onlooker` holds only what a spectator knows, so the answer can betray nobody.
bool offers_choice(const Field& onlooker, Side side, pb::Phase phase);

// Whether a part has anything to do in the phase, as far as the field knows.
bool has_choice(const Field& field, const pb::Part& part, pb::Phase phase);
// Why a part of the side that is awaited has nothing to do.
Refused why_idle(const Field& field, const pb::Part& part);

}  // namespace garrison::skirmish
