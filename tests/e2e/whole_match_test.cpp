#include <algorithm>
#include <csignal>
#include <map>

#include "tests/e2e/support/sandbox.h"
#include "tests/rules/support/stock.h"

namespace garrison::e2e {
namespace {

using testing::HasSubstr;

class WholeMatch : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    match = sandbox.new_match(GetParam());
    for (const Role role : {pb::ROLE_UMPIRE, pb::ROLE_SPECTATOR}) seat(role);
  }

  void seat(Role role, const Arguments& more = {}) {
    seats[role] = &sandbox.seat(match, role, more);
    seats[role]->await(R"("joined")");
  }

  void await_updates(Role role, std::size_t count) {
    seats[role]->await(
        [count](const std::string& all) { return update_lines(all).size() >= count; },
        std::to_string(count) + " updates");
  }

  bool is_finished() {
    return from_json<pb::MatchSummary>(sandbox.run({"matches", "--db", sandbox.db(), "--json"}).out)
        .finished();
  }

  std::vector<std::string> replayed(Role role, const std::string& option,
                                    const std::string& place) {
    const RunResult replay = sandbox.run(
        {"replay", match.match(), option, place, "--as", std::string(name_of(role)), "--json"});
    EXPECT_THAT(replay, Succeeded());
    return lines_of(replay.out);
  }

  // Whatever anyone had heard is on disk, and they all come back by themselves.
  void kill_and_restart_server() {
    ASSERT_EQ(sandbox.stop_server(SIGKILL).status, -SIGKILL);
    ASSERT_FALSE(is_finished());
    for (const auto& [role, process] : seats) {
      const std::vector<std::string> told = update_lines(process->out());
      std::vector<std::string> kept = replayed(role, "--db", sandbox.db());
      kept.resize(std::min(kept.size(), told.size()));
      EXPECT_EQ(kept, told) << name_of(role);
    }
    sandbox.start_server();
  }

  void expect_replays_to_repeat_what_was_received() {
    std::map<Role, std::vector<std::string>> received;
    for (const auto& [role, process] : seats) {
      const RunResult result = process->finish();
      ASSERT_THAT(result, Succeeded()) << name_of(role);
      received[role] = update_lines(result.out);
      expect_whole(received[role]);
    }
    EXPECT_TRUE(is_finished());
    for (const Role role : kRoles)
      EXPECT_EQ(replayed(role, "--server", sandbox.url()), received[role]);
    EXPECT_THAT(sandbox.stop_server(), Succeeded());
    for (const Role role : kRoles) EXPECT_EQ(replayed(role, "--db", sandbox.db()), received[role]);
    EXPECT_NE(received[pb::ROLE_RED], received[pb::ROLE_BLUE]);
  }

  static void expect_whole(const std::vector<std::string>& updates) {
    ASSERT_GT(updates.size(), 10U);
    std::uint32_t seq = 0;
    for (const std::string& line : updates)
      ASSERT_EQ(from_json<pb::ServerMessage>(line).update().seq(), ++seq);
    EXPECT_THAT(updates.back(), HasSubstr("PHASE_OVER"));
  }

  Sandbox sandbox;
  pb::MatchCreated match;
  std::map<Role, Process*> seats;
};

TEST_P(WholeMatch, TwoPlayersFinishItAndEachReplayRepeatsWhatThatRoleReceived) {
  seat(pb::ROLE_RED);
  seat(pb::ROLE_BLUE);
  expect_replays_to_repeat_what_was_received();
}

TEST_P(WholeMatch, ItOutlivesTheServerBeingKilledInDeploymentAndInPlay) {
  const Arguments unhurried{"--delay", "25"};
  seat(pb::ROLE_RED, unhurried);
  seats[pb::ROLE_RED]->await(R"("accepted")");
  ASSERT_NO_FATAL_FAILURE(kill_and_restart_server());

  seat(pb::ROLE_BLUE, unhurried);
  await_updates(pb::ROLE_BLUE, 14);
  ASSERT_NO_FATAL_FAILURE(kill_and_restart_server());

  expect_replays_to_repeat_what_was_received();
  EXPECT_THAT(seats[pb::ROLE_BLUE]->err(), HasSubstr("Connected again"));
}

INSTANTIATE_TEST_SUITE_P(Stock, WholeMatch, short_stock_scenarios(), as_test_name);

}  // namespace
}  // namespace garrison::e2e
