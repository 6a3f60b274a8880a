// S17: after every fight for a section, the log says who holds it.
#include "tests/rules/skirmish/scenes.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

constexpr const char* kOrcsWithdraw = "withdraw { part: #Orcs# section: #Cottage# }";

SkirmishFixture with_the_last_man_slain() {
  SkirmishFixture game(cottage().blue("Orcs", kBeforeTheDoor, kOrcs).red("Man", In{"Cottage"}));
  game.charge("Orcs", "Cottage", {{"door", 10}});
  game.hold({{"door", 1}});
  game.fight({6, 1, 4});
  return game;
}

TEST(Skirmish, S17_TheLogSaysThatTheAttackersHoldTheSectionOrLeftItEmpty) {
  SkirmishFixture taken = with_the_last_man_slain();
  taken.accept();
  EXPECT_THAT(taken.told(pb::ROLE_SPECTATOR), Mentions("Blue now hold Cottage."));
  SkirmishFixture left = with_the_last_man_slain();
  left.order("follow_up {}");
  EXPECT_THAT(left.told(pb::ROLE_SPECTATOR), Mentions("Cottage is left empty."));
}

TEST(Skirmish, S17_TheLogSaysThatTheGarrisonStillHoldsTheSection) {
  SkirmishFixture withdrawn = orcs_at_the_guarded_door();
  withdrawn.until(kBlue, pb::PHASE_MOVEMENT);
  withdrawn.order(kOrcsWithdraw);
  EXPECT_THAT(withdrawn.told(pb::ROLE_SPECTATOR), Mentions("Red still hold Cottage."));

  SkirmishFixture beaten(
      cottage().blue("Man", kBeforeTheDoor).red("Spearmen", In{"Cottage"}, kSpearmen));
  beaten.charge("Man", "Cottage", {{"door", 1}});
  beaten.hold({{"door", 2}});
  beaten.fight({1, /*guards*/ 6, 1, /*wound*/ 6});
  EXPECT_THAT(beaten.told(pb::ROLE_SPECTATOR), Mentions("Red still hold Cottage."));
}

TEST(Skirmish, H7_TheEndOfAnAssaultDoesNotShowWhetherAnUnseenGarrisonStayed) {
  const auto told_if = [](bool slipping_away) {
    // The troll is too big for the door, so it waits there though nobody guards it.
    SkirmishFixture game(long_house()
                             .blue("Troll", At{20, 16}, "profile = 'troll'")
                             .red("Men", In{"West"}, "models = 4"));
    game.charge("Troll", "West", {{"west door", 1}});
    game.hold();
    game.until(kRed, pb::PHASE_MOVEMENT);
    if (slipping_away) {
      EXPECT_THAT(game.go("go_through", "Men", {{"first arch", 4}}), Accepted());
    }
    game.until(kBlue, pb::PHASE_MOVEMENT);
    game.order("withdraw { part: #Troll# section: #West# }");
    return game.told(pb::ROLE_BLUE);
  };
  EXPECT_THAT(told_if(true), Mentions("Red were last seen holding West."));
  EXPECT_EQ(told_if(true), told_if(false));
}

}  // namespace
}  // namespace garrison::skirmish
