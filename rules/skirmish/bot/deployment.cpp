#include "rules/skirmish/bot/deployment.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "base/lists.h"
#include "rules/bots/hiding.h"
#include "rules/skirmish/bot/estimates/section_value.h"
#include "rules/skirmish/bot/estimates/strength.h"
#include "rules/skirmish/bot/siege_posts.h"
#include "rules/skirmish/buildings/capacity.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/table/deployment/access.h"
#include "rules/table/deployment/suggested_deployment.h"
#include "rules/table/geometry/arithmetic.h"
#include "rules/table/state/deployment_places.h"
#include "rules/table/state/timetable.h"

namespace garrison::skirmish::bot {
namespace {

// The share of the enemy's army that any one house should expect.
constexpr double kShareOfTheEnemy = 0.1;
constexpr double kShareOfBesiegers = 0.25;
// The worth of a shooter who has a window to himself, facing the enemy.
constexpr Worth kWorthOfAWindow = 1.1;
constexpr int kFacesTheEnemyWithin = 100;
constexpr double kFacesSquarely = 0.5;
// The worth to a wizard of a parapet, for each of its storeys.
constexpr Worth kWorthOfAView = 2;
// The worth to a leader of having troops to join.
constexpr Worth kWorthOfCompany = 2;
// With more noise than this, even a much better section is sometimes passed over.
constexpr int kNoiseToCompound = 60;
// With more than this, any unit may have first choice, and lots vary in size.
constexpr int kNoiseToReorder = 90;
constexpr Length kSpotsApart = inches(2);

using Placements = google::protobuf::RepeatedPtrField<pb::Placement>;

struct PlannedGarrison {
  SectionEstimate estimate;
  Worth stake = 0;
  int all_windows = 0;
  // What the worth of holding it, and of its windows, is multiplied by.
  double appeal = 1;
  double appeal_of_windows = 1;
  int room = 0;
  int windows = 0;
  Force garrison;
  std::map<UnitId, int> models;
};

int places_to_shoot_from(const Appraisal& appraisal, SectionId section) {
  if (appraisal.estimate(section).can_wait && appraisal.layout.section(section).storeys() < 2)
    return 0;
  if (appraisal.section(section).parapet()) {
    const int room = static_cast<int>(appraisal.section(section).capacity());
    if (appraisal.layout.section(section).rampart() == 0) return room;
    // Shooters are spread along a wall, where they are its guards too.
    return appraisal.estimate(section).wall.faces_enemy > kFacesSquarely
               ? std::min(room, appraisal.house.least_part)
               : 0;
  }
  const int toward_the_enemy = bearing_of(appraisal.layout.army(enemy_of(appraisal.side)).home());
  int places = 0;
  for (const SectionOpening& opening : openings_of(appraisal, section)) {
    if (!opening.is_inner() &&
        angle_between(opening.outward, toward_the_enemy) < kFacesTheEnemyWithin) {
      places += appraisal.house.shooters_per_opening;
    }
  }
  return places;
}

// Shares troops among the side's sections, a few at a time, wherever they add the most.
class GarrisonPlanner {
 public:
  explicit GarrisonPlanner(const Appraisal& appraisal) : appraisal_(appraisal) {
    Force enemy;
    for (const pb::Unit& unit : appraisal.layout.scenario().units()) {
      if (unit.side() != appraisal.side) enemy += appraisal.force_of(id_of(unit), unit.models());
    }
    for (const std::uint32_t id : appraisal.layout.deployment_sections(appraisal.side)) {
      PlannedGarrison& planned =
          garrisons_.emplace_back(PlannedGarrison{.estimate = appraisal.estimate(SectionId{id})});
      planned.estimate.threat = enemy * (appraisal.is_siege ? kShareOfBesiegers : kShareOfTheEnemy);
      planned.stake = planned.estimate.stake();
      if (planned.estimate.can_wait) planned.stake *= kShareThatCannotWait;
      planned.all_windows = places_to_shoot_from(appraisal, planned.estimate.id);
    }
  }

  // Empties the sections, and misjudges each by up to so many percent, so that nobody can tell from
  // the points alone which are held.
  void start_again(int noise, Random& random) {
    for (PlannedGarrison& planned : garrisons_) {
      const SectionId id = planned.estimate.id;
      const double error = (100 + random.between(-noise, noise)) / 100.0;
      planned.appeal = noise > kNoiseToCompound ? error * error * error : error;
      planned.appeal_of_windows = noise > kNoiseToCompound ? planned.appeal : 1;
      planned.room = static_cast<int>(appraisal_.section(id).capacity());
      planned.windows = planned.all_windows;
      planned.garrison = {};
      planned.models.clear();
    }
  }

  void keep(const pb::Placement& placement) {
    for (PlannedGarrison& planned : garrisons_) {
      if (raw(planned.estimate.id) == placement.section()) {
        assign(planned, UnitId{placement.unit()}, models_of(placement));
      }
    }
  }

  // The leaders go with the first lot.
  void share_out(UnitId unit, int models, std::vector<UnitId> leaders, int least) {
    while (models > 0) {
      int lot = models < least + appraisal_.house.least_part ? models : least;
      auto [best, gain] = best_for(unit, lot, leaders);
      while (lot > (appraisal_.is_siege ? 1 : appraisal_.house.least_part) && gain < 0)
        std::tie(best, gain) = best_for(unit, --lot, leaders);
      assign(*best, unit, lot);
      for (const UnitId leader : std::exchange(leaders, {})) assign(*best, leader, 1);
      models -= lot;
    }
  }

  [[nodiscard]] std::vector<pb::Placement> placements() const {
    std::vector<pb::Placement> placements;
    for (const PlannedGarrison& planned : garrisons_) {
      for (const auto& [unit, models] : planned.models) {
        pb::Placement& placement = placements.emplace_back();
        placement.set_unit(raw(unit));
        placement.set_models(models);
        placement.set_section(raw(planned.estimate.id));
      }
    }
    return placements;
  }

 private:
  std::pair<PlannedGarrison*, Worth> best_for(UnitId unit, int models,
                                              const std::vector<UnitId>& leaders) {
    std::pair<PlannedGarrison*, Worth> best;
    for (PlannedGarrison& planned : garrisons_) {
      const Worth gain = gain_in(planned, unit, models, leaders);
      if (best.first == nullptr || gain > best.second) best = {&planned, gain};
    }
    return best;
  }

  [[nodiscard]] Worth gain_in(const PlannedGarrison& planned, UnitId unit, int models,
                              const std::vector<UnitId>& leaders) const {
    const pb::Profile& profile = appraisal_.profile(unit);
    int room = planned.room;
    bool has_wizard = profile.wizard() > 0;
    for (const UnitId leader : leaders) {
      room -= bulk_of(appraisal_.profile(leader), appraisal_.house);
      has_wizard |= appraisal_.profile(leader).wizard() > 0;
    }
    pb::Placement placement;
    placement.set_unit(raw(unit));
    placement.set_section(raw(planned.estimate.id));
    if (!can_be_in(appraisal_, planned.estimate.id, profile) ||
        models * bulk_of(profile, appraisal_.house) > room ||
        !may_deploy_in(appraisal_.layout.scenario(), appraisal_.layout.unit(unit),
                       planned.estimate.id) ||
        !appraisal_.game.access().has_way_out(placement)) {
      return -1;
    }
    const Force after = planned.garrison + appraisal_.force_of(unit, models);
    const double before = planned.garrison.models > 0
                              ? chance_to_keep(appraisal_, planned.estimate, planned.garrison)
                              : 0;
    const WallEstimate& wall = planned.estimate.wall;
    const SectionId id = planned.estimate.id;
    const bool has_view =
        has_wizard && appraisal_.section(id).parapet() && places_to_shoot_from(appraisal_, id) > 0;
    const Worth holding =
        worth_of_manning(wall, after.strength) - worth_of_manning(wall, planned.garrison.strength) +
        planned.stake * (chance_to_keep(appraisal_, planned.estimate, after) - before);
    const int windows = profile.has_weapon() ? std::clamp(planned.windows, 0, models) : 0;
    return planned.appeal * holding + planned.appeal_of_windows * windows * kWorthOfAWindow +
           (profile.leader() && planned.garrison.models > 0 ? kWorthOfCompany : 0) +
           (has_view ? kWorthOfAView * appraisal_.layout.section(id).storeys() : 0);
  }

  void assign(PlannedGarrison& planned, UnitId unit, int models) const {
    planned.models[unit] += models;
    planned.garrison += appraisal_.force_of(unit, models);
    planned.room -= models * bulk_of(appraisal_.profile(unit), appraisal_.house);
    if (appraisal_.profile(unit).has_weapon()) planned.windows -= models;
  }

  const Appraisal& appraisal_;
  std::vector<PlannedGarrison> garrisons_;
};

std::optional<pb::Order> with_garrisons_shared_out(const Appraisal& appraisal,
                                                   const pb::Order& order, Random& random) {
  pb::Order changed;
  std::vector<pb::Placement> machines;
  Placements& placements = *changed.mutable_deploy()->mutable_placements();
  std::map<UnitId, int> indoors;
  for (const pb::Placement& placement : order.deploy().placements()) {
    const UnitId unit{placement.unit()};
    if (!placement.has_section()) {
      *placements.Add() = placement;
    } else if (appraisal.profile(unit).weapon().has_machine()) {
      machines.push_back(placement);
    } else {
      indoors[unit] += models_of(placement);
    }
  }
  std::vector<UnitId> units;
  std::map<UnitId, std::vector<UnitId>> leaders;
  for (const auto& [unit, models] : indoors) {
    const UnitId host{appraisal.profile(unit).joins()};
    (indoors.contains(host) ? leaders[host] : units).push_back(unit);
  }
  std::ranges::stable_sort(units, {},
                           [&](UnitId unit) { return claim_to_a_window(appraisal, unit); });
  if (units.empty()) return appraisal.if_legal(order);
  GarrisonPlanner planner(appraisal);
  const auto draw = [&](int noise) {
    // A wall must not be left bare, but may be manned in other lots.
    planner.start_again(appraisal.has_ramparts() ? std::min(noise, kNoiseToCompound) : noise,
                        random);
    for (const pb::Placement& machine : machines) planner.keep(machine);
    if (noise > kNoiseToReorder) random.shuffle(units);
    for (const UnitId unit : units) {
      const int lot =
          appraisal.house.least_part + (noise > kNoiseToReorder ? random.between(0, 1) : 0);
      planner.share_out(unit, indoors[unit], leaders[unit], lot);
    }
    return planner.placements();
  };
  for (pb::Placement& placement : hide_unpredictably(draw, random))
    *placements.Add() = std::move(placement);
  return appraisal.if_legal(changed);
}

// Spots all over a unit's deployment zones, the nearest to `goal` first.
std::vector<Point> spots_in_the_zones(const Appraisal& appraisal, const pb::Unit& unit,
                                      Point goal) {
  std::vector<Point> spots;
  for (const Rect& zone : deployment_ground_for(appraisal.layout.scenario(), unit)) {
    for (Length right = -zone.width / 2; right < zone.width / 2; right += kSpotsApart) {
      for (Length ahead = -zone.depth / 2; ahead < zone.depth / 2; ahead += kSpotsApart / 2) {
        spots.push_back(zone.at(right, ahead));
      }
    }
  }
  std::ranges::stable_sort(spots, {}, [goal](Point spot) { return dot(spot - goal, spot - goal); });
  return spots;
}

// The unit and then its leaders, each whole and as yet nowhere, in place of their placements.
std::vector<pb::Placement*> place_afresh(const Appraisal& appraisal, UnitId unit,
                                         pb::Order& order) {
  std::vector<UnitId> units = leaders_to_deploy_with(appraisal, unit);
  units.insert(units.begin(), unit);
  Placements& placements = *order.mutable_deploy()->mutable_placements();
  erase_from(placements, [&](const pb::Placement& placement) {
    return contains(units, UnitId{placement.unit()});
  });
  std::vector<pb::Placement*> added;
  added.reserve(units.size());
  for (const UnitId each : units) added.emplace_back(placements.Add())->set_unit(raw(each));
  return added;
}

pb::Order with_unit_in_the_field(const Appraisal& appraisal, const pb::Order& order,
                                 const pb::Unit& unit, Point goal) {
  pb::Order changed = order;
  const std::vector<pb::Placement*> placements = place_afresh(appraisal, id_of(unit), changed);
  // The unit's own placements have no place yet, and so are left out.
  const SuggestedDeployment others(appraisal.view, appraisal.game.rules(), &appraisal.game.access(),
                                   changed.deploy());
  for (const Point spot : spots_in_the_zones(appraisal, unit, goal)) {
    for (pb::Placement* placement : placements) *placement->mutable_at() = to_message(spot);
    if (others.so_far().check(*placements.front()) && others.allows(*placements.front()) &&
        appraisal.game.check(appraisal.view, changed)) {
      return changed;
    }
  }
  return order;
}

// Those who are to be indoors are all put in one section, from which they are then shared out.
pb::Order deploy_for_a_siege(const Appraisal& appraisal, pb::Order order, Random& random) {
  const SiegePosts posts = siege_posts(appraisal, random);
  // Twice, since at first the best places may be taken by units that have yet to be moved.
  for (int pass = 0; pass < 2; ++pass) {
    for (const auto& [unit, post] : posts.in_the_field)
      order = with_unit_in_the_field(appraisal, order, appraisal.layout.unit(unit), post);
  }
  pb::Order fuller = order;
  for (const UnitId unit : posts.indoors) {
    for (pb::Placement* placement : place_afresh(appraisal, unit, fuller)) {
      placement->set_section(appraisal.layout.deployment_sections(appraisal.side).front());
      placement->set_models(appraisal.layout.unit(UnitId{placement->unit()}).models());
    }
  }
  if (auto shared = with_garrisons_shared_out(appraisal, fuller, random)) return *std::move(shared);
  return with_garrisons_shared_out(appraisal, order, random).value_or(order);
}

// Where in the open the unit should stand; nothing if the rules' suggestion will do.
std::optional<Point> post_in_the_field(const Appraisal& appraisal, const pb::Deploy& suggestion,
                                       const pb::Unit& unit) {
  const pb::Profile& profile = unit.skirmish();
  const Point middle{appraisal.layout.scenario().width() / 2,
                     appraisal.layout.scenario().depth() / 2};
  if (profile.weapon().has_machine()) {
    // A machine outranges those who would pick off its crew, so long as it keeps back.
    const auto placed = std::ranges::find(suggestion.placements(), unit.id(), &pb::Placement::unit);
    if (placed == suggestion.placements().end() || placed->has_section()) return std::nullopt;
    const pb::Edge home = appraisal.layout.army(appraisal.side).home();
    return step(middle, bearing_of(home), appraisal.layout.distance_to(home, middle));
  }
  // An enemy with an exit can walk past the houses, so whoever can bar his way stays outside.
  const bool fights_outside = !profile.has_weapon() || profile.skirmisher();
  if (fights_outside && appraisal.layout.army(enemy_of(appraisal.side)).has_exit()) return middle;
  return std::nullopt;
}

}  // namespace

pb::Order deploy(const Appraisal& appraisal, Random& random) {
  const pb::Options options = appraisal.game.options(appraisal.view, PartId::kNone, random);
  pb::Order order;
  if (options.options().empty()) {
    order.mutable_concede();
    return order;
  }
  order = options.options(0).order();
  for (const pb::Unit& unit : appraisal.layout.scenario().units()) {
    if (unit.side() != appraisal.side || !is_to_be_deployed(appraisal.view, unit)) continue;
    if (const std::optional<Point> post = post_in_the_field(appraisal, order.deploy(), unit)) {
      order = with_unit_in_the_field(appraisal, order, unit, *post);
    }
  }
  if (appraisal.is_siege) return deploy_for_a_siege(appraisal, order, random);
  return with_garrisons_shared_out(appraisal, order, random).value_or(order);
}

}  // namespace garrison::skirmish::bot
