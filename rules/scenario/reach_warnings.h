#pragma once

#include <vector>

#include "rules/game/game.h"
#include "rules/scenario/file/fields.h"

namespace garrison {

// Where in its file the things that troops must reach are written.
struct ReachLines {
  // In order of id.
  std::vector<int> sections;
  std::vector<int> objectives;
  std::vector<int> units;
  BySide<int> exits;
};

// Warns of objectives and exits that a side cannot get to, and of troops that can be deployed only
// where they cannot get out or have no room to arrive. `deployments` are those first suggested.
void warn_of_what_cannot_be_reached(Fields& file, const Game& game,
                                    const BySide<pb::Deploy>& deployments, const ReachLines& lines);

}  // namespace garrison
