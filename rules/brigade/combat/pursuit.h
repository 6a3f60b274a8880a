#pragma once

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/state/resolution.h"

// B19: cavalry may follow an enemy that it has routed.
namespace garrison::brigade {

struct Pursuit {
  PartId cavalry = PartId::kNone;
  UnitId routed = UnitId::kNone;
};

// Throws for the pursuit, once the routers have run, if the cavalry is still fit to.
void pursue(Resolution& resolution, const HouseRules& house, const Pursuit& pursuit);

}  // namespace garrison::brigade
