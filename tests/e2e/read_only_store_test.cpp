#include <unistd.h>

#include <csignal>

#include "tests/e2e/support/sandbox.h"

namespace garrison::e2e {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

struct ReadOnly {
  bool files = false;
  bool folder = false;
  // What a crash has left beside the store.
  std::vector<std::string> side_files;
};

class ReadOnlyStore : public testing::Test {
 public:
  // A copy of a store whose one match is only in its write-ahead log, if that is left beside it.
  std::string store_with(const ReadOnly& kind) {
    const fs::path folder = sandbox.path("store-" + std::to_string(++stores));
    const std::string store = folder / "garrison.db";
    fs::create_directory(folder);
    fs::copy_file(kind.side_files.empty() ? sandbox.db() : sandbox.path("crashed"), store);
    for (const std::string& suffix : kind.side_files)
      fs::copy_file(sandbox.path("crashed" + suffix), store + suffix);
    for (const fs::path& file : fs::directory_iterator(folder))
      give_away(file, kind.files ? 0400 : 0600);
    give_away(folder, kind.folder ? 0500 : 0700);
    return store;
  }

  static void give_away(const fs::path& path, unsigned mode) {
    if (geteuid() == 0) {
      EXPECT_EQ(chown(path.c_str(), kNobody, kNobody), 0);
    }
    fs::permissions(path, static_cast<fs::perms>(mode));
  }

  RunResult run(const Arguments& arguments) {
    ProcessOptions options = sandbox.options_for("guest", arguments);
    options.unprivileged = true;
    Process& process = sandbox.start(options);
    process.end_input();
    return process.finish();
  }

  void check(const ReadOnly& kind, const std::string& match) {
    const std::string db = store_with(kind);
    const fs::path folder = fs::path(db).parent_path();
    const std::string out = sandbox.path("out/" + std::to_string(stores));
    EXPECT_THAT(run({"matches", "--db", db}).out, HasSubstr(match));
    EXPECT_THAT(run({"replay", match, "--db", db, "--json"}).out, HasSubstr("lastHash"));
    EXPECT_THAT(run({"report", match, "--no-review", "--db", db, "-o", out + ".html"}),
                Succeeded());
    EXPECT_THAT(run({"backup", out + ".db", "--db", db}), Succeeded());
    EXPECT_THAT(run({"export", match, "--db", db, "-o", out + ".garrison"}), Succeeded());
    EXPECT_THAT(run({"verify", out + ".garrison"}), Succeeded());
    EXPECT_THAT(
        run({"serve", "--listen", "127.0.0.1:0", "--db", db}),
        Failed(1, (kind.files ? "file " + db : "folder " + folder.string()) + " is read-only"));
    EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1 + std::ssize(kind.side_files));
    give_away(folder, 0700);
  }

  Sandbox sandbox;
  int stores = 0;
};

TEST_F(ReadOnlyStore, IsNotServedForANamedCauseButCanBeReadAndIsLeftAsItWas) {
  const std::string match =
      sandbox.finished_match(sandbox.write("barn.toml", kBarnScenario)).match();
  sandbox.stop_server(SIGKILL);
  for (const std::string suffix : {"", "-wal", "-shm"})
    fs::copy_file(sandbox.db() + suffix, sandbox.path("crashed" + suffix));
  sandbox.start_server();
  sandbox.stop_server();
  fs::create_directory(sandbox.path("out"));
  give_away(sandbox.path("out"), 0700);
  give_away(sandbox.path(""), 0700);

  using Suffixes = std::vector<std::string>;
  for (const Suffixes& left : {Suffixes{}, Suffixes{"-wal"}, Suffixes{"-wal", "-shm"}}) {
    for (const auto& [files, folder] : {std::pair{true, true}, {true, false}, {false, true}}) {
      SCOPED_TRACE(testing::PrintToString(std::tuple(files, folder, left)));
      check({.files = files, .folder = folder, .side_files = left}, match);
    }
  }
}

}  // namespace
}  // namespace garrison::e2e
