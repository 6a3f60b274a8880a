#include "rules/table/movement/regions.h"

#include <algorithm>

namespace garrison {
namespace {

constexpr Length kGridSpacing = inches(4);
// Longer than any alley that is too narrow to hold a point of the grid.
constexpr Length kLongestLink = inches(24);

bool is_linked(const RouteBlockers& blockers, Point a, Point b) {
  return Bounds{a, a}.near({b, b}, kLongestLink) && blockers.is_clear(a, b);
}

std::vector<Point> grid_over(const pb::Scenario& table) {
  const int spacing = kGridSpacing.hundredths;
  std::vector<Point> points;
  for (int x = spacing / 2; x < table.width(); x += spacing) {
    for (int y = spacing / 2; y < table.depth(); y += spacing) points.push_back({x, y});
  }
  return points;
}

}  // namespace

Regions::Regions(const Layout& layout, const std::vector<Point>& wanted)
    : empty_table_(layout, {}, pb::ROLE_SPECTATOR) {
  const RouteBlockers blockers(layout);
  const std::vector<Point> grid = grid_over(layout.scenario());
  std::vector<Point> left = blockers.turning_points();
  left.insert(left.end(), grid.begin(), grid.end());
  left.insert(left.end(), wanted.begin(), wanted.end());
  std::erase_if(left, [&](Point point) {
    return !layout.contains(point) || !blockers.is_clear(point, point);
  });

  while (!left.empty()) {
    const std::size_t first = nodes_.size();
    nodes_.push_back({left.back(), count()});
    left.pop_back();
    for (std::size_t next = first; next < nodes_.size(); ++next) {
      const Node from = nodes_[next];
      std::erase_if(left, [&](Point point) {
        if (!is_linked(blockers, from.point, point)) return false;
        nodes_.push_back({point, from.region});
        return true;
      });
    }
    sizes_.push_back(static_cast<int>(nodes_.size() - first));
  }
}

std::optional<int> Regions::at(Point point) const {
  const RouteBlockers blockers(empty_table_, {.start = point, .allowance = kLongestLink});
  const auto node = std::ranges::find_if(
      nodes_, [&](const Node& each) { return is_linked(blockers, point, each.point); });
  return node != nodes_.end() ? std::optional(node->region) : std::nullopt;
}

std::vector<int> Regions::within(const Shape& area) const {
  std::vector<int> regions;
  for (const Node& node : nodes_) {
    // The nodes of a region stand together.
    if (area.contains(node.point) && (regions.empty() || regions.back() != node.region))
      regions.push_back(node.region);
  }
  return regions;
}

std::vector<Point> Regions::points_of(const Rect& area) {
  const Length right = std::max(area.width / 2 - kHalfInch, Length{});
  const Length ahead = std::max(area.depth / 2 - kHalfInch, Length{});
  std::vector<Point> points;
  for (const int column : {-1, 0, 1}) {
    for (const int row : {-1, 0, 1}) points.push_back(area.at(right * column, ahead * row));
  }
  return points;
}

}  // namespace garrison
