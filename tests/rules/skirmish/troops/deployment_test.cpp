// T8 under the skirmish rules.
#include <fmt/core.h>

#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

TEST(SkirmishDeployment, T8_KeepsToCapacityAndPutsMachinesOnlyOnTowers) {
  Fixture game(game_from(cottage()
                             .army(kRed, "sections = ['Cottage']")
                             .red("Men", At{}, "models = 12")
                             .red("Gun", At{}, "weapon = 'cannon'")
                             .blue("Us", At{})
                             .file()));
  const auto deploy = [&](const std::string& placements) {
    return game.give(kRed, order_from("deploy { " + placements + " }"));
  };
  const std::string gun = "placements { unit: 2 at { x: 1000 y: 4400 } }";
  EXPECT_THAT(deploy("placements { unit: 1 section: 1 }" + gun), RefusedUnder("S6", "room for 10"));
  EXPECT_THAT(deploy("placements { unit: 2 section: 1 }"), RefusedUnder("S23", "tower"));
  EXPECT_THAT(deploy("placements { unit: 1 at { x: 2000 y: 4400 } files: 0 }"), RefusedUnder("S4"));
  EXPECT_THAT(deploy("placements { unit: 1 models: 10 section: 1 } placements { unit: 1 models: 2 "
                     "at { x: 2000 y: 4400 } }" +
                     gun),
              Accepted());
}

TEST(SkirmishDeployment, T8_TheSuggestedGarrisonsAreDrawnAtRandom) {
  const auto game = stock_game("hamlet");
  std::set<std::string> suggestions;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Random random(seed);
    suggestions.insert(
        game->options(game->view(game->opening(), pb::ROLE_RED), PartId::kNone, random)
            .SerializeAsString());
  }
  EXPECT_GE(suggestions.size(), 9);
}

}  // namespace
}  // namespace garrison::skirmish
