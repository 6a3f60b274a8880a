#include "rules/brigade/bot/brigade_bot.h"

#include <algorithm>
#include <utility>

#include "rules/bots/marching.h"
#include "rules/brigade/bot/formation_orders.h"
#include "rules/brigade/bot/general_orders.h"
#include "rules/brigade/bot/marches.h"
#include "rules/brigade/targets/targets.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/casualties.h"
#include "rules/table/sight/sightings.h"

namespace garrison::brigade {
namespace {

// The bot deploys as the best of this many suggestions: enough to hold what matters, too few to be
// predictable.
constexpr int kDeploymentsDrawn = 10;

// A deployment's merit grows with the class of the troops in the more valuable sections.
int merit_of(const View& view, const pb::Deploy& deployment) {
  int merit = 0;
  for (const pb::Placement& placement : deployment.placements()) {
    if (!placement.has_section()) continue;
    const int class_below_a =
        view.layout().unit(UnitId{placement.unit()}).brigade().grade() - pb::BRIGADE_CLASS_A;
    merit += points_for(view.layout().section(SectionId{placement.section()}), view.side()) *
             (10 - class_below_a);
  }
  return merit;
}

// A hidden garrison holds its fire until it is found, or half the match has gone and the secret is
// worth less than the volleys. A disordered brigade rests while it has time to.
bool is_willing_to_fire(const Appraisal& now, const pb::Part& brigade) {
  if (now.enemy_moves_left() == 0) return true;
  if (morale_of(brigade) == pb::MORALE_DISORDERED) return false;
  return !now.view().is_hidden(brigade) ||
         is_seen_held(now.view(), section_of(brigade), brigade.side()) ||
         std::cmp_less(now.moves_left(), now.view().status().turn() + 2);
}

// The best targets are those about to be attacked, then garrisons, then brigades near to breaking.
Worth merit_of_firing_at(const Appraisal& now, const pb::Target& target,
                         const std::vector<Assault>& assaults) {
  Worth merit = kPoint;
  if (std::ranges::any_of(assaults, [&](const Assault& assault) {
        return is_same(assault.attacks[0].target(), target);
      })) {
    merit += 10 * kPoint;
  }
  if (target.has_section()) merit += now.stake_in(SectionId{target.section()});
  if (const pb::Part* victim = brigade_at(now.view(), target)) {
    merit += kPoint * casualties_of(now.view(), *victim) / 2;
    if (is_routing(*victim)) merit /= 4;
  }
  return merit;
}

std::optional<pb::Order> best_shot(const Appraisal& now, const pb::Part& brigade,
                                   const std::vector<Assault>& assaults) {
  if (!is_willing_to_fire(now, brigade)) return std::nullopt;
  std::optional<pb::Order> best;
  Worth most = 0;
  for (const pb::Target& target : enemy_targets(now)) {
    const Worth merit = merit_of_firing_at(now, target, assaults);
    if (merit <= most) continue;
    pb::Order order;
    order.mutable_fire()->set_part(brigade.id());
    *order.mutable_fire()->mutable_target() = target;
    if (!now.game().check(now.view(), order)) continue;
    best = std::move(order);
    most = merit;
  }
  return best;
}

// The next shot by a battery or a garrison, which would not be marching anyway. With `everyone`,
// the next shot by any brigade that is not in an assault.
std::optional<pb::Order> next_shot(const Appraisal& now, const std::vector<Assault>& assaults,
                                   bool everyone) {
  for (const pb::Part* brigade : now.ready()) {
    const bool attacking = std::ranges::any_of(
        assaults, [&](const Assault& assault) { return assault.involves(*brigade); });
    const bool stays_put = !now.arm(*brigade).may_attack ||
                           (is_inside(*brigade) && now.stake_in(section_of(*brigade)) > 0);
    if (attacking || !(everyone || stays_put)) continue;
    // B20: the assaults come first with their general's points.
    if (!is_inside(*brigade) && !can_pay_for(now, assaults, brigade)) continue;
    if (auto order = best_shot(now, *brigade, assaults)) return order;
  }
  return std::nullopt;
}

// The orders for a side that has no more assaults to declare.
std::optional<pb::Order> next_manoeuvre(const Appraisal& now, Random& noise) {
  const std::vector<Posting> postings = post_brigades(now, noise);
  if (auto square = next_square(now, postings)) return square;
  if (auto march = next_group_march(now, postings)) return march;
  if (auto march = next_march(now, postings)) return march;
  if (auto shot = next_shot(now, {}, true)) return shot;
  for (const pb::Part* brigade : now.ready()) {
    if (auto march = find_good_ground(now, *brigade)) return march;
    if (auto change = form_to_stand(now, *brigade)) return change;
    if (now.arm(*brigade).may_attack || morale_of(*brigade) != pb::MORALE_FORMED) continue;
    if (auto march = site_battery(now, *brigade)) return march;
  }
  return std::nullopt;
}

}  // namespace

pb::Order BrigadeBot::deploy(const Game& game, const View& view) {
  pb::Order best;
  best.mutable_concede();
  for (int drawn = 0; drawn < kDeploymentsDrawn; ++drawn) {
    const pb::Options options = game.options(view, PartId::kNone, random_);
    if (options.options().empty()) continue;
    const pb::Order& order = options.options(0).order();
    if (!best.has_deploy() || merit_of(view, order.deploy()) > merit_of(view, best.deploy()))
      best = order;
  }
  return best;
}

pb::Order BrigadeBot::choose(const Game& game, const View& view) {
  if (view.status().phase() == pb::PHASE_DEPLOYMENT) return deploy(game, view);
  if (!house_) house_ = house_rules_of<HouseRules>(view.layout().scenario());
  const Appraisal now(game, view, *house_);

  if (auto arrival = march_on(game, view)) return *arrival;
  if (auto ride = next_general_move(now)) return *ride;

  // An attack half declared is finished first, before its partner is given something else to do.
  const std::vector<Assault> assaults = planner_.plan(now);
  pb::Order order;
  for (const Assault& assault : assaults) {
    if (attacks_on(view, assault.attacks[0].target()).empty()) continue;
    *order.mutable_attack() = assault.attacks[0];
    return order;
  }
  if (auto entry = best_entry(now)) return *entry;
  for (const pb::Part* brigade : now.ready()) {
    if (!can_pay_for(now, assaults, brigade)) continue;
    if (auto march = keep_out_of_reach(now, *brigade)) return *march;
  }
  if (auto shot = next_shot(now, assaults, false)) return *shot;
  if (!assaults.empty()) {
    *order.mutable_attack() = assaults[0].attacks[0];
    return order;
  }
  // The noise is the same all match long, so that brigades keep to their objectives.
  Random noise(seed_);
  if (auto manoeuvre = next_manoeuvre(now, noise)) return *manoeuvre;
  order.mutable_end_phase();
  return order;
}

}  // namespace garrison::brigade
