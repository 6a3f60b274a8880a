#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "persistence/open_file.h"
#include "persistence/reader.h"
#include "tests/e2e/support/sandbox.h"
#include "tests/server/support/messages.h"
#include "tests/server/wire/caller.h"

// What a host may do by mistake to a running server or its store.
namespace garrison::e2e {
namespace {

namespace fs = std::filesystem;
using server::Caller;
using testing::HasSubstr;

class HostSlips : public testing::Test {
 public:
  HostSlips() { sandbox.start_server(); }

  [[nodiscard]] std::uint16_t port() const { return server::port_in(sandbox.url()); }

  void stop() { EXPECT_THAT(sandbox.stop_server(), Succeeded()); }

  // A server that is wrongly let in prints where it listens.
  RunResult second_server(const std::string& db) {
    Process& second = sandbox.start("host", {"serve", "--listen", "127.0.0.1:0", "--db", db});
    const auto is_refused = [&] { return second.err().find("garrison:") != std::string::npos; };
    second.await([&](const std::string& out) { return !out.empty() || is_refused(); }, "a word");
    return is_refused() ? second.finish() : RunResult{.out = second.out()};
  }

  std::string replay(const std::string& match, const std::string& db) {
    const RunResult result = sandbox.run({"replay", match, "--db", db, "--json"});
    EXPECT_THAT(result, Succeeded());
    return result.out;
  }

  Sandbox sandbox;
};

TEST_F(HostSlips, WithTheStoreDeletedNoMoveIsConfirmedAndTheRescueCopyHasAllThatWere) {
  Caller red(port());
  const pb::MatchCreated created = red.create_and_sit();
  red.require(server::say_message("the first", "before the slip"));
  for (const char* suffix : {"", "-wal", "-shm", ".lock"}) fs::remove(sandbox.db() + suffix);
  ASSERT_EQ(red.ask(server::say_message("the second", "after the slip")).refusal().code(),
            pb::Refusal::CODE_NOT_CONFIRMED);
  EXPECT_THAT(server::http_get(port(), "/healthz"),
              testing::AllOf(HasSubstr(" 503 "), HasSubstr("moved or deleted"),
                             testing::Not(HasSubstr(sandbox.db()))));
  stop();

  const std::string log = sandbox.server().err();
  EXPECT_THAT(log, HasSubstr(sandbox.db() + ": the store has been moved or deleted"));
  const std::size_t named = log.find(sandbox.path("garrison-rescued-"));
  const std::string rescue = log.substr(named, log.find(';', named) - named);
  EXPECT_THAT(sandbox.run({"restore", rescue, "--db", sandbox.db()}), Succeeded());
  EXPECT_THAT(
      replay(created.match(), sandbox.db()),
      testing::AllOf(HasSubstr("before the slip"), testing::Not(HasSubstr("after the slip"))));
}

TEST_F(HostSlips, ABackupCopiedOverTheStoreGetsNoMoveAndIsUnharmedByAStop) {
  Caller red(port());
  const pb::MatchCreated created = red.create_and_sit();
  const std::string backup = sandbox.path("copy.db");
  sandbox.run({"backup", backup, "--db", sandbox.db()});
  red.require(server::say_message("the first", "before the slip"));
  fs::copy_file(backup, sandbox.db(), fs::copy_options::overwrite_existing);
  EXPECT_TRUE(red.ask(server::say_message("the second", "after the slip")).has_refusal());
  EXPECT_THAT(server::http_get(port(), "/healthz"), HasSubstr("overwritten"));
  stop();
  EXPECT_TRUE(contents_of(sandbox.db()) == contents_of(backup));
  EXPECT_EQ(replay(created.match(), sandbox.db()), replay(created.match(), backup));
  sandbox.start_server();
  stop();
  EXPECT_THAT(sandbox.server().err(), HasSubstr("put in place by hand"));
}

TEST_F(HostSlips, ASecondServerIsRefusedWithoutTheLockFileAndUnderAnyName) {
  Caller red(port());
  red.create_and_sit();
  fs::remove(sandbox.db() + ".lock");
  fs::create_hard_link(sandbox.db(), sandbox.path("hard.db"));
  fs::create_symlink(sandbox.db(), sandbox.path("soft.db"));
  for (const char* name : {"garrison.db", "hard.db", "soft.db"}) {
    EXPECT_THAT(second_server(sandbox.path(name)), Failed(1, "another Garrison")) << name;
  }
  EXPECT_TRUE(red.ask(server::say_message("12345678", "still here")).has_accepted());
}

// The first release holds an flock on the lock file, and SQLite's own locks on the store.
TEST_F(HostSlips, AServerOfTheFirstReleaseIsKeptOutAndKeepsThisOneOut) {
  const std::string lock = sandbox.db() + ".lock";
  fs::remove(lock);
  Caller(port()).create_and_sit();
  {
    const persistence::OpenFile theirs(lock, O_RDWR | O_CREAT);
    EXPECT_NE(flock(theirs.descriptor(), LOCK_EX | LOCK_NB), 0);
    stop();
    ASSERT_EQ(flock(theirs.descriptor(), LOCK_EX | LOCK_NB), 0);
    EXPECT_THAT(second_server(sandbox.db()), Failed(1, "another Garrison"));
  }
  fs::remove(lock);
  persistence::Reader their_connection(sandbox.db());
  their_connection.uptime_ms();
  EXPECT_THAT(second_server(sandbox.db()), Failed(1, "another Garrison"));
}

TEST_F(HostSlips, TheServerKeepsSqlitesLocksOnBothFiles) {
  Caller(port()).create_and_sit();
  for (const char* suffix : {"", "-shm"}) {
    const persistence::OpenFile file(sandbox.db() + suffix, O_RDWR);
    struct flock past_ours{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = 1, .l_len = 0};
    ASSERT_EQ(fcntl(file.descriptor(), F_GETLK, &past_ours), 0);
    EXPECT_EQ(past_ours.l_pid, sandbox.server().pid()) << suffix;
  }
}

// Both sides have yet to deploy, so both clocks run. A slow machine can only make a fault longer.
class ClocksAfterASlip : public HostSlips {
 public:
  static constexpr std::chrono::milliseconds kFault{4000};

  ClocksAfterASlip() {
    red.sit(server::link_in(created, pb::ROLE_RED));
    Caller(port()).sit(server::link_in(created, pb::ROLE_BLUE));
  }

  static pb::Clocks next_clocks(Caller& caller) {
    pb::ServerMessage message;
    while (!message.has_clocks()) message.ParseFromString(caller.receive().value());
    return message.clocks();
  }

  std::int64_t blue_ms() {
    Caller watcher(port());
    watcher.require(server::join_message(server::link_in(created, pb::ROLE_SPECTATOR)));
    return next_clocks(watcher).blue_ms();
  }

  // The clock may be charged for all the time that `slip` takes but `kFault`, which is inside it.
  void expect_not_charged(const std::function<void()>& slip) {
    const auto began = std::chrono::steady_clock::now();
    const std::int64_t before = blue_ms();
    slip();
    const std::chrono::milliseconds charged(before - blue_ms());
    const auto took =
        std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - began);
    EXPECT_LT(charged.count(), (took - (kFault * 3 / 4)).count());
  }

  void limit_file_size(rlim_t most) const {
    const rlimit limit{.rlim_cur = most, .rlim_max = RLIM_INFINITY};
    ASSERT_EQ(prlimit(sandbox.server().pid(), RLIMIT_FSIZE, &limit, nullptr), 0);
  }

  Caller red{port()};
  pb::MatchCreated created =
      red.require(server::message_from("create_match { stock: 'crossroads' clock_seconds: 600 }"))
          .match_created();
};

TEST_F(ClocksAfterASlip, AFreezeIsNotChargedAndPlayersAreToldTheTimeAgain) {
  red.require(server::message_from("ping {}"));
  expect_not_charged([&] {
    sandbox.server().signal(SIGSTOP);
    std::this_thread::sleep_for(kFault);
    sandbox.server().signal(SIGCONT);
  });
  if (!HasFailure()) {
    EXPECT_EQ(next_clocks(red).running_size(), 2);
  }
}

TEST_F(ClocksAfterASlip, AFullDiskIsNotChargedEvenAcrossARestart) {
  expect_not_charged([&] {
    limit_file_size(fs::file_size(sandbox.db() + "-wal"));
    std::this_thread::sleep_for(kFault);
    limit_file_size(RLIM_INFINITY);
    stop();
    sandbox.start_server();
  });
}

TEST_F(ClocksAfterASlip, AStoreThatIsAwayIsNotCharged) {
  expect_not_charged([&] {
    fs::rename(sandbox.db(), sandbox.path("away.db"));
    std::this_thread::sleep_for(kFault);
    fs::rename(sandbox.path("away.db"), sandbox.db());
    red.require(server::say_message("12345678", "back again"));
  });
}

}  // namespace
}  // namespace garrison::e2e
