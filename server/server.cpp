#include "server/server.h"

#include <chrono>
#include <optional>
#include <stdexcept>

#include "persistence/threaded_store.h"
#include "server/crypto.h"
#include "server/hosting/host.h"
#include "server/logging.h"
#include "server/reach.h"

namespace garrison::server {
namespace {

// After a crash, a side's clock gets back at most this much. The write also shows when a disk that
// was full has room again.
constexpr std::chrono::seconds kUptimeSavedEvery{5};

template <typename Duration>
std::int64_t in_milliseconds(Duration duration) {
  return std::chrono::duration_cast<std::chrono::milliseconds>(duration).count();
}

Url listening_address(const std::string& listen) {
  const Result<Url> url = parse_url(listen);
  if (!url || !url->path.empty() || !listen.ends_with(":" + url->port)) {
    throw std::invalid_argument("--listen takes HOST:PORT, such as 0.0.0.0:8080" +
                                (url ? "" : ": " + url.error().text()));
  }
  return *url;
}

std::optional<Url> public_address(const std::string& public_url) {
  if (public_url.empty()) return std::nullopt;
  const Result<Url> url = parse_url(public_url);
  if (!url) throw std::invalid_argument("--public-url: " + url.error().text());
  if (public_url.find("://") == std::string::npos) {
    throw std::invalid_argument("--public-url must begin with http:// or https://");
  }
  return *url;
}

}  // namespace

// Settings are checked before the port is taken, and the port is taken before a file is made.
struct Server::Parts {
  explicit Parts(const Config& config)
      : given_url(public_address(config.public_url)),
        asked(listening_address(config.listen)),
        network(asked.host, asked.port, config.timeouts),
        bound{.host = network.address(), .port = std::to_string(network.port())},
        reach(given_url ? Reach{*given_url, is_loopback(given_url->host)}
                        : reach_of(bound, network_interfaces())),
        store(config.database, poster()),
        host({.store = store,
              .now = [this] { return now(); },
              .random_bytes = random_bytes,
              .post = poster(),
              .think = [this](Thought thought) { thinker.think(std::move(thought)); },
              .think_when_idle = [this](Thought thought) { idler.think(std::move(thought)); },
              .public_url = to_text(reach.url),
              .this_machine_only = reach.this_machine_only,
              .messages_per_second = config.messages_per_second}),
        website({.files = config.web_files,
                 .public_origin = to_text(Url{reach.url.secure, reach.url.host, reach.url.port}),
                 .public_path = reach.url.path,
                 .is_healthy = [this] { return !store.fault(); }}) {}

  std::function<void(persistence::Task)> poster() {
    return [this](persistence::Task task) { network.post(std::move(task)); };
  }

  [[nodiscard]] Moment now() const {
    return {
        .time_ms = in_milliseconds(std::chrono::system_clock::now().time_since_epoch()),
        .uptime_ms = store.uptime_ms() + in_milliseconds(std::chrono::steady_clock::now() - began)};
  }

  void save_uptime() {
    store.write({.uptime_ms = now().uptime_ms}, [](const persistence::WriteFailure& failure) {
      if (failure) log_error("the store cannot be written to: {}", *failure);
    });
  }

  std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
  std::optional<Url> given_url;
  Url asked;
  Network network;
  Url bound;
  Reach reach;
  persistence::ThreadedStore store;
  Host host;
  Website website;
  // Last, so that they stop while all that their thoughts use is still there.
  Thinker thinker{Thinker::Priority::kNormal};
  Thinker idler{Thinker::Priority::kLowest};
};

Server::Server(const Config& config) : parts_(std::make_unique<Parts>(config)) {}

Server::~Server() = default;

std::string Server::local_url() const {
  return to_text(parts_->bound);
}

std::string Server::public_url() const {
  return to_text(parts_->reach.url);
}

bool Server::this_machine_only() const {
  return parts_->reach.this_machine_only;
}

std::uint16_t Server::port() const {
  return parts_->network.port();
}

void Server::stop_on_signals() {
  parts_->network.stop_on_signals();
}

void Server::run() {
  parts_->network.every(kUptimeSavedEvery, [this] { parts_->save_uptime(); });
  parts_->network.run(parts_->host, parts_->website, [this] { return parts_->store.idle(); });
  parts_->save_uptime();
  log_info("stopped");
}

void Server::stop() {
  parts_->network.stop();
}

}  // namespace garrison::server
