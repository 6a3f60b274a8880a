#pragma once

#include <memory>

#include "rules/game/position_editor.h"
#include "rules/table/state/resolution.h"

// The changes that an umpire's rulings make to a skirmish.
namespace garrison::skirmish {

std::unique_ptr<PositionEditor> make_position_editor(Resolution& shared);

}  // namespace garrison::skirmish
