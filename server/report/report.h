#pragma once

#include <span>
#include <string>

#include "garrison/v1/update.pb.h"
#include "rules/table/vocabulary.h"

namespace garrison::server {

// One HTML page that needs no other file and runs no script: the map turn by turn with the fog
// lifted, the story, the losses and the dice. It leaves out chat and whispers.
//
// It takes all that the umpire was sent, and throws std::invalid_argument unless that is a whole,
// finished match. No rule is run, so a match of any age can be reported on.
std::string battle_report(std::span<const pb::Update> updates);

}  // namespace garrison::server
