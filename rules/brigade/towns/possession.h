#pragma once

#include <vector>

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/state/resolution.h"

// B16: who has a section after a combat.
namespace garrison::brigade {

// A section that was fought for, and the brigades that may move in.
struct Claim {
  SectionId section;
  // A brigade that won its round comes before one that did not.
  std::vector<PartId> attackers;
};

// If the garrison has gone, moves in the first attacker that is still steady. Tells who then
// holds the section.
void take_possession(Resolution& resolution, const HouseRules& house, const Claim& claim);

}  // namespace garrison::brigade
