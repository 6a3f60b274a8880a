#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "rules/table/state/position.h"

namespace garrison {

// The room left in one deployment zone, which is filled row by row from one of its short ends.
class ZoneSpace {
 public:
  // The position's buildings and water are in the way, and its troops are not.
  ZoneSpace(const Position& position, const Rect& zone);

  [[nodiscard]] const Rect& zone() const { return zone_; }
  // Marks ground as taken; `release` frees the ground that was taken last.
  void take(const Shape& shape);
  void release() { taken_.pop_back(); }

  // The first place where the footprint is within the zone, is clear of what is taken, and is
  // accepted. Each place that is tried takes one of `steps`, and the search ends with them.
  [[nodiscard]] std::optional<Rect> first_fit(const Rect& footprint,
                                              const std::function<bool(const Rect&)>& accept,
                                              std::int64_t& steps) const;
  // The shift that would bring the footprints, as one, to the middle of the zone's length.
  [[nodiscard]] Point shift_to_middle(const std::vector<Rect>& footprints) const;

 private:
  // A shape's bounds, measured along the zone's length and across it from its centre.
  struct Extent {
    Stretch along;
    Stretch across;
    // The shape fills its bounds, so nothing fits beside it within them.
    bool is_square = true;
  };
  struct Taken {
    Shape shape;
    Extent extent;
  };

  [[nodiscard]] Extent extent_of(const Shape& shape) const;

  // Turned so that its width is its length.
  Rect zone_;
  std::vector<Taken> taken_;
};

}  // namespace garrison
