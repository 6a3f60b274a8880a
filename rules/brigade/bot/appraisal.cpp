#include "rules/brigade/bot/appraisal.h"

#include <algorithm>

#include "rules/bots/good_ground.h"
#include "rules/bots/rough_measures.h"
#include "rules/brigade/command/command_points.h"
#include "rules/brigade/morale/morale_roll.h"
#include "rules/brigade/towns/garrisons.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/casualties.h"
#include "rules/brigade/troops/readiness.h"
#include "rules/table/rule_set/rule_set.h"
#include "rules/table/sight/sightings.h"
#include "rules/table/victory/scoring.h"

namespace garrison::brigade {
namespace {

// A fresh brigade is worth this much for each move that it has yet to make, up to a limit.
constexpr Worth kUsePerMove = 50;
constexpr int kMovesOfUse = 5;
// Caution when the scores are level, in percent, and what each point of lead adds in the last move.
// Earlier a lead counts for less.
constexpr int kCautionWhenLevel = 310;
constexpr int kCautionPerPoint = 30;
constexpr int kLeastCaution = 25;
constexpr int kMostCaution = 340;

}  // namespace

Roster::Roster(const Layout& layout)
    : house(house_rules_of<HouseRules>(layout.scenario())), infantry(infantry_arm(house)) {
  for (const pb::Unit& unit : layout.scenario().units()) arms.push_back(arm_of(house, unit));
}

Appraisal::Appraisal(const Game& game, const View& view, const Roster& roster,
                     const Tactics& tactics)
    : game_(game), view_(view), roster_(roster), house_(roster.house), tactics_(tactics) {}

bool Appraisal::can_act(const pb::Part& brigade) const {
  return brigade.side() == view_.side() && view_.commands(unit_of(brigade)) && is_ready(brigade) &&
         (is_inside(brigade) || can_order(brigade));
}

const std::vector<const pb::Part*>& Appraisal::ready() const {
  if (ready_) return *ready_;
  std::vector<const pb::Part*>& ready = ready_.emplace();
  for (const pb::Part& part : view_.parts()) {
    if (can_act(part)) ready.push_back(&part);
  }
  return ready;
}

bool Appraisal::is_held_back(const pb::Part& brigade) const {
  const Directive told = directive(brigade);
  if (told.kind == Directive::Kind::kGoFor) return told.goal == Goal::of(section_of(brigade));
  return told.kind == Directive::Kind::kStay || told.kind == Directive::Kind::kFallBack;
}

int Appraisal::chance_of_hiding() const {
  if (chance_of_hiding_) return *chance_of_hiding_;
  const Side enemy = enemy_of(view_.side());
  int hidden = 0;
  int places = 0;
  for (const pb::Unit& unit : view_.layout().scenario().units())
    hidden += unit.side() == enemy && is_unseen(view_, unit) ? 1 : 0;
  for (const std::uint32_t id : view_.layout().deployment_sections(enemy)) {
    if (!could_hide_the_enemy(SectionId{id})) continue;
    is_seen_held(view_, SectionId{id}, enemy) ? --hidden : ++places;
  }
  return chance_of_hiding_.emplace(std::clamp(100 * hidden / std::max(places, 1), 0, 100));
}

int Appraisal::caution() const {
  if (caution_) return *caution_;
  const int usual =
      std::clamp(kCautionWhenLevel + kCautionPerPoint * lead() / kPoint / moves_left(),
                 kLeastCaution, kMostCaution);
  return caution_.emplace(tactics_.weigh(Leaning::kCaution, usual));
}

Worth Appraisal::lead() const {
  const Side enemy = enemy_of(view_.side());
  Worth lead = kPoint * lead_of(view_, game_.rules(), view_.side());
  for (const pb::Section& section : view_.layout().scenario().sections()) {
    if (garrison_of(view_, id_of(section)) == nullptr)
      lead -= kPoint * points_for(section, enemy) * chance_held(id_of(section)) / 100;
  }
  return lead;
}

bool Appraisal::can_order(const pb::Part& brigade) const {
  return view_.commands(unit_of(brigade)) && is_ready(brigade) &&
         check_can_pay(view_, cost_of_order(view_, house_, brigade));
}

Length Appraisal::move_of(const pb::Part& brigade) const {
  return mover_from(view_, house_, brigade, {}).allowance;
}

int Appraisal::moves_left() const {
  return goes_left(view_, view_.side());
}

int Appraisal::enemy_moves_left() const {
  return goes_left(view_, enemy_of(view_.side()));
}

Worth Appraisal::stake_in(SectionId section) const {
  return kPoint * stake_of(view_.layout().section(section));
}

Worth Appraisal::stake_in(const pb::Objective& objective) {
  return kPoint * stake_of(objective);
}

Worth Appraisal::stake_under(const pb::Part& brigade) const {
  const pb::Objective* objective =
      is_inside(brigade) ? nullptr : objective_at(view_.layout(), view_.rect_of(brigade));
  if (objective == nullptr) return 0;
  // Friends there share the task of holding it.
  const int friends = models_holding(view_, game_.rules(), *objective)[brigade.side()];
  return stake_in(*objective) / std::max(friends * friends, 1);
}

Worth Appraisal::stake_held_by(const pb::Part& brigade) const {
  return is_inside(brigade) ? stake_in(section_of(brigade)) : stake_under(brigade);
}

bool Appraisal::could_hide_the_enemy(SectionId section) const {
  const Side enemy = enemy_of(view_.side());
  const pb::Sighting* seen = sighting_of(view_, section, enemy);
  return garrison_of(view_, section) == nullptr && (seen == nullptr || seen->held()) &&
         std::ranges::count(view_.layout().deployment_sections(enemy), raw(section)) > 0;
}

int Appraisal::chance_held(SectionId section) const {
  if (is_seen_held(view_, section, enemy_of(view_.side()))) return 100;
  if (!could_hide_the_enemy(section)) return 0;
  return chance_of_hiding();
}

bool Appraisal::is_ours(SectionId section) const {
  const pb::Part* garrison = garrison_of(view_, section);
  return garrison != nullptr && garrison->side() == view_.side();
}

Worth Appraisal::worth_of(const pb::Part& brigade) const {
  // A casualty takes the same share off every arm's use, whatever the arm's own limit.
  const int limit = infantry().fighting.casualty_limit;
  const int strength = std::max(limit - casualties_of(view_, brigade), 0);
  const Worth worth = kPoint * static_cast<int>(view_.layout().unit(unit_of(brigade)).points()) +
                      kUsePerMove * std::min(moves_left() - 1, kMovesOfUse) * strength / limit;
  return brigade.side() == view_.side() ? worth : tactics_.weigh(Leaning::kAggression, worth);
}

Worth Appraisal::worth_of_an_unknown_brigade() const {
  return kPoint + kUsePerMove * std::min(moves_left() - 1, kMovesOfUse);
}

Worth Appraisal::worth_swept_away(const pb::Part& router, const Shape& place) const {
  Worth worth = 0;
  for (const pb::Part& other : view_.parts()) {
    if (other.side() != router.side() || other.id() == router.id() || is_routing(other) ||
        !within(place, view_.rect_of(other), house_.rout_spreads)) {
      continue;
    }
    const int faces_that_rout = std::clamp(
        house_.test_routs_up_to - test_modifiers(view_, house_, other, true).total(), 0, kD6);
    const Worth post = is_inside(other) ? stake_in(section_of(other)) / 2 : 0;
    worth += (worth_of(other) + post) * faces_that_rout / kD6;
  }
  return worth;
}

Length Appraisal::nearest_threat_to(const Shape& place) const {
  Length nearest = inches(1000);
  for (const pb::Part& enemy : view_.parts()) {
    if (enemy.side() != view_.side() && !is_inside(enemy) && is_steady(enemy) &&
        arm(enemy).may_attack && !arm(enemy).fighting.is_cavalry &&
        view_.rect_of(enemy).loose_bounds().near(place.bounds(), nearest)) {
      nearest = std::min(nearest, distance(place, view_.rect_of(enemy)));
    }
  }
  return nearest;
}

bool Appraisal::is_open_to_cavalry(const Shape& place) const {
  for (const pb::Part& enemy : view_.parts()) {
    if (enemy.side() == view_.side() || !is_steady(enemy) || enemy_moves_left() == 0) continue;
    const Arm& horse = arm(enemy);
    if (horse.fighting.is_cavalry && distance(place, view_.rect_of(enemy).centre) <= horse.move)
      return true;
  }
  return false;
}

const pb::Part* Appraisal::nearest_enemy_to(const Shape& place) const {
  const pb::Part* nearest = nullptr;
  Length least;
  for (const pb::Part& enemy : view_.parts()) {
    if (enemy.side() == view_.side() || is_inside(enemy) || is_routing(enemy)) continue;
    const Length gap = distance(place, view_.rect_of(enemy).centre);
    if (nearest != nullptr && gap >= least) continue;
    nearest = &enemy;
    least = gap;
  }
  return nearest;
}

std::vector<pb::Target> enemy_targets(const Appraisal& now) {
  std::vector<pb::Target> targets;
  for (const pb::Section& section : now.view().layout().scenario().sections()) {
    if (now.chance_held(id_of(section)) > 0) targets.push_back(target_of(id_of(section)));
  }
  for (const pb::Part& part : now.view().parts()) {
    if (part.side() != now.view().side() && !is_inside(part))
      targets.push_back(target_of(id_of(part)));
  }
  return targets;
}

Goal goal_of(const View& view, const pb::Target& target) {
  return target.has_section() ? Goal::of(SectionId{target.section()})
                              : Goal::of(view.part(PartId{target.part()}));
}

}  // namespace garrison::brigade
