#pragma once

#include <utility>
#include <vector>

#include "server/report/document/document.h"
#include "server/report/history/turn_history.h"

namespace garrison::server {

// Sets what each side believed beside what was true, turn after turn. It says nothing of a side
// whose mistakes are the same as when it last spoke.
class BeliefTeller {
 public:
  explicit BeliefTeller(const TurnHistory& history) : history_(history) {}

  // `name` begins the names of its pictures.
  Group tell(const State& state, Side believer, const std::string& name);

 private:
  using Mistakes = std::vector<std::pair<SectionId, Belief::Error>>;

  const TurnHistory& history_;
  BySide<Mistakes> last_told_;
  int pairs_of_maps_ = 0;
};

}  // namespace garrison::server
