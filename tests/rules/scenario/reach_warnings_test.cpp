#include <fmt/core.h>

#include "rules/scenario/stock.h"
#include "tests/rules/scenario/small_files.h"

namespace garrison {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view kSealedHouse = R"(title = "Sealed"
rules = "skirmish"
table = [36, 24]
turns = 6
sections = [
  { name = "A", at = [13, 14], size = [6, 4], points = 3, openings = [{ kind = "doorway", to = "B" }] },
  { name = "B", at = [19, 14], size = [6, 4] },
]
[red]
home = "north"
sections = ["A"]
units = [{ name = "Guards", models = 10 }]
[blue]
home = "south"
zone = { from = [0, 0], to = [36, 4] }
units = [{ name = "Raiders", models = 10 }]
)";

std::vector<std::string> warnings_of(std::string_view file) {
  const pb::ScenarioChecked checked = check_scenario_file(file);
  EXPECT_TRUE(checked.has_scenario()) << reading_of(file);
  std::vector<std::string> warnings;
  for (const pb::ScenarioProblem& warning : checked.warnings()) {
    warnings.push_back(fmt::format("{}: {}", warning.line(), warning.text()));
  }
  return warnings;
}

std::string with_a_way_in(std::string_view opening) {
  return edited("size = [6, 4] }", fmt::format("size = [6, 4], openings = [{}] }}", opening),
                kSealedHouse);
}

std::string with_a_river(std::string_view more_terrain = "") {
  return edited("turns = 6\n",
                fmt::format("turns = 6\nterrain = [{{ kind = 'water', from = [-1, 8], "
                            "to = [37, 8], width = 2 }}, {}]\n",
                            more_terrain));
}

TEST(ReachWarnings, AnObjectiveWithNoWayIn) {
  EXPECT_THAT(
      warnings_of(kSealedHouse),
      ElementsAre(R"(6: section "A": it is worth points to Blue, whose troops have no way in)"));
  EXPECT_THAT(warnings_of(with_a_way_in("{ kind = 'door', wall = 'south' }")), IsEmpty());
}

TEST(ReachWarnings, ABarredDoorIsAWayInButOneThatIsTooSmallIsNot) {
  const std::string barred =
      with_a_way_in("{ kind = 'barred door', wall = 'south', owner = 'red' }");
  EXPECT_THAT(warnings_of(barred), IsEmpty());
  EXPECT_THAT(
      warnings_of(edited(R"("Raiders", models = 10)", R"("Trolls", profile = "troll")", barred)),
      ElementsAre(testing::StartsWith(R"(6: section "A")")));
}

TEST(ReachWarnings, AnObjectiveOrAnExitBeyondARiverWithNoBridge) {
  const std::string exit = "exit = { from = [0, 18], to = [4, 19], points = 1 }\n";
  EXPECT_THAT(
      warnings_of(with_a_river() + exit),
      ElementsAre(testing::StartsWith(R"(7: section "Old Mill": it is worth points to Blue)"),
                  "23: exit: no troops of Blue can get to it"));
  const std::string bridge = "{ kind = 'road', from = [9, 0], to = [9, 24], width = 2 }";
  EXPECT_THAT(warnings_of(with_a_river(bridge) + exit), IsEmpty());
}

TEST(ReachWarnings, TroopsThatCanOnlyBeShutIn) {
  EXPECT_THAT(
      warnings_of(edited("points = 3, ", "", kSealedHouse)),
      ElementsAre(R"(12: unit "Guards": there is room to deploy it only where it cannot get out)"));
}

TEST(ReachWarnings, APlainObjectiveIsGroundToStandOn) {
  EXPECT_THAT(warnings_of(edited("size = [6, 4] }", "size = [6, 4], plain = true, points = 1 }",
                                 kSealedHouse)),
              IsEmpty());
}

TEST(ReachWarnings, NoStockScenarioHasAny) {
  for (const StockScenario& stock : stock_scenarios()) {
    EXPECT_THAT(warnings_of(stock.file), IsEmpty()) << stock.name;
  }
}

}  // namespace
}  // namespace garrison
