#include "rules/brigade/bot/shots.h"

#include <algorithm>
#include <utility>

#include "rules/brigade/firing/shot.h"
#include "rules/brigade/targets/targets.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/casualties.h"
#include "rules/table/dice/totals.h"
#include "rules/table/sight/sightings.h"

namespace garrison::brigade {
namespace {

// A hidden garrison holds its fire until it is found, or half the match has gone and the secret is
// worth less than the volleys. A disordered brigade rests while it has time to.
bool is_willing_to_fire(const Appraisal& now, const pb::Part& brigade) {
  if (now.is_told(brigade, Directive::Kind::kHoldFire)) return false;
  if (now.enemy_moves_left() == 0 || now.is_told(brigade, Directive::Kind::kFire)) return true;
  if (morale_of(brigade) == pb::MORALE_DISORDERED) return false;
  const int turn = static_cast<int>(now.view().status().turn());
  return !now.view().is_hidden(brigade) ||
         is_seen_held(now.view(), section_of(brigade), brigade.side()) ||
         now.tactics().weigh(Leaning::kSecrecy, now.moves_left()) < turn + 2;
}

bool is_to_be_attacked(const pb::Target& target, std::span<const Assault> assaults) {
  return std::ranges::any_of(assaults, [&](const Assault& assault) {
    return is_same(assault.attacks[0].target(), target);
  });
}

// By the chance of a hit, how near it would bring the target to breaking, and what is to follow.
Worth worth_of_firing_at(const Appraisal& now, const pb::Part& brigade, const pb::Target& target,
                         std::span<const Assault> assaults) {
  constexpr int kHitsToTakeASection = 8;
  const Result<Shot> shot = aim(now.view(), now.house(), brigade, target);
  if (!shot) return 0;
  Worth hit = is_to_be_attacked(target, assaults) ? 2 * kPoint : 0;
  if (target.has_section()) hit += now.stake_in(SectionId{target.section()}) / kHitsToTakeASection;
  if (const pb::Part* victim = brigade_at(now.view(), target)) {
    const int hits_to_break =
        now.arm(*victim).fighting.casualty_limit - casualties_of(now.view(), *victim);
    hit += 2 * now.worth_of(*victim) / std::max(hits_to_break, 1);
    if (is_routing(*victim)) hit /= 3;
  } else {
    hit += kPoint;
  }
  pb::Roll roll;
  roll.set_sides(kD6);
  roll.mutable_faces()->Resize(shot->dice, 1);
  return static_cast<Worth>(hit * chance_of_at_least(roll, shot->needed.total()));
}

std::string_view purpose_of_firing_at(const Appraisal& now, const pb::Target& target,
                                      std::span<const Assault> assaults) {
  if (is_to_be_attacked(target, assaults))
    return "A hit would weaken {} before the attack that is to follow.";
  return now.moves_left() > 1 ? "Of all that it can fire on, {} matters most. Each casualty counts "
                                "against a brigade in every later fight."
                              : "A hit on {} forces a test, and troops who run hold nothing.";
}

}  // namespace

std::optional<Intent> best_shot(const Appraisal& now, const pb::Part& brigade,
                                std::span<const Assault> assaults) {
  if (!now.arm(brigade).may_fire || !is_steady(brigade) || !is_willing_to_fire(now, brigade))
    return std::nullopt;
  const View& view = now.view();
  const Shape place = view.rect_of(brigade);
  const Length range = now.arm(brigade).long_range.range;
  std::vector<std::pair<Worth, pb::Target>> ranked;
  for (pb::Target& target : enemy_targets(now)) {
    const Rect mark = rect_of(view, target);
    const bool is_known =
        target.has_part() || is_seen_held(view, SectionId{target.section()}, enemy_of(view.side()));
    if (is_known && mark.loose_bounds().near(place.bounds(), range) && within(place, mark, range))
      ranked.emplace_back(worth_of_firing_at(now, brigade, target, assaults), std::move(target));
  }
  std::ranges::stable_sort(ranked, std::greater{}, [](const auto& each) { return each.first; });
  pb::Order order;
  order.mutable_fire()->set_part(brigade.id());
  for (const auto& [worth, target] : ranked) {
    *order.mutable_fire()->mutable_target() = target;
    if (!now.game().check(view, order)) continue;
    return intend(std::move(order), purpose_of_firing_at(now, target, assaults),
                  goal_of(view, target));
  }
  return std::nullopt;
}

}  // namespace garrison::brigade
