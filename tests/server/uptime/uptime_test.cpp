#include "server/uptime/uptime.h"

#include <gmock/gmock.h>

#include "tests/server/transport/real_server.h"

namespace garrison::server {
namespace {

class UptimeCounting : public testing::Test {
 public:
  void run_for(std::int64_t ms) {
    for (const std::int64_t end = steady_ms + ms; steady_ms < end;) {
      EXPECT_FALSE(uptime.tick(steady_ms += 100));
    }
  }

  void save() {
    uptime.begin_saving(steady_ms);
    uptime.note_saved(steady_ms);
  }

  [[nodiscard]] std::int64_t ms() const { return uptime.at(steady_ms).ms; }

  std::int64_t steady_ms = 777'000;
  Uptime uptime{5000, steady_ms};
};

TEST_F(UptimeCounting, LeavesOutAFreezeEvenBeforeTheNextTick) {
  run_for(3000);
  steady_ms += 3'600'000;
  EXPECT_EQ(ms(), 8000);
  EXPECT_TRUE(uptime.tick(steady_ms));
  run_for(500);
  EXPECT_EQ(ms(), 8500);
}

TEST_F(UptimeCounting, GoesBackToTheLastSaveOnAFailureAndStandsUntilTheNext) {
  run_for(1000);
  save();
  run_for(900);
  uptime.note_failure();
  run_for(60'000);
  EXPECT_EQ(ms(), 6000);
  EXPECT_TRUE(uptime.at(steady_ms).stands);
  save();
  run_for(200);
  EXPECT_EQ(ms(), 6200);
}

TEST_F(UptimeCounting, LeavesOutAWriteThatHangs) {
  run_for(1000);
  save();
  run_for(1000);
  uptime.begin_saving(steady_ms);
  run_for(60'000);
  uptime.note_saved(steady_ms);
  EXPECT_EQ(ms(), 6000);
}

class ClocksInAFault : public RealServer {
 public:
  ClocksInAFault() : red(start()), blue(server->port()) {
    const pb::MatchCreated created =
        red.require(message_from("create_match { stock: 'crossroads' clock_seconds: 600 }"))
            .match_created();
    blue.sit(link_in(created, kBlueSeat));
    red.sit(link_in(created, kRedSeat));
  }

  pb::Clocks await_clocks(bool running) {
    while (true) {
      const pb::ServerMessage message = next_message(blue);
      if (message.ByteSizeLong() == 0) throw std::runtime_error("the connection has ended");
      if (message.has_clocks() && message.clocks().running().empty() != running)
        return message.clocks();
    }
  }

  Caller red;
  Caller blue;
};

TEST_F(ClocksInAFault, AreShownStandingAndGoOnFromWhereTheyStood) {
  await_clocks(/*running=*/true);
  for (std::atomic<bool>* fault : {&gate.full, &gate.failing, &gate.shut}) {
    *fault = true;
    const pb::Clocks stood = await_clocks(/*running=*/false);
    std::this_thread::sleep_for(std::chrono::milliseconds(1500));
    *fault = false;
    fault->notify_all();
    EXPECT_GT(await_clocks(/*running=*/true).blue_ms(), stood.blue_ms() - 1500);
  }
}

}  // namespace
}  // namespace garrison::server
