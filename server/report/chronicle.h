#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include "garrison/v1/update.pb.h"
#include "rules/table/state.h"
#include "server/archive/match_files.h"

namespace garrison::server {

// A match's updates, sorted into turns.
struct Chronicle {
  struct Chapter {
    // 0 for the deployment. A turn that was rewound to has a second chapter.
    std::uint32_t turn = 0;
    // A ruling or take-back is among them as an event of no kind.
    std::vector<pb::Event> events;
    // As the turn left it.
    State state;
  };

  pb::Scenario scenario;
  pb::MatchInfo match;
  std::vector<Chapter> chapters;
  // Red's first, and the smaller dice first.
  std::vector<DiceTally> dice;

  [[nodiscard]] const State& end() const { return chapters.back().state; }
};

// Throws std::invalid_argument unless the updates are a whole, finished match.
Chronicle chronicle_of(std::span<const pb::Update> updates);

// The unit or section with that id. It throws if there is none, as the match may come from a file.
template <typename Thing>
const Thing& with_id(const google::protobuf::RepeatedPtrField<Thing>& things, std::uint32_t id) {
  if (id == 0 || std::cmp_greater(id, things.size())) {
    throw std::invalid_argument("the match speaks of something that its scenario does not have");
  }
  return things[static_cast<int>(id) - 1];
}

inline bool is_running(const pb::Part& part) {
  return part.brigade().morale() == pb::MORALE_ROUTING || part.skirmish().fleeing();
}

}  // namespace garrison::server
