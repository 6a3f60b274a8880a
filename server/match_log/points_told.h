#pragma once

#include <string>

#include "garrison/v1/update.pb.h"
#include "rules/game/game.h"

namespace garrison::server {

// The `points` of a role's update, which has its steps, as encoded fields to append to it. `before`
// holds at least what the role knew before the update.
std::string points_for_update(const Game& game, Role role, const pb::Update& update,
                              const Pieces& before);

}  // namespace garrison::server
