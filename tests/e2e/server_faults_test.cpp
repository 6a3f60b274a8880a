#include <sys/resource.h>

#include <atomic>
#include <csignal>
#include <future>
#include <iostream>
#include <thread>

#include "clients/cli/system/environment.h"
#include "rules/table/dice/random.h"
#include "server/archive/archive.h"
#include "tests/e2e/support/bot_match.h"
#include "tests/e2e/support/sandbox.h"
#include "tests/server/support/messages.h"
#include "tests/server/wire/caller.h"

namespace garrison::e2e {
namespace {

using server::Caller;
using testing::HasSubstr;

int number_from(const char* variable, int otherwise) {
  const std::string given = cli::environment(variable);
  return given.empty() ? otherwise : std::stoi(given);
}

class ServerFaults : public testing::Test {
 public:
  ServerFaults() {
    sandbox.set_variable("GARRISON_MESSAGES_PER_SECOND=1000000");
    sandbox.start_server();
  }

  [[nodiscard]] std::uint16_t port() const { return server::port_in(sandbox.url()); }

  // Sets the server's soft limit, and returns what it was.
  rlim_t limit(decltype(RLIMIT_FSIZE) resource, rlim_t most) {
    rlimit was{};
    EXPECT_EQ(prlimit(sandbox.server().pid(), resource, nullptr, &was), 0);
    const rlimit now{.rlim_cur = most, .rlim_max = was.rlim_max};
    EXPECT_EQ(prlimit(sandbox.server().pid(), resource, &now, nullptr), 0);
    return was.rlim_cur;
  }

  // Plays all the matches at once, and kills the server soon after that many orders.
  void play_until_killed(std::vector<BotMatch>& bot_matches, int orders,
                         std::chrono::microseconds delay) {
    std::atomic<int> given = 0;
    std::atomic<std::size_t> playing = bot_matches.size();
    std::vector<std::future<void>> games;
    games.reserve(bot_matches.size());
    for (BotMatch& bot_match : bot_matches) {
      games.push_back(std::async(std::launch::async, [&] {
        const std::shared_ptr<void> at_the_end(nullptr, [&](void*) { --playing; });
        bot_match.play(port(), [&] { return ++given > 0; });
      }));
    }
    while (given < orders && playing > 0)
      std::this_thread::sleep_for(std::chrono::microseconds(200));
    std::this_thread::sleep_for(delay);
    EXPECT_EQ(sandbox.stop_server(SIGKILL).status, -SIGKILL);
    for (std::future<void>& game : games) game.get();
    orders_given += given;
  }

  Sandbox sandbox;
  int orders_given = 0;
};

// The seed fixes the bots and the moments aimed at; where a kill lands is the scheduler's doing.
TEST_F(ServerFaults, AfterEveryKillAllThatAnyoneSawIsThereUnchanged) {
  const int kills = number_from("GARRISON_TEST_KILLS", 20);
  Random random(number_from("GARRISON_TEST_SEED", 1));
  const std::array scenarios{"crossroads", "hamlet", "market-town", "hamlet"};
  std::vector<BotMatch> bot_matches;
  std::vector<BotMatch> finished;
  bot_matches.reserve(scenarios.size());
  // The first two have one player a side, and the others teams.
  const auto new_bot_match = [&](std::size_t i) {
    return BotMatch(port(), scenarios.at(i), random.next(), i < 2 ? 1 : 2);
  };
  while (bot_matches.size() < scenarios.size())
    bot_matches.push_back(new_bot_match(bot_matches.size()));

  for (int kill = 0; kill < kills; ++kill) {
    const int orders = std::max(random.between(-4, 30), 0);
    play_until_killed(bot_matches, orders,
                      std::chrono::microseconds(random.between(0, orders == 0 ? 40'000 : 4'000)));
    sandbox.start_server();
    for (std::size_t i = 0; i < bot_matches.size(); ++i) {
      ASSERT_NO_THROW(std::ignore = bot_matches[i].check_against(sandbox.db()))
          << "after kill " << kill;
      if (bot_matches[i].is_over())
        finished.push_back(std::exchange(bot_matches[i], new_bot_match(i)));
    }
  }
  std::size_t updates = 0;
  for (const auto* some : {&bot_matches, &finished}) {
    for (const BotMatch& bot_match : *some) updates += bot_match.check_against(sandbox.db());
  }
  EXPECT_GT(orders_given, kills);
  std::cout << kills << " kills, " << orders_given << " orders, " << finished.size()
            << " matches finished, " << updates << " updates seen and kept\n";
}

// A limit on the size of files fails the system's own writes, as a full disk does.
TEST_F(ServerFaults, WhenWritesFailPlayWaitsAndThenResumesByItself) {
  Caller red(port());
  const pb::MatchCreated created = red.create_and_sit();
  Caller watcher(port());
  watcher.sit(server::link_in(created, pb::ROLE_SPECTATOR));
  const std::size_t seen = watcher.updates.size();
  const pb::ClientMessage order = server::order_message("12345678", 0, server::concession());

  const rlim_t was = limit(RLIMIT_FSIZE, std::filesystem::file_size(sandbox.db() + "-wal") + 100);
  EXPECT_EQ(red.ask(order).refusal().code(), pb::Refusal::CODE_NOT_CONFIRMED);
  EXPECT_THAT(sandbox.run({"new", "crossroads", "--server", sandbox.url()}), Failed(1, "disk"));
  EXPECT_THAT(server::http_get(port(), "/healthz"), HasSubstr(" 503 "));
  watcher.require(server::message_from("ping {}"));
  EXPECT_EQ(watcher.updates.size(), seen);

  limit(RLIMIT_FSIZE, was);
  sandbox.server().await(
      [this](const std::string&) { return server::http_get(port(), "/healthz").ends_with("ok\n"); },
      "health");
  EXPECT_TRUE(red.ask(order).has_accepted());
  watcher.require(server::message_from("ping {}"));
  EXPECT_EQ(watcher.updates.size(), seen + 1);
}

TEST_F(ServerFaults, OutOfDescriptorsMatchesGoOnAndNewcomersGetInLater) {
  Caller red(port());
  red.create_and_sit();
  const auto make_and_load_a_match = [&] {
    const pb::MatchCreated created =
        red.require(server::message_from("create_match { stock: 'crossroads' }")).match_created();
    red.require(server::claim_message(server::link_in(created, pb::ROLE_BLUE)));
  };
  make_and_load_a_match();
  red.require(server::say_message("at first", "hi"));

  constexpr rlim_t kDescriptors = 64;
  limit(RLIMIT_NOFILE, kDescriptors);
  std::list<server::SocketClient> crowd;
  while (crowd.size() < kDescriptors) crowd.emplace_back(port());
  sandbox.server().await(
      [this](const std::string&) {
        return sandbox.server().err().find("cannot accept") != std::string::npos;
      },
      "a warning");
  for (int i = 0; i < 8; ++i) EXPECT_NO_THROW(make_and_load_a_match());
  EXPECT_TRUE(red.ask(server::say_message("meanwhile", "hi")).has_accepted());

  crowd.clear();
  EXPECT_NO_THROW(Caller(port()).create_and_sit());
}

TEST_F(ServerFaults, ABackupTakenDuringPlayHasAllThatCameBeforeAndAServerPlaysOnFromIt) {
  BotMatch bot_match(port(), "crossroads", 1);
  bot_match.play(port(), [orders = 0]() mutable { return ++orders < 5; });
  std::atomic<bool> copied = false;
  auto others = std::async(std::launch::async, [&] {
    for (std::uint64_t seed = 0; !copied; ++seed)
      BotMatch(port(), "crossroads", seed).play(port(), [&] { return !copied; });
  });
  const std::string copy = sandbox.path("copy.db");
  for (int again = 0; again < 3; ++again)
    EXPECT_THAT(sandbox.run({"backup", copy, "--db", sandbox.db()}), Succeeded());
  copied = true;
  others.get();
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(copy).permissions(), perms::owner_read | perms::owner_write);

  Sandbox elsewhere;
  std::filesystem::copy_file(copy, elsewhere.db());
  elsewhere.set_variable("GARRISON_MESSAGES_PER_SECOND=1000000");
  elsewhere.start_server();
  const server::Archive archive = server::Archive::open(elsewhere.db()).value();
  const pb::MatchList list = archive.matches();
  for (const pb::MatchSummary& match : list.matches())
    EXPECT_FALSE(archive.updates(match.match(), pb::ROLE_UMPIRE).value().empty());
  EXPECT_GT(bot_match.check_against(elsewhere.db()), 5);
  bot_match.play(server::port_in(elsewhere.url()), [] { return true; });
  EXPECT_TRUE(bot_match.is_over());
}

TEST_F(ServerFaults, ABackupReplacesNothingButABackup) {
  const std::string notes = sandbox.write("notes.txt", "dear diary, this is no database");
  EXPECT_THAT(sandbox.run({"backup", notes, "--db", sandbox.db()}), Failed(1, "not a backup"));
  EXPECT_THAT(sandbox.run({"backup", sandbox.db(), "--db", sandbox.db()}),
              Failed(1, "a server uses"));
  EXPECT_THAT(sandbox.run({"backup", sandbox.path("no/such/folder"), "--db", sandbox.db()}),
              Failed(1, "No such"));
  EXPECT_THAT(sandbox.run({"backup", sandbox.path("copy.db"), "--db", notes}),
              Failed(1, "not a database"));
  EXPECT_THAT(sandbox.run({"backup", sandbox.path("copy.db"), "--db", sandbox.path("none")}),
              Failed(2, "no store"));
  EXPECT_EQ(contents_of(notes), "dear diary, this is no database");
  EXPECT_FALSE(std::filesystem::exists(sandbox.path("copy.db")));
}

TEST_F(ServerFaults, AStoreInUseForeignOrNewerIsRefusedUntouched) {
  const auto serve = [this](const std::string& db) {
    return sandbox.run({"serve", "--listen", "127.0.0.1:0", "--db", db});
  };
  EXPECT_THAT(serve(sandbox.db()), Failed(1, "another Garrison"));
  sandbox.run({"backup", sandbox.path("copy.db"), "--db", sandbox.db()});
  // SQLite's header has the format's last byte here, and the application's id after it.
  for (const auto& [offset, cause] :
       {std::pair{63, "newer Garrison"}, {68, "not a Garrison store"}}) {
    std::string bytes = contents_of(sandbox.path("copy.db"));
    bytes.at(offset) = 'z';
    const std::string file = sandbox.write("odd.db", bytes);
    EXPECT_THAT(serve(file), Failed(1, cause));
    EXPECT_TRUE(contents_of(file) == bytes);
  }
}

}  // namespace
}  // namespace garrison::e2e
