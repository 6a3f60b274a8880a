#include "rules/skirmish/ground.h"

#include <algorithm>

#include "rules/skirmish/troops.h"
#include "rules/table/placing.h"
#include "rules/table/refusal.h"
#include "rules/table/text.h"

namespace garrison::skirmish {
namespace {

constexpr int kQuarterTurn = 90;

Length half_diagonal(const Rect& rect) {
  return distance(rect.centre, rect.at(rect.width / 2, rect.depth / 2));
}

Rect against(const Field& field, const pb::Part& part, Point goal, int outward, int facing) {
  const Rect footprint = footprint_at(field, part, goal, facing);
  return footprint.moved_to(step(goal, outward, footprint.depth / 2 + kRounding));
}

// The points that lie within the arc of a lookout.
Vantage within_arc(const Lookout& from, Vantage other) {
  if (from.half_arc >= kAboutTurn) return other;
  std::erase_if(other.points, [&from](Point point) {
    return angle_between(from.shape.facing, bearing(from.at(), point)) > from.half_arc;
  });
  return other;
}

Length distance_between(const Rect& a, const Rect& b) {
  if (a.width == Length{})
    return b.width == Length{} ? distance(a.centre, b.centre) : distance(Shape(b), a.centre);
  return b.width == Length{} ? distance(Shape(a), b.centre) : distance(Shape(a), Shape(b));
}

}  // namespace

Approaches::Approaches(const Field& field, const pb::Part& part, Length reach)
    : field_(field),
      start_(footprint_of(part)),
      reach_(reach),
      stand_off_(field.table.house().clearance + kRounding * 2),
      // The way is found for the centre, which starts some way behind the edge.
      ways_(field.board,
            {.side = part.side(),
             .start = start_.centre,
             .allowance = reach + half_diagonal(start_) * field.table.house().difficult_ground_cost,
             .ignores_difficult_ground = is_loose(part)}) {}

std::optional<Approach> Approaches::to(Point goal, int outward) {
  const Point short_of = step(goal, outward, stand_off_);
  // Troops that touch it already need no way to it.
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
  if (cost > reach_) return std::nullopt;
  return Approach{*std::move(route), cost};
}

Result<Approach> Approaches::check(const Portal& portal, std::string_view rule) {
  if (std::optional<Approach> found = to(portal)) return *std::move(found);
  return too_far(name_of(field_, portal), rule);
}

Refused Approaches::too_far(const std::string& what, std::string_view rule) const {
  return refuse(rule, "there is no way of {} or less to {}", to_text(reach_), what);
}

Route straight_route(Point from, Point to) {
  return {{from, to}, distance(from, to), distance(from, to)};
}

Point nearest_on_face(const Rect& rect, pb::Face face, Point point) {
  const Length half = rect.length_of(face) / 2;
  return rect.off(face, {}, std::clamp(rect.aside_of(face, point), -half, half));
}

std::array<pb::Face, 4> faces_toward(const Rect& rect, Point point) {
  // Each face has the quarter that lies between lines drawn at 45 degrees from its corners.
  std::array faces = kFaces;
  std::ranges::stable_sort(faces, std::greater{}, [&](pb::Face face) {
    const Rect line{rect.off(face), {}, {}, rect.outward(face) - kQuarterTurn};
    return line.aside_of(pb::FACE_FRONT, point);
  });
  return faces;
}

std::optional<Rect> spot_near(const Field& field, const pb::Part& part, const Rect& wanted,
                              Stance stance) {
  return nearest_fit(field.board, {part.side(), id_of(part), stance == Stance::kAttacking}, wanted);
}

pb::Part formed_if_afield(const Field& field, pb::Part part, const Rect& footprint) {
  if (is_loose(part) && !may_be_loose(field, part, footprint)) {
    part.mutable_skirmish()->set_files(field.house.rank_width);
  }
  return part;
}

std::optional<pb::Part> set_down(const Field& field, pb::Part part, Point centre, int facing) {
  const Rect as_it_is = footprint_at(field, part, centre, facing);
  part = formed_if_afield(field, std::move(part), as_it_is);
  const std::optional<Rect> spot =
      spot_near(field, part, footprint_at(field, part, centre, facing), Stance::kClear);
  if (!spot) return std::nullopt;
  *part.mutable_footprint() = to_message(*spot);
  return part;
}

Rect facing_in(const Field& field, const pb::Part& part, Point goal, int outward) {
  return against(field, part, goal, outward, normal_angle(outward + kAboutTurn));
}

Rect facing_out(const Field& field, const pb::Part& part, Point goal, int outward) {
  return against(field, part, goal, outward, outward);
}

Lookout lookout_of(const Field& field, const pb::Part& part) {
  return {.eye = eye_of(part, is_loose(part)),
          .outline = outline_of(part),
          .shape = footprint_of(part),
          .half_arc = is_loose(part) ? kAboutTurn : field.house.front_arc / 2};
}

Lookout lookout_of(const Field& field, const Portal& portal) {
  const auto storeys = static_cast<int>(field.table.section(portal.section).storeys());
  const Vantage opening{.points = {portal.at},
                        .height = portal.opening->upstairs() ? storeys : 0,
                        .section = portal.section};
  return {.eye = opening,
          .outline = opening,
          .shape = {.centre = portal.at, .facing = portal.outward},
          .half_arc = field.house.opening_arc / 2,
          .one_sided = true};
}

Lookout walls_of(const Field& field, SectionId section) {
  Vantage top = outline_of(field.table, section);
  top.height = static_cast<int>(field.table.section(section).storeys());
  return {.eye = top, .outline = top, .shape = field.table.rect(section)};
}

Lookout lookout_at(const Field& field, SectionId section, OpeningId opening) {
  if (opening == OpeningId::kNone) return walls_of(field, section);
  return lookout_of(field, must(portal_of(field, section, opening)));
}

bool sees(const Field& field, const Lookout& viewer, const Lookout& target) {
  const Vantage eye = target.one_sided ? within_arc(target, viewer.eye) : viewer.eye;
  const Vantage outline = within_arc(viewer, target.outline);
  return !eye.points.empty() && !outline.points.empty() && sees(field.board, eye, outline);
}

Length range_between(const Lookout& a, const Lookout& b) {
  return distance_between(a.shape, b.shape);
}

Cover cover_at(const Field& field, Point point) {
  for (const pb::Damage& damage : field.board.all<pb::Damage>()) {
    if (damage.fallen() && field.table.shape(SectionId{damage.section()}).contains(point)) {
      return Cover::kHard;
    }
  }
  return field.table.in_woods(point) ? Cover::kSoft : Cover::kNone;
}

std::optional<Point> nearest_enemy(const Field& field, Side side, Point from) {
  std::optional<Point> nearest;
  for (const pb::Part& part : field.board.parts()) {
    if (part.side() == side || !in_open(part)) continue;
    const Point centre = from_message(part.footprint().centre());
    if (!nearest || distance(from, centre) < distance(from, *nearest)) nearest = centre;
  }
  return nearest;
}

}  // namespace garrison::skirmish
