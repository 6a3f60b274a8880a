#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include "garrison/v1/update.pb.h"
#include "rules/game/rule_set_entry.h"
#include "rules/table/state/state.h"
#include "server/report/dice_tally.h"

namespace garrison::server {

// A match's updates, sorted into turns.
struct TurnHistory {
  struct Turn {
    // 0 for the deployment. A turn that was rewound to appears twice.
    std::uint32_t number = 0;
    // Rulings and take-backs are among the events, as events of no kind.
    std::vector<pb::Event> events;
    // The state at the end of the turn.
    State state;
  };

  pb::Scenario scenario;
  pb::MatchInfo match;
  std::vector<Turn> turns;
  // Red's first, and the smaller dice first.
  std::vector<DiceTally> dice;

  [[nodiscard]] const State& end() const { return turns.back().state; }
};

// Throws std::invalid_argument unless the updates are a whole, finished match.
TurnHistory turn_history_of(std::span<const pb::Update> updates);

// The unit or section with that id. It throws if there is none, as the match may come from a file.
template <typename Thing>
const Thing& with_id(const google::protobuf::RepeatedPtrField<Thing>& things, std::uint32_t id) {
  if (id == 0 || std::cmp_greater(id, things.size())) {
    throw std::invalid_argument("the match speaks of something that its scenario does not have");
  }
  return things[static_cast<int>(id) - 1];
}

// Throws std::invalid_argument if this version does not have the scenario's rule set.
const ReportTerms& report_terms(const pb::Scenario& scenario);

}  // namespace garrison::server
