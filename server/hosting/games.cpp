#include "server/hosting/games.h"

#include "persistence/seal.h"

namespace garrison::server {

Result<std::shared_ptr<const Game>> Games::load(const pb::Scenario& scenario) {
  const std::string hash = persistence::sha256({scenario.SerializeAsString()});
  std::unique_lock lock(mutex_);
  if (std::shared_ptr<const Game> shared = games_[hash].lock()) return shared;
  // A large table takes a while to lay out, and others must not wait for it.
  lock.unlock();
  Result<std::shared_ptr<const Game>> game = Game::load(scenario);
  lock.lock();
  if (std::shared_ptr<const Game> shared = games_[hash].lock()) return shared;
  std::erase_if(games_, [](const auto& known) { return known.second.expired(); });
  if (game) games_[hash] = *game;
  return game;
}

}  // namespace garrison::server
