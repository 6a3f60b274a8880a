#include <gmock/gmock.h>

#include "persistence/backup.h"
#include "tests/persistence/support/scratch.h"
#include "tests/persistence/writes.h"

namespace garrison::persistence {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;

// A store that has been open before, with a backup that lacks its second entry.
class DisturbedStore : public testing::Test {
 public:
  DisturbedStore() {
    open();
    commit_one(*writer, new_match("a"));
    writer.reset();
    open();
    back_up(file, backup);
    commit_one(*writer, entry_for("a", 1));
  }

  void open() {
    writer.emplace(file, [this](const std::string& sentence) { warnings += sentence + "\n"; });
  }

  void expect_refusal(const std::string& cause) {
    for (int again = 0; again < 2; ++again) {
      EXPECT_THAT(commit_one(*writer, entry_for("a", 2)), Optional(HasSubstr(cause)));
    }
    EXPECT_THAT(warnings, HasSubstr(cause));
  }

  static void expect_whole(const fs::path& store) {
    Reader reader(store);
    EXPECT_THAT(entries_of(reader, "a"), ElementsAre("a 0", "a 1")) << store;
  }

  [[nodiscard]] fs::path rescue_copy() const {
    const std::string before = "rescue copy ";
    const std::size_t start = warnings.find(before) + before.size();
    return warnings.substr(start, warnings.find(';', start) - start);
  }

  // What stands at the path is the backup, and a writer can go on from it.
  void expect_backup_unharmed_by_closing() {
    writer.reset();
    EXPECT_TRUE(bytes_of_file(file) == bytes_of_file(backup));
    open();
    Reader reader(file);
    EXPECT_THAT(entries_of(reader, "a"), ElementsAre("a 0"));
  }

  Scratch scratch;
  fs::path folder = scratch / "data";
  fs::path file = folder / "store.db";
  fs::path backup = scratch / "backup.db";
  std::string warnings;
  std::optional<Writer> writer;
};

TEST_F(DisturbedStore, MovedItTakesNoMoreAndIsWholeWhereItWent) {
  fs::rename(file, scratch / "moved.db");
  expect_refusal("moved or deleted");
  writer.reset();
  expect_whole(scratch / "moved.db");
  expect_whole(rescue_copy());
}

TEST_F(DisturbedStore, MovedJustBeforeClosingItIsWholeToo) {
  fs::rename(file, scratch / "moved.db");
  writer.reset();
  expect_whole(scratch / "moved.db");
}

TEST_F(DisturbedStore, PutBackItGoesOn) {
  fs::rename(folder, scratch / "elsewhere");
  expect_refusal("moved or deleted");
  fs::rename(scratch / "elsewhere", folder);
  EXPECT_EQ(commit_one(*writer, {.uptime_ms = 0}), std::nullopt);
  EXPECT_EQ(commit_one(*writer, entry_for("a", 2)), std::nullopt);
}

TEST_F(DisturbedStore, DeletedWithItsFolderItIsRescuedIntoTheFolderAbove) {
  fs::remove_all(folder);
  expect_refusal("moved or deleted");
  EXPECT_TRUE(fs::equivalent(rescue_copy().parent_path(), backup.parent_path()));
  EXPECT_EQ(fs::status(rescue_copy()).permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
  expect_whole(rescue_copy());
}

TEST_F(DisturbedStore, WithoutEitherSideFileItTakesNoMoreAndLosesNothing) {
  for (const std::string suffix : {"-wal", "-shm"}) {
    fs::remove(file.string() + suffix);
    expect_refusal(suffix);
    writer.reset();
    open();
    expect_whole(file);
  }
}

TEST_F(DisturbedStore, WithItsWriteAheadLogEmptiedItTakesNoMore) {
  fs::resize_file(file.string() + "-wal", 0);
  expect_refusal("-wal file has been overwritten");
}

TEST_F(DisturbedStore, ReplacedItIsRescuedAndTheNewcomerIsLeftAlone) {
  fs::remove(file);
  fs::copy_file(backup, file);
  expect_refusal("replaced");
  expect_whole(rescue_copy());
  expect_backup_unharmed_by_closing();
}

TEST_F(DisturbedStore, OverwrittenInPlaceItTakesNoMoreAndTheNewContentIsLeftAlone) {
  fs::copy_file(backup, file, fs::copy_options::overwrite_existing);
  expect_refusal("overwritten");
  EXPECT_FALSE(writer->contents_intact());
  EXPECT_THAT(warnings, HasSubstr("write-ahead log is kept as"));
  expect_backup_unharmed_by_closing();
}

TEST_F(DisturbedStore, OverwrittenJustBeforeClosingTheNewContentIsLeftAloneToo) {
  fs::copy_file(backup, file, fs::copy_options::overwrite_existing);
  expect_backup_unharmed_by_closing();
}

TEST_F(DisturbedStore, ALinkToItThatIsPointedElsewhereCountsAsAMove) {
  writer.reset();
  const fs::path real = std::exchange(file, scratch / "link.db");
  fs::create_symlink(real, file);
  open();
  fs::remove(file);
  fs::create_symlink(backup, file);
  expect_refusal("moved or deleted");
}

TEST_F(DisturbedStore, ItsOwnCheckpointsAndHarmlessHandlingAreNoDisturbance) {
  fs::last_write_time(file, fs::file_time_type::clock::now());
  fs::permissions(file, fs::perms::group_read, fs::perm_options::add);
  fs::remove(file.string() + ".lock");
  const std::string megabyte(std::size_t{1} << 20U, 'x');
  for (std::uint32_t length = 2; length < 14; ++length) {
    ASSERT_EQ(commit_one(*writer, {.match = "a", .after = length, .entries = {megabyte}}),
              std::nullopt);
  }
  EXPECT_LT(fs::file_size(file.string() + "-wal"), 6 * megabyte.size());
  EXPECT_TRUE(fs::exists(file.string() + ".lock"));
  EXPECT_EQ(warnings, "");
}

}  // namespace
}  // namespace garrison::persistence
