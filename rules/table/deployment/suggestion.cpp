// T8: the deployment that a side is offered.

#include <algorithm>

#include "rules/table/deployment/deployment.h"
#include "rules/table/deployment/partial_deployment.h"
#include "rules/table/movement/placing.h"

namespace garrison {
namespace {

// A suggestion looks for room on a grid this fine.
constexpr Length kDeploymentGrid = inches(1);
// A suggestion leaves this much between neighbours if it can, so that they have room to turn.
constexpr Length kRoomToTurn = kHalfInch;

// Where the fighting is likely to be: amid the objectives, or else the middle of the table.
Point centre_of_interest(const Layout& layout) {
  Point sum;
  int count = 0;
  for (const pb::Section& section : layout.scenario().sections()) {
    if (section.red_points() + section.blue_points() == 0) continue;
    sum = sum + from_message(section.shape().centre());
    ++count;
  }
  if (count == 0) return {layout.scenario().width() / 2, layout.scenario().depth() / 2};
  return {sum.x / count, sum.y / count};
}

// The grid points of the side's zones, those nearest the fighting first. Distance to the rear
// counts for more than distance to a flank, so that the troops form a line rather than a crowd.
std::vector<Point> spots_in_zones(const PartialDeployment& so_far, Random& random) {
  Point goal = centre_of_interest(so_far.layout());
  goal = step(goal, so_far.forward() + 90, Length{random.between(-400, 400)});
  const pb::Edge home = so_far.army().home();
  std::vector<std::pair<Length, Point>> ranked;
  for (const pb::Rect& message : so_far.army().zones()) {
    const Rect zone = from_message(message);
    for (Length right = -zone.width / 2 + kHalfInch; right < zone.width / 2;
         right += kDeploymentGrid) {
      for (Length ahead = -zone.depth / 2 + kHalfInch; ahead < zone.depth / 2;
           ahead += kDeploymentGrid) {
        const Point spot = zone.at(right, ahead);
        const Length behind =
            so_far.layout().distance_to(home, goal) - so_far.layout().distance_to(home, spot);
        ranked.emplace_back(distance(spot, goal) + std::max(behind, -behind), spot);
      }
    }
  }
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  std::vector<Point> spots;
  spots.reserve(ranked.size());
  for (const auto& [rank, spot] : ranked) spots.push_back(spot);
  return spots;
}

// Takes the first spot where the troops fit with `room` to spare, and strikes off the spots that
// the troops then cover, so that a large roster does not try those again and again.
bool place_in_the_open(PartialDeployment& so_far, std::vector<Point>& spots, Length room,
                       pb::Placement& placement) {
  for (const Point spot : spots) {
    *placement.mutable_at() = to_message(spot);
    const Result<pb::Part> part = so_far.check(placement);
    if (!part) continue;
    Rect roomy = so_far.rect_of(*part);
    roomy.width += room * 2;
    roomy.depth += room * 2;
    if (room > Length{} && !fits(so_far, {part->side()}, roomy)) continue;

    so_far.add(*part);
    const Shape covered = roomy;
    std::erase_if(spots, [&](Point other) { return covered.contains(other); });
    return true;
  }
  return false;
}

std::optional<pb::Deploy> fill_zones(const View& view, const RuleSet& rules, Random& random,
                                     const std::vector<pb::Placement>& garrisons, Length room) {
  PartialDeployment so_far(view, rules);
  pb::Deploy order;
  for (const pb::Placement& placement : garrisons) {
    if (const Result<pb::Part> part = so_far.check(placement)) {
      so_far.add(*part);
      *order.add_placements() = placement;
    }
  }

  std::vector<Point> spots = spots_in_zones(so_far, random);
  for (const pb::Unit& unit : view.layout().scenario().units()) {
    if (unit.side() != view.side() || so_far.models_left(id_of(unit)) == 0) continue;
    pb::Placement& placement = *order.add_placements();
    placement.set_unit(unit.id());
    placement.set_models(so_far.models_left(id_of(unit)));
    placement.set_facing(so_far.forward());
    if (!place_in_the_open(so_far, spots, room, placement)) return std::nullopt;
  }
  return order;
}

}  // namespace

std::optional<pb::Deploy> suggest_deployment(const View& view, const RuleSet& rules,
                                             Random& random) {
  const std::vector<pb::Placement> garrisons = rules.suggest_garrisons(view, random);
  auto order = fill_zones(view, rules, random, garrisons, kRoomToTurn);
  return order ? order : fill_zones(view, rules, random, garrisons, {});
}

}  // namespace garrison
