// S16: the fight across an opening.
#include "tests/rules/skirmish/scenes.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

using testing::SizeIs;

TEST(Skirmish, S16_AttackersAtAGuardedDoorHitOnlyOnSixes) {
  SkirmishFixture game = orcs_at_the_guarded_door();
  game.fight({5, 6, /*wound*/ 1, /*guards miss*/ 1, 1});
  const pb::Tally tally = game.events_of(pb::Event::kStruck).at(0).struck().tally();
  EXPECT_EQ(tally.attempts(), 2);
  EXPECT_EQ(tally.hits(), 1);
}

TEST(Skirmish, S16_OnlyTheTwoAtAnOpeningCanBeSlainAndTheFallenAreReplaced) {
  SkirmishFixture game(cottage()
                           .blue("Troll", kBeforeTheDoor, "profile = 'troll'")
                           .red("Militia", In{"Cottage"}, "models = 10"));
  game.charge("Troll", "Cottage", {{"door", 1}});
  game.hold({{"door", 2}});
  game.fight(times(6, 6));
  EXPECT_EQ(game.lost("Militia"), 2);
  EXPECT_EQ(game.assault()->fronts(0).guards(0).models(), 2);
  game.fight(times(5, 1));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.order("push_in { section: #Cottage# }"), RefusedUnder("S16", "big enough"))
      << "a troll fights at a door that it cannot pass";
}

TEST(Skirmish, S16_ADrawIsNoWin) {
  SkirmishFixture game = orcs_at_the_guarded_door();
  game.fight({6, 1, /*wound*/ 4, /*save*/ 1, /*one guard is left*/ 4, /*wound*/ 5});
  EXPECT_FALSE(game.assault()->won());
  game.fight(times(4, 1));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.order("push_in { section: #Cottage# }"),
              RefusedUnder("S16", "won or unguarded"));
}

TEST(Skirmish, S16_WinningARoundWinsEveryOpeningCharged) {
  SkirmishFixture game = orcs_at_the_cottage();
  game.charge("Orcs", "Cottage", {{"door", 5}, {"window", 5}});
  game.hold({{"door", 2}, {"window", 2}});
  game.fight(Rolls{6, 1, /*wound*/ 4, /*save*/ 1} + times(5, 1));
  game.fight(times(8, 1));
  EXPECT_EQ(game.events_of(pb::Event::kStruck).at(3).struck().tally().to_hit(), 4);
  EXPECT_EQ(game.events_of(pb::Event::kStruck).at(3).struck().opening(), game.opening("window"));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.order("push_in { section: #Cottage# }"), Accepted());
}

TEST(Skirmish, S16_AttackersPushIntoASectionThatItsGarrisonHasSlippedOutOf) {
  SkirmishFixture game(
      long_house().blue("Orcs", At{20, 16}, kOrcs).red("Spearmen", In{"West"}, kSpearmen));
  game.charge("Orcs", "West");
  game.hold({{"west door", 2}});
  game.fight(times(4, 1));
  game.until(kRed, pb::PHASE_MOVEMENT);
  game.order("post_guards { section: #West# }");
  game.go("go_through", "Spearmen", {{"first arch", 6}});
  EXPECT_THAT(game.told(pb::ROLE_BLUE), SizeIs(0));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  game.order("push_in { section: #West# }");
  EXPECT_THAT(game.told(), Mentions("West is empty"));
  game.accept();
  EXPECT_EQ(game.inside("Orcs", "West"), 10);
}

// The story in the rulebook.
TEST(Skirmish, S16_AnAssaultStepByStep) {
  SkirmishFixture game = orcs_at_the_guarded_door();
  EXPECT_EQ(game.sighting("Cottage", kRed), "held: Spearmen 2");
  game.fight({3, 5, /*guards*/ 4, 6, /*wound*/ 5, 2});
  EXPECT_EQ(game.lost("Orcs"), 1);
  game.fight({1, 2, /*orcs*/ 6, 2, /*wound*/ 4, /*save*/ 3});
  EXPECT_EQ(game.lost("Spearmen"), 1);
  EXPECT_TRUE(game.assault()->won());
  game.until(kBlue, pb::PHASE_MOVEMENT);
  game.order("push_in { section: #Cottage# }");
  game.accept();
  game.accept();
  EXPECT_EQ(game.assault()->plan().models_size(), 5 + 9);
}

}  // namespace
}  // namespace garrison::skirmish
