#include <gmock/gmock.h>

#include <array>
#include <cstdlib>

#include "persistence/backup.h"
#include "persistence/default_path.h"
#include "tests/persistence/support/scratch.h"
#include "tests/persistence/writes.h"

namespace garrison::persistence {
namespace {

namespace fs = std::filesystem;

class OpeningAStore : public testing::Test {
 public:
  void expect_refused_untouched(const std::string& cause) const {
    const std::string before = bytes_of_file(file);
    const auto says_why = testing::ThrowsMessage<StoreError>(
        testing::AllOf(testing::HasSubstr(cause), testing::HasSubstr(file.string())));
    EXPECT_THAT([&] { const Writer writer(file); }, says_why);
    EXPECT_THAT([&] { const Reader reader(file); }, says_why);
    EXPECT_EQ(bytes_of_file(file), before);
  }

  Scratch scratch;
  fs::path file = scratch / "store.db";
};

TEST_F(OpeningAStore, MakesItWithItsFolderPrivateAndDurable) {
  const fs::path deep = scratch / "new/folder/store.db";
  Writer writer(deep);
  EXPECT_EQ(fs::status(deep).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(writer.database().integer("PRAGMA synchronous"), 2);
  EXPECT_EQ(format_of(deep, migrations().size()), migrations().size());
}

TEST_F(OpeningAStore, KeepsOutASecondWriterUnderAnyNameUntilTheFirstHasGone) {
  {
    Writer first(file);
    commit_one(first, new_match("a"));
    fs::create_symlink(file, scratch / "alias.db");
    EXPECT_THAT([&] { const Writer second(scratch / "alias.db"); },
                testing::ThrowsMessage<StoreError>(testing::HasSubstr("another Garrison")));
  }
  Writer later(file);
  EXPECT_EQ(commit_one(later, entry_for("a", 1)), std::nullopt);
}

TEST_F(OpeningAStore, KeepsOutASecondWriterByAHardLinkOrAfterAMoveOrWithoutTheLockFile) {
  const Writer first(file);
  const auto is_refused = [](const fs::path& name) {
    EXPECT_THAT([&] { const Writer second(name); },
                testing::ThrowsMessage<StoreError>(testing::HasSubstr("another Garrison")))
        << name;
  };
  fs::create_hard_link(file, scratch / "link.db");
  is_refused(scratch / "link.db");
  fs::rename(file, scratch / "moved.db");
  is_refused(scratch / "moved.db");
  is_refused(file);
  EXPECT_FALSE(fs::exists(file));
  fs::rename(scratch / "moved.db", file);
  fs::remove(scratch / "store.db.lock");
  is_refused(file);
}

TEST_F(OpeningAStore, RefusesAWriteAheadLogThatIsAnotherStores) {
  {
    Writer writer(file);
    commit_one(writer, new_match("a"));
    back_up(file, scratch / "backup.db");
    fs::copy_file(scratch / "store.db-wal", scratch / "backup.db-wal");
    fs::copy_file(scratch / "store.db-wal", scratch / "gone.db-wal");
  }
  for (const std::string name : {"backup.db", "gone.db"}) {
    EXPECT_THAT([&] { const Writer writer(scratch / name); },
                testing::ThrowsMessage<StoreError>(testing::HasSubstr("no longer there")));
    EXPECT_FALSE(fs::is_empty(scratch / (name + "-wal")));
  }
}

TEST_F(OpeningAStore, TakesAnyCharacterInItsName) {
  const fs::path odd = scratch / "50% #1?mode=ro é.db";
  Writer writer(odd);
  commit_one(writer, new_match("a"));
  EXPECT_TRUE(Reader(odd).find("a"));
}

TEST_F(OpeningAStore, RefusesAFileThatIsNoDatabase) {
  std::ofstream(file) << std::string(200, 'x');
  expect_refused_untouched("not a database");
  EXPECT_FALSE(fs::exists(scratch / "store.db.lock"));
}

TEST_F(OpeningAStore, RefusesAnotherProgramsDatabase) {
  std::ofstream(file).close();
  Database(file, Database::Access::kWrite).script("CREATE TABLE recipes (name)");
  expect_refused_untouched("not a Garrison store");
}

TEST_F(OpeningAStore, RefusesANewerFormat) {
  Writer(file).database().script("PRAGMA user_version = 99");
  expect_refused_untouched("format 99");
}

TEST_F(OpeningAStore, ReadingMakesNoFile) {
  EXPECT_THROW(Reader{file}, StoreError);
  EXPECT_FALSE(fs::exists(file));
}

TEST_F(OpeningAStore, MigrationsRunOnceEachAndAllOrNone) {
  Writer writer(file);
  commit_one(writer, new_match("a"));
  std::vector scripts(migrations().begin(), migrations().end());
  scripts.insert(scripts.end(), {"ALTER TABLE matches ADD stars INTEGER DEFAULT 3", "nonsense"});
  EXPECT_THROW(migrate(writer.database(), scripts), StoreError);
  EXPECT_EQ(format_of(file, scripts.size()), migrations().size());

  scripts.back() = "UPDATE matches SET stars = stars + 1";
  migrate(writer.database(), scripts);
  migrate(writer.database(), scripts);
  EXPECT_EQ(writer.database().integer("SELECT stars FROM matches"), 4);
  EXPECT_EQ(format_of(file, scripts.size()), scripts.size());
}

// NOLINTBEGIN(concurrency-mt-unsafe): the test has one thread.
TEST(DefaultPath, FollowsTheXdgSpecification) {
  setenv("HOME", "/home/club", 1);
  setenv("XDG_DATA_HOME", "/data", 1);
  EXPECT_EQ(default_database_path(), "/data/garrison/garrison.db");
  setenv("XDG_DATA_HOME", "relative", 1);
  EXPECT_EQ(default_database_path(), "/home/club/.local/share/garrison/garrison.db");
  unsetenv("HOME");
  EXPECT_THROW(default_database_path(), std::runtime_error);
}
// NOLINTEND(concurrency-mt-unsafe)

}  // namespace
}  // namespace garrison::persistence
