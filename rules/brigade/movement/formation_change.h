#pragma once

#include "rules/brigade/troops/brigades.h"

// B18: changing formation as part of an order to move or attack.
namespace garrison::brigade {

// A brigade in the formation that its order asks for, with the move that that leaves it.
struct Marcher {
  pb::Part brigade;
  Mover mover;
  bool has_changed = false;
};

// With no formation named, or the one that it has, the brigade is as it was. The mover of a
// garrison starts in the middle of its section.
Result<Marcher> marcher_of(const View& view, const HouseRules& house, const pb::Part& brigade,
                           pb::Formation formation);

// Changes a brigade's formation where it stands.
void set_formation(Resolution& resolution, const HouseRules& house, PartId id,
                   pb::Formation formation);
// Does the same, and tells of it.
void change_formation(Resolution& resolution, const HouseRules& house, PartId id,
                      pb::Formation formation);

}  // namespace garrison::brigade
