#include "rules/brigade/troops/formations.h"

namespace garrison::brigade {

FormationRow formation_row(const HouseRules& house, pb::Formation formation) {
  switch (formation) {
    case pb::FORMATION_COLUMN:
      return {
          .name = "column", .move = house.infantry_move, .is_column = true, .can_be_caught = true};
    case pb::FORMATION_LINE:
      return {.name = "line",
              .width_percent = house.line_width_percent,
              .move = house.line_move,
              .shots = house.line_shots,
              .half_arc = house.line_arc / 2,
              .against_a_column_in_front = house.line_bonus,
              .in_flank_or_rear = -house.line_flank_penalty,
              .can_be_caught = true,
              .attacks_sections = false};
    case pb::FORMATION_SQUARE:
      return {.name = "square",
              .move = house.square_move,
              .fire_penalty = house.square_fire_penalty,
              .target_bonus = house.square_target_bonus,
              .against_cavalry = house.square_bonus,
              .against_infantry = -house.square_penalty,
              .turns_cavalry_away = true,
              .attacks_troops = false,
              .attacks_sections = false};
    default:
      return {.move = house.infantry_move};
  }
}

}  // namespace garrison::brigade
