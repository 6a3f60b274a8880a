#include "rules/brigade/movement/move_order.h"

#include <algorithm>
#include <optional>
#include <span>

#include "base/result.h"
#include "rules/brigade/command/generals.h"
#include "rules/brigade/movement/formation_change.h"
#include "rules/brigade/movement/placing.h"
#include "rules/brigade/movement/shaken_movement.h"
#include "rules/brigade/towns/faces.h"
#include "rules/brigade/towns/garrisons.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/formations.h"
#include "rules/brigade/troops/readiness.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/movement/part_changes.h"
#include "rules/table/movement/placing.h"
#include "rules/table/places/place_names.h"

namespace garrison::brigade {
namespace {

struct March final : Action {
  March(const HouseRules& house_rules, const Marcher& marcher)
      : house(&house_rules),
        id(id_of(marcher.brigade)),
        brigade(marcher.brigade),
        changes_formation(marcher.has_changed) {}

  const HouseRules* house;
  PartId id;
  // In the formation that it will have.
  pb::Part brigade;
  bool changes_formation;
  // The face that the brigade leaves by, if the brigade starts inside.
  std::optional<pb::Face> out_by;
  Route route;
  Rect end;

  void preview(const View& view, pb::Preview& preview) const override {
    std::string summary = view.name(brigade);
    if (changes_formation)
      summary += fmt::format(" forms {}", formation_row(*house, formation_of(brigade)).name);
    if (!changes_formation || route.length > Length{})
      summary += fmt::format("{} moves {}", changes_formation ? " and" : "", to_text(route.length));
    if (route.cost != route.length) summary += fmt::format(", counting as {}", to_text(route.cost));
    if (out_by) summary += ", and gives up its section";
    if (reaches_exit(view.layout(), view.side(), end))
      summary += ", and leaves the table by the exit";
    preview.set_summary(summary + '.');
    *preview.add_routes() = to_message(route);
    add_standing(preview, brigade, end);
  }

  void resolve(Resolution& resolution) const override {
    edit_brigade(resolution, id).set_ordered(true);
    if (out_by) come_out_of_section(resolution, *house, id, *out_by);
    if (changes_formation) change_formation(resolution, *house, id, formation_of(brigade));
    if (!changes_formation || resolution.rect_of(resolution.part(id)) != end) move(resolution);
    if (reaches_exit(resolution.layout(), brigade.side(), end)) leave_by_exit(resolution, id);
  }

  void move(Resolution& resolution) const {
    const std::string& name = resolution.name(resolution.part(id));
    move_part(resolution, id, end, route, pb::Moved::MANNER_MARCH, "B3",
              route.length == Length{}
                  ? resolution.words("{} faces {}.", name, compass_point(end.facing))
                  : resolution.words("{} moves {} to {}.", name, to_text(route.length),
                                     name_place(resolution, end.centre).noun));
    displace_generals_along(resolution, *house, brigade.side(), route);
  }
};

// The route and the footprint at the end, for a `pb::Move` or a `pb::LeaveSection`.
template <typename Order>
Result<March> plan_march(const View& view, const HouseRules& house, const Marcher& marcher,
                         int facing, const Order& order) {
  const pb::Part& brigade = marcher.brigade;
  const Result<Point> to = point_on_table(view.layout(), order.to());
  GARRISON_TRY(to);
  const auto waypoints = waypoints_on_table(view.layout(), order.waypoints());
  GARRISON_TRY(waypoints);
  Result<Route> route = RouteFinder(view, marcher.mover).through(*waypoints, *to);
  if (!route && marcher.has_changed) {
    return refuse("B18",
                  "a change of formation leaves {} {} of its move, which will not take it there",
                  view.name(brigade), to_text(marcher.mover.allowance));
  }
  GARRISON_TRY(route);

  March march(house, marcher);
  march.end = footprint_at(view, house, brigade, *to,
                           order.has_facing() ? order.facing() : route->heading(facing));
  march.route = std::move(*route);
  GARRISON_TRY(fits(view, {brigade.side(), march.id}, march.end));
  return march;
}

// T5: with nowhere named, the brigade stands as near the face as it fits.
Result<March> plan_step_outside(const View& view, const HouseRules& house, const Marcher& marcher,
                                int facing) {
  const pb::Part& brigade = marcher.brigade;
  const Point start = marcher.mover.start;
  const auto spot = nearest_fit(view, {brigade.side(), id_of(brigade)},
                                {footprint_at(view, house, brigade, start, facing), start});
  if (!spot) return refuse("T5", "there is no room for {} outside", view.name(brigade));
  March march(house, marcher);
  march.end = spot->footprint;
  march.route = spot->way;
  return march;
}

Result<March> plan_leaving(const View& view, const HouseRules& house, const pb::Part& brigade,
                           pb::Face face, const pb::LeaveSection& order) {
  const Rect section = view.rect_of(brigade);
  if (!gives_onto_open_ground(view, house, section, face)) {
    return refuse("B5", "the {} face of {} does not give onto open ground",
                  name_of_face(section, face), view.layout().name(section_of(brigade)));
  }
  Marcher marcher{brigade,
                  mover_from(view, house, brigade, point_outside(view, house, section, face))};
  marcher.brigade.mutable_brigade()->set_formation(first_formation(view, house, brigade));
  const int outward = section.outward(face);
  Result<March> march =
      order.has_to()
          ? plan_march(view, house, marcher, outward, order)
          : plan_step_outside(view, house, marcher, order.has_facing() ? order.facing() : outward);
  GARRISON_TRY(march);
  GARRISON_TRY(check_shaken_keeps_away(view, brigade, march->end));
  march->out_by = face;
  return march;
}

}  // namespace

Judgement judge_move(const View& view, const HouseRules& house, const pb::Move& order) {
  const auto brigade = brigade_to_order(view, order.part());
  GARRISON_TRY(brigade);
  if (!order.has_to()) return refuse(pb::Refusal::CODE_MALFORMED, "the move has no destination");
  const Result<Marcher> marcher = marcher_of(view, house, **brigade, order.formation());
  GARRISON_TRY(marcher);
  if (is_inside(**brigade)) {
    pb::LeaveSection leave;
    leave.set_part(order.part());
    *leave.mutable_to() = order.to();
    *leave.mutable_waypoints() = order.waypoints();
    if (order.has_facing()) leave.set_facing(order.facing());
    return judge_leave(view, house, leave);
  }
  Result<March> march = plan_march(view, house, *marcher, (*brigade)->footprint().facing(), order);
  GARRISON_TRY(march);
  GARRISON_TRY(check_shaken_keeps_away(view, **brigade, march->end));
  return std::make_unique<March>(std::move(*march));
}

Judgement judge_leave(const View& view, const HouseRules& house, const pb::LeaveSection& order) {
  const auto brigade = brigade_to_order(view, order.part());
  GARRISON_TRY(brigade);
  if (!is_inside(**brigade)) return refuse("B5", "{} is not in a section", view.name(**brigade));
  auto faces = faces_meant(order.face());
  GARRISON_TRY(faces);

  // The face nearest the destination goes first, so that if none will do its refusal is the one
  // given.
  const Rect section = view.rect_of(**brigade);
  if (order.has_to()) {
    const Result<Point> to = point_on_table(view.layout(), order.to());
    GARRISON_TRY(to);
    std::stable_sort(faces->begin(), faces->end(), [&](pb::Face a, pb::Face b) {
      return distance(section.point_off_face(a), *to) < distance(section.point_off_face(b), *to);
    });
  }
  Result<March> best = plan_leaving(view, house, **brigade, faces->front(), order);
  for (const pb::Face face : std::span(*faces).subspan(1)) {
    Result<March> march = plan_leaving(view, house, **brigade, face, order);
    if (march && (!best || march->route.cost < best->route.cost)) best = std::move(march);
  }
  GARRISON_TRY(best);
  return std::make_unique<March>(std::move(*best));
}

}  // namespace garrison::brigade
