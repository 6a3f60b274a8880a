#include "rules/skirmish/bot/estimates/appraisal.h"

#include <algorithm>
#include <cmath>

#include "rules/bots/rough_measures.h"
#include "rules/skirmish/buildings/ramparts.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/dice/attack_dice.h"
#include "rules/skirmish/scenario/siege_checks.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/table/sight/sightings.h"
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
// Behind a rampart there is less to choose from, for those who get past it.
constexpr double kShareOfThoseWithin = 0.3;
constexpr double kShareOfThoseWithout = 0.1;
constexpr int kTurnsToPassAWall = 2;
// The chance that a monster who could pull a house down picks that one.
constexpr double kChanceToBeChosen = 0.4;
// What each point of lead adds to caution in the last turn. Earlier it counts for less.
constexpr double kCautionPerPoint = 0.15;
constexpr double kLeastCaution = 0.4;
constexpr double kMostCaution = 2;
// How far a garrison whose profile is not known is taken to go in a turn.
constexpr Length kUsualStride = inches(8);

}  // namespace

Notes::Notes(const Layout& layout)
    : house(house_rules_of<HouseRules>(layout.scenario())),
      is_siege(is_a_siege(layout.scenario())) {
  for (const pb::Unit& unit : layout.scenario().units())
    strengths.push_back(strength_of(unit.skirmish(), house));
}

Appraisal::Appraisal(const Game& played, const View& seen, Notes& notes, const Tactics& followed)
    : SkirmishView(seen, notes.house),
      game(played),
      view(seen),
      tactics(followed),
      is_siege(notes.is_siege),
      notes_(notes),
      estimates_(notes.estimates),
      turns_left_{goes_left(seen, kRed), goes_left(seen, kBlue)} {
  constexpr std::size_t kUsualParts = 16;
  troops_.reserve(kUsualParts);
  enemies_.reserve(kUsualParts);
  for (const pb::Part& part : view.parts()) {
    if (part.host() != 0) continue;
    if (part.side() == side && !is_fleeing(part)) troops_.push_back(&part);
    if (part.side() != side && in_open(part)) enemies_.push_back(&part);
  }
  if (estimates_.empty()) estimate_sections();
}

void Appraisal::estimate_sections() {
  for (const Side whose : kSides) {
    if (has_ramparts()) notes_.walks[whose].keep_up_with(*this, whose);
  }
  notes_.caution = 1;
  std::vector<double> unplaced;
  unplaced.reserve(layout.scenario().units_size());
  for (const pb::Unit& unit : layout.scenario().units())
    unplaced.push_back(unit.side() == side ? 0 : unaccounted_for(id_of(unit)));
  for (const pb::Section& section : layout.scenario().sections()) {
    SectionEstimate& estimate = estimates_.emplace_back();
    estimate.id = id_of(section);
    estimate.ours = points_for(section, side);
    estimate.theirs = points_for(section, enemy_of(side));
    if (stands(estimate.id)) estimate.ways_in = openings_of(*this, estimate.id);
    std::ranges::copy_if(estimate.ways_in, std::back_inserter(estimate.ways_up),
                         &SectionOpening::is_way_up);
    estimate.is_falling = is_siege && is_falling(estimate.id);
    std::erase_if(estimate.ways_in,
                  [](const SectionOpening& opening) { return !opening.is_way_through(); });
    count_the_seen(estimate, unplaced);
  }
  spread_the_unseen(unplaced);
  const std::vector<WallEstimate> walls = estimate_walls(*this);
  for (SectionEstimate& estimate : estimates_) {
    estimate.threat = threat_to(estimate);
    estimate.chance_wrecked = chance_wrecked(estimate);
    estimate.wall = walls[raw(estimate.id) - 1];
  }
  for (SectionEstimate& estimate : estimates_) estimate.can_wait = can_wait(estimate);
  notes_.caution = tactics.weigh(
      Leaning::kCaution, std::clamp(1 + kCautionPerPoint * lead() / std::max(turns_left(side), 1),
                                    kLeastCaution, kMostCaution));
}

const std::vector<Mark>& Appraisal::troops_to_shoot_at(const pb::Part& shooter) const {
  if (!marks_) marks_ = marks_for(*this, shooter, profile(shooter).weapon());
  return *marks_;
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
      std::ranges::count(layout.deployment_sections(enemy_of(side)), raw(estimate.id)) > 0) {
    return lure;
  }
  return could_slip_into(estimate) ? lure * kSlippedIn : 0;
}

// A rampart is too long for those who have climbed it in one place to be just anywhere on it.
bool Appraisal::could_slip_into(const SectionEstimate& estimate) const {
  return std::ranges::any_of(estimate.ways_in, [&](const SectionOpening& opening) {
    return opening.is_inner() && (layout.section(estimate.id).rampart() == 0 ||
                                  is_seen_held(view, opening.beyond, enemy_of(side)));
  });
}

bool Appraisal::is_falling(SectionId section) const {
  if (!stands(section)) return false;
  const pb::Aim walls = aim_at_walls(section);
  double damage = is_burning(*this, section) ? house.fire_damage : 0;
  for (const pb::Part* enemy : enemies_) {
    if (same_aim(enemy->skirmish().battering(), walls) && turns_left(enemy_of(side)) > 0)
      damage += damage_in_a_turn(*this, *enemy, walls);
  }
  return damage >= points_left(*this, walls);
}

bool Appraisal::is_walled_off(const pb::Part& enemy, const SectionEstimate& estimate) const {
  const auto can_walk_to = [&](Point point) {
    return walks(enemy.side()).between(footprint_of(enemy).centre, point).has_value();
  };
  if (profile(enemy).flies() || !has_ramparts()) return false;
  if (!stands(estimate.id)) return !can_walk_to(layout.rect(estimate.id).centre);
  return std::ranges::none_of(estimate.ways_in, [&](const SectionOpening& opening) {
    return !opening.is_inner() && can_walk_to(before(opening.at, opening.outward));
  });
}

bool Appraisal::can_wait(const SectionEstimate& estimate) const {
  const auto ours = std::ranges::find_if(
      estimates_, [](const SectionEstimate& each) { return each.wall.is_ours; });
  if (ours == estimates_.end() || layout.section(estimate.id).rampart() != 0 ||
      turns_left(side) <= kTurnsToPassAWall)
    return false;
  const auto is_within = [&](Point point) {
    return is_behind(layout.scenario(), layout.section(ours->id), point);
  };
  const bool has_reserve = std::ranges::any_of(troops_, [this](const pb::Part* part) {
    return gap_held_by(*this, *part) != SectionId::kNone;
  });
  const auto is_kept_out = [&](const pb::Part* enemy) {
    return !is_within(footprint_of(*enemy).centre) &&
           (has_reserve || is_walled_off(*enemy, estimate));
  };
  const auto is_lost = [has_reserve](const SectionEstimate& each) {
    return each.wall.is_ours && (each.chance_held >= 1 || (each.is_falling && !has_reserve));
  };
  return is_within(layout.rect(estimate.id).centre) && std::ranges::none_of(estimates_, is_lost) &&
         std::ranges::all_of(enemies_, is_kept_out);
}

double Appraisal::chance_wrecked(const SectionEstimate& estimate) const {
  if (!is_siege || !stands(estimate.id) || estimate.stake() <= 0 || turns_left(enemy_of(side)) == 0)
    return 0;
  const pb::Aim walls = aim_at_walls(estimate.id);
  double damage = 0;
  for (const pb::Part* enemy : enemies_) {
    const double each = damage_in_a_turn(*this, *enemy, walls);
    if (each > 0 && !is_fleeing(*enemy) && !is_walled_off(*enemy, estimate)) damage += each;
  }
  return kChanceToBeChosen * std::min(damage / points_left(*this, walls), 1.0);
}

bool Appraisal::has_a_secret_to_keep(const pb::Part& part) const {
  return !in_open(part) && !is_seen_held(view, section_of(part), side) &&
         turns_left(enemy_of(side)) > 0;
}

bool Appraisal::is_being_wrecked(SectionId section) const {
  return std::ranges::any_of(troops_, [section](const pb::Part* part) {
    return part->skirmish().battering().walls() == raw(section) &&
           !part->skirmish().setting_light();
  });
}

double Appraisal::danger_at(Point point) const {
  double strength = 0;
  for (const pb::Part* enemy : enemies_) {
    const Rect place = footprint_of(*enemy);
    const std::optional<Length> way = walks(enemy->side()).between(place.centre, point);
    if (!is_fleeing(*enemy) && way && *way <= stride_of(*this, *enemy) + place.depth)
      strength += force_of(*enemy).strength;
  }
  return strength;
}

std::vector<SectionOpening> Appraisal::ways_for(const pb::Part& part, SectionId section) const {
  std::vector<SectionOpening> ways = estimate(section).ways_in;
  const bool sets_ladders = in_open(part) && part.skirmish().ladders() > 0;
  for (const SectionOpening& way : estimate(section).ways_up) {
    if (way.fits(profile(part)) &&
        (!needs_ladder(*this, way, profile(part)) || (sets_ladders && way.spec->takes_ladder())))
      ways.push_back(way);
  }
  return ways;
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
  const Rect shape = layout.rect(estimate.id);
  const int turns = turns_left(enemy_of(side));
  Force threat;
  for (const pb::Part* enemy : enemies_) {
    const int away =
        turns_to_cover(rough_distance(shape, footprint_of(*enemy)), stride_of(*this, *enemy));
    if (is_fleeing(*enemy) || has_machine(*enemy) || away > turns) continue;
    if (profile(*enemy).mounted() && stands(estimate.id)) continue;
    if (!has_ramparts()) {
      threat += force_of(*enemy) * kShareOfTheOpen;
    } else if (!is_walled_off(*enemy, estimate)) {
      threat += force_of(*enemy) * kShareOfThoseWithin;
    } else if (away + kTurnsToPassAWall <= turns) {
      threat += force_of(*enemy) * kShareOfThoseWithout;
    }
  }
  for (const SectionEstimate& other : estimates_) {
    if (other.id == estimate.id || other.chance_held <= 0 || !stands(other.id)) continue;
    const int away =
        turns_to_cover(rough_distance(shape, {layout.rect(other.id).centre}), kUsualStride);
    if (away <= turns) threat += other.garrison * (other.chance_held * kShareOfGarrisons / away);
  }
  return threat * tactics.weigh(Leaning::kTenacity, 1.0);
}

int Appraisal::rounds_after(Side whose, int turns) const {
  const int own_turns = turns_left(whose) - std::max(turns, 1) + 1;
  return std::max(2 * own_turns - (whose == layout.scenario().first() ? 0 : 1), 0);
}

Force Appraisal::force_of(UnitId unit, double models) const {
  return {models, models * notes_.strengths[raw(unit) - 1]};
}

Force Appraisal::force_of(const pb::Part& part) const {
  Force force = force_of(unit_of(part), part.models());
  for (const PartId id : leaders_with(part)) force += force_of(unit_of(this->part(id)), 1);
  return force;
}

Worth Appraisal::price_of(UnitId unit) const {
  const pb::Unit& whole = layout.unit(unit);
  const Worth price = static_cast<Worth>(whole.points()) / whole.models() + exit_worth_of(unit) +
                      kWorthOfAMan * notes_.strengths[raw(unit) - 1];
  return whole.side() == side ? price : tactics.weigh(Leaning::kAggression, price);
}

Worth Appraisal::exit_worth_of(UnitId unit) const {
  const pb::Unit& whole = layout.unit(unit);
  return static_cast<Worth>(layout.army(whole.side()).exit().points()) / whole.models();
}

Length stride_of(const SkirmishPosition& position, const pb::Part& part) {
  const pb::Profile& profile = position.profile(part);
  if (profile.flies()) return position.house.flying_move;
  return move_of(profile) * (has_machine(part) ? 1 : position.house.march_multiple);
}

std::optional<int> Appraisal::turns_to_wreck(const pb::Aim& structure,
                                             const pb::Part* batterer) const {
  double by_hand = 0;
  double by_machine = 0;
  std::optional<double> turns;
  const auto set_to_work = [&](const pb::Part& part) {
    by_hand = std::max(by_hand, damage_in_a_turn(*this, part, structure));
    if (const std::optional<double> by_torch = turns_to_burn(*this, part, structure))
      turns = by_torch;
  };
  if (batterer != nullptr) set_to_work(*batterer);
  for (const pb::Part* part : troops_) {
    if (has_machine(*part)) {
      by_machine += damage_in_a_turn(*this, *part, structure);
    } else if (same_aim(part->skirmish().battering(), structure)) {
      set_to_work(*part);
    }
  }
  const int by_fire = is_burning(*this, structure) ? house.fire_damage : 0;
  if (const double damage = by_hand + by_machine + by_fire; damage > 0) {
    const double by_damage = points_left(*this, structure) / damage;
    turns = std::min(turns.value_or(by_damage), by_damage);
  }
  if (!turns) return std::nullopt;
  return static_cast<int>(std::ceil(*turns));
}

std::optional<pb::Order> Appraisal::if_legal(pb::Order order) const {
  if (!game.check(view, order)) return std::nullopt;
  return order;
}

}  // namespace garrison::skirmish::bot
