#include "rules/brigade/bot/move_plan.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/lists.h"
#include "rules/brigade/bot/formation_orders.h"
#include "rules/brigade/bot/general_orders.h"
#include "rules/brigade/bot/marches.h"
#include "rules/brigade/bot/shots.h"
#include "rules/brigade/command/generals.h"
#include "rules/brigade/targets/targets.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/readiness.h"

namespace garrison::brigade {
namespace {

int enemy_casualties(const View& view) {
  int casualties = 0;
  for (const pb::Losses& losses : view.all<pb::Losses>()) {
    if (view.layout().unit(UnitId{losses.unit()}).side() != view.side())
      casualties += static_cast<int>(losses.casualties());
  }
  return casualties;
}

// The first attack that has yet to be declared, and its assault; nulls if there is none.
std::pair<const Assault*, const pb::Attack*> next_attack(const View& view,
                                                         const std::vector<Assault>& assaults) {
  for (const Assault& assault : assaults) {
    for (const pb::Attack& attack : assault.attacks) {
      const auto* brigade = view.find<pb::Part>(PartId{attack.part()});
      if (brigade != nullptr && is_ready(*brigade)) return {&assault, &attack};
    }
  }
  return {};
}

}  // namespace

MovePlan::MovePlan(const View& view, AssaultPlanner& planner, std::uint64_t seed)
    : planner_(planner), seed_(seed), turn_(view.status().turn()), side_(view.side()) {}

bool MovePlan::is_for(const View& view) const {
  return view.status().turn() == turn_ && view.side() == side_;
}

std::optional<Intent> MovePlan::next(const Appraisal& now) {
  // Brigades march twice, since the first may be in the way of those who go after.
  static constexpr std::array kStages{
      &MovePlan::arrive,    &MovePlan::ride,   &MovePlan::enter,        &MovePlan::withdraw,
      &MovePlan::open_fire, &MovePlan::attack, &MovePlan::form_squares, &MovePlan::march_in_groups,
      &MovePlan::march,     &MovePlan::march,  &MovePlan::fire_at_will, &MovePlan::make_ready};
  for (; stage_ < kStages.size(); ++stage_, queue_.reset()) {
    if (std::optional<Intent> intent = (this->*kStages[stage_])(now)) return intent;
  }
  return std::nullopt;
}

template <typename IntentFor>
std::optional<Intent> MovePlan::next_brigade(const Appraisal& now, const IntentFor& intent_for) {
  if (!queue_) {
    // Those with the most pressing posts come first, and have first call on their general's points.
    std::vector<PartId> order;
    order.reserve(now.ready().size());
    for (const Posting& posting : postings_) order.push_back(id_of(*posting.brigade));
    for (const pb::Part* brigade : now.ready()) {
      if (!contains(order, id_of(*brigade))) order.push_back(id_of(*brigade));
    }
    queue_.emplace(std::move(order));
  }
  return queue_->next(now.view(), [&](const pb::Part& brigade) {
    return now.can_act(brigade) ? intent_for(brigade) : std::nullopt;
  });
}

const std::vector<Assault>& MovePlan::assaults(const Appraisal& now) {
  const int casualties = enemy_casualties(now.view());
  if (!assaults_) {
    assaults_ = planner_.plan(now);
  } else if (casualties != casualties_) {
    assaults_ = planner_.weigh_again(now);
  }
  casualties_ = casualties;
  return *assaults_;
}

const Posting* MovePlan::posting_of(const pb::Part& brigade) const {
  const auto found = std::ranges::find(
      postings_, brigade.id(), [](const Posting& posting) { return posting.brigade->id(); });
  return found != postings_.end() ? &*found : nullptr;
}

std::optional<Intent> MovePlan::fire(const Appraisal& now, const pb::Part& brigade) {
  std::optional<Intent> shot = best_shot(now, brigade, *assaults_);
  if (shot && now.arm(brigade).has_guns) {
    lines_of_fire_.push_back({id_of(brigade), now.view().rect_of(brigade).centre,
                              rect_of(now.view(), shot->order.fire().target()).centre});
  }
  return shot;
}

std::optional<Intent> MovePlan::arrive(const Appraisal& now) {
  return intend(march_on(now.game(), now.view()), "Troops that are due should come on at once.");
}

std::optional<Intent> MovePlan::ride(const Appraisal& now) {
  for (const pb::GeneralMarker& general : now.view().all<pb::GeneralMarker>()) {
    if (general.side() != side_ || general.moved() || general.command() <= last_general_) continue;
    if (auto order = best_ride(now, general)) {
      return intend(
          std::move(order),
          "From there the general reaches more of his brigades: their orders cost less, and "
          "they test the better.");
    }
    last_general_ = general.command();
  }
  return std::nullopt;
}

std::optional<Intent> MovePlan::enter(const Appraisal& now) {
  return best_entry(now);
}

std::optional<Intent> MovePlan::withdraw(const Appraisal& now) {
  const std::vector<Assault>& planned = assaults(now);
  return next_brigade(now, [&](const pb::Part& brigade) -> std::optional<Intent> {
    std::optional<pb::Order> order = keep_out_of_reach(now, brigade);
    if (!order || !can_pay_for(now, planned, &brigade)) return std::nullopt;
    return intend(std::move(order), "It gets away from an attack that it could ill stand.");
  });
}

// Batteries and garrisons fire first, since they would not be marching anyway.
std::optional<Intent> MovePlan::open_fire(const Appraisal& now) {
  const std::vector<Assault>& planned = assaults(now);
  return next_brigade(now, [&](const pb::Part& brigade) -> std::optional<Intent> {
    const bool stays_put = !now.arm(brigade).may_attack ||
                           now.is_told(brigade, Directive::Kind::kFire) ||
                           now.is_held_back(brigade) ||
                           (is_inside(brigade) && now.stake_in(section_of(brigade)) > 0 &&
                            !now.is_told(brigade, Directive::Kind::kGoFor));
    const auto involves_it = [&](const Assault& assault) { return assault.involves(brigade); };
    if (!stays_put || std::ranges::any_of(planned, involves_it)) return std::nullopt;
    // B20: the assaults come first with their general's points.
    if (!is_inside(brigade) && !can_pay_for(now, planned, &brigade)) return std::nullopt;
    return fire(now, brigade);
  });
}

std::optional<Intent> MovePlan::attack(const Appraisal& now) {
  while (true) {
    const auto [assault, attack] = next_attack(now.view(), assaults(now));
    if (attack == nullptr) break;
    pb::Order order;
    *order.mutable_attack() = *attack;
    if (!now.game().check(now.view(), order)) {
      planner_.strike_out(*attack);
      assaults_ = planner_.weigh_again(now);
      continue;
    }
    const bool is_joint =
        assault->attacks.size() > 1 || !attacks_on(now.view(), attack->target()).empty();
    return intend(
        std::move(order),
        is_joint ? "It is meant as one of two attacks on {}, which must then come through both."
                 : "The odds against {} are worth the risk.",
        goal_of(now.view(), attack->target()));
  }
  posted_on_ = now.view();
  Random noise(seed_);
  postings_ = post_brigades(now, noise);
  return std::nullopt;
}

std::optional<Intent> MovePlan::form_squares(const Appraisal& now) {
  return next_brigade(now, [&](const pb::Part& brigade) {
    const Posting* posting = posting_of(brigade);
    return intend(form_square(now, brigade, posting != nullptr ? &posting->post : nullptr),
                  "Cavalry can reach the brigade, and a square is proof against it.");
  });
}

std::optional<Intent> MovePlan::march_in_groups(const Appraisal& now) {
  return next_brigade(now, [&](const pb::Part& brigade) -> std::optional<Intent> {
    const Posting* posting = posting_of(brigade);
    if (posting == nullptr) return std::nullopt;
    return intend(march_as_a_group(now, {&brigade, posting->post}, postings_),
                  "They march toward {} on one order, which saves their general's points.",
                  posting->post.goal);
  });
}

std::optional<Intent> MovePlan::march(const Appraisal& now) {
  return next_brigade(now, [&](const pb::Part& brigade) -> std::optional<Intent> {
    const Posting* posting = posting_of(brigade);
    if (posting == nullptr) return std::nullopt;
    if (now.tactics().stops_to_fire && moves_to_spare(now, brigade, posting->post) > 1 &&
        !now.is_told(brigade, Directive::Kind::kGoFor)) {
      if (auto shot = fire(now, brigade)) return shot;
    }
    return march_to_post(now, brigade, posting->post, lines_of_fire_);
  });
}

std::optional<Intent> MovePlan::fire_at_will(const Appraisal& now) {
  return next_brigade(now, [&](const pb::Part& brigade) { return fire(now, brigade); });
}

std::optional<Intent> MovePlan::make_ready(const Appraisal& now) {
  return next_brigade(now, [&](const pb::Part& brigade) -> std::optional<Intent> {
    if (auto order = find_good_ground(now, brigade))
      return intend(std::move(order), "That is better ground on which to meet the enemy.");
    if (auto order = form_to_stand(now, brigade))
      return intend(std::move(order), "That formation suits the enemy who can reach it.");
    if (now.arm(brigade).may_attack || morale_of(brigade) != pb::MORALE_FORMED ||
        now.is_held_back(brigade))
      return std::nullopt;
    return intend(site_battery(now, brigade, lines_of_fire_),
                  "The guns have nothing to fire at from where they are.");
  });
}

}  // namespace garrison::brigade
