#include "server/report/maps/label_placing.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace garrison::server {
namespace {

// Left between labels, so that rounding never makes two touch.
constexpr double kLabelMargin = 1;
// A label wholly on another building is as bad as one this far off.
constexpr double kCostOfConfusion = 45;

std::vector<LabelPlacer::Spot> spots_for(const LabelPlacer::Wish& wish) {
  constexpr std::array kGaps{2.0, 9.0, 18.0, 30.0, 46.0, 68.0, 100.0, 150.0};
  constexpr auto kWays = std::to_array<std::array<double, 2>>({{0, 1},
                                                               {0, -1},
                                                               {1, 0},
                                                               {-1, 0},
                                                               {0.5, 1},
                                                               {-0.5, 1},
                                                               {0.5, -1},
                                                               {-0.5, -1},
                                                               {1, 1},
                                                               {-1, 1},
                                                               {1, -1},
                                                               {-1, -1}});
  const Box& subject = wish.subject;
  std::vector<LabelPlacer::Spot> spots;
  const auto add = [&](double right, double down, double gap, double cost) {
    spots.push_back({{subject.x + right, subject.y + down, wish.width, wish.height}, gap, cost});
  };
  if (wish.inside) {
    const double overhang = std::max(0.0, wish.width - subject.width) / 2;
    for (const double shift : {0.0, 0.3, -0.3, 0.6, -0.6, 1.1, -1.1}) {
      const double down = *wish.inside + (shift * wish.height);
      if (std::abs(down) > subject.height / 2) continue;
      for (const double right : {0.0, overhang, -overhang})
        add(right, down, 0, std::abs(shift) + (right != 0 ? 1 : 0));
    }
  }
  for (const double gap : kGaps) {
    if (gap > wish.reach) break;
    for (const auto& [right, down] : kWays) {
      add(right * (gap + ((subject.width + wish.width) / 2)),
          down * (gap + ((subject.height + wish.height) / 2)), gap,
          3 + gap + (6 * std::abs(right * down)));
    }
  }
  return spots;
}

}  // namespace

double Box::area_shared_with(const Box& other) const {
  const auto shared = [](double a, double a_length, double b, double b_length) {
    return std::clamp(((a_length + b_length) / 2) - std::abs(a - b), 0.0,
                      std::min(a_length, b_length));
  };
  return shared(x, width, other.x, other.width) * shared(y, height, other.y, other.height);
}

std::optional<LabelPlacer::Spot> LabelPlacer::best_spot(const Wish& wish) const {
  std::optional<Spot> best;
  for (Spot& spot : spots_for(wish)) {
    if ((best && spot.cost >= best->cost) || !is_free(spot.box)) continue;
    spot.cost += kCostOfConfusion * confusion(spot.box, wish.subject);
    if (!best || spot.cost < best->cost) best = spot;
  }
  return best;
}

bool LabelPlacer::is_free(const Box& box) const {
  const Box wider{box.x, box.y, box.width + (2 * kLabelMargin), box.height + (2 * kLabelMargin)};
  return std::abs(box.x - frame_.x) <= (frame_.width - wider.width) / 2 &&
         std::abs(box.y - frame_.y) <= (frame_.height - wider.height) / 2 &&
         std::ranges::none_of(
             forbidden_, [&wider](const Box& taken) { return wider.area_shared_with(taken) > 0; });
}

double LabelPlacer::confusion(const Box& box, const Box& subject) const {
  double covered = 0;
  for (const Box& building : discouraged_) {
    if (building.x != subject.x || building.y != subject.y)
      covered += box.area_shared_with(building);
  }
  return covered / (box.width * box.height);
}

}  // namespace garrison::server
