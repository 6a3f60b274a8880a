#include "rules/brigade/bot/formation_orders.h"

#include <algorithm>

#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/formations.h"

namespace garrison::brigade {
namespace {

// Changes formation on the spot, facing the nearest enemy if there is room to.
std::optional<pb::Order> form(const Appraisal& now, const pb::Part& brigade,
                              pb::Formation formation) {
  const Rect place = now.view().rect_of(brigade);
  const pb::Part* enemy = now.nearest_enemy_to(place);
  const int toward =
      enemy != nullptr ? bearing(place.centre, now.view().rect_of(*enemy).centre) : place.facing;
  pb::Order order;
  pb::Move& move = *order.mutable_move();
  move.set_part(brigade.id());
  *move.mutable_to() = to_message(place.centre);
  move.set_formation(formation);
  for (const int facing : {toward, place.facing}) {
    move.set_facing(facing);
    if (now.game().check(now.view(), order)) return order;
  }
  return std::nullopt;
}

// Whether a brigade should be in square: cavalry can reach it, infantry cannot, and it is not
// needed elsewhere at once.
bool wants_square(const Appraisal& now, const pb::Part& brigade, const Post* post) {
  const Rect place = now.view().rect_of(brigade);
  if (formation_of(brigade) == pb::FORMATION_UNSPECIFIED || !now.is_open_to_cavalry(place) ||
      now.nearest_threat_to(place) < now.infantry().move) {
    return false;
  }
  // A fresh column that has a section or an objective to go for trusts to its throw, unless it has
  // time to wait for the cavalry to go.
  constexpr int kMovesToWait = 4;
  return post == nullptr || post->enemy != nullptr || morale_of(brigade) != pb::MORALE_FORMED ||
         moves_to_spare(now, brigade, *post) >
             kMovesToWait +
                 (class_of(now.view(), brigade) == pb::BRIGADE_CLASS_C ? 0 : kMovesToWait);
}

}  // namespace

bool keeps_square(const Appraisal& now, const pb::Part& brigade, const Post* post) {
  return formation_of(brigade) == pb::FORMATION_SQUARE && wants_square(now, brigade, post);
}

std::optional<pb::Order> form_square(const Appraisal& now, const pb::Part& brigade,
                                     const Post* post) {
  if (!formation_row(now.house(), formation_of(brigade)).can_be_caught ||
      !wants_square(now, brigade, post))
    return std::nullopt;
  return form(now, brigade, pb::FORMATION_SQUARE);
}

std::optional<pb::Order> form_to_stand(const Appraisal& now, const pb::Part& brigade) {
  if (formation_of(brigade) == pb::FORMATION_UNSPECIFIED || wants_square(now, brigade, nullptr))
    return std::nullopt;
  const bool meets_infantry =
      now.nearest_threat_to(now.view().rect_of(brigade)) <= now.infantry().move * 3 / 2;
  const bool in_square = formation_of(brigade) == pb::FORMATION_SQUARE;
  // A disordered brigade gains more by resting, unless it would be attacked in square.
  if (morale_of(brigade) != pb::MORALE_FORMED && !(in_square && meets_infantry))
    return std::nullopt;
  if (meets_infantry && formation_of(brigade) != pb::FORMATION_LINE) {
    if (auto order = form(now, brigade, pb::FORMATION_LINE)) return order;
  }
  return in_square ? form(now, brigade, pb::FORMATION_COLUMN) : std::nullopt;
}

}  // namespace garrison::brigade
