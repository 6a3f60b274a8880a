#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "clients/cli/system/descriptors.h"
#include "tests/e2e/support/sandbox.h"
#include "tests/server/support/messages.h"
#include "tests/server/wire/caller.h"

namespace garrison::e2e {
namespace {

constexpr const char* kDropped = "garrison_log_lines_dropped_total";

// A server whose standard output and error are a pipe that is full before it starts.
class LogPipe : public testing::Test {
 public:
  LogPipe() {
    EXPECT_EQ(pipe2(ends.data(), O_CLOEXEC), 0);
    const std::string filling(static_cast<std::size_t>(fcntl(ends[1], F_GETPIPE_SZ)), '\n');
    EXPECT_EQ(write(ends[1], filling.data(), filling.size()), std::ssize(filling));
    // A first server finds two free ports, since this one cannot say where it listens.
    sandbox.start_server({"--metrics", "127.0.0.1:0"});
    sandbox.server().await("Metrics are at ");
    metrics = server::port_in(lines_of(sandbox.server().await("\n")).at(0));
    sandbox.stop_server();
  }

  ~LogPipe() override {
    for (const int end : ends) close(end);
  }

  void serve(int output) {
    ProcessOptions options = sandbox.options_for(
        "host", {"serve", "--listen", sandbox.url().substr(std::size("http://") - 1), "--db",
                 sandbox.db(), "--metrics", "127.0.0.1:" + std::to_string(metrics), "--log-orders",
                 "--log-format", "json", "--messages-per-second", "1000000"});
    options.output = output;
    server = &sandbox.start(options);
    server->await([this](const std::string&) { return is_listening(); }, "it to listen");
  }

  [[nodiscard]] bool is_listening() const try {
    return server::metric_at(metrics, "garrison_store_healthy") == 1;
  } catch (const std::runtime_error&) {
    return false;
  }

  // Each deployment is one long line of the log.
  void play_until_lines_are_dropped() {
    server::Caller red(server::port_in(sandbox.url()));
    red.create_and_sit();
    const pb::Order deployment =
        red.require(server::message_from("ask_options {}")).options().options(0).order();
    for (int order = 0; order < 5000 && server::metric_at(metrics, kDropped) < 3; ++order) {
      red.require(server::order_message("deployment " + std::to_string(order), 0, deployment));
    }
    EXPECT_GE(server::metric_at(metrics, kDropped), 3);
  }

  void expect_clean_stop() const {
    server->signal(SIGTERM);
    EXPECT_THAT(server->finish(), Succeeded());
  }

  std::array<int, 2> ends{};
  Sandbox sandbox;
  std::uint16_t metrics = 0;
  Process* server = nullptr;
};

TEST_F(LogPipe, ThatNobodyReadsHoldsUpNeitherPlayNorAStop) {
  serve(ends[1]);
  play_until_lines_are_dropped();
  expect_clean_stop();
}

TEST_F(LogPipe, ThatIsReadAgainIsToldHowManyLinesItMissed) {
  serve(ends[1]);
  play_until_lines_are_dropped();
  const auto dropped = static_cast<int>(server::metric_at(metrics, kDropped));
  const std::string told =
      R"("message":")" + std::to_string(dropped) + " lines of the log were dropped";
  std::string log;
  server->await(
      [&](const std::string&) {
        std::array<char, BUFSIZ> bytes{};
        while (cli::wait_to_read(ends[0], cli::kNoDescriptor, std::chrono::milliseconds(0)))
          log.append(bytes.data(),
                     static_cast<std::size_t>(read(ends[0], bytes.data(), bytes.size())));
        return log.find(told) != std::string::npos;
      },
      told);
}

TEST_F(LogPipe, ThatIsClosedAtEitherEndLosesOnlyItsLines) {
  close(std::exchange(ends[0], -1));
  for (const int output : {ends[1], -1}) {
    serve(output);
    play_until_lines_are_dropped();
    expect_clean_stop();
  }
}

}  // namespace
}  // namespace garrison::e2e
