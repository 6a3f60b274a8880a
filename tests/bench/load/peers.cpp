#include "tests/bench/load/peers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <stdexcept>

namespace garrison::bench {
namespace {

class Relay final : public Contender {
 public:
  Relay(const std::filesystem::path& program, std::size_t orders)
      : Contender({program.string()}), orders_(orders) {}

  WebSocket take_seat(std::size_t match, std::size_t /*seat*/) override {
    return {process().port(), fmt::format("/{}", match)};
  }
  [[nodiscard]] std::size_t orders_in(std::size_t /*match*/) const override { return orders_; }
  [[nodiscard]] Order order(std::size_t /*match*/, std::size_t number) const override {
    constexpr std::size_t kOrderBytes = 40;
    return {.seat = number % 2, .message = std::string(kOrderBytes, 'o')};
  }
  bool is_update(std::string_view /*message*/, const WebSocket& /*from*/) const override {
    return true;
  }

 private:
  std::size_t orders_;
};

// A server of peers/toy-game.js. It tells nobody else of an illegal move, which so fails the load.
class ToyServer : public Contender {
 public:
  ToyServer(const std::filesystem::path& script, std::size_t orders)
      : Contender({"env", "NODE_ENV=production", "node", "--expose-gc", script.string()}),
        orders_(orders) {}

  [[nodiscard]] std::size_t orders_in(std::size_t /*match*/) const override {
    return warm_up_orders() + orders_;
  }
  [[nodiscard]] std::size_t warm_up_orders() const override { return 10; }
  double memory_kib() override {
    process().collect_garbage();
    return process().resident_kib();
  }

 protected:
  // Which troops, and where to.
  static std::array<std::uint8_t, 3> march(std::size_t number) {
    const auto below = [number](int limit) { return static_cast<std::uint8_t>(number % limit); };
    return {below(24), below(71), below(59)};
  }

 private:
  std::size_t orders_;
};

class Colyseus final : public ToyServer {
 public:
  using ToyServer::ToyServer;

  WebSocket take_seat(std::size_t /*match*/, std::size_t seat) override {
    const std::string booking = post_json(
        process().port(), seat == 0 ? "/matchmake/create/toy" : "/matchmake/joinById/" + room_,
        fmt::format(R"({{"seat":{}}})", seat));
    room_ = field(booking, "roomId");
    WebSocket socket(process().port(),
                     fmt::format("/{}/{}?sessionId={}", field(booking, "processId"), room_,
                                 field(booking, "sessionId")));
    while (!socket.await().starts_with(kJoinRoom)) {
    }
    socket.send({&kJoinRoom, 1});
    while (!socket.await().starts_with(kRoomState)) {
    }
    return socket;
  }

  // In MessagePack, the message's name and then a list of three small numbers.
  [[nodiscard]] Order order(std::size_t /*match*/, std::size_t number) const override {
    std::string message = kRoomData + std::string("\xA5march\x93");
    for (const std::uint8_t value : march(number)) message += static_cast<char>(value);
    return {.seat = number % 2, .message = std::move(message)};
  }

  bool is_update(std::string_view message, const WebSocket& /*from*/) const override {
    return message.starts_with(kRoomStatePatch);
  }

 private:
  // The first byte of a message.
  static constexpr char kJoinRoom = 10;
  static constexpr char kRoomData = 13;
  static constexpr char kRoomState = 14;
  static constexpr char kRoomStatePatch = 15;

  static std::string field(const std::string& json, std::string_view name) {
    const std::string lead = fmt::format(R"("{}":")", name);
    const std::size_t found = json.find(lead);
    if (found == std::string::npos) throw std::runtime_error("Colyseus gave no seat: " + json);
    const std::size_t start = found + lead.size();
    return json.substr(start, json.find('"', start) - start);
  }

  std::string room_;
};

// It speaks Socket.IO, in which 40 joins a namespace, 42 is an event, and 2 and 3 are a heartbeat.
class BoardgameIo final : public ToyServer {
 public:
  using ToyServer::ToyServer;

  WebSocket take_seat(std::size_t match, std::size_t seat) override {
    WebSocket socket(process().port(), "/socket.io/?EIO=4&transport=websocket",
                     WebSocket::Kind::kText);
    socket.await();
    socket.send("40/toy,");
    socket.await();
    const std::string player = seat < 2 ? fmt::format(R"("{}")", seat) : "null";
    socket.send(fmt::format(R"(42/toy,["sync","m{}",{},null,2])", match, player));
    while (!socket.await().starts_with(R"(42/toy,["sync")")) {
    }
    return socket;
  }

  [[nodiscard]] Order order(std::size_t match, std::size_t number) const override {
    const std::size_t seat = number % 2;
    return {.seat = seat,
            .message =
                fmt::format(R"(42/toy,["update",{{"type":"MAKE_MOVE","payload":)"
                            R"({{"type":"march","args":[[{}]],"playerID":"{}"}}}},{},"m{}","{}"])",
                            fmt::join(march(number), ","), seat, number, match, seat)};
  }

  bool is_update(std::string_view message, const WebSocket& from) const override {
    if (message == "2") from.send("3");
    return message.starts_with(R"(42/toy,["update")");
  }
};

}  // namespace

std::unique_ptr<Contender> start_relay(const std::filesystem::path& program, std::size_t orders) {
  return std::make_unique<Relay>(program, orders);
}

std::unique_ptr<Contender> start_colyseus(const std::filesystem::path& folder, std::size_t orders) {
  return std::make_unique<Colyseus>(folder / "colyseus.js", orders);
}

std::unique_ptr<Contender> start_boardgame_io(const std::filesystem::path& folder,
                                              std::size_t orders) {
  return std::make_unique<BoardgameIo>(folder / "boardgameio.js", orders);
}

}  // namespace garrison::bench
