#pragma once

#include "rules/skirmish/dice/attack_dice.h"
#include "rules/skirmish/state/skirmish_resolution.h"

// S22, S24: Damage points lost, and doors broken down.
namespace garrison::skirmish {

// Records the damage. At the last point, a door breaks or a section falls.
void set_damage(SkirmishResolution& resolution, const pb::Aim& aim, const Victims& damage);

}  // namespace garrison::skirmish
