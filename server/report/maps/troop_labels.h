#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/report/history/turn_history.h"
#include "server/report/maps/canvas.h"

namespace garrison::server {

// Labels troops on one map: by a short name where there is room, and otherwise by a tag such as
// "R3".
class TroopLabels {
 public:
  struct Troops {
    UnitId unit = UnitId::kNone;
    // What follows the name: " ×4".
    std::string remark;
    Rect place;
    bool inside = false;
    bool unseen = false;
  };

  TroopLabels(const TurnHistory& history, MapCanvas& canvas);

  void add(const Troops& troops);
  // " ×4", or nothing for a unit of one model.
  [[nodiscard]] std::string count_of(UnitId unit, int models) const;
  // Explains the tags that were used: "R3 is Austrian 2nd."
  [[nodiscard]] Text key() const;

 private:
  const TurnHistory& history_;
  MapCanvas& canvas_;
  BySide<std::string> shared_start_;
  std::map<UnitId, std::string> tags_used_;
};

// Draws the troops in the open, and keeps labels off them.
void draw_troops_in_the_open(MapCanvas& canvas, const ReportTerms& terms, const Pieces& state);

}  // namespace garrison::server
