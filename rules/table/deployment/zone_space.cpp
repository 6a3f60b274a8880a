#include "rules/table/deployment/zone_space.h"

#include <algorithm>

namespace garrison {
namespace {

// How far a footprint is moved on to get past something that stands at an angle.
constexpr Length kNudge{25};

}  // namespace

ZoneSpace::ZoneSpace(const Position& position, const Rect& zone)
    : zone_(zone.width >= zone.depth
                ? zone
                : Rect{zone.centre, zone.depth, zone.width, zone.facing + 90}) {
  const Layout& layout = position.layout();
  for (const pb::Section& section : layout.scenario().sections()) {
    const Shape& shape = layout.shape(id_of(section));
    if (position.stands(id_of(section)) && overlap(shape, zone)) take(shape);
  }
  for (const Shape& water : layout.ground().water()) {
    if (overlap(water, zone)) take(water);
  }
}

void ZoneSpace::take(const Shape& shape) {
  taken_.push_back({shape, extent_of(shape)});
}

std::optional<Rect> ZoneSpace::first_fit(const Rect& footprint,
                                         const std::function<bool(const Rect&)>& accept,
                                         std::int64_t& steps) const {
  const Extent own = extent_of(footprint.moved_to(zone_.centre));
  // Rounded corners can make a footprint that just fits seem too large.
  const Length last_along = zone_.width / 2 - own.along.to + kRounding;
  const Length last_across = zone_.depth / 2 - own.across.to + kRounding;
  for (Length along = own.along.to - zone_.width / 2; along <= last_along;) {
    Length next_row = last_along + Length{1};
    for (Length across = own.across.to - zone_.depth / 2; across <= last_across;) {
      if (--steps < 0) return std::nullopt;
      const Rect here = footprint.moved_to(zone_.at(along, across));
      const Shape shape = here;
      const auto blocker = std::find_if(taken_.rbegin(), taken_.rend(), [&](const Taken& taken) {
        return overlap(taken.shape, shape);
      });
      if (blocker == taken_.rend() && accept(here)) return here;
      const bool skips = blocker != taken_.rend() && blocker->extent.is_square && own.is_square;
      next_row =
          std::min(next_row, skips ? blocker->extent.along.to + own.along.to : along + kNudge);
      across = std::max(across + Length{1},
                        skips ? blocker->extent.across.to + own.across.to : across + kNudge);
    }
    along = std::max(along + Length{1}, next_row);
  }
  return std::nullopt;
}

Point ZoneSpace::shift_to_middle(const std::vector<Rect>& footprints) const {
  Length spare = zone_.width;
  for (const Rect& footprint : footprints)
    spare = std::min(spare, zone_.width / 2 - extent_of(footprint).along.to);
  return zone_.at(spare / 2, {}) - zone_.centre;
}

ZoneSpace::Extent ZoneSpace::extent_of(const Shape& shape) const {
  const auto in_zone = [this](Point point) {
    return Point{zone_.right_of(point).hundredths, zone_.ahead_of(point).hundredths};
  };
  Bounds bounds = Bounds::of(in_zone(shape.corners()[0]), in_zone(shape.corners()[0]));
  for (const Point corner : shape.corners()) bounds = bounds.including(in_zone(corner));
  const auto is_at_an_end = [](int value, int low, int high) {
    return Length{std::min(value - low, high - value)} <= kRounding;
  };
  const bool is_square =
      shape.corners().size() == 4 && std::ranges::all_of(shape.corners(), [&](Point corner) {
        const Point point = in_zone(corner);
        return is_at_an_end(point.x, bounds.low.x, bounds.high.x) &&
               is_at_an_end(point.y, bounds.low.y, bounds.high.y);
      });
  return {{{bounds.low.x}, {bounds.high.x}}, {{bounds.low.y}, {bounds.high.y}}, is_square};
}

}  // namespace garrison
