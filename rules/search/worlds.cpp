#include "rules/search/worlds.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "rules/bots/rough_measures.h"
#include "rules/table/deployment/deployment.h"
#include "rules/table/state/deployment_places.h"

namespace garrison {
namespace {

constexpr int kTriesAtAWorld = 4;
constexpr int kMostTurnsToArrive = 3;

bool has_a_section(const Layout& layout, const pb::Unit& unit) {
  return std::ranges::any_of(layout.scenario().sections(), [&](const pb::Section& section) {
    return may_deploy_in(layout.scenario(), unit, id_of(section));
  });
}

// Before the battle, whether it has nowhere to deploy.
bool is_off_the_table(const Position& world, const pb::Unit& unit) {
  if (world.status().turn() > 0) return is_unseen(world, unit);
  return deployment_ground_for(world.layout().scenario(), unit).empty() &&
         !has_a_section(world.layout(), unit);
}

// T17: whoever is nowhere on the table is taken to be coming soon, from the side's home edge.
void send_the_rest_later(Resolution& world, Side side, Random& random) {
  const Layout& layout = world.layout();
  const pb::Edge home = layout.army(side).home();
  const EdgeLine edge = layout.line_of(home);
  for (const pb::Unit& unit : layout.scenario().units()) {
    if (unit.side() != side || !is_off_the_table(world, unit)) continue;
    auto& timetable = world.edit<pb::Timetable>(side);
    timetable.set_side(side);
    world.set_secrecy<pb::Timetable>(side, side);
    pb::Reinforcement& arrival = *timetable.add_reinforcements();
    arrival.add_units(unit.id());
    arrival.add_to_come(unit.id());
    arrival.set_turn(world.status().turn() + random.between(1, kMostTurnsToArrive));
    arrival.set_edge(home);
    *arrival.mutable_entry() = to_message(edge.strip(edge.whole(), inches(1)));
  }
}

}  // namespace

std::optional<State> draw_world(const Game& game, const View& view, Random& random) {
  const Side enemy = enemy_of(view.side());
  for (int tried = 0; tried < kTriesAtAWorld; ++tried) {
    SeededDice unused(0);
    Resolution world(game.layout(), State(static_cast<const Pieces&>(view)), unused,
                     Narration::kSilent);
    if (view.status().phase() == pb::PHASE_DEPLOYMENT) {
      await_deployment(world, kSides);
    } else {
      game.rule_set().hide_unseen(world, game.rules(), enemy, random);
    }
    send_the_rest_later(world, enemy, random);
    State state = std::move(world).finish().state;
    if (game.broken_invariants(state).empty()) return state;
  }
  return std::nullopt;
}

}  // namespace garrison
