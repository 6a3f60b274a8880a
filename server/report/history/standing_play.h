#pragma once

#include <span>
#include <vector>

#include "garrison/v1/update.pb.h"

namespace garrison::server {

// One of the updates that led to a match's last position.
struct StandingUpdate {
  const pb::Update* update = nullptr;
  // It was undone, or it undid or took back something. Its changes must still be applied, but what
  // it says is no part of the story.
  bool is_void = false;
};

// The umpire's updates, less those that a rewind or a take-back passed over. A rewind may return
// into play that an earlier one had left, which then stands again.
std::vector<StandingUpdate> standing_play(std::span<const pb::Update> updates);

}  // namespace garrison::server
