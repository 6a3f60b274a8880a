#include "rules/teams/joint_deployment.h"

#include "rules/table/deployment/partial_deployment.h"
#include "rules/table/deployment/suggestion.h"

namespace garrison {
namespace {

pb::Deploy others_placements(const View& view, const pb::Team& team) {
  pb::Deploy others;
  for (const pb::Placement& placement : team.placements()) {
    if (!view.commands(UnitId{placement.unit()})) *others.add_placements() = placement;
  }
  return others;
}

}  // namespace

Result<Placed> with_own_placements(const Game& game, const View& view, const pb::Team& team,
                                   const pb::Deploy& order) {
  pb::Deploy merged = others_placements(view, team);
  for (const pb::Placement& placement : order.placements()) {
    if (view.commands(UnitId{placement.unit()})) *merged.add_placements() = placement;
  }
  PartialDeployment so_far(view, game.rules());
  GARRISON_TRY(so_far.add_all(merged));
  for (const pb::Unit& unit : view.layout().scenario().units()) {
    if (unit.side() == view.side() && view.commands(id_of(unit)) &&
        so_far.models_left(id_of(unit)) > 0)
      return refuse("T8", "all your troops must be deployed, and {} is not all placed",
                    unit.name());
  }
  return Placed{.placements = std::move(merged), .parts = so_far.placed()};
}

Result<pb::Deploy> completed_deployment(const Game& game, const View& view, const pb::Deploy& given,
                                        Random& random) {
  std::optional<pb::Deploy> whole =
      suggest_deployment(view, game.rules(), game.access(), random, given);
  if (whole) return *std::move(whole);
  return refuse(
      "T8",
      "the troops placed so far leave no room for the rest; the commander can deploy them all");
}

Result<pb::Deploy> suggest_among_team(const Game& game, const View& view, const pb::Team& team,
                                      Random& random) {
  return completed_deployment(game, view, others_placements(view, team), random);
}

}  // namespace garrison
