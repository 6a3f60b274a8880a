#pragma once

#include <string_view>

#include "garrison/v1/advice.pb.h"
#include "rules/brigade/combat.h"
#include "rules/brigade/house_rules.h"
#include "rules/table/movement.h"
#include "rules/table/play.h"

namespace garrison {
GARRISON_PIECE_KIND(BrigadeMove, brigade_move, kBrigadeMove, Only);
}  // namespace garrison

// B1, B3: what a brigade is and what it may be told to do. Each unit is one part, with one id for
// the whole match.
namespace garrison::brigade {

inline pb::Morale morale_of(const pb::Part& brigade) {
  return brigade.brigade().morale();
}
// Formed or disordered.
inline bool is_steady(const pb::Part& brigade) {
  return morale_of(brigade) <= pb::MORALE_DISORDERED;
}
inline bool is_routing(const pb::Part& brigade) {
  return morale_of(brigade) == pb::MORALE_ROUTING;
}
std::string_view word_for(pb::Morale morale);

bool is_battery(const Board& board, const pb::Part& brigade);
int casualties_of(const Board& board, const pb::Part& brigade);
// At its limit of casualties: it routs, and is removed once the tests that this causes are taken.
bool is_spent(const Board& board, const HouseRules& house, const pb::Part& brigade);
Fighter fighter_of(const Board& board, const pb::Part& brigade);
Rect footprint_at(const Board& board, const HouseRules& house, const pb::Part& brigade,
                  Point centre, int facing);
Mover mover_from(const Board& board, const HouseRules& house, const pb::Part& brigade, Point start);

// B2, B3: one of the side's brigades that can still take an order in this move.
Result<const pb::Part*> brigade_to_order(const View& view, std::uint32_t id);
// B3: a shaken brigade may not end nearer to the nearest enemy that its side can see.
Result<> check_nerve(const View& view, const pb::Part& brigade, const Shape& end);
// For troops that a rule puts somewhere, without asking the way.
Route straight_route(Point from, Point to);
// Shows the brigade in a preview as it would stand.
void add_standing(pb::Preview& preview, const pb::Part& brigade, const Rect& footprint);

inline pb::BrigadePart& edit_brigade(Play& play, PartId id) {
  return *play.edit<pb::Part>(id).mutable_brigade();
}
void add_casualties(Play& play, PartId id, int casualties, std::string_view rule);
// Tells why, in a sentence that follows the brigade's name.
void change_morale(Play& play, PartId id, pb::Morale morale, std::string_view rule,
                   std::string_view why);

}  // namespace garrison::brigade
