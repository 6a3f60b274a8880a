#include "rules/skirmish/bot/appraisal.h"

#include <algorithm>
#include <cmath>

#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/dice/attack_dice.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/table/sight/sightings.h"
#include "rules/table/state/deployment_places.h"
#include "rules/table/victory/scoring.h"

namespace garrison::skirmish::bot {
namespace {

// What an unarmoured man is worth beyond his points, for the fighting that he would yet have done.
constexpr Worth kWorthOfAMan = 0.25;
// The surest that the bot can be of an unseen garrison, since a house that nobody has looked into
// may be a bluff.
constexpr double kSurestGuess = 0.65;
// How likely the enemy is to be in a section that he could only have slipped into, compared with
// one that he could deploy in.
constexpr double kSlippedIn = 0.7;
// The enemy has other objectives too, so only a share of his troops in the open, and of his
// garrisons nearby, will come for any one section.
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
    : SkirmishView(seen, rules), game(played), view(seen) {
  std::vector<double> unplaced;
  for (const pb::Unit& unit : layout.scenario().units()) {
    strengths_.push_back(strength_of(unit.skirmish(), house));
    unplaced.push_back(unit.side() == side ? 0 : unaccounted_for(id_of(unit)));
  }
  for (const pb::Part& part : view.parts()) {
    if (part.side() == side && !is_fleeing(part)) troops_.push_back(&part);
    if (part.side() != side && in_open(part)) enemies_.push_back(&part);
  }
  for (const pb::Section& section : layout.scenario().sections()) {
    SectionEstimate& estimate = estimates_.emplace_back();
    estimate.id = id_of(section);
    estimate.ours = points_for(section, side);
    estimate.theirs = points_for(section, enemy_of(side));
    if (stands(estimate.id)) estimate.ways_in = openings_of(*this, estimate.id);
    std::erase_if(estimate.ways_in,
                  [](const SectionOpening& opening) { return !opening.is_way_through(); });
    count_the_seen(estimate, unplaced);
  }
  spread_the_unseen(unplaced);
  for (SectionEstimate& estimate : estimates_) estimate.threat = threat_to(estimate);
  caution_ = std::clamp(1 + kCautionPerPoint * lead() / std::max(turns_left(side), 1),
                        kLeastCaution, kMostCaution);
}

Worth Appraisal::lead() const {
  Worth lead = lead_of(view, game.rules(), side);
  for (const SectionEstimate& estimate : estimates_) {
    if (stands(estimate.id) && plan(estimate.id) == nullptr) {
      lead -= estimate.chance_held * estimate.theirs;
    }
  }
  return lead;
}

void Appraisal::add_enemies(SectionEstimate& estimate, UnitId unit, double models) const {
  estimate.garrison += force_of(unit, models);
  estimate.garrison_worth += price_of(unit) * models;
}

void Appraisal::count_the_seen(SectionEstimate& estimate, std::vector<double>& unplaced) const {
  if (!stands(estimate.id)) {
    for (const pb::Part* enemy : enemies_) {
      if (!is_fleeing(*enemy) && overlap(footprint_of(*enemy), layout.shape(estimate.id))) {
        add_enemies(estimate, unit_of(*enemy), enemy->models());
      }
    }
  } else if (const pb::Plan* floor = plan(estimate.id)) {
    for (const pb::PlanModel& model : floor->models()) {
      if (model.side() != side) add_enemies(estimate, UnitId{model.unit()}, 1);
    }
  } else if (is_seen_held(view, estimate.id, enemy_of(side)) && !holds(estimate.id, side)) {
    for (const auto& seen : sighting_of(view, estimate.id, enemy_of(side))->units()) {
      double& left = unplaced[seen.unit() - 1];
      const double models = std::min<double>(std::max(seen.at_least(), 1U), left);
      add_enemies(estimate, UnitId{seen.unit()}, models);
      left -= models;
    }
  }
  estimate.chance_held = estimate.garrison.models > 0 ? 1 : 0;
}

// How likely the section is as a hiding place, compared with the others. Going in from the open is
// announced (H3), so the enemy can be unseen only where he deployed or where an inner doorway
// leads.
double Appraisal::suspicion_of(const SectionEstimate& estimate) const {
  if (!stands(estimate.id) || plan(estimate.id) != nullptr || holds(estimate.id, side)) return 0;
  const double lure = 1 + estimate.theirs;
  const pb::Sighting* sighting = sighting_of(view, estimate.id, enemy_of(side));
  if (sighting != nullptr && sighting->held()) return lure;
  if (sighting != nullptr && sighting->turn() == view.status().turn()) return 0;
  if (sighting == nullptr &&
      std::ranges::count(deployment_sections_of(layout.scenario(), enemy_of(side)),
                         raw(estimate.id)) > 0) {
    return lure;
  }
  return std::ranges::any_of(estimate.ways_in, &SectionOpening::is_inner) ? lure * kSlippedIn : 0;
}

void Appraisal::spread_the_unseen(const std::vector<double>& unplaced) {
  SectionEstimate unseen;
  for (const pb::Unit& unit : layout.scenario().units()) {
    add_enemies(unseen, id_of(unit), unplaced[unit.id() - 1]);
  }
  double all_suspicion = 0;
  for (const SectionEstimate& estimate : estimates_) all_suspicion += suspicion_of(estimate);
  if (unseen.garrison.models <= 0 || all_suspicion <= 0) return;

  for (SectionEstimate& estimate : estimates_) {
    double share = suspicion_of(estimate) / all_suspicion;
    if (share <= 0) continue;
    if (is_seen_held(view, estimate.id, enemy_of(side))) {
      estimate.chance_held = 1;
    } else {
      const double parts = unseen.garrison.models * share / house.least_part;
      estimate.chance_held = std::min(parts, kSurestGuess);
      share = std::min(share / estimate.chance_held, 1.0);
    }
    estimate.garrison += unseen.garrison * share;
    estimate.garrison_worth += unseen.garrison_worth * share;
  }
}

Force Appraisal::threat_to(const SectionEstimate& estimate) const {
  const Shape& shape = layout.shape(estimate.id);
  const int turns = turns_left(enemy_of(side));
  Force threat;
  for (const pb::Part* enemy : enemies_) {
    const int away = turns_to_cover(distance(shape, footprint_of(*enemy)), stride_of(*enemy));
    if (is_fleeing(*enemy) || has_machine(*enemy) || away > turns) continue;
    threat += force_of(unit_of(*enemy), enemy->models()) * kShareOfTheOpen;
  }
  for (const SectionEstimate& other : estimates_) {
    if (other.id == estimate.id || other.chance_held <= 0 || !stands(other.id)) continue;
    const int away = turns_to_cover(distance(shape, layout.rect(other.id).centre), kUsualStride);
    if (away <= turns) threat += other.garrison * (other.chance_held * kShareOfGarrisons / away);
  }
  return threat;
}

int Appraisal::turns_left(Side whose) const {
  const pb::Scenario& scenario = layout.scenario();
  if (view.status().turn() == 0) return static_cast<int>(view.last_turn());
  const bool has_had_its_go = whose == scenario.first() && mover() != whose;
  return static_cast<int>(view.last_turn() - view.status().turn()) + (has_had_its_go ? 0 : 1);
}

int Appraisal::rounds_after(Side whose, int turns) const {
  const int own_turns = turns_left(whose) - std::max(turns, 1) + 1;
  return std::max(2 * own_turns - (whose == layout.scenario().first() ? 0 : 1), 0);
}

Force Appraisal::force_of(UnitId unit, double models) const {
  return {models, models * strengths_[raw(unit) - 1]};
}

Worth Appraisal::price_of(UnitId unit) const {
  const pb::Unit& whole = layout.unit(unit);
  return static_cast<Worth>(whole.points()) / whole.models() + exit_worth_of(unit) +
         kWorthOfAMan * strengths_[raw(unit) - 1];
}

Worth Appraisal::exit_worth_of(UnitId unit) const {
  const pb::Unit& whole = layout.unit(unit);
  return static_cast<Worth>(layout.army(whole.side()).exit().points()) / whole.models();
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
