#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "rules/game/game.h"

namespace garrison::server {

// Gives matches with the same scenario the same Game. Any thread may use it.
class GameCache {
 public:
  Result<std::shared_ptr<const Game>> load(const pb::Scenario& scenario);

 private:
  std::mutex mutex_;
  // The games in use, by the hash of their scenario.
  std::map<std::string, std::weak_ptr<const Game>> games_;
};

}  // namespace garrison::server
