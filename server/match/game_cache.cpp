#include "server/match/game_cache.h"

#include "base/crypto.h"
#include "rules/registry/rule_sets.h"

namespace garrison::server {

Result<std::shared_ptr<const Game>> GameCache::load(const pb::Scenario& scenario) {
  const std::string hash = sha256({scenario.SerializeAsString()});
  std::unique_lock lock(mutex_);
  if (std::shared_ptr<const Game> shared = games_[hash].lock()) return shared;
  // A large table takes a while to lay out, and others must not wait for it.
  lock.unlock();
  Result<std::shared_ptr<const Game>> game = load_game(scenario);
  lock.lock();
  if (std::shared_ptr<const Game> shared = games_[hash].lock()) return shared;
  std::erase_if(games_, [](const auto& known) { return known.second.expired(); });
  if (game) games_[hash] = *game;
  return game;
}

}  // namespace garrison::server
