#include "rules/skirmish/movement/move_order.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "rules/skirmish/movement/approaches.h"
#include "rules/skirmish/movement/move_legality.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/troops/formation.h"
#include "rules/skirmish/troops/leaders.h"
#include "rules/skirmish/troops/part_changes.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/skirmish/troops/splitting_and_joining.h"
#include "rules/skirmish/troops/unit_text.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/movement/part_changes.h"
#include "rules/table/movement/placing.h"
#include "rules/table/movement/routes.h"
#include "rules/table/places/place_names.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::skirmish {
namespace {

struct MoveAction final : SkirmishAction {
  // The part as it will stand after the move.
  pb::Part moved;
  Route route;
  PartId joining{};
  std::string_view verb = "move";

  void preview(const SkirmishView& view, pb::Preview& preview) const override {
    std::string notes;
    if (route.cost != route.length) notes += ", counting as " + to_text(route.cost);
    if (is_loose(moved) != is_loose(view.part(id_of(moved))))
      notes += is_loose(moved) ? ", going loose" : ", forming ranks";
    if (joining != PartId::kNone) notes += ", joining the rest of the unit";
    if (const pb::Part* host = view.host_of(view.part(id_of(moved))))
      notes += ", leaving " + view.name(*host);
    if (reaches_exit(view.layout, view.side, footprint_of(moved))) notes += ", leaving the table";
    if ((view.profile(moved).has_weapon() || view.profile(moved).wizard() > 0) &&
        moved.skirmish().counts().ran() > 0) {
      notes += ", too far to shoot";
    }
    preview.set_summary(
        fmt::format("{} {}{}.", unit_does(view, moved, verb), to_text(route.length), notes));
    *preview.add_routes() = to_message(route);
    *preview.add_parts() = moved;
  }

  void resolve(SkirmishResolution& resolution) const override {
    const PartId id = id_of(moved);
    resolution.edit(id) = moved;
    if (joining != PartId::kNone) {
      for (const PartId leader : resolution.leaders_with(resolution.part(joining)))
        put_with(resolution, leader, id);
      resolution.remove<pb::Part>(joining);
    }
    move_in_open(
        resolution, id, footprint_of(moved), route, pb::Moved::MANNER_MARCH, "S4",
        resolution.words("{} {} to {}.", unit_does(resolution, moved, verb), to_text(route.length),
                         name_place(resolution.shared, route.end()).noun));
    if (joining != PartId::kNone) {
      pb::Event event = event_of("S2", moved.side(), route.end());
      event.mutable_merged()->set_unit(moved.unit());
      event.mutable_merged()->set_part(moved.id());
      resolution.tell(std::move(event), "{} up, {} strong.", unit_does(resolution, moved, "join"),
                      moved.models());
    }
    if (reaches_exit(resolution.layout, moved.side(), footprint_of(moved))) {
      for (const PartId leader : resolution.leaders_with(moved))
        leave_by_exit(resolution.shared, leader);
      leave_by_exit(resolution.shared, id);
    }
  }
};

bool may_march(const SkirmishPosition& view, const pb::Part& part) {
  const Shape footprint = footprint_of(part);
  for (const pb::Part& other : view.parts()) {
    if (other.side() != part.side() && in_open(other) && !is_fleeing(other) &&
        within(footprint, footprint_of(other), view.house.march_blocked_within)) {
      return false;
    }
  }
  return true;
}

Mover mover_on_foot(const SkirmishPosition& view, const pb::Part& part) {
  const bool hurries = !has_machine(part) && (is_loose(part) || may_march(view, part));
  const Length move = hurries ? quick_move_of(view, part) : move_of(view.profile(part));
  return {.side = part.side(),
          .start = footprint_of(part).centre,
          .allowance = hurries ? move - Length{part.skirmish().spent()} : move,
          .ignores_difficult_ground = is_loose(part) && !has_machine(part),
          .full_move = move,
          .wheeled = has_machine(part)};
}

// The part's way to a point, which S32 has a flyer take on foot if it ends in woods.
Result<Route> route_to(const SkirmishPosition& view, const pb::Part& part,
                       std::span<const Point> waypoints, Point to) {
  const Mover mover = mover_of(view, part);
  const bool must_walk = mover.flies && view.layout.ground().in_woods(to);
  Result<Route> route = RouteFinder(view.pieces, must_walk ? mover_on_foot(view, part) : mover)
                            .through(waypoints, to);
  if (route) return route;
  if (must_walk)
    return refuse("S32", "no flight ends in woods, and on foot {}",
                  route.error().text().substr(route.error().rule().size() + 2));
  if (part.skirmish().ladders() > 0 && distance(mover.start, to) > mover.allowance)
    return refuse("S28", "troops with ladders cannot march: that is {} away, and they can move {}",
                  to_text(distance(mover.start, to)), to_text(mover.allowance));
  return route;
}

// S4: sets the formation and the footprint that the part ends its move in.
Result<> set_end_formation(const SkirmishPosition& view, const pb::Move& order, Point to,
                           int facing, pb::Part& part) {
  if (order.has_files() && !has_machine(part)) {
    part.mutable_skirmish()->set_files(
        std::min(order.files(), view.layout.unit(unit_of(part)).models()));
  }
  if (is_loose(part) && !may_be_loose(view, part, footprint_at(view, part, to, facing))) {
    if (order.has_files()) return too_far_to_be_loose(view, part);
    part.mutable_skirmish()->set_files(view.house.rank_width);
  }
  *part.mutable_footprint() = to_message(footprint_at(view, part, to, facing));
  return {};
}

// S2: another part of the same unit that the moved part ends on top of, if any.
const pb::Part* part_under(const SkirmishPosition& view, const pb::Part& moved) {
  for (const pb::Part& other : view.parts()) {
    if (other.unit() == moved.unit() && other.id() != moved.id() && in_open(other) &&
        !is_fleeing(other) && !is_in_combat(view, other) &&
        overlap(footprint_of(other), footprint_of(moved))) {
      return &other;
    }
  }
  return nullptr;
}

void count_move(const SkirmishPosition& view, Length cost, pb::Part& part) {
  pb::SkirmishPart& state = *part.mutable_skirmish();
  state.set_spent(state.spent() + cost.hundredths);
  state.set_move_over(true);
  state.mutable_counts()->set_moved(part.models());
  if (Length{state.spent()} > move_of(view.profile(part))) {
    state.mutable_counts()->set_ran(part.models());
  }
}

Result<MoveAction> move_along(const SkirmishPosition& view, const pb::Part& part,
                              const pb::Move& order, Route route) {
  MoveAction action;
  action.moved = part;
  action.moved.clear_host();
  if (can_take_wing(view, part) && !view.layout.ground().in_woods(route.end())) action.verb = "fly";
  count_move(view, route.cost, action.moved);
  const int facing =
      order.has_facing() ? normal_angle(order.facing()) : route.heading(part.footprint().facing());
  GARRISON_TRY(set_end_formation(view, order, route.end(), facing, action.moved));
  if (const pb::Part* other = part_under(view, action.moved)) {
    action.joining = id_of(*other);
    absorb(view, action.moved, *other);
    GARRISON_TRY(set_end_formation(view, order, route.end(), facing, action.moved));
  }
  GARRISON_TRY(fits(view.pieces,
                    {.side = part.side(), .self = id_of(part), .joining = action.joining},
                    footprint_of(action.moved)));
  action.route = std::move(route);
  return action;
}

struct SuggestedGoal {
  std::string label;
  Point at;
  pb::Target target;
};

// Where a part might want to go, the likeliest first.
std::vector<SuggestedGoal> goals_of(const SkirmishPosition& view, const pb::Part& part) {
  constexpr std::size_t kMostObjectives = 3;
  const Point here = footprint_of(part).centre;
  const pb::Army& army = view.layout.army(part.side());
  std::vector<SuggestedGoal> goals;
  for (const pb::Section& section : view.layout.scenario().sections()) {
    if (points_for(section, part.side()) == 0) continue;
    goals.push_back({"Advance on " + section.name(), from_message(section.shape().centre()),
                     target_of(id_of(section))});
  }
  for (const pb::Objective& objective : view.layout.scenario().objectives()) {
    if (points_for(objective, part.side()) > 0)
      goals.push_back(
          {"Advance on " + objective.name(), from_message(objective.shape().centre()), {}});
  }
  // Sections that the side holds already come last.
  std::ranges::stable_sort(goals, {}, [&](const SuggestedGoal& goal) {
    const bool is_held =
        goal.target.has_section() && view.holds(SectionId{goal.target.section()}, part.side());
    return std::pair(is_held, distance(here, goal.at));
  });
  goals.resize(std::min(goals.size(), kMostObjectives));
  if (army.has_exit()) {
    const Rect exit = from_message(army.exit().area());
    goals.insert(
        goals.begin(),
        {"Make for the exit", nearest_on_face(exit, faces_toward(exit, here)[0], here), {}});
  }
  if (const std::optional<Point> enemy = nearest_enemy(view, part.side(), here)) {
    goals.push_back({"Advance on the nearest enemy", *enemy, {}});
  }
  for (const pb::Part& other : view.parts()) {
    if (other.unit() != part.unit() || other.id() == part.id() || !in_open(other)) continue;
    goals.push_back({"Rejoin the rest of the unit", footprint_of(other).centre, {}});
    break;
  }
  goals.push_back(
      {"Fall back", step(here, bearing_of(army.home()), move_of(view.profile(part))), {}});
  return goals;
}

// The legal move that ends nearest to the goal, of a few straight ones.
std::optional<pb::Move> move_toward(const SkirmishPosition& view, const pb::Part& part,
                                    RouteFinder& ways, Point goal) {
  const Point here = footprint_of(part).centre;
  std::vector<Point> ends;
  for (const int veer : {0, 25, -25, 55, -55}) {
    const Point aim =
        veer == 0 ? goal : step(here, bearing(here, goal) + veer, distance(here, goal));
    const Point end = ways.toward(aim).end();
    for (Length back; back + kHalfInch < distance(here, end); back += inches(1)) {
      ends.push_back(along(end, here, back));
    }
  }
  std::ranges::stable_sort(ends, {}, [goal](Point end) { return distance(end, goal); });
  pb::Move order;
  order.set_part(part.id());
  for (const Point end : ends) {
    if (distance(end, goal) >= distance(here, goal)) break;
    *order.mutable_to() = to_message(end);
    order.set_facing(bearing(end == goal ? here : end, goal));
    if (can_take_wing(view, part) && view.layout.ground().in_woods(end)) continue;
    std::optional<Route> route = ways.to(end);
    if (route && move_along(view, part, order, *std::move(route))) return order;
  }
  return std::nullopt;
}

}  // namespace

Mover mover_of(const SkirmishPosition& view, const pb::Part& part) {
  if (!can_take_wing(view, part)) return mover_on_foot(view, part);
  return {.side = part.side(),
          .start = footprint_of(part).centre,
          .allowance = loose_move_left(view, part),
          .flies = true};
}

Judged judge(const SkirmishView& view, const pb::Move& order) {
  const Result<const pb::Part*> part = view.own_part(order.part());
  GARRISON_TRY(part);
  GARRISON_TRY(check_can_move(view, **part));
  if (!order.has_to()) return refuse(pb::Refusal::CODE_MALFORMED, "the move has no destination");
  const Result<Point> to = point_on_table(view.layout, order.to());
  GARRISON_TRY(to);
  const Result<std::vector<Point>> waypoints = waypoints_on_table(view.layout, order.waypoints());
  GARRISON_TRY(waypoints);
  Result<Route> route = route_to(view, **part, *waypoints, *to);
  GARRISON_TRY(route);
  return move_along(view, **part, order, *std::move(route)).and_then(accept<MoveAction>);
}

void suggest_moves(const SkirmishView& view, const pb::Part& part, pb::Options& options) {
  if (!check_can_move(view, part)) return;
  const Mover mover = mover_of(view, part);
  RouteFinder ways(view.pieces, mover);
  options.set_allowance(mover.allowance.hundredths);
  ways.draw_reach(*options.mutable_reach());
  for (SuggestedGoal& goal : goals_of(view, part)) {
    if (std::optional<pb::Move> move = move_toward(view, part, ways, goal.at)) {
      *add_option(options, std::move(goal.label), goal.target).mutable_move() = *std::move(move);
    }
  }
}

}  // namespace garrison::skirmish
