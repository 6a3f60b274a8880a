#include <list>

#include "tests/server/transport/real_server.h"

namespace garrison::server {
namespace {

using SocketFaults = RealServer;
using testing::HasSubstr;

// The frames that came before the answer to a ping.
int frames_waiting(Caller& caller) {
  caller.post(message_from("ping {}"));
  int frames = 0;
  for (pb::ServerMessage message = next_message(caller);
       message.request() == 0 && message.ByteSizeLong() > 0; message = next_message(caller)) {
    ++frames;
  }
  return frames;
}

TEST_F(SocketFaults, OfAFullDiskOrAFailedSyncOnlyTheSenderAndTheHealthCheckHear) {
  Caller red(start());
  Caller blue(server->port());
  blue.sit(link_in(red.create_and_sit(), kBlueSeat));
  for (std::atomic<bool>* fault : {&gate.full, &gate.failing}) {
    const pb::ClientMessage line =
        say_message(fault == &gate.full ? "disk-full" : "sync-fails", "hi");
    frames_waiting(red);
    const std::uint32_t seq = blue.updates.back().seq();
    *fault = true;
    EXPECT_THAT(red.ask(line), refused(Code::CODE_NOT_CONFIRMED, "not confirmed"));
    EXPECT_THAT(red.ask(line), refused(Code::CODE_NOT_CONFIRMED));
    EXPECT_EQ(frames_waiting(blue), 0);
    EXPECT_THAT(get("/healthz"), HasSubstr(" 503 "));
    EXPECT_EQ(metric_at(metrics_port(), "garrison_store_healthy"), 0);

    *fault = false;
    EXPECT_EQ(red.ask(line).accepted().seq(), seq + 1);
    EXPECT_EQ(red.ask(line).accepted().seq(), seq + 1);
    EXPECT_THAT(get("/healthz"), HasSubstr(" 200 "));
    blue.require(message_from("ping {}"));
    EXPECT_EQ(blue.updates.back().seq(), seq + 1);
  }
}

TEST_F(SocketFaults, NothingIsSentBeforeTheSyncReturns) {
  Caller red(start());
  const pb::MatchCreated created = red.create_and_sit();
  Caller reds_phone(server->port());
  Caller umpire(server->port());
  reds_phone.sit(link_in(created, kRedSeat));
  umpire.sit(link_in(created, kUmpire));
  frames_waiting(reds_phone);
  const std::uint32_t seq = umpire.updates.back().seq();

  const int syncs = gate.syncs;
  gate.shut = true;
  red.post(order_message("12345678", 0, concession()));
  gate.syncs.wait(syncs);
  EXPECT_EQ(frames_waiting(umpire), 0);
  EXPECT_EQ(frames_waiting(reds_phone), 0);
  const Link link = link_in(created, kUmpire);
  EXPECT_EQ(umpire.ask(history_message(link.match, kUmpire, key_for(link))).history().last_seq(),
            seq);

  gate.shut = false;
  gate.shut.notify_all();
  EXPECT_THAT(red.answer(), accepted());
  EXPECT_GT(frames_waiting(umpire), 0);
}

// With a mask of zeros, which leaves the bytes as they are.
std::string client_frame(const pb::ClientMessage& message) {
  const std::string bytes = message.SerializeAsString();
  return std::string{'\x82', static_cast<char>(0x80 + bytes.size()), 0, 0, 0, 0} + bytes;
}

TEST_F(SocketFaults, ConnectionsCutAtEveryByteLeaveNothingBehindWhileOthersPlay) {
  config.messages_per_second = 1'000'000;
  Caller bystander(start());
  bystander.create_and_sit();
  const Link link = link_in(Caller(server->port()).create_and_sit(), kRedSeat);
  const std::string handshake =
      "GET /ws HTTP/1.1\r\nHost: club\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
      "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n";
  for (std::size_t cut = 0; cut <= handshake.size(); ++cut) {
    SocketClient(server->port()).write(handshake.substr(0, cut));
  }
  const pb::ClientMessage line = say_message("said-once", "hi");
  const std::string frames = client_frame(message_from("hello { version: 1 }")) +
                             client_frame(join_message(link)) + client_frame(line);
  Random random(1);
  for (std::size_t cut = 0; cut <= frames.size(); ++cut) {
    SocketClient client(server->port());
    client.upgrade();
    client.write(frames.substr(0, cut));
    ASSERT_THAT(bystander.ask(say_message(fmt::format("{:08}", cut), "still here")), accepted());
    if (random.between(0, 1) == 0) client.reset();
  }
  await_connections(1);
  await_metric(metrics_port(), "garrison_matches", 1);

  // The last connection's line was whole, and may or may not have been heard.
  Caller back(server->port());
  back.sit(link);
  EXPECT_THAT(back.ask(line), accepted());
  EXPECT_EQ(std::ranges::count(back.updates, "said-once", &pb::Update::cause_id), 1);
}

TEST_F(SocketFaults, TricklingDoesNotKeepAHandshakeAliveAndOneWhoSaidHelloStays) {
  config.timeouts.hello = std::chrono::seconds(2);
  Caller player(start());
  player.create_and_sit();
  std::list<SocketClient> tricklers;
  while (tricklers.size() < 20)
    tricklers.emplace_back(server->port()).write("GET /ws HTTP/1.1\r\nA: ");
  // Far fewer bytes than a header may have, so only the deadline can end them.
  for (int round = 0; round < 2000 && !tricklers.empty(); ++round) {
    tricklers.remove_if([](SocketClient& trickler) { return !trickler.write("a"); });
    ASSERT_THAT(player.ask(say_message(fmt::format("{:08}", round), "hi")), accepted());
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
  }
  EXPECT_TRUE(tricklers.empty());
  await_connections(1);
}

TEST_F(SocketFaults, AHeaderWithoutEndIsCutOff) {
  SocketClient client(start());
  EXPECT_THAT(client.exchange("GET / HTTP/1.1\r\nA: " + std::string(9000, 'a') + "\r\n\r\n"),
              HasSubstr(" 431 "));
  EXPECT_THAT(get("/healthz"), HasSubstr(" 200 "));
}

}  // namespace
}  // namespace garrison::server
