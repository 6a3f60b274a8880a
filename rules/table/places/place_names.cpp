#include "rules/table/places/place_names.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "rules/table/geometry/geometry_text.h"
#include "rules/table/places/landmarks.h"

namespace garrison {
namespace {

// Troops are beside a landmark, then near it, then "well" off it, and then it is no help.
constexpr Length kBeside{200};
constexpr Length kNear = inches(7);
constexpr Length kInSight = inches(15);
// Roads that meet at less than this are one road with a bend in it.
constexpr int kLeastCrossingAngle = 45;
// Two buildings stand on either hand if their bearings differ by this much.
constexpr int kOnEitherHand = 135;

class PlaceNamer {
 public:
  PlaceNamer(const pb::Scenario& scenario, Point point)
      : scenario_(scenario), point_(point), near_(landmarks_near(scenario, point, kInSight)) {}

  [[nodiscard]] PlaceName name() const {
    // Troops in the open can stand on a building only once it has fallen.
    if (const Landmark* building = underfoot(Kind::kBuilding))
      return {"in", "the ruins of " + building->title()};
    if (const Landmark* road = underfoot(Kind::kRoad)) return on_road(*road);
    if (const Landmark* ground = underfoot(Kind::kGround))
      return {"in", ground->name->empty() ? located(ground->title()) : ground->title()};
    if (const Landmark* hill = underfoot(Kind::kHill))
      return {"on", hill->name->empty() ? located(hill->title()) : hill->title()};
    if (std::optional<PlaceName> place = beside_something()) return *place;
    return {"on", located("the open ground")};
  }

 private:
  using Kind = Landmark::Kind;

  [[nodiscard]] const Landmark* underfoot(Kind kind) const {
    const auto found = std::ranges::find(near_, kind, &Landmark::kind);
    return found != near_.end() && found->is_underfoot() ? &*found : nullptr;
  }

  [[nodiscard]] PlaceName on_road(const Landmark& road) const {
    if (const Landmark* water = underfoot(Kind::kWater)) {
      const std::string bridge = "the bridge over " + water->title();
      return {"on", water->name->empty() ? located("the bridge") : bridge};
    }
    const bool crossed = std::ranges::any_of(near_, [&road](const Landmark& other) {
      const int angle = angle_between(road.lie, other.lie);
      return other.kind == Kind::kRoad && other.is_underfoot() &&
             (other.name->empty() || *other.name != *road.name) &&
             std::min(angle, 180 - angle) >= kLeastCrossingAngle;
    });
    if (crossed) return {"at", located("the crossroads")};
    return {"on", located(road.title())};
  }

  [[nodiscard]] std::optional<PlaceName> beside_something() const {
    const Landmark* first = best_landmark();
    if (first == nullptr || first->gap > kBeside) return std::nullopt;
    const std::string_view side = compass_point(bearing_from(*first));
    if (first->kind == Kind::kWater)
      return PlaceName{"on", fmt::format("the {} bank of {}", side, first->title())};
    for (const Landmark& second : near_) {
      if (first->kind == Kind::kBuilding && second.kind == Kind::kBuilding &&
          second.gap <= kBeside &&
          angle_between(bearing_from(*first), bearing_from(second)) >= kOnEitherHand) {
        return PlaceName{"in",
                         fmt::format("the gap between {} and {}", first->title(), second.title())};
      }
    }
    return PlaceName{"on", fmt::format("the {} side of {}", side, first->title())};
  }

  // Adds where some ground is: "the road" becomes "the road south of the Church".
  [[nodiscard]] std::string located(const std::string& ground) const {
    const Landmark* landmark = best_landmark();
    if (landmark == nullptr)
      return fmt::format("{} in the {} of the table", ground, part_of_table());
    return fmt::format("{} {}{} of {}", ground, landmark->gap > kNear ? "well " : "",
                       compass_point(bearing_from(*landmark)), landmark->title());
  }

  // Only a name can tell one landmark from another. A building is the easiest to find, and a road
  // or river, being long, says the least, so those count as farther off than they are.
  [[nodiscard]] const Landmark* best_landmark() const {
    const auto remoteness = [](const Landmark& landmark) {
      if (landmark.kind == Kind::kBuilding) return landmark.gap;
      return landmark.gap + (landmark.kind == Kind::kRoad ? kInSight : inches(3));
    };
    const Landmark* best = nullptr;
    for (const Landmark& landmark : near_) {
      if (landmark.name->empty() || is_part_of_what_is_underfoot(landmark)) continue;
      if (best == nullptr || remoteness(landmark) < remoteness(*best)) best = &landmark;
    }
    return best;
  }

  // A winding road is several pieces with one name.
  [[nodiscard]] bool is_part_of_what_is_underfoot(const Landmark& landmark) const {
    for (const Landmark& other : near_) {
      if (!other.is_underfoot()) break;
      if (*other.name == *landmark.name) return true;
    }
    return false;
  }

  [[nodiscard]] int bearing_from(const Landmark& landmark) const {
    return bearing(landmark.nearest, point_);
  }

  [[nodiscard]] std::string_view part_of_table() const {
    constexpr auto kParts =
        std::to_array<std::string_view>({"south-west", "south", "south-east", "west", "middle",
                                         "east", "north-west", "north", "north-east"});
    const auto third = [](int along, int whole) {
      return std::clamp(3 * along / std::max(whole, 1), 0, 2);
    };
    return kParts[(3 * third(point_.y, scenario_.depth())) + third(point_.x, scenario_.width())];
  }

  const pb::Scenario& scenario_;
  Point point_;
  std::vector<Landmark> near_;
};

}  // namespace

PlaceName name_place(const pb::Scenario& scenario, Point point) {
  return PlaceNamer(scenario, point).name();
}

}  // namespace garrison
