// No command overwrites a file that it was given to read, or a store.
#include <filesystem>

#include "tests/e2e/support/sandbox.h"

namespace garrison::e2e {
namespace {

namespace fs = std::filesystem;

class Overwriting : public testing::Test {
 protected:
  // The file by its own path, by a roundabout one, and through each kind of link.
  Arguments spellings_of(const fs::path& file) {
    const fs::path folder = sandbox.path("links to " + file.filename().string() + " are here");
    fs::create_directory(folder);
    fs::create_symlink(file, folder / "symbolic");
    fs::create_directory_symlink(file.parent_path(), folder / "folder");
    Arguments spellings{file, folder / ".." / "." / file.filename(), folder / "symbolic",
                        folder / "folder" / file.filename()};
    if (fs::exists(file)) fs::create_hard_link(file, spellings.emplace_back(folder / "hard"));
    return spellings;
  }

  Sandbox sandbox;
  std::string scenario = sandbox.write("barn.toml", kBarnScenario);
};

TEST_F(Overwriting, SimulateSparesItsScenario) {
  for (const std::string& page : spellings_of(scenario)) {
    EXPECT_THAT(sandbox.run({"simulate", scenario, "--games", "1", "--html", page}),
                Failed(2, "would destroy"));
  }
  EXPECT_EQ(contents_of(scenario), kBarnScenario);
}

TEST_F(Overwriting, ReportAndExportSpareTheirMatchFile) {
  const std::string file = sandbox.path("match.garrison");
  const std::string id = sandbox.finished_match(scenario).match();
  const Arguments exporting{"export", id, "--db", sandbox.db(), "-o", file};
  ASSERT_THAT(sandbox.run(exporting), Succeeded());
  for (const std::string& output : spellings_of(file)) {
    EXPECT_THAT(sandbox.run({"export", file, "-o", output}), Failed(2, "would destroy"));
    EXPECT_THAT(sandbox.run({"report", file, "-o", output}), Failed(2, "would destroy"));
  }
  EXPECT_THAT(sandbox.run({"verify", file}), Succeeded());
  EXPECT_THAT(sandbox.run(exporting), Succeeded()) << "an earlier output may be replaced";
}

TEST_F(Overwriting, EveryCommandSparesTheFilesBesideAStore) {
  const std::string id = sandbox.finished_match(scenario).match();
  const auto refused = Failed(2, "belongs to the store");
  for (const char* suffix : {"-wal", "-shm", "-journal", ".lock"}) {
    const std::string file = sandbox.db() + suffix;
    for (const std::string& output : spellings_of(file)) {
      EXPECT_THAT(sandbox.run({"export", id, "--db", sandbox.db(), "-o", output}), refused);
      EXPECT_THAT(sandbox.run({"backup", output, "--db", sandbox.db()}), refused);
    }
    EXPECT_THAT(sandbox.run({"report", id, "--server", sandbox.url(), "-o", file}), refused);
    EXPECT_THAT(sandbox.run({"simulate", scenario, "--games", "1", "--html", file}), refused);
  }
  EXPECT_THAT(sandbox.run({"simulate", scenario, "--games", "1", "--html", sandbox.db()}),
              Failed(2, "is a database"));
  EXPECT_THAT(sandbox.run({"matches", "--db", sandbox.db()}).out, testing::HasSubstr(id));
}

}  // namespace
}  // namespace garrison::e2e
