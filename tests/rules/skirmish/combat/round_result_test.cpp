// S19: who wins a round, and who breaks.
#include "rules/table/dice/odds.h"
#include "tests/rules/skirmish/scenes.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

TEST(Skirmish, S19_RanksNumbersFlankAndRearCountInTheOpen) {
  const auto blue_score = [](const std::string& blue, int facing) {
    SkirmishFixture game = in_contact(blue, "models = 5", facing);
    game.fight(times(10, 1) + Rolls{1, 1});
    return to_text(game.events_of(pb::Event::kRoundDecided).at(0).round_decided().blue());
  };
  EXPECT_EQ(blue_score("models = 14", 180), "ranks +1, numbers +1");
  EXPECT_EQ(blue_score("models = 25", 180), "ranks +3, numbers +1");
  EXPECT_EQ(blue_score("models = 5", 90), "flank +1");
  EXPECT_EQ(blue_score("models = 5", 0), "rear +2");
}

TEST(Skirmish, S19_RanksNarrowerThanFourEarnNothing) {
  SkirmishFixture game =
      in_contact("models = 6", "models = 6", 180, open_field().house_rules("rank_width = 3"));
  game.fight(times(6, 1));
  EXPECT_EQ(game.events_of(pb::Event::kRoundDecided).at(0).round_decided().blue().total(), 0);
}

TEST(Skirmish, S19_ALoserBreaksWhenTheDiceAndTheMarginAreOverItsLeadership) {
  SkirmishFixture stands = in_contact("models = 2", "models = 2");
  stands.fight({4, 1, 4, 1, /*test*/ 3, 2});
  EXPECT_FALSE(stands.part("Reds").skirmish().fleeing());
  SkirmishFixture breaks = in_contact("models = 2", "models = 2");
  breaks.fight(reds_break());
  EXPECT_TRUE(breaks.part("Reds").skirmish().fleeing());
}

TEST(Skirmish, S19_AGarrisonTestsOnlyOnceItHasLostHalf) {
  SkirmishFixture five = troll_at(cottage(), "Cottage", "door", 5);
  five.fight(both_guards_slain());
  EXPECT_THAT(five.events_of(pb::Event::kNerveTested), IsEmpty());
  SkirmishFixture four = troll_at(cottage(), "Cottage", "door", 4);
  four.fight(both_guards_slain() + Rolls{2, 3});
  EXPECT_THAT(four.events_of(pb::Event::kNerveTested), SizeIs(1));
}

TEST(Skirmish, H6_AHiddenGarrisonTestsInSecretOnItsOwnDice) {
  SkirmishFixture four = troll_at(cottage(), "Cottage", "door", 4);
  four.fight(both_guards_slain() + Rolls{2, 3});
  EXPECT_THAT(four.dice_streams(),
              ElementsAre(kPublic, kPublic, kPublic, kPublic, kPublic, kRed, kRed));
  SkirmishFixture five = troll_at(cottage(), "Cottage", "door", 5);
  five.fight(both_guards_slain());
  EXPECT_EQ(four.told(pb::ROLE_BLUE), five.told(pb::ROLE_BLUE));
}

TEST(Skirmish, S19_AttackersAtASectionTestOnceTheyHaveLostAQuarterAndNumbersDoNotCount) {
  const auto tests_after_two_fall = [](int orcs, const Rolls& test) {
    SkirmishFixture game(
        cottage()
            .blue("Orcs", kBeforeTheDoor, "profile = 'orc', models = " + std::to_string(orcs))
            .red("Men", In{"Cottage"}, "models = 3"));
    game.charge("Orcs", "Cottage");
    game.hold({{"door", 2}});
    game.fight(Rolls{1, 1, /*guards*/ 4, 4, 5, 5} + test);
    EXPECT_EQ(game.events_of(pb::Event::kRoundDecided).at(0).round_decided().blue().total(), 0);
    return game.events_of(pb::Event::kNerveTested).size();
  };
  EXPECT_EQ(tests_after_two_fall(9, {}), 0);
  EXPECT_EQ(tests_after_two_fall(8, {2, 3}), 1);
}

}  // namespace
}  // namespace garrison::skirmish
