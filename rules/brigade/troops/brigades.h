#pragma once

#include <string_view>

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/movement/placing.h"
#include "rules/table/movement/routes.h"
#include "rules/table/state/resolution.h"

namespace garrison {
GARRISON_PIECE_KIND(BrigadeMove, brigade_move, kBrigadeMove, SingletonId);
}  // namespace garrison

// B1: a brigade's class, morale and footprint. Each unit is one part, with one id for the whole
// match.
namespace garrison::brigade {

inline pb::BrigadeClass class_of(const Position& position, const pb::Part& brigade) {
  return position.layout().unit(unit_of(brigade)).brigade().grade();
}

inline pb::Morale morale_of(const pb::Part& brigade) {
  return brigade.brigade().morale();
}
// Whether the brigade is formed or disordered.
inline bool is_steady(const pb::Part& brigade) {
  return morale_of(brigade) <= pb::MORALE_DISORDERED;
}
inline bool is_routing(const pb::Part& brigade) {
  return morale_of(brigade) == pb::MORALE_ROUTING;
}
std::string_view word_for(pb::Morale morale);

inline pb::Formation formation_of(const pb::Part& brigade) {
  return brigade.brigade().formation();
}

// B18: the formation in which a brigade first stands in the open, if it has any.
pb::Formation first_formation(const Position& position, const HouseRules& house,
                              const pb::Part& brigade);

Rect footprint_at(const Position& position, const HouseRules& house, const pb::Part& brigade,
                  Point centre, int facing);
// B3: the brigade with its whole move, for finding routes from `start`.
Mover mover_from(const Position& position, const HouseRules& house, const pb::Part& brigade,
                 Point start);

// T4, T5: the brigade as troops to be placed.
Placing placing_of(const Position& position, const HouseRules& house, const pb::Part& brigade);

inline pb::BrigadePart& edit_brigade(Resolution& resolution, PartId id) {
  return *resolution.edit<pb::Part>(id).mutable_brigade();
}
// Changes a brigade's morale without a test. In the event, `why` follows the brigade's name.
void change_morale(Resolution& resolution, PartId id, pb::Morale morale, std::string_view rule,
                   std::string_view why);

}  // namespace garrison::brigade
