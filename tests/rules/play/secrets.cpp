#include "tests/rules/play/secrets.h"

#include <map>

#include "tests/rules/support/fixture.h"

namespace garrison {
namespace {

struct Secrets {
  void (*redraw)(Resolution&, Side, Random&);
  bool (*reveals)(const Position&, const pb::Event&);
};

Secrets secrets_of(const Game& game) {
  const std::map<std::string, Secrets> by_rules{
      {"brigade", {brigade::redraw_secrets, brigade::reveals}},
      {"skirmish", {skirmish::redraw_secrets, skirmish::reveals}},
  };
  return by_rules.at(game.layout().scenario().rules());
}

// T8: before the battle, the secret is the whole deployment.
State redeployed(const Game& game, State state, Side side, Random& random) {
  if (state.awaits(side)) return state;
  SeededDice dice(0);
  const pb::Options options = game.options(game.view(state, role_of(side)), PartId::kNone, random);
  return game.play(state, side, options.options(0).order(), dice).value().state;
}

}  // namespace

State with_other_secrets(const Game& game, State state, Role viewer, Random& random) {
  const bool deploying = state.status().phase() == pb::PHASE_DEPLOYMENT;
  for (const Side side : kSides) {
    if (may_know(viewer, side)) continue;
    if (deploying) state = redeployed(game, state, side, random);
    SeededDice dice(0);
    Resolution resolution(game.layout(), state, dice);
    resolution.edit<pb::Briefing>(side).set_text("Other orders.");
    if (!deploying) secrets_of(game).redraw(resolution, side, random);
    state = std::move(resolution).finish().state;
  }
  EXPECT_THAT(game.broken_invariants(state), testing::IsEmpty());
  return state;
}

bool reveals(const Game& game, const State& start, const pb::Event& event) {
  return secrets_of(game).reveals(game.view(start, pb::ROLE_UMPIRE), event);
}

}  // namespace garrison
