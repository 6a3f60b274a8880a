// S18: who strikes, and when.
#include "rules/skirmish/dice/attack_dice.h"
#include "tests/rules/skirmish/scenes.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

using testing::ElementsAre;

std::vector<std::string> strikers(const SkirmishFixture& game) {
  std::vector<std::string> names;
  for (const pb::Event& event : game.events_of(pb::Event::kStruck)) {
    names.push_back(game.game().layout().name(UnitId{event.struck().unit()}) + " " +
                    std::to_string(event.struck().tally().attempts()));
  }
  return names;
}

TEST(Skirmish, S18_ChargersStrikeFirstThenInitiativeThenTheSideNotMoving) {
  SkirmishFixture orcs = in_contact("profile = 'orc', models = 2", "models = 2");
  orcs.fight(times(4, 1));
  EXPECT_THAT(strikers(orcs), ElementsAre("Blues 2", "Reds 2"));
  orcs.fight(times(4, 1));
  EXPECT_THAT(strikers(orcs), ElementsAre("Reds 2", "Blues 2"));

  SkirmishFixture men = in_contact("models = 2", "models = 2");
  men.fight(times(4, 1));
  men.fight(times(4, 1));
  EXPECT_THAT(strikers(men), ElementsAre("Blues 2", "Reds 2")) << "it is red's turn";
}

TEST(Skirmish, S18_TheFrontRankOrFiveLooseFightAndTheSlainDoNot) {
  SkirmishFixture game = in_contact("models = 9, skirmisher = true", "models = 14");
  game.fight(Rolls{4, 4, 1, 1, 1, /*wound*/ 4, 4} + times(3, 1));
  EXPECT_THAT(strikers(game), ElementsAre("Blues 5", "Reds 3"));
}

TEST(Skirmish, S18_HowFarAFighterMustBeOutclassedIsAHouseRule) {
  auto house = standard_house_rules<HouseRules>();
  house.outclassed_multiple = 3;
  EXPECT_EQ(to_hit_in_combat(3, 9, house), 4);
  EXPECT_EQ(to_hit_in_combat(3, 10, house), 5);
}

TEST(Skirmish, S18_WeaponSkillSetsTheScoreToHit) {
  const auto house = standard_house_rules<HouseRules>();
  EXPECT_EQ(to_hit_in_combat(4, 3, house), 3);
  EXPECT_EQ(to_hit_in_combat(3, 3, house), 4);
  EXPECT_EQ(to_hit_in_combat(3, 6, house), 4);
  EXPECT_EQ(to_hit_in_combat(3, 7, house), 5);
}

}  // namespace
}  // namespace garrison::skirmish
