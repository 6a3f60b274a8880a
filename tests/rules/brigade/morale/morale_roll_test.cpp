#include "rules/brigade/morale/morale_roll.h"

#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

int modifier_of(const Battle& battle, bool for_a_rout = false) {
  const View view = battle.view();
  return test_modifiers(view, house_rules_of<HouseRules>(view.layout().scenario()),
                        battle.part("Austrian 1st"), for_a_rout)
      .total();
}

TEST(Brigade, B14_EachModifierCountsOne) {
  EXPECT_EQ(modifier_of(Battle(without_modifiers())), 0);
  EXPECT_EQ(modifier_of(Battle(without_modifiers()), true), -1);
  EXPECT_EQ(modifier_of(Battle(without_modifiers("class = 'A'"))), 1);
  EXPECT_EQ(modifier_of(Battle(without_modifiers("class = 'C'"))), -1);
  EXPECT_EQ(modifier_of(Battle(without_modifiers().red("Support", At{24, 29}))), 1);
  EXPECT_EQ(modifier_of(Battle(open_field().red("Too far", At{24, 33.25}))), -1);
  EXPECT_EQ(modifier_of(Battle(town_held().red("Austrian 2nd", At{24, 33}))), 1);

  for (const pb::Morale morale : {pb::MORALE_DISORDERED, pb::MORALE_SHAKEN, pb::MORALE_ROUTING}) {
    Battle battle(without_modifiers());
    battle.set_morale("Austrian 1st", morale);
    EXPECT_EQ(modifier_of(battle), -1);
    battle.set_morale("Austrian 2nd", morale);
    EXPECT_EQ(modifier_of(battle), -2);
  }
  for (const auto& [casualties, modifier] : {std::pair{1, 0}, {2, -1}, {3, -1}, {4, -2}}) {
    Battle battle(without_modifiers());
    battle.set_casualties("Austrian 1st", casualties);
    EXPECT_EQ(modifier_of(battle), modifier);
  }
}

TEST(Brigade, B14_ThreePassesOneOrTwoShakesAndZeroRouts) {
  for (const auto& [die, morale] : {std::pair{4, pb::MORALE_FORMED},
                                    {3, pb::MORALE_SHAKEN},
                                    {2, pb::MORALE_SHAKEN},
                                    {1, pb::MORALE_ROUTING}}) {
    Battle battle(open_field().red("Far off", At{44, 44}));
    ASSERT_THAT(battle.fire("Bavarian 1st", "Austrian 1st", {6}), Accepted());
    battle.end_phase(die == 4 ? Rolls{die} : Rolls{die, 3});
    EXPECT_EQ(battle.events().front().tested().total(), die - 1);
    EXPECT_EQ(battle.morale("Austrian 1st"), morale) << die;
  }
}

}  // namespace
}  // namespace garrison::brigade
