#include "rules/search/strong_bot.h"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "rules/bots/hiding.h"
#include "rules/search/directives.h"
#include "rules/search/order_search.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison {
namespace {

constexpr std::size_t kMostDeployments = 24;
constexpr std::int64_t kShareOfEffortForDeploying = 4;
constexpr std::size_t kMostAnswers = 3;
constexpr std::int64_t kShareOfEffortForAnAnswer = 6;

// One for each arrangement. They differ in their places, unless too few do.
std::vector<pb::Order> that_hide_differently(const std::vector<pb::Order>& deployments) {
  std::vector<pb::Order> kept;
  Arrangements arrangements;
  for (const Detail detail : kDetails) {
    for (const pb::Order& order : deployments) {
      if (arrangements.keep(order.deploy().placements(), detail)) kept.push_back(order);
    }
    if (std::ssize(kept) >= kWaysToHide) break;
  }
  return kept;
}

}  // namespace

Intent StrongBot::decide(const Game& game, const View& view) {
  if (!smart_) {
    smart_ = game.rule_set().make_smart_bot(game.layout(), seed_);
    look_ahead_ = std::make_unique<LookAhead>(game);
    search_ = std::make_unique<TacticsSearch>(Course{view.side(), smart_->best_leanings(), seed_});
  }
  const pb::Status& status = view.status();
  try {
    if (status.phase() == pb::PHASE_DEPLOYMENT) return deploy(game, view);
    if (!game.rules().units_asked(view).empty() || status.side() != view.side())
      return answer(game, view);
    // After a take-back, the same go is to be played again.
    const std::pair now{status.turn(), status.phase()};
    const bool is_again = now < last_ordered_ || (now == last_ordered_ && has_ended_phase_);
    const bool is_new = std::exchange(last_ordered_, now).first != now.first;
    if (is_again) plan_.reset();
    if (is_new || is_again) plan_go(game, view);
  } catch (const std::logic_error&) {
    // A drawn world may lack something that the rules rely on. The smart bot needs no world.
    smart_->restart(seed_, smart_->best_leanings());
    ++failed_searches_;
  }
  Intent intent = smart_->decide(game, view);
  has_ended_phase_ = intent.order.has_end_phase();
  return intent;
}

void StrongBot::plan_go(const Game& game, const View& view) {
  if (!plan_ || plan_->turn != view.status().turn()) {
    Trials trials(game, view, *look_ahead_, effort_, random_);
    search_->search(view, directives_to_try(game, view, *look_ahead_), trials, random_);
    plan_ = search_->best().tactics;
  }
  smart_->restart(seed_, *plan_);
}

Intent StrongBot::deploy(const Game& game, const View& view) {
  // Deploying is work too, so a large table gets fewer to choose from.
  const std::int64_t last_work = look_ahead_->work() + effort_ / kShareOfEffortForDeploying;
  std::vector<pb::Order> orders{look_ahead_->usual_order(view, random_.next())};
  while (orders.size() < kMostDeployments && look_ahead_->work() < last_work)
    orders.push_back(look_ahead_->usual_order(view, random_.next()));
  // To take the best every time would give the secret away.
  const bool hides = std::ranges::any_of(orders, [](const pb::Order& order) {
    return !arrangement_of(order.deploy().placements(), Detail::kPlaces).empty();
  });
  if (hides) orders = that_hide_differently(orders);
  Trials trials(game, view, *look_ahead_, effort_ - effort_ / kShareOfEffortForDeploying, random_);
  const std::vector<std::size_t> best =
      best_orders(orders, hides ? kWaysToHide : 1, search_->best(), trials);
  return {
      orders[random_.pick(best)],
      {hides ? "It is one of several deployments that do about as well. The enemy cannot plan for "
               "them all, so it pays to vary."
             : "Of several line-ups that were played ahead, this one did best."}};
}

Intent StrongBot::answer(const Game& game, const View& view) {
  const pb::Order usual = smart_->choose(game, view);
  std::vector<pb::Order> orders{usual};
  const pb::Options options = game.options(view, PartId::kNone, random_);
  for (const pb::Option& option : options.options()) {
    if (orders.size() < kMostAnswers &&
        option.order().SerializeAsString() != usual.SerializeAsString())
      orders.push_back(option.order());
  }
  Trials trials(game, view, *look_ahead_, effort_ / kShareOfEffortForAnAnswer, random_);
  const std::size_t best = best_orders(orders, 1, search_->best(), trials).front();
  return {orders[best], smart_->purpose_of_answer(view, orders[best])};
}

}  // namespace garrison
