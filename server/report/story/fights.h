#pragma once

#include <vector>

#include "server/report/history/turn_history.h"

namespace garrison::server {

// All that happened in one go at one section, or among troops who met in the open.
struct Fight {
  SectionId section = SectionId::kNone;
  std::vector<UnitId> units;
  // Where the first dice fell.
  Point at;
  std::vector<const Incident*> incidents;
};

// A go's incidents, each in one place.
struct SortedGo {
  std::vector<const Incident*> before;
  std::vector<Fight> fights;
  std::vector<const Incident*> after;
};

SortedGo sorted_by_fight(const TurnHistory::Go& go);

}  // namespace garrison::server
