#include "server/transport/network.h"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/signal_set.hpp>

#include <csignal>
#include <optional>
#include <stdexcept>

#include "server/monitoring/logging.h"
#include "server/transport/connection.h"

namespace garrison::server {
namespace {

// Out of descriptors, accepting again at once would only spin.
constexpr std::chrono::milliseconds kPauseAfterAcceptError{100};
constexpr std::chrono::minutes kTimeBetweenAcceptWarnings{1};
// Only a few scrapers ask for metrics.
constexpr int kMetricsConnections = 32;

void log_if_thrown(const std::exception_ptr& thrown) {
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const std::exception& error) {
    log_error("a connection failed: {}", error.what());
  }
}

}  // namespace

// A port and its connections.
struct Listener {
  Listener(asio::io_context& context, Listening& shared, const std::string& host,
           const std::string& port, std::string_view option) try
      : listening(shared), acceptor(context) {
    const Tcp::endpoint endpoint = *Tcp::resolver(context).resolve(host, port).begin();
    acceptor.open(endpoint.protocol());
    acceptor.set_option(Tcp::acceptor::reuse_address(true));
    acceptor.bind(endpoint);
    acceptor.listen();
    bound = acceptor.local_endpoint();
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(fmt::format("cannot listen on {} port {}: {}; choose another with {}",
                                         host, port, error.code().message(), option));
  }

  Coroutine accept() {
    Timer pause(acceptor.get_executor());
    Timer::time_point next_warning;
    while (!listening.stopping) {
      auto [error, socket] = co_await acceptor.async_accept(kAwait);
      if (listening.stopping) break;
      if (error) {
        if (Timer::clock_type::now() >= next_warning) {
          log_warning("cannot accept a connection: {}", error.message());
          next_warning = Timer::clock_type::now() + kTimeBetweenAcceptWarnings;
        }
        pause.expires_after(kPauseAfterAcceptError);
        co_await pause.async_wait(kAwait);
      } else {
        asio::co_spawn(
            acceptor.get_executor(),
            Connection::serve(std::make_shared<Connection>(std::move(socket), listening)),
            log_if_thrown);
      }
    }
  }

  void stop() {
    listening.stopping = true;
    ErrorCode ignored;
    std::ignore = acceptor.close(ignored);
  }

  Listening& listening;
  asio::basic_socket_acceptor<Tcp, Executor> acceptor;
  Tcp::endpoint bound;
};

class Network::Loop {
 public:
  Loop(const std::string& host, const std::string& port, Listening listening)
      : listening_(std::move(listening)), listener_(context_, listening_, host, port, "--listen") {}

  std::uint16_t serve_metrics(const std::string& host, const std::string& port,
                              const Website& website) {
    metrics_.website = &website;
    start(metrics_listener_.emplace(context_, metrics_, host, port, "--metrics").accept());
    return metrics_listener_->bound.port();
  }

  [[nodiscard]] const Tcp::endpoint& bound() const { return listener_.bound; }
  [[nodiscard]] const ConnectionLimiter& limiter() const { return listening_.limiter; }
  void post(Task task) { asio::post(context_, std::move(task)); }
  void start(Coroutine coroutine) { asio::co_spawn(context_, std::move(coroutine), log_if_thrown); }

  void stop() {
    listener_.stop();
    if (metrics_listener_) metrics_listener_->stop();
  }

  void stop_on_signals() {
    signals_.emplace(context_, SIGTERM, SIGINT).async_wait([this](const ErrorCode& error, int) {
      if (!error) stop();
    });
  }

  Coroutine repeat(std::chrono::milliseconds period, Task task) {
    Timer timer(context_.get_executor());
    while (true) {
      timer.expires_after(period);
      co_await timer.async_wait(kAwait);
      if (listening_.stopping) break;
      task();
    }
  }

  void run(Service& service, const Website& website, const std::function<bool()>& finished) {
    listening_.service = &service;
    listening_.website = &website;
    const auto keep_running = asio::make_work_guard(context_);
    start(listener_.accept());
    run_until([&] { return listening_.stopping && finished(); });
    for (Connection* connection : listening_.connections) connection->say_goodbye();
    for (Connection* connection : metrics_.connections) connection->say_goodbye();
    run_until([&] {
      return listening_.connections.empty() && metrics_.connections.empty() && finished();
    });
  }

 private:
  template <typename Condition>
  void run_until(const Condition& holds) {
    while (!holds()) {
      try {
        context_.run_one();
      } catch (const std::exception& error) {
        log_error("a task failed: {}", error.what());
      }
    }
  }

  Listening listening_;
  Listening metrics_{.proxies = Proxies(),
                     .limiter = ConnectionLimiter({.in_all = kMetricsConnections})};
  // One thread runs the event loop and uses its sockets. Other threads only post to it.
  asio::io_context context_{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  Listener listener_;
  std::optional<Listener> metrics_listener_;
  std::optional<asio::signal_set> signals_;
};

Network::Network(const std::string& host, const std::string& port, Timeouts timeouts,
                 Quota connections, Proxies proxies)
    : loop_(std::make_unique<Loop>(host, port,
                                   Listening{.timeouts = timeouts,
                                             .proxies = std::move(proxies),
                                             .limiter = ConnectionLimiter(connections)})) {}

Network::~Network() = default;

std::string Network::address() const {
  return loop_->bound().address().to_string();
}

std::uint16_t Network::port() const {
  return loop_->bound().port();
}

int Network::connections() const {
  return loop_->limiter().admitted();
}

std::uint64_t Network::connections_refused() const {
  return loop_->limiter().refused_ever();
}

std::uint16_t Network::serve_metrics(const std::string& host, const std::string& port,
                                     const Website& website) {
  return loop_->serve_metrics(host, port, website);
}

void Network::post(Task task) {
  loop_->post(std::move(task));
}

void Network::stop() {
  post([this] { loop_->stop(); });
}

void Network::stop_on_signals() {
  loop_->stop_on_signals();
}

void Network::every(std::chrono::milliseconds period, Task task) {
  loop_->start(loop_->repeat(period, std::move(task)));
}

void Network::run(Service& service, const Website& website, const std::function<bool()>& finished) {
  loop_->run(service, website, finished);
}

}  // namespace garrison::server
