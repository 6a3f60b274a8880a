#include "rules/table/movement/placing.h"

#include <algorithm>
#include <vector>

#include "base/result.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison {
namespace {

// The search for a spot widens in rings this far apart, with about as much between spots on a ring.
constexpr Length kRingSpacing{25};

struct Obstruction {
  Shape shape;
  // How far the footprint must stay from the shape; 0 if the two may touch.
  Length gap;
  std::string_view name;

  [[nodiscard]] bool obstructs(const Shape& footprint) const {
    if (!shape.bounds().near(footprint.bounds(), gap)) return false;
    return gap > Length{} ? within(shape, footprint, gap - Length{1}) : overlap(shape, footprint);
  }
};

// Whatever could obstruct a footprint that stays within `range` of `around`.
std::vector<Obstruction> obstructions_near(const Position& position, const Placing& placing,
                                           const Shape& around, Length range) {
  const Layout& layout = position.layout();
  std::vector<Obstruction> found;
  const auto is_near = [&](const Shape& shape, Length gap) {
    return shape.bounds().near(around.bounds(), range + gap);
  };
  for (const pb::Section& section : layout.scenario().sections()) {
    const Shape& shape = layout.shape(id_of(section));
    if (is_near(shape, {}) && position.stands(id_of(section))) {
      found.push_back({shape, {}, section.name()});
    }
  }
  for (const Shape& water : layout.water()) {
    if (is_near(water, {})) found.push_back({water, {}, "water"});
  }
  for (const pb::Part& part : position.parts()) {
    if (is_inside(part) || id_of(part) == placing.self || id_of(part) == placing.joining) continue;
    const bool keeps_away = part.side() != placing.side && !placing.attacking;
    const Length gap = keeps_away ? layout.house().gap_from_enemy : Length{};
    const Shape shape = from_message(part.footprint());
    if (is_near(shape, gap)) found.push_back({shape, gap, position.name(part)});
  }
  return found;
}

const Obstruction* first_in_the_way(const std::vector<Obstruction>& obstructions,
                                    const Shape& footprint) {
  for (const Obstruction& obstruction : obstructions) {
    if (obstruction.obstructs(footprint)) return &obstruction;
  }
  return nullptr;
}

// A ring that only just reaches clear ground cuts it in an arc, whose middle points to the nearest
// of that ground.
template <typename Test>
std::optional<int> middle_of_first_arc(int spots, const Test& has_room) {
  int first = 0;
  while (first < spots && !has_room(first)) ++first;
  if (first == spots) return std::nullopt;
  int last = first;
  while (last - first + 1 < spots && has_room(last + 1)) ++last;
  while (last - first + 1 < spots && has_room(first - 1)) --first;
  return last - first + 1 == spots ? 0 : (first + last) / 2;
}

}  // namespace

Result<> fits(const Position& position, const Placing& placing, const Rect& footprint) {
  const Shape shape = footprint;
  if (!position.layout().contains(shape)) {
    return refuse("T4", "at {} the troops would overhang the table's edge",
                  to_text(footprint.centre));
  }
  const auto obstructions = obstructions_near(position, placing, shape, {});
  const Obstruction* obstruction = first_in_the_way(obstructions, shape);
  if (obstruction == nullptr) return {};
  if (obstruction->gap > Length{}) {
    return refuse("T4", "at {} the troops would be less than {} from {}", to_text(footprint.centre),
                  to_text(obstruction->gap), obstruction->name);
  }
  return refuse("T4", "at {} the troops would overlap {}", to_text(footprint.centre),
                obstruction->name);
}

std::optional<Rect> nearest_fit(const Position& position, const Placing& placing,
                                const Rect& wanted) {
  const Length limit = position.layout().house().placing_limit;
  const Shape unmoved = wanted;
  const auto obstructions = obstructions_near(position, placing, unmoved, limit);
  // No ring nearer than this can clear everything that the footprint overlaps now.
  Length least_move;
  for (const Obstruction& obstruction : obstructions)
    least_move = std::max(least_move, way_out_of_overlap(obstruction.shape, unmoved));
  // What was in the way at one spot is usually in the way at the next.
  const Obstruction* last_in_the_way = nullptr;
  for (int ring = 0; kRingSpacing * ring <= limit; ++ring) {
    if (kRingSpacing * ring < least_move) continue;
    const int spots = std::clamp(8 * ring, 1, 360);
    // Spots are counted from the rear, so that of two places equally near the troops give ground.
    const auto standing_at = [&](int spot) {
      const int direction = wanted.facing + 180 + 360 * spot / spots;
      return wanted.moved_to(step(wanted.centre, direction, kRingSpacing * ring));
    };
    const auto has_room = [&](int spot) {
      const Shape shape = standing_at(spot);
      if (!position.layout().contains(shape) ||
          (last_in_the_way != nullptr && last_in_the_way->obstructs(shape))) {
        return false;
      }
      last_in_the_way = first_in_the_way(obstructions, shape);
      return last_in_the_way == nullptr;
    };
    if (const auto spot = middle_of_first_arc(spots, has_room)) return standing_at(*spot);
  }
  return std::nullopt;
}

}  // namespace garrison
