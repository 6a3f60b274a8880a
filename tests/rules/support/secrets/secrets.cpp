#include "tests/rules/support/secrets/secrets.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <stdexcept>

#include "tests/rules/support/secrets/rule_set_secrets.h"
#include "tests/rules/support/secrets/timetable_secrets.h"

namespace garrison {
namespace {

const RuleSetSecrets& secrets_of(const Game& game) {
  static const std::map<std::string, const RuleSetSecrets*> by_rules{
      {"brigade", &brigade::secrets()},
      {"skirmish", &skirmish::secrets()},
  };
  return *by_rules.at(game.layout().scenario().rules());
}

pb::Order suggested_deployment(const Game& game, const View& view, Random& random) {
  return game.options(view, PartId::kNone, random).options(0).order();
}

// T8: before the battle, the secret is the whole deployment.
State redeployed(const Game& game, const State& state, Side side, Random& random) {
  SeededDice dice(0);
  const pb::Order order = suggested_deployment(game, game.view(state, role_of(side)), random);
  return game.play(state, side, order, dice).value().state;
}

std::string shown_by_event(const Game& game, const Telling& telling, std::size_t index) {
  if (index >= telling.events.size()) return "";
  if (telling.events[index].has_arrived()) return shown_by_arrival(telling, index);
  if (!telling.events[index].has_deployed()) return secrets_of(game).shown_by_event(telling, index);
  // T8: the troops in the open appear.
  std::string troops = secrets_of(game).shown_by_event(telling, index);
  for (const pb::Part& part : telling.after.parts()) {
    if (!is_inside(part) && !telling.after.is_hidden(part)) troops += part.SerializeAsString();
  }
  return troops;
}

}  // namespace

State with_other_secrets(const Game& game, State state, Role viewer, Random& random) {
  for (const Side side : kSides) {
    if (may_know(viewer, side)) continue;
    const bool deployed = state.status().phase() == pb::PHASE_DEPLOYMENT && !state.awaits(side);
    if (deployed && random.chance(50)) state = redeployed(game, state, side, random);
    SeededDice dice(0);
    Resolution resolution(game.layout(), state, dice);
    resolution.edit<pb::Briefing>(side).set_text(fmt::format("Orders {}.", random.next()));
    redraw_timetable(resolution, side, random);
    secrets_of(game).redraw(resolution, side, random);
    state = std::move(resolution).finish().state;
  }
  if (const std::vector<std::string> broken = game.broken_invariants(state); !broken.empty()) {
    throw std::logic_error(fmt::format("the redrawn state is wrong: {}", fmt::join(broken, "; ")));
  }
  return state;
}

pb::Order with_other_secrets(const Game& game, const View& view, const pb::Order& order,
                             Random& random) {
  if (order.has_deploy() && random.chance(50)) return suggested_deployment(game, view, random);
  pb::Order other = order;
  secrets_of(game).redraw(other, random);
  return other;
}

std::optional<std::size_t> difference_shown_at(const Game& game, const Telling& one,
                                               const Telling& other) {
  if (secrets_of(game).shown_by_order(one) != secrets_of(game).shown_by_order(other)) return 0;
  for (std::size_t index = 0;; ++index) {
    if (shown_by_event(game, one, index) != shown_by_event(game, other, index)) return index;
    if (index >= one.events.size() || index >= other.events.size()) return std::nullopt;
    // H8 shows everything, but no secret may decide when.
    if (one.events[index].has_ended() && other.events[index].has_ended()) return index;
    if (one.events[index].SerializeAsString() != other.events[index].SerializeAsString()) {
      return std::nullopt;
    }
  }
}

}  // namespace garrison
