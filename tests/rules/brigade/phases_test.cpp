#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

using testing::ElementsAre;

TEST(Brigade, B2_EachBrigadeHasOneOrderAMove) {
  Battle battle(town_empty());
  ASSERT_THAT(battle.move("Bavarian 1st", {24, 19}), Accepted());
  EXPECT_THAT(battle.enter("Bavarian 1st", "Town"), RefusedUnder("B2"));
  EXPECT_THAT(battle.options("Bavarian 1st").refusal().text(), RefusedUnder("B2"));
  EXPECT_THAT(battle.move("Austrian 1st", {40, 43}), testing::HasSubstr("not your turn"));
  battle.pass_turn();
  EXPECT_THAT(battle.enter("Bavarian 1st", "Town"), Accepted());
}

TEST(Brigade, B2_AnyOtherOrderIsRefusedWithTheListOfOrders) {
  EXPECT_EQ(Battle(open_field()).give(order_from("charge {}")),
            "B2: a brigade can move, enter, leave, fire or attack, and nothing else");
}

TEST(Brigade, B2_CombatMoraleAndPossessionFollowTheOrdersAndTheNextMoveBeginsWithRally) {
  Battle battle(town_held("established = false").red("Austrian 2nd", At{29, 24}));
  ASSERT_THAT(battle.attack("Bavarian 1st", "Town"), Accepted());
  battle.end_phase({5, 5, 6, 1});
  std::vector<std::string> rules;
  for (const pb::Event& event : battle.events()) {
    if (event.has_fought() || event.has_tested() || event.has_entered() ||
        event.has_phase_began()) {
      rules.push_back(event.rule());
    }
  }
  EXPECT_THAT(rules, ElementsAre("B10", "B14", "B16", "B2", "B15"));
}

}  // namespace
}  // namespace garrison::brigade
