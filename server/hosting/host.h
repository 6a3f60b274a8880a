#pragma once

#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/hosting/environment.h"
#include "server/hosting/games.h"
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
  BalanceTester& balance_tester() { return balance_tester_; }
  // Calls back at once if the match is in memory, or else when it has been loaded.
  void open(const std::string& id, Opened opened);
  [[nodiscard]] std::size_t matches_in_memory() const { return matches_.size(); }

 private:
  void load(const std::string& id);
  std::shared_ptr<Match> keep(Record record);

  Environment environment_;
  Games games_;
  BalanceTester balance_tester_{environment_};
  std::unordered_map<std::string, std::weak_ptr<Match>> matches_;
  std::unordered_map<std::string, std::vector<Opened>> loading_;
};

}  // namespace garrison::server
