#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <string_view>

#include "rules/table/dice/random.h"
#include "server/lobby/create_match.h"
#include "server/match_log/log_state.h"
#include "server/restoring/restoring.h"
#include "server/session/match_service.h"
#include "tests/persistence/support/scratch.h"
#include "tests/server/support/manual_store.h"

namespace garrison::server {

class Client;

// A server without sockets or threads. Time stands still until the test moves it, and every id,
// secret and die comes from the seed, so two harnesses with one seed send the same bytes.
class Harness {
 public:
  explicit Harness(std::uint64_t seed = 1);
  Harness(const Harness&) = delete;
  Harness& operator=(const Harness&) = delete;
  ~Harness();

  // Does one piece of waiting work, if there is any.
  bool work();
  // Does all of it.
  void settle();
  // Kills the server, with its connections and whatever it was doing, and starts it again.
  void restart(std::int64_t down_ms = 0);
  // The same, with the backup restored meanwhile.
  RestoredStore restore(const std::filesystem::path& backup);
  void pass_time(std::int64_t ms);
  // Passes time, and then does what a real server does once a second.
  void tick(std::int64_t ms = 1000);

  // Every post so far, across restarts. They go to services that exist only in the test.
  std::vector<Post> posts;
  // What the services answer. With nothing, the answer never comes.
  std::function<std::optional<PostAnswer>(const Post&)> services = [](const Post&) {
    return PostAnswer{.status = 200};
  };
  // These two take effect at the next restart.
  bool notifications_off = false;
  std::filesystem::path scenario_folder;
  // While they are held, bots, hints, reviews and balance tests make no progress.
  void hold_bots(bool held) { bots_held_ = held; }
  // The same for costly matches, scenario files and imports.
  void hold_background_jobs(bool held) { background_held_ = held; }

  pb::MatchCreated create(const NewMatch& match);

  MatchService& service() { return service_.value(); }
  ManualStore& store() { return store_.value(); }
  [[nodiscard]] std::filesystem::path file() const { return scratch_ / "garrison.db"; }
  // What is on disk.
  [[nodiscard]] LogState log_state(const std::string& match);
  [[nodiscard]] pb::Secrets secrets(const std::string& match);
  // As it would be exported. Throws for a match in play.
  [[nodiscard]] std::string match_file(const std::string& match) const;

 private:
  friend class Client;

  bool run_slow_job();
  void start();
  void stop();

  Scratch scratch_;
  Random random_;
  Moment now_;
  std::optional<ManualStore> store_;
  std::deque<persistence::Task> posted_;
  std::deque<SlowJob> bot_jobs_;
  std::deque<SlowJob> background_jobs_;
  bool bots_held_ = false;
  bool background_held_ = false;
  std::optional<MatchService> service_;
  std::set<Client*> clients_;
};

// A match of a stock scenario, or of a TOML file's text. Throws if there is none such.
NewMatch stock_match(std::string_view name);
NewMatch match_from(std::string_view file);

}  // namespace garrison::server
