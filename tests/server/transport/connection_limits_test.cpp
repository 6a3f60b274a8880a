#include <list>

#include "tests/server/transport/real_server.h"

namespace garrison::server {
namespace {

using ConnectionLimits = RealServer;
using testing::HasSubstr;

TEST_F(ConnectionLimits, PastTheLimitInAllNewcomersAreToldSoAndHealthIsStillAnswered) {
  config.connections = {.in_all = 2};
  Caller first(start());
  auto second = std::make_unique<Caller>(server->port());
  EXPECT_THAT(second->greeting, answered(Kind::kWelcome));

  Caller third(server->port());
  EXPECT_THAT(third.greeting, refused(Code::CODE_LIMIT, "takes 2 connections"));
  EXPECT_FALSE(third.receive());
  EXPECT_EQ(third.close_code(), 1013);
  EXPECT_THAT(get("/"), testing::AllOf(HasSubstr(" 503 "), HasSubstr("takes 2 connections")));
  EXPECT_THAT(get("/healthz"), HasSubstr(" 200 "));
  EXPECT_EQ(metric_at(metrics_port(), "garrison_connections_refused_total"), 3);
  EXPECT_NO_THROW(first.create_and_sit());

  second.reset();
  await_connections(1);
  EXPECT_THAT(Caller(server->port()).greeting, answered(Kind::kWelcome));
}

TEST_F(ConnectionLimits, OnlySoManyAreKeptToBeRefused) {
  config.connections = {.in_all = 1};
  config.timeouts.goodbye = std::chrono::minutes(5);
  const Caller admitted(start());
  std::list<SocketClient> waiting;
  while (waiting.size() < limits::kConnectionsBeingRefused) waiting.emplace_back(server->port());
  EXPECT_EQ(get("/"), "");
  EXPECT_THAT(waiting.back().exchange("GET / HTTP/1.1\r\n\r\n"), HasSubstr(" 503 "));
}

TEST_F(ConnectionLimits, AForwardedAddressIsNotBelievedFromJustAnyone) {
  config.connections = {.per_address = 2};
  config.trusted_proxies = {"10.0.0.0/8"};
  const Caller first(start(), "192.0.2.1");
  const Caller second(server->port(), "192.0.2.2");
  EXPECT_THAT(second.greeting, answered(Kind::kWelcome));
  EXPECT_THAT(Caller(server->port(), "192.0.2.3").greeting,
              refused(Code::CODE_LIMIT, "one address may have 2"));
}

TEST_F(ConnectionLimits, BehindAProxyEachClientHasItsOwnLimits) {
  config.connections = {.per_address = 1};
  config.access.new_matches = {.per_address = 1};
  config.trusted_proxies = {"127.0.0.1"};
  const pb::ClientMessage create = message_from("create_match { stock: 'crossroads' }");
  auto ann = std::make_unique<Caller>(start(), "192.0.2.1");
  Caller bob(server->port(), "192.0.2.2");
  EXPECT_THAT(ann->ask(create), answered(Kind::kMatchCreated));
  EXPECT_THAT(ann->ask(create), refused(Code::CODE_LIMIT, "one address"));
  EXPECT_THAT(bob.ask(create), answered(Kind::kMatchCreated));
  EXPECT_THAT(Caller(server->port(), "192.0.2.9, 192.0.2.1").greeting, refused(Code::CODE_LIMIT));

  ann.reset();
  await_connections(1);
  EXPECT_THAT(Caller(server->port(), "192.0.2.1").greeting, answered(Kind::kWelcome));
}

// Answers a number with a frame of that many bytes, in one task, so that all of it is unsent at
// once.
class Filler final : public Service {
 public:
  std::shared_ptr<Conversation> converse(Peer& peer) override {
    return std::make_shared<Talk>(peer);
  }

 private:
  struct Talk final : Conversation {
    explicit Talk(Peer& other) : peer(other) {}
    void receive(std::string_view frame) override {
      peer.send(std::string(std::stoul(std::string(frame)), 'a'));
    }
    void cut_short(CloseCode cause) override { peer.close(cause, ""); }
    void turn_away(std::string_view why) override { peer.close(CloseCode::kTryLater, why); }
    void hello_is_due() override {}

    Peer& peer;
  };
};

TEST(UnsentBytes, AreTakenUpToTheLimitAndNoFurther) {
  constexpr std::size_t kFrameHeaderBytes = 10;
  constexpr std::size_t kMost = limits::kUnsentBytes - kFrameHeaderBytes;
  Network network("127.0.0.1", "0", {}, {}, Proxies());
  Filler filler;
  const Website website({});
  const std::jthread serving([&] { network.run(filler, website, [] { return true; }); });
  SocketClient client(network.port());
  client.upgrade();
  client.send(std::to_string(kMost));
  EXPECT_EQ(client.receive().value_or("").size(), kMost);
  client.send(std::to_string(kMost + 1));
  EXPECT_FALSE(client.receive());
  network.stop();
}

}  // namespace
}  // namespace garrison::server
