#include "rules/skirmish/movement/approaches.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "rules/skirmish/troops/formation.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison::skirmish {
namespace {

Length half_diagonal(const Rect& rect) {
  return distance(rect.centre, rect.at(rect.width / 2, rect.depth / 2));
}

}  // namespace

Approaches::Approaches(const SkirmishPosition& position, const pb::Part& part, Length reach)
    : position_(position),
      start_(footprint_of(part)),
      reach_(reach),
      stand_off_(position.layout.house().clearance + kRounding * 2),
      flies_(can_take_wing(position, part)),
      reach_on_foot_(flies_ ? reach - position.house.flying_move +
                                  move_of(position.profile(part)) * position.house.charge_multiple
                            : reach),
      // The way is found for the centre, which starts some way behind the edge.
      ways_(position.pieces,
            {.side = part.side(),
             .start = start_.centre,
             .allowance = reach_on_foot_ +
                          half_diagonal(start_) * position.layout.house().difficult_ground_cost,
             .ignores_difficult_ground = is_loose(part),
             .full_move = move_of(position.profile(part)) * position.house.march_multiple}) {}

std::optional<Approach> Approaches::to(Point goal, int outward) {
  const Point landing = step(goal, outward, stand_off_);
  const Length flight = distance(Shape(start_), goal);
  if (!flies_ || flight > reach_ || position_.layout.ground().in_woods(landing) ||
      !is_open_ground(position_.pieces, just_outside(goal, outward), landing))
    return on_foot(goal, outward);
  return Approach{straight_route(start_.centre, landing), flight};
}

std::optional<Approach> Approaches::on_foot(Point goal, int outward) {
  const Point short_of = step(goal, outward, stand_off_);
  // Troops that already touch the goal need no way to it.
  if (distance(Shape(start_), goal) <= kRounding * 2) {
    return Approach{straight_route(start_.centre, start_.centre), {}};
  }
  std::optional<Route> route = ways_.to(short_of);
  if (!route) return std::nullopt;
  Length cost = route->cost + distance(short_of, goal);
  if (route->points.size() > 1) {
    const auto inside = stretch_inside(start_.centre, route->points[1], start_);
    if (inside) cost -= inside->length();
  }
  // On a straight way, the last half inch is not a detour.
  if (route->points.size() == 2) {
    cost = std::min(cost, distance(Shape(start_), goal) + route->cost - route->length);
  }
  if (cost > reach_on_foot_) return std::nullopt;
  return Approach{*std::move(route), cost};
}

Result<Approach> Approaches::check(const SectionOpening& opening, std::string_view rule) {
  if (std::optional<Approach> found = to(opening)) return *std::move(found);
  return too_far(name_of(position_, opening), rule);
}

Refused Approaches::too_far(const std::string& what, std::string_view rule) const {
  return refuse(rule, "there is no way of {} or less to {}", to_text(reach_), what);
}

Point nearest_on_face(const Rect& rect, pb::Face face, Point point) {
  const Length half = rect.length_of(face) / 2;
  return rect.point_off_face(face, {}, std::clamp(rect.aside_of(face, point), -half, half));
}

std::array<pb::Face, 4> faces_toward(const Rect& rect, Point point) {
  // Each face has the quarter that lies between lines drawn at 45 degrees from its corners.
  std::array faces = kFaces;
  std::ranges::stable_sort(faces, std::greater{}, [&](pb::Face face) {
    const Rect line{rect.point_off_face(face), {}, {}, rect.outward(face) - kQuarterTurn};
    return line.aside_of(pb::FACE_FRONT, point);
  });
  return faces;
}

}  // namespace garrison::skirmish
