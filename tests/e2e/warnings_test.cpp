// A scenario whose names cannot be told apart is accepted, with a warning at each line.
#include "tests/e2e/support/sandbox.h"

namespace garrison::e2e {
namespace {

using testing::HasSubstr;

constexpr const char* kTwins = R"(title = "\u2060"
rules = "skirmish"
table = [30, 24]
turns = 1
terrain = [{ kind = "woods", name = "\u3164", at = [25, 12], size = [2, 2] }]
profiles = [{ name = "m\u0430n" }]
sections = [
  { name = "Église", building = "Nord", at = [5, 12], size = [4, 4], plain = true },
  { name = "église", building = "N\u043erd", at = [10, 12], size = [4, 4], plain = true },
  { name = "Côte", building = "Nord", at = [15, 12], size = [4, 4], openings = [
    { kind = "door", wall = "north", name = "Queen's" },
    { kind = "door", wall = "south", name = "Queen’s" }] },
]
[red]
name = "Rebels"
home = "north"
zone = { from = [0, 20], to = [30, 24] }
units = [{ name = "Old Guard" }, { name = "Company I" }, { name = "Company L" }, { name = "Côté" },
  { name = "Old\u00a0Guard" },
  { name = "\u200b" }]
[blue]
name = "Rebels"
home = "south"
zone = { from = [0, 0], to = [30, 4] }
units = [{ name = "0ld  Guard" }]
)";

TEST(Warnings, EachNameThatLooksLikeAnotherOrShowsNothingGetsOne) {
  Sandbox sandbox;
  const RunResult result = sandbox.run({"check", "--json", sandbox.write("twins.toml", kTwins)});
  ASSERT_THAT(result, Succeeded());
  const auto checked = from_json<pb::ScenarioChecked>(result.out);
  std::vector<std::uint32_t> lines;
  for (const pb::ScenarioProblem& warning : checked.warnings()) lines.push_back(warning.line());
  EXPECT_THAT(lines, testing::ElementsAre(1, 5, 6, 9, 9, 12, 19, 20, 22, 25));
}

TEST(Warnings, CheckAndNewPrintThemAndGoOn) {
  Sandbox sandbox;
  sandbox.start_server();
  const std::string file = sandbox.write("twins.toml", kTwins);
  for (const RunResult& result :
       {sandbox.run({"check", file}), sandbox.run({"new", file, "--server", sandbox.url()})}) {
    EXPECT_THAT(result, Succeeded());
    EXPECT_THAT(
        result.err,
        HasSubstr(R"(twins.toml:22: warning: blue: "Rebels" looks like "Rebels" on line 15)"));
    EXPECT_THAT(result.err, HasSubstr("`name` shows nothing"));
  }
}

}  // namespace
}  // namespace garrison::e2e
