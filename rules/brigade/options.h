#pragma once

#include "rules/brigade/brigades.h"

namespace garrison::brigade {

// Every fire, attack, entry and exit open to the brigade, and where it can move.
void offer_orders(const View& view, const HouseRules& house, const pb::Part& brigade,
                  pb::Options& options);

}  // namespace garrison::brigade
