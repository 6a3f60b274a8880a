#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

TEST(Brigade, B3_InfantryMovesSixInchesAndABatteryFour) {
  Battle battle(cannonade(30).blue("Foot", At{10, 10}));
  EXPECT_THAT(battle.move("Foot", {16.01, 10}), RefusedUnder("T4", "can move 6\""));
  EXPECT_THAT(battle.move("Foot", {16, 10, 217}), Accepted());
  EXPECT_THAT(battle.move("Guns", {28.01, 4}), RefusedUnder("T4", "can move 4\""));
  EXPECT_THAT(battle.move("Guns", {28, 4}), Accepted());
}

TEST(Brigade, B3_AShakenBrigadeCannotFireAttackOrGoNearer) {
  Battle battle(open_field().section("Barn", {27.5, 22.5}, "size = [2, 2]"));
  battle.set_morale("Bavarian 1st", pb::MORALE_SHAKEN);
  EXPECT_THAT(battle.fire("Bavarian 1st", "Austrian 1st"), RefusedUnder("B3"));
  EXPECT_THAT(battle.attack("Bavarian 1st", "Austrian 1st"), RefusedUnder("B3"));
  EXPECT_THAT(battle.move("Bavarian 1st", {24, 20.01}), RefusedUnder("B3", "nearer"));
  EXPECT_THAT(battle.enter("Bavarian 1st", "Barn"), RefusedUnder("B3", "nearer"));
  EXPECT_THAT(battle.move("Bavarian 1st", {22, 20}), Accepted());
}

TEST(Brigade, B3_AShakenBrigadeIsNotHeldBackByAnEnemyThatItCannotSee) {
  Battle battle(town_held());
  battle.set_morale("Bavarian 1st", pb::MORALE_SHAKEN);
  EXPECT_THAT(battle.move("Bavarian 1st", {24, 20}), Accepted());
}

TEST(Brigade, B3_ARoutingBrigadeTakesNoOrders) {
  Battle battle(town_held());
  battle.set_morale("Bavarian 1st", pb::MORALE_ROUTING);
  EXPECT_THAT(battle.move("Bavarian 1st", {24, 15}), RefusedUnder("B3", "routing"));
}

}  // namespace
}  // namespace garrison::brigade
