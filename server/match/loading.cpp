#include "server/match/loading.h"

#include "server/match_log/seeds.h"

namespace garrison::server {

LoadedMatch load_match(const MatchLog& log, GameCache& games) {
  const pb::Header header = log.header();
  LoadedMatch loaded{.log_state = log.add_up(), .secrets = log.secrets()};
  if (!log.finished() && !seeds_fit(loaded.secrets, header, loaded.log_state.info())) {
    throw DamagedLog("its dice seed does not match the commitment");
  }
  loaded.game = games.load(header.scenario()).value();
  return loaded;
}

}  // namespace garrison::server
