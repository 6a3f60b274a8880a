#include "rules/skirmish/bot/unseen_troops.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "rules/bots/hiding.h"
#include "rules/skirmish/buildings/capacity.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/troops/part_changes.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/table/sight/sightings.h"
#include "rules/table/state/deployment_places.h"

namespace garrison::skirmish {
namespace {

using Counts = std::map<std::pair<UnitId, SectionId>, int>;

// The fewest of each of the side's units that public pieces show to be in each section now.
Counts models_in_view(const SkirmishPosition& table, Side side) {
  Counts fighting;
  const auto count = [&](const pb::Group& group) {
    const SectionId section = section_in_id(PartId{group.part()});
    const UnitId unit{group.unit()};
    if (section != SectionId::kNone && table.layout.unit(unit).side() == side)
      fighting[{unit, section}] += models_of(group);
  };
  for (const pb::Assault& assault : table.all<pb::Assault>()) {
    for (const pb::Front& front : assault.fronts()) {
      std::ranges::for_each(front.attackers(), count);
      std::ranges::for_each(front.guards(), count);
    }
  }
  const auto count_chargers = [&](const pb::DeclaredCharge& charge) {
    count(charge.chargers());
    std::ranges::for_each(charge.leaders(), count);
  };
  count_chargers(table.turn().charge());
  std::ranges::for_each(table.turn().charges_to_come(), count_chargers);

  Counts shooting;
  for (const pb::Shooters& seen : table.all<pb::Shooters>()) {
    if (seen.side() == side)
      shooting[{UnitId{seen.unit()}, SectionId{seen.section()}}] += models_of(seen);
  }
  for (const auto& [where, models] : shooting) fighting[where] = std::max(fighting[where], models);
  for (const auto* parts : {&table.turn().winners(), &table.turn().broken()}) {
    for (const std::uint32_t id : *parts) {
      const std::pair where{unit_in_id(PartId{id}), section_in_id(PartId{id})};
      if (where.second != SectionId::kNone && table.layout.unit(where.first).side() == side)
        fighting[where] = std::max(fighting[where], 1);
    }
  }
  return fighting;
}

// Puts one side's unseen models into sections: first those that are certain, and then ever less so.
class UnseenTroops {
 public:
  UnseenTroops(SkirmishResolution& world, Side side, Random& random)
      : world_(world), side_(side), random_(random) {
    for (const pb::Unit& unit : world.layout.scenario().units()) {
      if (unit.side() != side) continue;
      left_[id_of(unit)] = world.unaccounted_for(id_of(unit));
      units_.push_back(id_of(unit));
    }
    random.shuffle(units_);
  }

  void place_those_in_view() {
    Counts on_plans;
    for (const pb::Assault& assault : world_.all<pb::Assault>()) {
      for (const pb::PlanModel& model : assault.plan().models()) {
        if (model.side() == side_) ++on_plans[{UnitId{model.unit()}, SectionId{assault.section()}}];
      }
    }
    for (const auto& [where, models] : on_plans) {
      left_[where.first] += models;
      put(where.first, where.second, models);
    }
    for (const auto& [where, models] : models_in_view(world_, side_)) {
      const bool is_crew = world_.profile(where.first).weapon().has_machine();
      if (!on_plans.contains(where))
        put(where.first, where.second, is_crew ? left_[where.first] : models);
    }
  }

  // H4: a sighting is only a memory, so the latest are believed first.
  void place_those_remembered() {
    std::vector<pb::Sighting> held;
    for (const pb::Sighting& sighting : world_.all<pb::Sighting>()) {
      if (sighting.of() == side_ && sighting.held() && is_open(SectionId{sighting.section()}))
        held.push_back(sighting);
    }
    std::ranges::stable_sort(held, std::greater{}, &pb::Sighting::turn);
    for (const bool in_full : {false, true}) {
      for (const pb::Sighting& sighting : held) {
        const SectionId section{sighting.section()};
        for (const pb::Sighting::Seen& seen : sighting.units()) {
          const UnitId unit{seen.unit()};
          const int least =
              in_full ? std::max<int>(static_cast<int>(seen.at_least()), world_.house.least_part)
                      : 1;
          put(unit, section, std::min(least - models_there(unit, section), room(unit, section)));
        }
        for (const UnitId unit : units_) {
          if (!world_.holds(section, side_)) put(unit, section, std::min(1, room(unit, section)));
        }
      }
    }
  }

  void place_the_rest() {
    for (const UnitId unit : units_) {
      while (left_[unit] > 0) {
        const int least = world_.house.least_part;
        const bool whole = left_[unit] < 2 * least || world_.profile(unit).weapon().has_machine();
        int models = whole ? left_[unit] : least;
        std::vector<SectionId> lots = lots_for(unit, models);
        if (lots.empty() && may_be_to_come(unit)) break;
        if (lots.empty()) lots = lots_for(unit, models = 1);
        if (lots.empty()) lots = any_with_room(unit);
        if (lots.empty()) break;
        put(unit, random_.pick(lots), models);
      }
    }
  }

  // Joins leaders to troops, and gives each garrison that is assaulted its muster (S19).
  void settle() {
    for (const PartId id : world_.shared.parts_of(side_)) {
      const pb::Part& leader = world_.part(id);
      if (in_open(leader) || !world_.profile(leader).leader() ||
          world_.assault(section_of(leader)) != nullptr || models_at_openings(world_, leader) > 0)
        continue;
      for (const PartId host : world_.parts_in(section_of(leader), side_)) {
        if (!world_.profile(world_.part(host)).leader()) world_.edit(id).set_host(raw(host));
      }
    }
    for (const pb::Section& section : world_.layout.scenario().sections()) {
      const pb::Assault* assault = world_.assault(id_of(section));
      if (assault == nullptr || assault->attacker() == side_) continue;
      auto& muster = world_.edit<pb::Muster>(id_of(section));
      muster.set_section(section.id());
      muster.set_models(world_.models_in(id_of(section), side_) + assault->defenders_slain());
      world_.shared.set_secrecy<pb::Muster>(id_of(section), side_);
    }
  }

 private:
  void put(UnitId unit, SectionId section, int models) {
    models = std::min(models, left_[unit]);
    if (models <= 0) return;
    pb::Part part;
    part.set_unit(raw(unit));
    part.set_side(side_);
    part.set_models(models);
    part.mutable_skirmish()->set_machine(world_.profile(unit).weapon().has_machine());
    put_inside(world_, std::move(part), section);
    left_[unit] -= models;
  }

  [[nodiscard]] int models_there(UnitId unit, SectionId section) const {
    const pb::Part* part = world_.find(inside_id(unit, section));
    return part != nullptr ? models_of(*part) : 0;
  }

  // Whether anyone of the side could be there unseen.
  [[nodiscard]] bool is_open(SectionId section) const {
    const pb::Assault* assault = world_.assault(section);
    return world_.stands(section) && !world_.holds(section, enemy_of(side_)) &&
           (assault == nullptr || (!assault->has_plan() && assault->attacker() != side_));
  }

  [[nodiscard]] int room(UnitId unit, SectionId section) const {
    const pb::Profile& profile = world_.profile(unit);
    if (!is_open(section) || !can_be_in(world_, section, profile)) return 0;
    return room_left(world_, section, side_) / bulk_of(profile, world_.house);
  }

  [[nodiscard]] bool may_be_to_come(UnitId unit) const {
    return world_.layout.scenario().least_protocol() > 0 &&
           left_.at(unit) == models_of(world_.layout.unit(unit));
  }

  // Going in from the open is announced (H3), so troops are unseen only where they deployed, where
  // they have been seen, or where an inner doorway leads. 0 if the unit is not there.
  [[nodiscard]] int likelihood(UnitId unit, SectionId section) const {
    constexpr int kWhereSeen = 6;
    constexpr int kWhereDeployed = 3;
    const pb::Sighting* seen = sighting_of(world_.pieces, section, side_);
    if (is_named_in(world_.pieces, section, side_, unit)) return kWhereSeen;
    if (seen != nullptr && !seen->held() && seen->turn() == world_.status().turn()) return 0;
    const bool is_its_own =
        may_deploy_in(world_.layout.scenario(), world_.layout.unit(unit), section) ||
        may_be_set_up_in(world_.layout, side_, section);
    if (is_its_own && (seen == nullptr || seen->held()))
      return has_kept_silent(unit, section) ? 1 : kWhereDeployed;
    return std::ranges::any_of(openings_of(world_, section),
                               [&](const SectionOpening& opening) {
                                 return opening.is_inner() && world_.holds(opening.beyond, side_);
                               })
               ? 1
               : 0;
  }

  // Whether shooters there would by now have had the enemy at close range, and have not shot.
  [[nodiscard]] bool has_kept_silent(UnitId unit, SectionId section) const {
    const pb::Profile& profile = world_.profile(unit);
    if (!profile.has_weapon() || world_.status().turn() < 2) return false;
    for (const pb::Part& part : world_.parts()) {
      if (part.side() != side_ && in_open(part) &&
          within(world_.layout.shape(section), footprint_of(part),
                 Length{profile.weapon().range()} / 2))
        return true;
    }
    return false;
  }

  // Each section with room for so many, as many times as it is likely to hold them.
  [[nodiscard]] std::vector<SectionId> lots_for(UnitId unit, int models) const {
    constexpr int kMostLotsForWorth = 4;
    const bool is_crew = world_.profile(unit).weapon().has_machine();
    std::vector<SectionId> lots;
    for (const pb::Section& section : world_.layout.scenario().sections()) {
      // S23: a machine on a roof is in plain view.
      if (is_crew || room(unit, id_of(section)) < models) continue;
      const int worth = 1 + std::min(points_for(section, side_), kMostLotsForWorth);
      // A garrison has less need of more.
      const int need = world_.holds(id_of(section), side_) ? 1 : 2;
      const int count = likelihood(unit, id_of(section)) * worth * need;
      lots.insert(lots.end(), count, id_of(section));
    }
    return lots;
  }

  // An umpire can put troops anywhere.
  [[nodiscard]] std::vector<SectionId> any_with_room(UnitId unit) const {
    std::vector<SectionId> sections;
    for (const pb::Section& section : world_.layout.scenario().sections()) {
      if (room(unit, id_of(section)) > 0) sections.push_back(id_of(section));
    }
    return sections;
  }

  SkirmishResolution& world_;
  Side side_;
  Random& random_;
  std::vector<UnitId> units_;
  // The models that have yet to be put anywhere.
  std::map<UnitId, int> left_;
};

}  // namespace

void hide_unseen(Resolution& world, const RuleSet& /*rules*/, Side side, Random& random) {
  const auto house = house_rules_of<HouseRules>(world.layout().scenario());
  SkirmishResolution resolution(world, house);
  UnseenTroops troops(resolution, side, random);
  troops.place_those_in_view();
  troops.place_those_remembered();
  troops.place_the_rest();
  troops.settle();
}

}  // namespace garrison::skirmish
