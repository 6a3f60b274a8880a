// Deployment. It starts from the rules' own suggestion, and keeps each change that leaves it legal.
#include <algorithm>
#include <map>

#include "rules/bots/skirmish/decisions.h"
#include "rules/bots/skirmish/prospects.h"
#include "rules/skirmish/troops.h"

namespace garrison::skirmish::bot {
namespace {

// Each section's stake is misjudged by up to this many percent, so that nobody can tell from the
// points alone which houses are held.
constexpr int kWhim = 35;
// The share of the enemy's army that any one house should expect.
constexpr double kShareOfTheEnemy = 0.1;
// Of a shooter who has a window to himself, facing the enemy.
constexpr Worth kWorthOfAWindow = 1.1;
constexpr int kFacesTheEnemyWithin = 100;
constexpr Length kSpotsApart = inches(2);

using Placements = google::protobuf::RepeatedPtrField<pb::Placement>;

struct Billet {
  Site site;
  Worth stake = 0;
  int room = 0;
  int windows = 0;
  Force garrison;
  std::map<UnitId, int> models;
};

int places_to_shoot_from(const Appraisal& now, SectionId section) {
  if (now.layout(section).parapet()) return static_cast<int>(now.layout(section).capacity());
  const int toward_the_enemy = bearing_of(now.table.army(enemy_of(now.side)).home());
  int places = 0;
  for (const Portal& portal : portals_of(now, section)) {
    if (!portal.is_inner() &&
        angle_between(portal.outward, toward_the_enemy) < kFacesTheEnemyWithin)
      places += now.house.shooters_per_opening;
  }
  return places;
}

// Shares troops among the side's sections, a few at a time, wherever they add the most.
class Quartermaster {
 public:
  Quartermaster(const Appraisal& now, Random& random) : now_(now) {
    Force enemy;
    for (const pb::Unit& unit : now.table.scenario().units()) {
      if (unit.side() != now.side) enemy += now.force_of(id_of(unit), unit.models());
    }
    for (const std::uint32_t id : now.table.army(now.side).sections()) {
      Billet& billet = billets_.emplace_back(Billet{.site = now.site(SectionId{id})});
      billet.site.threat = enemy * kShareOfTheEnemy;
      billet.stake = billet.site.stake() * (100 + random.between(-kWhim, kWhim)) / 100;
      billet.room = static_cast<int>(now.layout(billet.site.id).capacity());
      billet.windows = places_to_shoot_from(now, billet.site.id);
    }
  }

  void keep(const pb::Placement& placement) {
    for (Billet& billet : billets_) {
      if (raw(billet.site.id) == placement.section())
        lodge(billet, UnitId{placement.unit()}, models_of(placement));
    }
  }

  void share_out(UnitId unit, int models) {
    while (models > 0) {
      const int lot = models < 2 * now_.house.least_part ? models : now_.house.least_part;
      const auto best = std::ranges::max_element(
          billets_, {}, [&](const Billet& billet) { return gain_in(billet, unit, lot); });
      lodge(*best, unit, lot);
      models -= lot;
    }
  }

  void write(Placements& placements) const {
    for (const Billet& billet : billets_) {
      for (const auto& [unit, models] : billet.models) {
        pb::Placement& placement = *placements.Add();
        placement.set_unit(raw(unit));
        placement.set_models(models);
        placement.set_section(raw(billet.site.id));
      }
    }
  }

 private:
  [[nodiscard]] Worth gain_in(const Billet& billet, UnitId unit, int models) const {
    const pb::Profile& profile = now_.profile(unit);
    if (!check_fit(now_, billet.site.id, profile, models, billet.room)) return -1;
    const Force after = billet.garrison + now_.force_of(unit, models);
    const double before =
        billet.garrison.models > 0 ? chance_to_keep(now_, billet.site, billet.garrison) : 0;
    return billet.stake * (chance_to_keep(now_, billet.site, after) - before) +
           (profile.has_weapon() ? std::clamp(billet.windows, 0, models) * kWorthOfAWindow : 0);
  }

  void lodge(Billet& billet, UnitId unit, int models) const {
    billet.models[unit] += models;
    billet.garrison += now_.force_of(unit, models);
    billet.room -= models * bulk_of(now_.profile(unit), now_.house);
    if (now_.profile(unit).has_weapon()) billet.windows -= models;
  }

  const Appraisal& now_;
  std::vector<Billet> billets_;
};

pb::Order with_garrisons_shared_out(const Appraisal& now, const pb::Order& order, Random& random) {
  Quartermaster quartermaster(now, random);
  pb::Order changed;
  Placements& placements = *changed.mutable_deploy()->mutable_placements();
  // Shooters first, since they care which windows they get.
  std::map<std::pair<bool, UnitId>, int> lodgers;
  for (const pb::Placement& placement : order.deploy().placements()) {
    const UnitId unit{placement.unit()};
    if (!placement.has_section()) {
      *placements.Add() = placement;
    } else if (now.profile(unit).weapon().has_machine()) {
      quartermaster.keep(placement);
    } else {
      lodgers[{!now.profile(unit).has_weapon(), unit}] += models_of(placement);
    }
  }
  for (const auto& [key, models] : lodgers) quartermaster.share_out(key.second, models);
  quartermaster.write(placements);
  return now.if_legal(changed).value_or(order);
}

// The nearest to `goal` first.
std::vector<Point> spots_in_the_zones(const Appraisal& now, Point goal) {
  std::vector<Point> spots;
  for (const pb::Rect& message : now.table.army(now.side).zones()) {
    const Rect zone = from_message(message);
    for (Length right = -zone.width / 2; right < zone.width / 2; right += kSpotsApart) {
      for (Length ahead = -zone.depth / 2; ahead < zone.depth / 2; ahead += kSpotsApart / 2)
        spots.push_back(zone.at(right, ahead));
    }
  }
  std::ranges::stable_sort(spots, {}, [goal](Point spot) { return distance(spot, goal); });
  return spots;
}

pb::Order with_unit_in_the_field(const Appraisal& now, const pb::Order& order, const pb::Unit& unit,
                                 Point goal) {
  pb::Order changed;
  for (const pb::Placement& placement : order.deploy().placements()) {
    if (placement.unit() != unit.id()) *changed.mutable_deploy()->add_placements() = placement;
  }
  pb::Placement& placement = *changed.mutable_deploy()->add_placements();
  placement.set_unit(unit.id());
  for (const Point spot : spots_in_the_zones(now, goal)) {
    *placement.mutable_at() = to_message(spot);
    if (now.game.check(now.view, changed)) return changed;
  }
  return order;
}

// Nothing if the suggestion will do for the unit.
std::optional<Point> post_in_the_field(const Appraisal& now, const pb::Deploy& suggestion,
                                       const pb::Unit& unit) {
  const pb::Profile& profile = unit.skirmish();
  const Point middle{now.table.scenario().width() / 2, now.table.scenario().depth() / 2};
  if (profile.weapon().has_machine()) {
    // A machine outranges those who would pick off its crew, so long as it keeps back.
    const auto placed = std::ranges::find(suggestion.placements(), unit.id(), &pb::Placement::unit);
    if (placed->has_section()) return std::nullopt;
    const pb::Edge home = now.table.army(now.side).home();
    return step(middle, bearing_of(home), now.table.distance_to(home, middle));
  }
  // An enemy with an exit can walk past the houses, so whoever can bar his way stays outside.
  const bool fights_outside = !profile.has_weapon() || profile.skirmisher();
  if (fights_outside && now.table.army(enemy_of(now.side)).has_exit()) return middle;
  return std::nullopt;
}

}  // namespace

pb::Order deploy(const Appraisal& now, Random& random) {
  const pb::Options options = now.game.options(now.view, PartId::kNone, random);
  pb::Order order;
  if (options.options().empty()) {
    order.mutable_concede();
    return order;
  }
  order = options.options(0).order();
  for (const pb::Unit& unit : now.table.scenario().units()) {
    if (unit.side() != now.side) continue;
    if (const std::optional<Point> post = post_in_the_field(now, order.deploy(), unit))
      order = with_unit_in_the_field(now, order, unit, *post);
  }
  return with_garrisons_shared_out(now, order, random);
}

}  // namespace garrison::skirmish::bot
