#include "server/transport/network.h"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/signal_set.hpp>

#include <csignal>
#include <optional>
#include <stdexcept>

#include "server/logging.h"
#include "server/transport/connection.h"

namespace garrison::server {
namespace {

// Out of descriptors, accepting again at once would only spin.
constexpr std::chrono::milliseconds kPauseAfterAcceptError{100};

void log_if_thrown(const std::exception_ptr& thrown) {
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const std::exception& error) {
    log_error("a connection failed: {}", error.what());
  }
}

}  // namespace

class Network::Loop {
 public:
  Loop(const std::string& host, const std::string& port, Timeouts timeouts) {
    listening_.timeouts = timeouts;
    const Tcp::endpoint endpoint = *Tcp::resolver(context_).resolve(host, port).begin();
    acceptor_.open(endpoint.protocol());
    acceptor_.set_option(Tcp::acceptor::reuse_address(true));
    acceptor_.bind(endpoint);
    acceptor_.listen();
    bound_ = acceptor_.local_endpoint();
  }

  [[nodiscard]] const Tcp::endpoint& bound() const { return bound_; }
  void post(Task task) { asio::post(context_, std::move(task)); }
  void start(Coroutine coroutine) { asio::co_spawn(context_, std::move(coroutine), log_if_thrown); }

  void stop() {
    listening_.stopping = true;
    ErrorCode ignored;
    std::ignore = acceptor_.close(ignored);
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
    start(accept());
    run_until([&] { return listening_.stopping && finished(); });
    for (Connection* connection : listening_.connections) connection->say_goodbye();
    run_until([&] { return listening_.connections.empty() && finished(); });
  }

 private:
  Coroutine accept() {
    Timer pause(context_.get_executor());
    while (!listening_.stopping) {
      auto [error, socket] = co_await acceptor_.async_accept(kAwait);
      if (listening_.stopping) break;
      if (error) {
        log_warning("cannot accept a connection: {}", error.message());
        pause.expires_after(kPauseAfterAcceptError);
        co_await pause.async_wait(kAwait);
      } else {
        start(Connection::serve(std::make_shared<Connection>(std::move(socket), listening_)));
      }
    }
  }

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
  // One thread runs it.
  asio::io_context context_{1};
  asio::basic_socket_acceptor<Tcp, Executor> acceptor_{context_};
  Tcp::endpoint bound_;
  std::optional<asio::signal_set> signals_;
};

Network::Network(const std::string& host, const std::string& port, Timeouts timeouts) try
    : loop_(std::make_unique<Loop>(host, port, timeouts)) {
} catch (const boost::system::system_error& error) {
  throw std::runtime_error(
      fmt::format("cannot listen on {} port {}: {}; choose another with --listen", host, port,
                  error.code().message()));
}

Network::~Network() = default;

std::string Network::address() const {
  return loop_->bound().address().to_string();
}

std::uint16_t Network::port() const {
  return loop_->bound().port();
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
