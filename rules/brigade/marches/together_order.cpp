#include "rules/brigade/marches/together_order.h"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "rules/brigade/command/command_points.h"
#include "rules/brigade/command/general_order.h"
#include "rules/brigade/marches/brigade_marches.h"
#include "rules/table/marches/together_order.h"
#include "rules/table/sight/sightings.h"

namespace garrison::brigade {
namespace {

bool is_near_known_enemy(const View& view, const Shape& place, Length range) {
  const Side enemy = enemy_of(view.side());
  for (const pb::Part& part : view.parts()) {
    if (part.side() == enemy && within(place, view.rect_of(part), range)) return true;
  }
  return std::ranges::any_of(view.layout().scenario().sections(), [&](const pb::Section& section) {
    return is_seen_held(view, id_of(section), enemy) &&
           within(place, view.layout().shape(id_of(section)), range);
  });
}

// Far from the enemy, each command pays for one order, at the price of its nearest brigade.
Costs cost_of_moving(const View& before, const View& after, const HouseRules& house,
                     const pb::MoveTogether& order) {
  Costs each;
  Costs once;
  bool near_the_enemy = false;
  for (const pb::Part& brigade : before.parts()) {
    const auto* moved = after.find<pb::Part>(id_of(brigade));
    if (std::ranges::count(order.parts(), brigade.id()) == 0 ||
        (moved != nullptr && !moved->brigade().ordered()))
      continue;
    for (const pb::Part* place : {&brigade, moved}) {
      near_the_enemy |= place != nullptr &&
                        is_near_known_enemy(before, before.rect_of(*place), house.one_order_beyond);
    }
    for (const auto& [command, cost] : cost_of_order(before, house, brigade)) {
      each[command] += cost;
      int& least = once.try_emplace(command, cost).first->second;
      least = std::min(least, cost);
    }
  }
  return near_the_enemy ? each : once;
}

Result<> add_generals(const View& view, const HouseRules& house, const pb::MoveTogether& order,
                      ActionSequence& moves) {
  const Rect first = view.rect_of(view.part(PartId{order.parts(0)}));
  const pb::Scenario& table = view.layout().scenario();
  for (const std::uint32_t command : order.generals()) {
    const Result<const pb::GeneralMarker*> general = general_to_order(moves.after(), command);
    GARRISON_TRY(general);
    const Point place = place_after(order, first, from_message((*general)->at()));
    pb::MoveGeneral ride;
    ride.set_command(command);
    *ride.mutable_to() = to_message(
        Point{std::clamp(place.x, 0, table.width()), std::clamp(place.y, 0, table.depth())});
    Judgement action = judge_general_move(moves.after(), house, ride);
    GARRISON_TRY(action);
    moves.add(*std::move(action));
  }
  return {};
}

}  // namespace

Judgement judge_moving_together(const View& view, const HouseRules& house,
                                const pb::MoveTogether& order) {
  Result<std::unique_ptr<ActionSequence>> moves =
      judge_together(view, BrigadeMarches(house), order);
  GARRISON_TRY(moves);
  Costs costs = cost_of_moving(view, (*moves)->after(), house, order);
  GARRISON_TRY(check_can_pay(view, costs));
  GARRISON_TRY(add_generals(view, house, order, **moves));
  return under_command(view, house, std::move(costs), *std::move(moves));
}

}  // namespace garrison::brigade
