#pragma once

#include "rules/skirmish/state/skirmish_resolution.h"

// S21: panic, from losses or from the rout of friends nearby.
namespace garrison::skirmish {

// S21: counts models that a part in the open has lost to shooting or a collapse in this phase.
void count_losses_toward_panic(SkirmishResolution& resolution, PartId id, int models);
// S21: tests the part for panic if shooting or a collapse has cost it enough in this phase.
void test_for_losses(SkirmishResolution& resolution, PartId id);
// S21: troops of this side broke or were wiped out in combat at `where`, so their friends nearby
// test for panic.
void spread_panic(SkirmishResolution& resolution, Side side, const Shape& where);

// S21: where troops of a side broke, or were wiped out, in combat.
struct PanicSource {
  Side side;
  Rect where;
};

}  // namespace garrison::skirmish
