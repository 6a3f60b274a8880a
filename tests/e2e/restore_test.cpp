#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "tests/e2e/support/sandbox.h"

namespace garrison::e2e {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Restore : public testing::Test {
 public:
  void back_up() {
    ASSERT_THAT(sandbox.run({"backup", backup, "--db", sandbox.db()}), Succeeded());
  }
  RunResult restore(const std::string& file) {
    return sandbox.run({"restore", file, "--db", sandbox.db(), "--json"});
  }

  RunResult verify(const std::string& match) {
    const std::string file = sandbox.path(match + ".garrison");
    sandbox.run({"export", match, "--db", sandbox.db(), "-o", file});
    return sandbox.run({"verify", file});
  }

  Sandbox sandbox;
  std::string backup = sandbox.path("copy.db");
};

TEST_F(Restore, APlayerWhoSawLaterMovesIsToldAndTheMatchEndsAndVerifies) {
  const pb::MatchCreated match = sandbox.new_match(sandbox.write("barn.toml", kBarnScenario));
  back_up();
  Process& red = sandbox.start("red", {"play", match.links().red()});
  red.type("say a line that is lost\n");
  red.await(": a line that is lost");
  sandbox.stop_server(SIGKILL);
  const std::string before = contents_of(backup);

  const RunResult restored = restore(backup);
  ASSERT_THAT(restored, Succeeded());
  EXPECT_THAT(restored.out, HasSubstr(R"("fresh_dice":[")" + match.match()));
  EXPECT_TRUE(contents_of(backup) == before);
  const std::string kept = from_json(restored.out).fields().at("kept").string_value();
  EXPECT_THAT(sandbox.run({"replay", match.match(), "--db", kept, "--json"}).out,
              HasSubstr("a line that is lost"));

  sandbox.start_server();
  red.await("with fresh dice");
  sandbox.seat(match, pb::ROLE_BLUE);
  sandbox.seat(match, pb::ROLE_RED);
  red.await("The dice seed is the one that the server committed to");
  EXPECT_THAT(verify(match.match()).out,
              testing::AllOf(HasSubstr("is sound"), HasSubstr("restored a backup")));
}

TEST_F(Restore, TheSameBackupGetsAnotherCommitmentEachTime) {
  const std::string match = sandbox.new_match("crossroads").match();
  back_up();
  sandbox.stop_server(SIGKILL);
  const auto commitment_after_restoring = [&] {
    restore(backup);
    const RunResult replay = sandbox.run({"replay", match, "--db", sandbox.db(), "--json"});
    const auto last = from_json<pb::ServerMessage>(update_lines(replay.out).back());
    return last.update().match().fresh_dice().at(0).commitment();
  };
  EXPECT_NE(commitment_after_restoring(), commitment_after_restoring());
}

TEST_F(Restore, IsRefusedWhileAServerHasTheStoreAndForWhatIsNoSoundBackup) {
  sandbox.new_match("crossroads");
  back_up();
  EXPECT_THAT(restore(backup), Failed(1, "another Garrison"));
  fs::remove(sandbox.db() + ".lock");
  EXPECT_THAT(restore(backup), Failed(1, "another Garrison"));
  sandbox.stop_server(SIGKILL);

  const std::string store = contents_of(sandbox.db()) + contents_of(sandbox.db() + "-wal");
  const std::string whole = contents_of(backup);
  EXPECT_THAT(restore(sandbox.path("none")), Failed(2, "no backup"));
  EXPECT_THAT(restore(sandbox.db()), Failed(1, "the store itself"));
  EXPECT_THAT(restore(sandbox.write("empty", "")), Failed(1, "empty"));
  EXPECT_THAT(restore(sandbox.write("notes", std::string(500, 'x'))), Failed(1, "not a database"));
  EXPECT_THAT(restore(sandbox.write("cut", whole.substr(0, whole.size() / 2))),
              Failed(1, "malformed"));
  EXPECT_TRUE(contents_of(sandbox.db()) + contents_of(sandbox.db() + "-wal") == store);
}

TEST_F(Restore, ReplacesARuinedStoreAndKeepsItsOwner) {
  sandbox.new_match("crossroads");
  back_up();
  sandbox.stop_server(SIGKILL);
  sandbox.write("garrison.db", "ruined");
  const uid_t owner = geteuid() == 0 ? kNobody : geteuid();
  ASSERT_EQ(chown(sandbox.db().c_str(), owner, getegid()), 0);
  ASSERT_THAT(restore(backup), Succeeded());
  for (const char* suffix : {"", ".lock"}) {
    struct stat status{};
    ASSERT_EQ(stat((sandbox.db() + suffix).c_str(), &status), 0);
    EXPECT_EQ(status.st_uid, owner);
    EXPECT_EQ(status.st_mode & ACCESSPERMS, S_IRUSR | S_IWUSR);
  }
  EXPECT_THAT(sandbox.run({"matches", "--db", sandbox.db()}).out, HasSubstr("Crossroads"));
}

TEST_F(Restore, EveryMatchInPlayOfTheFirstReleaseGoesOnAndVerifies) {
  fs::copy_file(GARRISON_FIXTURES "/../../releases/0.1/garrison.db", backup);
  const RunResult restored = restore(backup);
  ASSERT_THAT(restored, Succeeded());
  EXPECT_THAT(restored.out, HasSubstr(R"("damaged":[],"kept":null)"));
  const auto ids = from_json(restored.out).fields().at("fresh_dice").list_value().values();
  ASSERT_GT(ids.size(), 10);

  const std::string key = "the-hosts-own-long-key";
  sandbox.start_server({"--host-key", key});
  for (const google::protobuf::Value& id : ids) {
    sandbox.run({"end", id.string_value(), "--server", sandbox.url(), "--host-key", key});
    EXPECT_THAT(verify(id.string_value()).out, HasSubstr("restored a backup")) << id.string_value();
  }
}

}  // namespace
}  // namespace garrison::e2e
