#include "rules/table/deployment/packing.h"

#include <algorithm>
#include <vector>

#include "proto/limits.h"
#include "rules/table/deployment/zone_space.h"
#include "rules/table/geometry/arithmetic.h"
#include "rules/table/state/deployment_places.h"

namespace garrison {
namespace {

// One attempt goes back on its choices for only so long, since a bad early one is better escaped by
// starting again in another order.
constexpr std::int64_t kStepsInAnAttempt = limits::kPackingSteps / 20;
// What it costs, in steps, to have the rules check a placement.
constexpr std::int64_t kStepsInACheck = 30;
constexpr int kMostAttempts = 400;

Wide area_of(const Rect& rect) {
  return Wide{rect.width.hundredths} * rect.depth.hundredths;
}

// A placement that has yet to be given its place and facing, and the ground that it covers.
struct Formation {
  pb::Placement placement;
  Rect footprint;
};

// The formations that are worth trying for what is left of a unit: the usual one, and then the
// narrowest for each number of ranks, the wider ones before the deeper.
std::vector<Formation> formations_of(const PartialDeployment& so_far, pb::Placement placement) {
  std::vector<Formation> formations{{placement, so_far.footprint_of(placement)}};
  for (std::uint32_t files = 1; files <= placement.models(); ++files) {
    placement.set_files(files);
    const Rect footprint = so_far.footprint_of(placement);
    if (std::ranges::none_of(formations, [&](const Formation& other) {
          return other.footprint.width <= footprint.width &&
                 other.footprint.depth <= footprint.depth;
        })) {
      formations.push_back({placement, footprint});
    }
  }
  const Length usual = formations.front().footprint.width;
  const auto wider = std::find_if(formations.begin() + 1, formations.end(),
                                  [&](const auto& each) { return each.footprint.width > usual; });
  std::reverse(formations.begin() + 1, wider);
  std::rotate(formations.begin() + 1, wider, formations.end());
  return formations;
}

// One attempt to fit the rest of a roster into its zones. Each unit in turn goes into the first
// room that there is for it, and a dead end tries the last unit's next formation, facing or zone.
class Packing {
 public:
  // Unless `shuffled`, the largest units go first, in their likeliest formations.
  Packing(const SuggestedDeployment& start, bool shuffled, Random& random, std::int64_t& steps)
      : start_(start), steps_(steps) {
    for (const Rect& zone :
         deployment_ground_of(start.so_far().layout().scenario(), start.so_far().side())) {
      zones_.push_back(zone);
      spaces_.emplace_back(start.so_far(), zone);
      spare_ += area_of(zone);
    }
    for (const pb::Placement& placement : start.left_to_place()) {
      units_.push_back(formations_of(start.so_far(), placement));
      spare_ -= least_area(units_.back());
      steps_ -= placement.models() * kStepsInACheck / 4;
    }
    if (shuffled) {
      random.shuffle(units_);
      for (std::vector<Formation>& formations : units_) random.shuffle(formations);
      if (random.chance(25))
        turns_.insert(turns_.begin() + random.between(0, 2), random.between(1, 179));
    }
    if (!shuffled || random.chance(50))
      std::ranges::stable_sort(units_, std::greater{}, least_area);
  }

  std::optional<pb::Deploy> complete() && {
    if (spare_ < 0 || !place_from(0, start_)) return std::nullopt;
    const std::optional<pb::Deploy> centred = order_with(true);
    return centred ? centred : order_with(false);
  }

 private:
  struct Placed {
    pb::Placement placement;
    Rect footprint;
    const ZoneSpace* space;
  };

  static Wide least_area(const std::vector<Formation>& formations) {
    Wide least = area_of(formations.front().footprint);
    for (const Formation& each : formations) least = std::min(least, area_of(each.footprint));
    return least;
  }

  // The facings that are `turns_` from a zone's, those nearest to the way forward first.
  [[nodiscard]] std::vector<int> facings_in(const ZoneSpace& space) const {
    const int forward = start_.so_far().forward();
    const auto from_forward = [forward](int facing) { return angle_between(facing, forward); };
    std::vector<int> facings;
    for (const int turn : turns_) {
      const int facing = space.zone().facing + turn;
      facings.push_back(normal_angle(from_forward(facing) <= 90 ? facing : facing + 180));
    }
    if (turns_.size() == 2) std::ranges::stable_sort(facings, {}, from_forward);
    return facings;
  }

  bool place_from(std::size_t next, const SuggestedDeployment& suggestion) {
    if (next == units_.size()) return true;
    const Layout& layout = start_.so_far().layout();
    const std::vector<Rect> allowed = deployment_ground_for(
        layout.scenario(), layout.unit(UnitId{units_[next].front().placement.unit()}));
    for (std::size_t zone = 0; zone < zones_.size(); ++zone) {
      if (std::ranges::count(allowed, zones_[zone]) == 0) continue;
      const ZoneSpace& space = spaces_[zone];
      for (const int facing : facings_in(space)) {
        for (const Formation& formation : units_[next]) {
          const Wide waste = area_of(formation.footprint) - least_area(units_[next]);
          if (steps_ < 0) return false;
          if (waste > spare_) continue;
          spare_ -= waste;
          if (place_as(formation, facing, space, next, suggestion)) return true;
          spare_ += waste;
        }
      }
    }
    return false;
  }

  bool place_as(Formation formation, int facing, const ZoneSpace& space, std::size_t next,
                const SuggestedDeployment& suggestion) {
    formation.footprint.facing = facing;
    formation.placement.set_facing(facing);
    const auto is_allowed = [&](const Rect& footprint) {
      steps_ -= kStepsInACheck;
      *formation.placement.mutable_at() = to_message(footprint.centre);
      return suggestion.allows(formation.placement) &&
             suggestion.so_far().check(formation.placement);
    };
    const std::optional<Rect> footprint = space.first_fit(formation.footprint, is_allowed, steps_);
    if (!footprint) return false;

    SuggestedDeployment with_it = suggestion;
    with_it.add(formation.placement);
    steps_ -= kStepsInACheck + with_it.order().placements_size();
    placed_.push_back({formation.placement, *footprint, &space});
    // Zones may overlap, so the ground is taken in them all.
    for (ZoneSpace& each : spaces_) each.take(*footprint);
    if (place_from(next + 1, with_it)) return true;
    for (ZoneSpace& each : spaces_) each.release();
    placed_.pop_back();
    return false;
  }

  // Packing starts at the end of a zone, and troops belong in its middle if they can stand there.
  [[nodiscard]] std::optional<pb::Deploy> order_with(bool centred) const {
    SuggestedDeployment suggestion = start_;
    for (const Placed& placed : placed_) {
      std::vector<Rect> in_its_zone;
      for (const Placed& other : placed_) {
        if (other.space == placed.space) in_its_zone.push_back(other.footprint);
      }
      const Point shift = centred ? placed.space->shift_to_middle(in_its_zone) : Point{};
      pb::Placement placement = placed.placement;
      *placement.mutable_at() = to_message(placed.footprint.centre + shift);
      if (!suggestion.add(placement)) return std::nullopt;
    }
    return suggestion.order();
  }

  const SuggestedDeployment& start_;
  std::int64_t& steps_;
  std::vector<Rect> zones_;
  // One for each zone.
  std::vector<ZoneSpace> spaces_;
  // The formations of each unit.
  std::vector<std::vector<Formation>> units_;
  // The angles to a zone's facing that troops are tried at.
  std::vector<int> turns_{0, 90};
  // The zones' area, less what the units must cover.
  Wide spare_ = 0;
  std::vector<Placed> placed_;
};

// Puts as many of a unit into a section as will go.
void fill_section(SuggestedDeployment& suggestion, pb::Placement placement, std::int64_t& steps) {
  const std::uint32_t left = suggestion.so_far().models_left(UnitId{placement.unit()});
  std::uint32_t fitting = 0;
  for (std::uint32_t too_many = left + 1, models = left; fitting + 1 < too_many;
       models = (fitting + too_many) / 2) {
    placement.set_models(models);
    steps -= kStepsInACheck;
    (suggestion.so_far().check(placement) ? fitting : too_many) = models;
  }
  placement.set_models(fitting);
  if (fitting > 0) suggestion.add(placement);
}

// Fills the sections in a random order. Mostly the largest models go first, since they have the
// fewest places to go and leave the most room in the zones.
SuggestedDeployment with_sections_filled(SuggestedDeployment suggestion, Random& random,
                                         std::int64_t& steps) {
  std::vector<pb::Placement> units = suggestion.left_to_place();
  random.shuffle(units);
  if (random.chance(75)) {
    std::ranges::stable_sort(units, std::greater{}, [&](pb::Placement placement) {
      placement.set_files(1);
      return suggestion.so_far().footprint_of(placement).width;
    });
  }
  std::vector<std::uint32_t> sections =
      suggestion.so_far().layout().deployment_sections(suggestion.so_far().side());
  for (pb::Placement& placement : units) {
    placement.clear_facing();
    random.shuffle(sections);
    for (const std::uint32_t section : sections) {
      placement.set_section(section);
      fill_section(suggestion, placement, steps);
    }
  }
  return suggestion;
}

}  // namespace

std::optional<pb::Deploy> pack(const SuggestedDeployment& drawn, const SuggestedDeployment& empty,
                               Random& random) {
  std::int64_t left = limits::kPackingSteps;
  for (int attempt = 0; attempt < kMostAttempts && left > 0; ++attempt) {
    const SuggestedDeployment start =
        attempt == 0 ? drawn : with_sections_filled(empty, random, left);
    std::int64_t steps = kStepsInAnAttempt;
    if (auto order = Packing(start, attempt > 1, random, steps).complete()) return order;
    left -= kStepsInAnAttempt - steps;
  }
  return std::nullopt;
}

}  // namespace garrison
