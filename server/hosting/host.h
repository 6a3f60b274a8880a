#pragma once

#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/hosting/doorkeeper.h"
#include "server/hosting/environment.h"
#include "server/hosting/games.h"
#include "server/hosting/sideline.h"
#include "server/transport/service.h"
#include "server/workshop/balance_tester.h"

namespace garrison::server {

class Match;
struct Record;

// Hosts every match of one store. It knows frames, but no sockets, and must outlive its
// conversations and the store's callbacks.
class Host final : public Service {
 public:
  using Opened = std::function<void(const Result<std::shared_ptr<Match>>&)>;

  explicit Host(Environment environment) : environment_(std::move(environment)) {}

  std::shared_ptr<Conversation> converse(Peer& peer) override;

  Environment& environment() { return environment_; }
  Games& games() { return games_; }
  Doorkeeper& doorkeeper() { return doorkeeper_; }
  Sideline& sideline() { return sideline_; }
  BalanceTester& balance_tester() { return balance_tester_; }
  // Calls back at once if the match is in memory, or else when it has been loaded.
  void open(const std::string& id, Opened opened);
  [[nodiscard]] std::size_t matches_in_memory() const { return matches_.size(); }
  [[nodiscard]] bool is_in_use(const std::string& id) const {
    return matches_.contains(id) || loading_.contains(id);
  }
  // Takes a match out of the store, and then sends away whoever is connected to it.
  void erase(const persistence::Write& erasure, const std::function<void(const Result<>&)>& done);

 private:
  [[nodiscard]] std::shared_ptr<Match> in_memory(const std::string& id) const;
  void load(const std::string& id);
  std::shared_ptr<Match> keep(Record record);

  Environment environment_;
  Games games_;
  BalanceTester balance_tester_{environment_};
  std::unordered_map<std::string, std::weak_ptr<Match>> matches_;
  // Those who wait for a match to be loaded or erased.
  std::unordered_map<std::string, std::vector<Opened>> loading_;
  Doorkeeper doorkeeper_{environment_};
  // After `matches_`, for it may be the last to hold one.
  Sideline sideline_{environment_};
};

}  // namespace garrison::server
