#pragma once

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/state/resolution.h"

// B14: the test that one brigade takes.
namespace garrison::brigade {

// What is added to the die. Hidden friends give no support (H6). Odds look ahead to a test by
// giving `more_casualties`.
pb::Score test_modifiers(const Position& position, const HouseRules& house, const pb::Part& brigade,
                         bool for_a_rout, int more_casualties = 0);

inline bool passes_test(int total, const HouseRules& house) {
  return total >= house.test_passes_from;
}

// Rolls the test and returns the brigade's new morale; the caller sees to a rout. `routed` is the
// friend whose rout is the cause, if one is. H6: a hidden brigade tests in secret, on its own
// side's dice, and is shown only if it routs.
pb::Morale take_test(Resolution& resolution, const HouseRules& house, PartId id,
                     pb::Tested::Cause cause, UnitId routed = UnitId::kNone);

}  // namespace garrison::brigade
