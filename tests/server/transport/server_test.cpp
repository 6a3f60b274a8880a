#include "tests/server/transport/real_server.h"

namespace garrison::server {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

TEST_F(RealServer, ServesPagesOverOneConnection) {
  const std::string answers =
      SocketClient(start()).exchange("HEAD / HTTP/1.1\r\n\r\nGET /healthz HTTP/1.0\r\n\r\n");
  EXPECT_THAT(answers,
              testing::AllOf(HasSubstr("Content-Length: 13"), testing::EndsWith("\r\nok\n"),
                             testing::Not(HasSubstr("front page"))));
  EXPECT_THAT(get("/"), testing::EndsWith("<p>front page"));
  EXPECT_EQ(SocketClient(server->port()).exchange("\x16\x03\x01 not HTTP\r\n\r\n"), "");
}

TEST_F(RealServer, LinksAreForThisMachineOnlyUnlessThereIsAPublicUrl) {
  const pb::MatchCreated local = Caller(start()).create_and_sit();
  EXPECT_TRUE(local.this_machine_only());
  EXPECT_THAT(local.links().red(), testing::StartsWith(server->local_url() + "/#"));
  stop();
  config.public_url = "https://example.org/a/";
  const pb::MatchCreated proxied = Caller(start()).create_and_sit();
  EXPECT_FALSE(proxied.this_machine_only());
  EXPECT_THAT(proxied.links().red(), testing::StartsWith("https://example.org/a/#"));
}

TEST_F(RealServer, BadSettingsAndTakenPortsOrStoresAreRefused) {
  const auto starting = [&](const Config& other) { return [other] { const Server s(other); }; };
  using testing::ThrowsMessage;
  const std::filesystem::path unused = scratch / "unused.db";
  for (const std::string listen : {"8080", "127.0.0.1", "127.0.0.1:http", "127.0.0.1:0/a"}) {
    EXPECT_THAT(starting({.listen = listen, .database = unused}),
                ThrowsMessage<std::invalid_argument>(HasSubstr("HOST:PORT")));
  }
  EXPECT_THAT(starting({.listen = "127.0.0.1:0", .database = unused, .public_url = "example.org"}),
              ThrowsMessage<std::invalid_argument>(HasSubstr("https://")));
  EXPECT_THAT(starting({.listen = fmt::format("127.0.0.1:{}", start()), .database = unused}),
              ThrowsMessage<std::runtime_error>(HasSubstr("in use")));
  EXPECT_THAT(starting(config), ThrowsMessage<std::runtime_error>(HasSubstr("another Garrison")));
  EXPECT_FALSE(std::filesystem::exists(unused));
}

TEST_F(RealServer, AFrameIsLimitedInSizeAndMustBeBinary) {
  Caller bystander(start());
  Caller caller(server->port());
  caller.send(std::string(limits::kClientFrameBytes, '\xff'));
  EXPECT_THAT(next_message(caller), refused(Code::CODE_MALFORMED));
  caller.send(std::string(limits::kClientFrameBytes + 1, '\xff'));
  EXPECT_THAT(next_message(caller), refused(Code::CODE_LIMIT, "512 KiB"));
  EXPECT_FALSE(caller.receive());
  EXPECT_EQ(caller.close_code(), 1009);

  Caller texter(server->port());
  texter.send("{}", /*binary=*/false);
  EXPECT_THAT(next_message(texter), refused(Code::CODE_MALFORMED, "binary"));
  EXPECT_THAT(bystander.ask(message_from("ping {}")), answered(Kind::kDone));
  EXPECT_NO_THROW(bystander.close());
}

TEST_F(RealServer, AnotherSitesPageIsToldWhyAndClosed) {
  SocketClient page(start());
  page.upgrade("https://elsewhere.test");
  EXPECT_FALSE(page.receive());
  EXPECT_THAT(page.close_reason(), HasSubstr("--public-url"));
}

TEST_F(RealServer, ThoseWhoNeverFinishAHandshakeOrSayHelloAreDropped) {
  config.timeouts.hello = 2s;
  EXPECT_EQ(SocketClient(start()).exchange("GET /ws HT"), "");
  SocketClient mute(server->port());
  mute.upgrade();
  EXPECT_THAT(next_message(mute), refused(Code::CODE_LIMIT, "hello"));
  EXPECT_FALSE(mute.receive());
}

TEST_F(RealServer, AnIdleConnectionIsPingedAndKeptButADeadOneIsDropped) {
  config.timeouts.silence = 2s;
  Caller idle(start());
  Caller dead(server->port());
  EXPECT_TRUE(idle.wait_for_pings(4));
  EXPECT_FALSE(dead.receive());
}

TEST_F(RealServer, AStalledReaderIsDroppedWhileOthersPlayAndThenResumes) {
  config.messages_per_second = 1'000'000;
  Caller red(start());
  const Link watching = link_in(red.create_and_sit(), kSpectator);
  Caller stalled(server->port());
  stalled.ask(join_message(watching));

  // The system's own buffers take a few MiB first.
  std::uint32_t seq = 0;
  for (bool dropped = false; !dropped;) {
    red.post(say_message(fmt::format("{:08}", seq), std::string(2000, 'a')));
    pb::ServerMessage message;
    while (!message.has_accepted()) {
      message = next_message(red);
      ASSERT_TRUE(message.has_update() || message.has_presence() || message.has_accepted());
      dropped |= seq > 0 && message.has_presence() && message.presence().spectators() == 0;
    }
    seq = message.accepted().seq();
  }
  Caller resumed(server->port());
  resumed.ask(join_message(watching));
  ASSERT_TRUE(next_message(resumed).has_presence());
  for (std::uint32_t i = 1; i <= seq; ++i) ASSERT_EQ(next_message(resumed).update().seq(), i);
  EXPECT_GT(
      resumed.ask(history_message(watching.match, kSpectator, watching.secret)).ByteSizeLong(),
      UINT16_MAX);
}

TEST_F(RealServer, AStopFinishesTheEntryInFlightAndSaysGoodbye) {
  Caller red(start());
  const pb::MatchCreated created = red.create_and_sit();
  const int syncs = gate.syncs;
  gate.shut = true;
  red.post(say_message("12345678", "last words"));
  gate.syncs.wait(syncs);
  server->stop();
  gate.shut = false;
  gate.shut.notify_all();
  const pb::ServerMessage answer = red.answer();
  EXPECT_THAT(answer, accepted());
  EXPECT_FALSE(red.receive());
  EXPECT_EQ(red.close_code(), 1001);

  stop();
  Caller again(start());
  EXPECT_EQ(again.ask(join_message(link_in(created, kRedSeat))).joined().seq(),
            answer.accepted().seq());
}

}  // namespace
}  // namespace garrison::server
