#pragma once

#include <string>

#include "tests/rules/support/fixture.h"

namespace garrison {

// For a rule of the table. A unit is a brigade or one man, and while the sides are far apart a go
// is a single phase in which to move.
class UnderBothRuleSets : public testing::TestWithParam<std::string> {
 protected:
  [[nodiscard]] static bool is_brigade() { return GetParam() == "brigade"; }
  // In inches.
  [[nodiscard]] static double full_move() { return is_brigade() ? 6 : 8; }

  // Red has one unit, in a far corner.
  [[nodiscard]] static Scene scene() { return Scene(GetParam()).red("Picket", At{45, 45, 180}); }

  // Whether the unit could go straight there. The match is left as it was.
  [[nodiscard]] static bool can_move(Fixture game, std::string_view unit, At to) {
    return game.move(unit, to).empty();
  }

  static void pass_turn(Fixture& game, const Rolls& rolls = {}) {
    game.end_phase();
    game.end_phase(rolls);
  }
};

}  // namespace garrison
