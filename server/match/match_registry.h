#pragma once

#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/environment/environment.h"
#include "server/jobs/background_jobs.h"
#include "server/match/game_cache.h"
#include "server/match/match.h"

namespace garrison::server {

// The matches in memory. One is loaded when it is first asked for, and leaves when nothing holds
// it.
class MatchRegistry {
 public:
  using Opened = std::function<void(const Result<std::shared_ptr<Match>>&)>;

  explicit MatchRegistry(Environment& environment) : environment_(environment) {}

  Environment& environment() { return environment_; }
  GameCache& games() { return games_; }
  BackgroundJobs& background_jobs() { return background_jobs_; }

  // Calls back at once if the match is in memory, or else when it has been loaded.
  void open(const std::string& id, Opened opened);
  // Takes a match out of the store, and then sends away whoever is connected to it.
  void erase(const persistence::Write& erasure, const std::function<void(const Result<>&)>& done);

  [[nodiscard]] std::size_t matches_in_memory() const { return matches_.size(); }
  [[nodiscard]] std::vector<std::shared_ptr<Match>> all_in_memory() const;
  [[nodiscard]] bool is_in_use(const std::string& id) const {
    return matches_.contains(id) || loading_.contains(id);
  }

 private:
  [[nodiscard]] std::shared_ptr<Match> in_memory(const std::string& id) const;
  void load(const std::string& id);
  void upgrade(const std::string& id, PendingChange change);
  void finish_loading(const std::string& id, const Result<std::shared_ptr<Match>>& match);
  std::shared_ptr<Match> keep(LoadedMatch loaded);

  Environment& environment_;
  GameCache games_;
  std::unordered_map<std::string, std::weak_ptr<Match>> matches_;
  // The callbacks that wait for a match to be loaded or erased.
  std::unordered_map<std::string, std::vector<Opened>> loading_;
  // Declared after `matches_`, since a job may be the last holder of a match.
  BackgroundJobs background_jobs_{environment_};
};

}  // namespace garrison::server
