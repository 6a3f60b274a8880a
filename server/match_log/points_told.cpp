#include "server/match_log/points_told.h"

#include <utility>

#include "base/bytes.h"
#include "rules/table/victory/standings.h"

namespace garrison::server {

std::string points_for_update(const Game& game, Role role, const pb::Update& update,
                              const Pieces& before) {
  const auto standings_on = [&](const Pieces& table) {
    return Standings(game.view(table, role), game.rules());
  };
  State table = update.has_view() ? State(update.view().pieces()) : State(game.view(before, role));
  Standings told = update.has_view() ? Standings() : standings_on(table);
  State result = table;
  result.apply(update.changed(), update.removed());

  std::string fields;
  const auto tell = [&](const Pieces& now) {
    Standings standings = standings_on(now);
    append_message(fields, pb::Update::kPointsFieldNumber, standings.since(told));
    told = std::move(standings);
  };
  for (const pb::Update::Step& step : update.steps()) {
    table.apply(step, result);
    tell(table);
  }
  tell(result);
  return fields;
}

}  // namespace garrison::server
