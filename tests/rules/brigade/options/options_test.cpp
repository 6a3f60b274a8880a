#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

TEST(Brigade, B2_EveryOptionOfferedIsLegal) {
  const Battle battle(town_held().red("Austrian 2nd", At{28, 18, 270}));
  std::vector<std::string> labels;
  const pb::Options options = battle.options("Bavarian 1st");
  for (const pb::Option& option : options.options()) {
    EXPECT_TRUE(battle.game().check(battle.view(kBlue), option.order()));
    labels.push_back(option.label());
  }
  EXPECT_THAT(labels,
              testing::IsSupersetOf({"Fire at Austrian 2nd", "Attack Austrian 2nd on the west face",
                                     "Enter Town", "Attack Town on the south face, on suspicion"}));
}

}  // namespace
}  // namespace garrison::brigade
