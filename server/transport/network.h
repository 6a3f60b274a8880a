#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "proto/limits.h"
#include "server/transport/addresses.h"
#include "server/transport/service.h"
#include "server/transport/website.h"

namespace garrison::server {

struct Timeouts {
  std::chrono::milliseconds hello = limits::kTimeToHello;
  // How long a silent connection is kept. A ping goes out half-way.
  std::chrono::milliseconds silence = limits::kSilenceBeforeDrop;
  std::chrono::milliseconds goodbye = limits::kTimeToClose;
};

// The listening sockets, their connections and the thread's event loop. Asio and Beast are known
// only behind this class.
class Network {
 public:
  using Task = std::function<void()>;

  // Starts listening. Throws std::runtime_error if it cannot.
  Network(const std::string& host, const std::string& port, Timeouts timeouts, Quota connections,
          Proxies proxies);
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;
  ~Network();

  // As bound: "0.0.0.0" and 8080.
  [[nodiscard]] std::string address() const;
  [[nodiscard]] std::uint16_t port() const;
  [[nodiscard]] int connections() const;
  [[nodiscard]] std::uint64_t connections_refused() const;

  // Serves the metrics at an address of their own, from `run` on. Returns the port, and throws as
  // the constructor does.
  std::uint16_t serve_metrics(const std::string& host, const std::string& port,
                              const Website& website);

  // `post` and `stop` may be called from any thread.
  void post(Task task);
  void stop();

  void stop_on_signals();
  // Runs the task once in each period, until `stop`.
  void every(std::chrono::milliseconds period, Task task);

  // Serves until `stop`. Then it takes no more connections or frames, carries on until `finished`
  // holds, and closes the connections. No conversation outlives the call.
  void run(Service& service, const Website& website, const std::function<bool()>& finished);

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace garrison::server
