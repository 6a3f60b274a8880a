#pragma once

#include <string>
#include <vector>

#include "garrison/v1/update.pb.h"
#include "rules/table/vocabulary.h"

namespace garrison::server {

struct StepsChecked {
  // Steps in the middle of an update.
  int steps = 0;
  std::vector<std::string> faults;
};

// Compares a role's view at every step with the facts that its events state. It shares no code with
// the rules, or with what records or retraces steps.
StepsChecked check_against_events(const std::vector<pb::Update>& updates);

}  // namespace garrison::server
