#pragma once

#include <string_view>

#include "rules/table/movement/routes.h"

// T5: retiring, routing and fleeing cross nothing that a march could not.
namespace garrison {

// Whether the troops can run off the table, or stop at its edge.
enum class TableEdge { kOpen, kClosed };

struct ForcedMove {
  // It ends off the table only if the edge is open.
  Route route;
  // The troops found no way round what was in front of them, and stopped short.
  bool stopped = false;

  // How to end the sentence that tells of the move.
  [[nodiscard]] std::string_view remark() const { return stopped ? ", and can go no farther" : ""; }
};

// The move of troops who must go `length` on a bearing: straight if they can, or else along the
// shortest way that gains as much ground, or else straight until they are stopped.
ForcedMove forced_move(const Position& position, Side side, Point from, int bearing, Length length,
                       TableEdge edge, bool wheeled = false);

}  // namespace garrison
