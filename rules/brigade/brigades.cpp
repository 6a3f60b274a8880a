#include "rules/brigade/brigades.h"

#include "rules/table/refusal.h"
#include "rules/table/text.h"

namespace garrison::brigade {

std::string_view word_for(pb::Morale morale) {
  if (morale == pb::MORALE_FORMED) return "formed";
  if (morale == pb::MORALE_DISORDERED) return "disordered";
  return morale == pb::MORALE_SHAKEN ? "shaken" : "routing";
}

bool is_battery(const Board& board, const pb::Part& brigade) {
  return board.table().unit(unit_of(brigade)).brigade().battery();
}

int casualties_of(const Board& board, const pb::Part& brigade) {
  return static_cast<int>(board.losses(unit_of(brigade)).casualties());
}

bool is_spent(const Board& board, const HouseRules& house, const pb::Part& brigade) {
  return casualties_of(board, brigade) >= (is_battery(board, brigade)
                                               ? house.battery_casualty_limit
                                               : house.infantry_casualty_limit);
}

Fighter fighter_of(const Board& board, const pb::Part& brigade) {
  return {board.table().unit(unit_of(brigade)).brigade().grade(), casualties_of(board, brigade),
          morale_of(brigade)};
}

Rect footprint_at(const Board& board, const HouseRules& house, const pb::Part& brigade,
                  Point centre, int facing) {
  if (is_battery(board, brigade)) {
    return {centre, house.battery_size, house.battery_size, normal_angle(facing)};
  }
  return {centre, house.brigade_width, house.brigade_depth, normal_angle(facing)};
}

Mover mover_from(const Board& board, const HouseRules& house, const pb::Part& brigade,
                 Point start) {
  return {brigade.side(), start,
          is_battery(board, brigade) ? house.battery_move : house.infantry_move};
}

Result<const pb::Part*> brigade_to_order(const View& view, std::uint32_t id) {
  Result<const pb::Part*> brigade = view.own_part(id);
  if (!brigade) return brigade;
  if (is_routing(**brigade))
    return refuse("B3", "{} is routing and takes no orders", view.name(**brigade));
  if ((*brigade)->brigade().ordered()) {
    return refuse("B2", "{} has had its order for this move", view.name(**brigade));
  }
  return brigade;
}

Result<> check_nerve(const View& view, const pb::Part& brigade, const Shape& end) {
  if (morale_of(brigade) != pb::MORALE_SHAKEN) return {};
  const Shape start = view.rect_of(brigade);
  const pb::Part* nearest = nullptr;
  Length least;
  for (const pb::Part& enemy : view.parts()) {
    if (enemy.side() == brigade.side()) continue;
    const Length gap = distance(start, view.rect_of(enemy));
    if (nearest == nullptr || gap < least) {
      nearest = &enemy;
      least = gap;
    }
  }
  if (nearest != nullptr && distance(end, view.rect_of(*nearest)) < least) {
    return refuse("B3", "{} is shaken, and may not end nearer than {} to {}", view.name(brigade),
                  to_text(least), view.name(*nearest));
  }
  return {};
}

Route straight_route(Point from, Point to) {
  return {{from, to}, distance(from, to), distance(from, to)};
}

void add_standing(pb::Preview& preview, const pb::Part& brigade, const Rect& footprint) {
  pb::Part& standing = *preview.add_parts() = brigade;
  standing.set_section(0);
  *standing.mutable_footprint() = to_message(footprint);
}

void add_casualties(Play& play, PartId id, int casualties, std::string_view rule) {
  if (casualties == 0) return;
  const pb::Part& brigade = play.part(id);
  auto& losses = play.edit<pb::Losses>(unit_of(brigade));
  losses.set_unit(brigade.unit());
  losses.set_casualties(losses.casualties() + casualties);

  const std::string text =
      fmt::format("{} takes {}, making {}.", play.name(brigade),
                  counted(casualties, "casualty", "casualties"), losses.casualties());
  pb::Suffered& suffered = *play.tell(rule, brigade, text).mutable_suffered();
  suffered.set_unit(brigade.unit());
  suffered.set_casualties(casualties);
}

void change_morale(Play& play, PartId id, pb::Morale morale, std::string_view rule,
                   std::string_view why) {
  edit_brigade(play, id).set_morale(morale);
  const pb::Part& brigade = play.part(id);
  pb::MoraleChanged& changed =
      *play.tell(rule, brigade, fmt::format("{} {}.", play.name(brigade), why))
           .mutable_morale_changed();
  changed.set_unit(brigade.unit());
  changed.set_morale(morale);
}

}  // namespace garrison::brigade
