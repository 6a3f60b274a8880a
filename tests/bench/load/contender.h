#pragma once

#include <bitset>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "tests/bench/load/system.h"
#include "tests/bench/load/websocket.h"

namespace garrison::bench {

// Red, blue and the umpire.
inline constexpr std::size_t kSeats = 3;
using Seats = std::bitset<kSeats>;

struct Order {
  std::size_t seat = 0;
  std::string message;
  // Those who get an update for it: all three, unless it is secret.
  Seats told = Seats().set();
};

// A running server, and what the load must know of its protocol.
class Contender {
 public:
  explicit Contender(std::vector<std::string> command) : process_(std::move(command)) {}
  virtual ~Contender() = default;

  ServerProcess& process() { return process_; }

  // Returns once the seat has its view. A match's seats are taken in order.
  virtual WebSocket take_seat(std::size_t match, std::size_t seat) = 0;
  [[nodiscard]] virtual std::size_t orders_in(std::size_t match) const = 0;
  [[nodiscard]] virtual Order order(std::size_t match, std::size_t number) const = 0;
  // Throws for a refusal, and answers a heartbeat.
  virtual bool is_update(std::string_view message, const WebSocket& from) const = 0;

  // The orders of each match that go uncounted, while a compiler warms up.
  [[nodiscard]] virtual std::size_t warm_up_orders() const { return 0; }
  virtual double memory_kib() { return process_.resident_kib(); }

 private:
  ServerProcess process_;
};

}  // namespace garrison::bench
