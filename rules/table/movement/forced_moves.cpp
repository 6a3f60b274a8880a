#include "rules/table/movement/forced_moves.h"

namespace garrison {

ForcedMove forced_move(const Position& position, Side side, Point from, int bearing, Length length,
                       TableEdge edge, bool wheeled) {
  const Layout& layout = position.layout();
  RouteFinder routes(position, {.side = side,
                                .start = from,
                                .allowance = length + layout.house().placing_limit,
                                .ignores_difficult_ground = true,
                                .wheeled = wheeled});
  const Point straight_on = step(from, bearing, length);
  const auto can_end_at = [&](Point end) {
    return edge == TableEdge::kOpen || layout.contains(end);
  };
  if (can_end_at(straight_on) && routes.is_clear(from, straight_on)) {
    return {straight_route(from, straight_on)};
  }

  // From a corner, the troops go on in their own direction until they are level with `straight_on`.
  const Rect frame{.centre = from, .facing = bearing};
  const auto way_round = routes.shortest_by_a_corner([&](Point corner) -> std::optional<Point> {
    const Point end = step(corner, bearing, std::max(length - frame.ahead_of(corner), Length{}));
    return can_end_at(end) ? std::optional(end) : std::nullopt;
  });
  if (way_round) return {route_along(cut_short(*way_round, length))};
  // A route may come nearer than the clearance by a rounding, which troops that stop do not take.
  const Length gone = distance(from, routes.farthest_toward(straight_on)) - kRounding;
  return {straight_route(from, step(from, bearing, std::max(gone, Length{}))), true};
}

}  // namespace garrison
