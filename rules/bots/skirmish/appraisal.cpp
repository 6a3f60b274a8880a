#include "rules/bots/skirmish/appraisal.h"

#include <algorithm>
#include <cmath>

#include "rules/skirmish/structures.h"
#include "rules/skirmish/troops.h"
#include "rules/table/sightings.h"
#include "rules/table/victory.h"

namespace garrison::skirmish::bot {
namespace {

// Beyond its points, a model is worth the fighting that it would yet have done.
constexpr Worth kWorthOfAMan = 0.25;
// However many are unaccounted for, a house that nobody has looked into may be a bluff.
constexpr double kSurestGuess = 0.65;
// Beside a section that they could deploy in, one that they could only have slipped into.
constexpr double kSlippedIn = 0.7;
// The enemy has other objectives too, so only a share of those who could come will: of those in the
// open, and of a garrison next door.
constexpr double kShareOfTheOpen = 0.18;
constexpr double kShareOfGarrisons = 0.25;
// What each point of lead adds to caution in the last turn. Earlier it counts for less.
constexpr double kCautionPerPoint = 0.15;
constexpr double kLeastCaution = 0.4;
constexpr double kMostCaution = 2;
// How far a garrison whose profile is not known is taken to go in a turn.
constexpr Length kUsualStride = inches(8);

}  // namespace

int turns_to_cover(Length way, Length stride) {
  const int each = std::max(stride.hundredths, 1);
  return std::max((way.hundredths + each - 1) / each, 1);
}

Appraisal::Appraisal(const Game& played, const View& seen, const HouseRules& rules)
    : Outlook(seen, rules), game(played), view(seen) {
  std::vector<double> unplaced;
  for (const pb::Unit& unit : table.scenario().units()) {
    might_.push_back(might_of(unit.skirmish(), house));
    unplaced.push_back(unit.side() == side ? 0 : unaccounted_for(id_of(unit)));
  }
  for (const pb::Part& part : view.parts()) {
    if (part.side() == side && !is_fleeing(part)) troops_.push_back(&part);
    if (part.side() != side && in_open(part)) enemies_.push_back(&part);
  }
  for (const pb::Section& section : table.scenario().sections()) {
    Site& site = sites_.emplace_back();
    site.id = id_of(section);
    site.ours = points_for(section, side);
    site.theirs = points_for(section, enemy_of(side));
    if (stands(site.id)) site.ways_in = portals_of(*this, site.id);
    std::erase_if(site.ways_in, [](const Portal& portal) { return !portal.is_way_through(); });
    count_the_seen(site, unplaced);
  }
  spread_the_unseen(unplaced);
  for (Site& site : sites_) site.threat = threat_to(site);
  caution_ = std::clamp(1 + kCautionPerPoint * lead() / std::max(turns_left(side), 1),
                        kLeastCaution, kMostCaution);
}

Worth Appraisal::lead() const {
  Worth lead = lead_of(view, game.rules(), side);
  for (const Site& site : sites_) {
    if (stands(site.id) && plan(site.id) == nullptr) lead -= site.chance_held * site.theirs;
  }
  return lead;
}

void Appraisal::add_enemies(Site& site, UnitId unit, double models) const {
  site.garrison += force_of(unit, models);
  site.garrison_worth += price_of(unit) * models;
}

void Appraisal::count_the_seen(Site& site, std::vector<double>& unplaced) const {
  if (!stands(site.id)) {
    for (const pb::Part* enemy : enemies_) {
      if (!is_fleeing(*enemy) && overlap(footprint_of(*enemy), table.shape(site.id)))
        add_enemies(site, unit_of(*enemy), enemy->models());
    }
  } else if (const pb::Plan* floor = plan(site.id)) {
    for (const pb::PlanModel& model : floor->models()) {
      if (model.side() != side) add_enemies(site, UnitId{model.unit()}, 1);
    }
  } else if (is_seen_held(view, site.id, enemy_of(side)) && !holds(site.id, side)) {
    for (const auto& seen : sighting_of(view, site.id, enemy_of(side))->units()) {
      double& left = unplaced[seen.unit() - 1];
      const double models = std::min<double>(std::max(seen.at_least(), 1U), left);
      add_enemies(site, UnitId{seen.unit()}, models);
      left -= models;
    }
  }
  site.chance_held = site.garrison.models > 0 ? 1 : 0;
}

// How likely a hiding place it is, beside the others. Going in from the open is announced (H3), so
// the enemy can be unseen only where he deployed or where an inner doorway leads.
double Appraisal::suspicion_of(const Site& site) const {
  if (!stands(site.id) || plan(site.id) != nullptr || holds(site.id, side)) return 0;
  const double lure = 1 + site.theirs;
  const pb::Sighting* sighting = sighting_of(view, site.id, enemy_of(side));
  if (sighting != nullptr && sighting->held()) return lure;
  if (sighting != nullptr && sighting->turn() == view.status().turn()) return 0;
  if (sighting == nullptr &&
      std::ranges::count(table.army(enemy_of(side)).sections(), raw(site.id)) > 0) {
    return lure;
  }
  return std::ranges::any_of(site.ways_in, &Portal::is_inner) ? lure * kSlippedIn : 0;
}

void Appraisal::spread_the_unseen(const std::vector<double>& unplaced) {
  Site unseen;
  for (const pb::Unit& unit : table.scenario().units())
    add_enemies(unseen, id_of(unit), unplaced[unit.id() - 1]);
  double all_suspicion = 0;
  for (const Site& site : sites_) all_suspicion += suspicion_of(site);
  if (unseen.garrison.models <= 0 || all_suspicion <= 0) return;

  for (Site& site : sites_) {
    double share = suspicion_of(site) / all_suspicion;
    if (share <= 0) continue;
    if (is_seen_held(view, site.id, enemy_of(side))) {
      site.chance_held = 1;
    } else {
      const double parts = unseen.garrison.models * share / house.least_part;
      site.chance_held = std::min(parts, kSurestGuess);
      share = std::min(share / site.chance_held, 1.0);
    }
    site.garrison += unseen.garrison * share;
    site.garrison_worth += unseen.garrison_worth * share;
  }
}

Force Appraisal::threat_to(const Site& site) const {
  const Shape& shape = table.shape(site.id);
  const int turns = turns_left(enemy_of(side));
  Force threat;
  for (const pb::Part* enemy : enemies_) {
    const int away = turns_to_cover(distance(shape, footprint_of(*enemy)), stride_of(*enemy));
    if (is_fleeing(*enemy) || has_machine(*enemy) || away > turns) continue;
    threat += force_of(unit_of(*enemy), enemy->models()) * kShareOfTheOpen;
  }
  for (const Site& other : sites_) {
    if (other.id == site.id || other.chance_held <= 0 || !stands(other.id)) continue;
    const int away = turns_to_cover(distance(shape, table.rect(other.id).centre), kUsualStride);
    if (away <= turns) threat += other.garrison * (other.chance_held * kShareOfGarrisons / away);
  }
  return threat;
}

int Appraisal::turns_left(Side whose) const {
  const pb::Scenario& scenario = table.scenario();
  if (view.status().turn() == 0) return static_cast<int>(scenario.turns());
  const bool has_had_its_go = whose == scenario.first() && mover() != whose;
  return static_cast<int>(scenario.turns() - view.status().turn()) + (has_had_its_go ? 0 : 1);
}

int Appraisal::rounds_after(Side whose, int turns) const {
  const int own_turns = turns_left(whose) - std::max(turns, 1) + 1;
  return std::max(2 * own_turns - (whose == table.scenario().first() ? 0 : 1), 0);
}

Force Appraisal::force_of(UnitId unit, double models) const {
  return {models, models * might_[raw(unit) - 1]};
}

Worth Appraisal::price_of(UnitId unit) const {
  const pb::Unit& whole = table.unit(unit);
  return static_cast<Worth>(whole.points()) / whole.models() + exit_worth_of(unit) +
         kWorthOfAMan * might_[raw(unit) - 1];
}

Worth Appraisal::exit_worth_of(UnitId unit) const {
  const pb::Unit& whole = table.unit(unit);
  return static_cast<Worth>(table.army(whole.side()).exit().points()) / whole.models();
}

Length Appraisal::stride_of(const pb::Part& part) const {
  return move_of(profile(part)) * (has_machine(part) ? 1 : house.march_multiple);
}

std::optional<int> Appraisal::turns_to_wreck(const pb::Aim& structure,
                                             const pb::Part* batterer) const {
  double by_hand = batterer != nullptr ? damage_in_a_turn(*this, *batterer, structure) : 0;
  double by_machine = 0;
  for (const pb::Part* part : troops_) {
    if (has_machine(*part)) {
      by_machine += damage_in_a_turn(*this, *part, structure);
    } else if (same_aim(part->skirmish().battering(), structure)) {
      by_hand = std::max(by_hand, damage_in_a_turn(*this, *part, structure));
    }
  }
  if (by_hand + by_machine <= 0) return std::nullopt;
  const Victims damage = damage_to(*this, structure);
  return static_cast<int>(std::ceil((damage.wounds_each - damage.harm) / (by_hand + by_machine)));
}

std::optional<pb::Order> Appraisal::if_legal(pb::Order order) const {
  if (!game.check(view, order)) return std::nullopt;
  return order;
}

}  // namespace garrison::skirmish::bot
