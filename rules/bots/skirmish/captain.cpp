#include "rules/bots/skirmish/captain.h"

#include "rules/bots/skirmish/decisions.h"
#include "rules/bots/skirmish/shooting.h"
#include "rules/skirmish/battle.h"

namespace garrison::skirmish {
namespace {

std::optional<pb::Order> next_in_phase(const bot::Appraisal& now, pb::Phase phase) {
  if (phase == pb::PHASE_SHOOTING) return bot::next_shot(now);
  const std::vector<bot::Errand> errands = bot::plan_errands(now);
  if (phase == pb::PHASE_CHARGES) return bot::next_charge(now, errands);
  if (auto order = bot::next_at_the_doors(now)) return order;
  if (auto order = bot::next_on_a_plan(now, errands)) return order;
  return bot::next_march(now, errands);
}

}  // namespace

pb::Order Captain::choose(const Game& game, const View& view) {
  const pb::Phase phase = view.status().phase();
  if (!house_) house_ = house_rules_of<HouseRules>(view.table().scenario());
  const bot::Appraisal now(game, view, *house_);
  if (phase == pb::PHASE_DEPLOYMENT) return bot::deploy(now, random_);
  if (is_question(phase)) return bot::answer(now, random_);
  if (auto order = next_in_phase(now, phase)) return *std::move(order);
  pb::Order order;
  order.mutable_end_phase();
  return order;
}

}  // namespace garrison::skirmish
