#include "rules/game/game.h"

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "base/result.h"
#include "rules/game/invariants.h"
#include "rules/table/deployment/deployment.h"
#include "rules/table/deployment/suggestion.h"
#include "rules/table/teams/command_of_orders.h"
#include "rules/table/victory/victory.h"

namespace garrison {
namespace {

Refused not_awaited(const View& view) {
  return refuse(pb::Refusal::CODE_OUT_OF_TURN, "it is not your turn: {}", view.status().prompt());
}

Result<> check_player_in_play(const View& view) {
  if (!side_of(view.role())) return refuse(pb::Refusal::CODE_FORBIDDEN, "only players give orders");
  if (view.is_over()) return refuse(pb::Refusal::CODE_MATCH_OVER, "the match is over");
  return {};
}

Result<> offer_deployment(const Game& game, const View& view, Random& random,
                          pb::Options& options) {
  auto suggestion = suggest_deployment(view, game.rules(), game.access(), random);
  if (!suggestion) return refuse("T8", "no suggestion fits your zone; place the roster yourself");
  *add_option(options, "Deploy as suggested").mutable_deploy() = std::move(*suggestion);
  return {};
}

Result<> offer(const Game& game, const View& view, PartId part, Random& random,
               pb::Options& options) {
  const RuleSet& rules = game.rules();
  GARRISON_TRY(check_player_in_play(view));
  if (view.status().phase() == pb::PHASE_DEPLOYMENT) {
    if (part != PartId::kNone) return refuse("T8", "both sides must deploy first");
    return offer_deployment(game, view, random, options);
  }
  if (!view.awaits(view.side())) return not_awaited(view);
  if (part == PartId::kNone) {
    rules.offer(view, random, options);
    keep_commanded(view, rules, options);
    return {};
  }
  const Result<const pb::Part*> own = view.own_part(raw(part));
  GARRISON_TRY(own);
  GARRISON_TRY(check_commands_one_of(view, {unit_of(**own)}));
  rules.offer(view, **own, random, options);
  return {};
}

bool has_legal_option(const Game& game, const View& view) {
  Random random(0);
  const pb::Options options = game.options(view, PartId::kNone, random);
  return std::ranges::any_of(options.options(), [&](const pb::Option& option) {
    return game.check(view, option.order()).has_value();
  });
}

}  // namespace

Game::Game(const pb::Scenario& scenario, const RuleSetEntry& rule_set)
    : rule_set_(rule_set),
      layout_(scenario),
      briefings_{scenario.red().briefing(), scenario.blue().briefing()},
      timetables_{scenario.red().timetable(), scenario.blue().timetable()},
      rules_(rule_set.make_rules(layout_)) {}

Game::~Game() = default;

const Access& Game::access() const {
  std::call_once(access_made_, [this] { access_ = std::make_unique<Access>(layout_, *rules_); });
  return *access_;
}

State Game::opening() const {
  SeededDice unused(0);
  Resolution resolution(layout_, {}, unused);
  await_deployment(resolution, kSides);
  for (const Side side : kSides) {
    auto& briefing = resolution.edit<pb::Briefing>(side);
    briefing.set_side(side);
    briefing.set_text(briefings_[side]);
    resolution.set_secrecy<pb::Briefing>(side, side);
    if (timetables_[side].side() != side) continue;
    resolution.edit<pb::Timetable>(side) = timetables_[side];
    resolution.set_secrecy<pb::Timetable>(side, side);
  }
  return std::move(resolution).finish().state;
}

Judgement Game::judge(const View& view, const pb::Order& order) const {
  GARRISON_TRY(check_player_in_play(view));
  if (order.kind_case() == pb::Order::KIND_NOT_SET) {
    return refuse(pb::Refusal::CODE_MALFORMED, "the order is empty, or of a kind unknown here");
  }
  if (order.has_concede()) return judge_concession(view, *rules_);
  if (view.status().phase() == pb::PHASE_DEPLOYMENT) {
    if (order.has_deploy()) return judge_deployment(view, *rules_, order.deploy());
    return refusal(pb::Refusal::CODE_OUT_OF_TURN, "T8", "both sides must deploy first");
  }
  if (order.has_deploy()) return refusal(pb::Refusal::CODE_OUT_OF_TURN, "T8", "deployment is over");
  if (!view.awaits(view.side())) return not_awaited(view);
  GARRISON_TRY(check_commands(view, *rules_, order));
  return rules_->judge(view, order);
}

Result<Step> Game::play(const State& state, Side side, const pb::Order& order, Dice& dice) const {
  Judgement action = judge(view(state, role_of(side)), order);
  GARRISON_TRY(action);
  Resolution resolution(layout_, state, dice);
  (*action)->resolve(resolution);
  return std::move(resolution).finish();
}

Result<Step> Game::play_silently(State&& state, const View& view, const pb::Order& order,
                                 Dice& dice) const {
  Judgement action = judge(view, order);
  GARRISON_TRY(action);
  Resolution resolution(layout_, std::move(state), dice, Narration::kSilent);
  (*action)->resolve(resolution);
  return std::move(resolution).finish();
}

Result<> Game::check(const View& view, const pb::Order& order) const {
  GARRISON_TRY(judge(view, order));
  return {};
}

pb::Preview Game::preview(const View& view, const pb::Order& order) const {
  pb::Preview preview;
  if (const Judgement action = judge(view, order)) {
    (*action)->preview(view, preview);
  } else {
    *preview.mutable_refusal() = action.error();
  }
  return preview;
}

pb::Options Game::options(const View& view, PartId part, Random& random) const {
  pb::Options options;
  options.set_part(raw(part));
  if (const Result<> offered = offer(*this, view, part, random, options); !offered) {
    *options.mutable_refusal() = offered.error();
  }
  return options;
}

std::vector<std::string> Game::broken_invariants(const State& state) const {
  const View truth = view(state, pb::ROLE_UMPIRE);
  std::vector<std::string> broken;
  check_table_invariants(truth, broken);
  rules_->check_invariants(truth, broken);
  return broken;
}

Result<> Game::check_playable(const State& state) const {
  constexpr auto kUnplayable = pb::Refusal::CODE_ILLEGAL;
  try {
    if (const auto broken = broken_invariants(state); !broken.empty()) {
      return refuse(kUnplayable, "{}", broken.front());
    }
    // Players can deploy by hand, so a deployment needs no suggestion.
    if (state.status().phase() == pb::PHASE_DEPLOYMENT) return {};
    for (const Side side : kSides) {
      if (state.awaits(side) && !has_legal_option(*this, view(state, role_of(side)))) {
        return refuse(kUnplayable, "{} are awaited, but have no order to give", layout_.name(side));
      }
    }
    return {};
  } catch (const std::logic_error& error) {
    // The rules throw at a position that lacks something which they rely on.
    return refuse(kUnplayable, "{}", error.what());
  }
}

}  // namespace garrison
