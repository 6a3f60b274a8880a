#pragma once

#include <memory>

#include "rules/game/position_editor.h"

namespace garrison::brigade {

// Makes an umpire's changes to brigades, keeping sightings and occupation in step.
std::unique_ptr<PositionEditor> make_position_editor(Resolution& resolution);

}  // namespace garrison::brigade
