#include "rules/skirmish/bot/estimates/wall_value.h"

#include <algorithm>
#include <optional>

#include "rules/bots/rough_measures.h"
#include "rules/skirmish/assault/ladders.h"
#include "rules/skirmish/bot/estimates/appraisal.h"
#include "rules/skirmish/buildings/ramparts.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/table/state/deployment_places.h"

namespace garrison::skirmish::bot {
namespace {

// A wall with nothing behind it that scores still shelters the troops.
constexpr Worth kLeastSheltered = 8;
// The shares of what is behind a wall that hang on one section being manned, on one gap being
// blocked, and on one being made.
constexpr double kShareForManning = 0.14;
constexpr double kShareForBlocking = 0.35;
constexpr double kShareForBreaching = 0.3;
// How much other threats call for men, compared with ladders that are on their way.
constexpr double kCallOfAnAssault = 1.5;
constexpr double kCallOfAFire = 2;
constexpr double kCallOfTorches = 0.5;
// How much a gap that is being made, and a whole gate, call for a reserve, compared with an open
// gap.
constexpr double kCallOfAGapToCome = 0.8;
constexpr double kCallOfAGate = 0.6;
// The strength that has an even chance of holding a section, since one guard holds a ladder.
constexpr double kEnoughForAWall = 2;
// The share of the stormers' strength that has an even chance against them in a gap.
constexpr double kEnoughForAGap = 0.25;
// Troops may choose a section that is this much farther than the nearest, and more from far away.
constexpr Length kLeastChoice = inches(4);
constexpr int kInchesForOneMoreOfChoice = 3;
// Troops who can walk behind a section by going this much farther have no need to attack it.
constexpr Length kEasyWayRound = inches(10);
constexpr Length kBehindTheGap{250};
constexpr Length kPostSide = inches(2);

struct Besieger {
  Point at;
  const pb::Profile* profile = nullptr;
  double strength = 0;
  bool has_ladders = false;
};

// Before the battle, each unit is taken to be in the middle of its zone or its home edge.
std::vector<Besieger> besiegers_of(const Appraisal& appraisal, Side side) {
  std::vector<Besieger> all;
  const Layout& layout = appraisal.layout;
  for (const pb::Part* part : side == appraisal.side ? appraisal.troops() : appraisal.enemies()) {
    if (!in_open(*part) || is_fleeing(*part) || has_machine(*part)) continue;
    all.push_back({footprint_of(*part).centre, &appraisal.profile(*part),
                   appraisal.force_of(*part).strength, part->skirmish().ladders() > 0});
  }
  if (appraisal.status().turn() > 0) return all;
  const Point middle{layout.scenario().width() / 2, layout.scenario().depth() / 2};
  const pb::Edge home = layout.army(side).home();
  const Point edge = step(middle, bearing_of(home), layout.distance_to(home, middle));
  for (const pb::Unit& unit : layout.scenario().units()) {
    if (unit.side() != side) continue;
    const std::vector<Rect> zones = zones_for(layout.scenario(), unit);
    all.push_back({zones.empty() ? edge : zones.front().centre, &unit.skirmish(),
                   appraisal.force_of(id_of(unit), unit.models()).strength,
                   unit.skirmish().ladders() > 0});
  }
  return all;
}

// From 0 to 1 for each of the walls: how likely the besieger is to come at it.
std::vector<double> chances_of_coming(const Appraisal& appraisal, Side side, const Besieger& troops,
                                      const std::vector<SectionId>& walls) {
  std::vector<std::optional<Length>> ways;
  std::optional<Length> nearest;
  for (const SectionId wall : walls) {
    const Rect rect = appraisal.layout.rect(wall);
    std::optional<Length> way =
        appraisal.walks(side).between(troops.at, before(rect, pb::FACE_FRONT));
    const auto round = appraisal.walks(side).between(troops.at, before(rect, pb::FACE_REAR));
    const Length saved = is_open_to(appraisal, wall, side) ? Length{} : kEasyWayRound;
    if (way && round && *round < *way + saved) way.reset();
    // Those who are inside have no use for the outside of any wall.
    if (round && rect.ahead_of(troops.at) < Length{} && (!way || *round < *way)) way.reset();
    if (way && (!nearest || *way < *nearest)) nearest = way;
    ways.push_back(way);
  }
  std::vector<double> chances(walls.size());
  for (std::size_t each = 0; each < walls.size() && nearest; ++each) {
    const Length choice = kLeastChoice + *nearest / kInchesForOneMoreOfChoice;
    const Length farther = ways[each].value_or(*nearest + choice) - *nearest;
    const double share = static_cast<double>(farther.hundredths) / choice.hundredths;
    chances[each] = std::max(1 - share * share, 0.0);
  }
  return chances;
}

Worth sheltered_by(const Appraisal& appraisal, const pb::Section& wall) {
  const pb::Scenario& scenario = appraisal.layout.scenario();
  Worth worth = 0;
  const auto add = [&](const auto& places) {
    for (const auto& place : places) {
      const int stake = stake_of(place);
      if (stake > 0 && is_behind(scenario, wall, from_message(place.shape().centre())))
        worth += stake;
    }
  };
  add(scenario.sections());
  add(scenario.objectives());
  return std::max(worth, kLeastSheltered);
}

double call_for_men(const Appraisal& appraisal, SectionId wall, const Besieger& troops) {
  if (!appraisal.stands(wall)) return 0;
  const auto lets_up = [&](const SectionOpening& way) {
    return way.fits(*troops.profile) &&
           (has_ladder(appraisal, way.id) || (troops.has_ladders && way.spec->takes_ladder()));
  };
  if (std::ranges::any_of(appraisal.estimate(wall).ways_up, lets_up)) return 1;
  return troops.profile->torches() && appraisal.section(wall).structure().burns() ? kCallOfTorches
                                                                                  : 0;
}

double call_for_a_reserve(const Appraisal& appraisal, SectionId wall) {
  if (is_open_to(appraisal, wall, enemy_of(appraisal.side))) return 1;
  const auto is_here = [&](const pb::Aim& aim) {
    return is_structure(aim) && section_aimed_at(appraisal, aim) == wall;
  };
  for (const pb::Burning& fire : appraisal.all<pb::Burning>()) {
    const bool may_be_put_out =
        appraisal.holds(wall, appraisal.side) && !appraisal.estimate(wall).is_falling;
    if (is_here(fire.aim()) && !may_be_put_out) return kCallOfAGapToCome;
  }
  for (const pb::Part* enemy : appraisal.enemies()) {
    if (is_here(enemy->skirmish().battering()) && !enemy->skirmish().setting_light())
      return kCallOfAGapToCome;
  }
  return appraisal.layout.section(wall).has_gateway() ? kCallOfAGate : 0;
}

void estimate_our_walls(const Appraisal& appraisal, const std::vector<SectionId>& walls,
                        std::vector<WallEstimate>& estimates) {
  const Side enemy = enemy_of(appraisal.side);
  std::vector<double> calls(walls.size());
  for (const Besieger& troops : besiegers_of(appraisal, enemy)) {
    if (troops.profile->flies()) continue;
    const std::vector<double> chances = chances_of_coming(appraisal, enemy, troops, walls);
    for (std::size_t each = 0; each < walls.size(); ++each) {
      WallEstimate& wall = estimates[raw(walls[each]) - 1];
      wall.faces_enemy = std::max(wall.faces_enemy, chances[each]);
      wall.stormers += chances[each] * troops.strength;
      // A guard is of use only at the very section that they come to.
      const double here = chances[each] * chances[each] * chances[each];
      calls[each] = std::max(calls[each], here * call_for_men(appraisal, walls[each], troops));
    }
  }
  for (std::size_t each = 0; each < walls.size(); ++each) {
    const SectionId id = walls[each];
    WallEstimate& wall = estimates[raw(id) - 1];
    wall.is_ours = true;
    if (appraisal.turns_left(enemy) == 0) continue;
    double call = calls[each];
    if (is_burning(appraisal, id)) call = std::max(call, kCallOfAFire * wall.faces_enemy);
    if (appraisal.assault(id) != nullptr) call = kCallOfAnAssault;
    if (call <= 0 && wall.faces_enemy <= 0) continue;
    const Worth sheltered = sheltered_by(appraisal, appraisal.layout.section(id));
    wall.manning = sheltered * kShareForManning * call;
    wall.blocking =
        sheltered * kShareForBlocking * wall.faces_enemy * call_for_a_reserve(appraisal, id);
  }
}

void estimate_their_walls(const Appraisal& appraisal, const std::vector<SectionId>& walls,
                          std::vector<WallEstimate>& estimates) {
  for (const Besieger& troops : besiegers_of(appraisal, appraisal.side)) {
    const std::vector<double> chances = chances_of_coming(appraisal, appraisal.side, troops, walls);
    for (std::size_t each = 0; each < walls.size(); ++each) {
      if (chances[each] <= 0 || is_open_to(appraisal, walls[each], appraisal.side)) continue;
      Worth& worth = estimates[raw(walls[each]) - 1].breaching;
      worth = std::max(worth, chances[each] * kShareForBreaching *
                                  sheltered_by(appraisal, appraisal.layout.section(walls[each])));
    }
  }
}

}  // namespace

std::vector<WallEstimate> estimate_walls(const Appraisal& appraisal) {
  const pb::Scenario& scenario = appraisal.layout.scenario();
  std::vector<SectionId> ours;
  std::vector<SectionId> theirs;
  for (const pb::Section& section : scenario.sections()) {
    if (section.rampart() != 0)
      (defends(scenario, appraisal.side, section) ? ours : theirs).push_back(id_of(section));
  }
  std::vector<WallEstimate> estimates(scenario.sections_size());
  if (!ours.empty()) estimate_our_walls(appraisal, ours, estimates);
  if (!theirs.empty()) estimate_their_walls(appraisal, theirs, estimates);
  return estimates;
}

bool is_open_to(const Appraisal& appraisal, SectionId wall, Side side) {
  return !appraisal.stands(wall) || solid_parts_of(appraisal.view, wall, side).size() != 1;
}

Worth worth_of_manning(const WallEstimate& wall, double strength) {
  return strength > 0 ? wall.manning * strength / (strength + kEnoughForAWall) : 0;
}

// A few men in a gap are only swept away.
Worth worth_of_blocking(const WallEstimate& wall, double strength) {
  const double enough = std::max(wall.stormers * kEnoughForAGap, kEnoughForAWall);
  return wall.blocking * strength * strength / (strength * strength + enough * enough);
}

Rect post_behind(const Layout& layout, SectionId wall) {
  const Rect rect = layout.rect(wall);
  return {rect.point_off_face(pb::FACE_REAR, kBehindTheGap), kPostSide, kPostSide, rect.facing};
}

SectionId gap_held_by(const Appraisal& appraisal, const pb::Part& part) {
  SectionId best = SectionId::kNone;
  Worth most = 0;
  for (const SectionEstimate& estimate : appraisal.estimates()) {
    if (!in_open(part) || estimate.wall.blocking <= most ||
        !within(footprint_of(part), post_behind(appraisal.layout, estimate.id), kHalfInch))
      continue;
    best = estimate.id;
    most = estimate.wall.blocking;
  }
  return best;
}

}  // namespace garrison::skirmish::bot
