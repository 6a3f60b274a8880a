// B18.
#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

using testing::ElementsAre;
using testing::Not;

constexpr auto kColumn = pb::FORMATION_COLUMN;
constexpr auto kLine = pb::FORMATION_LINE;
constexpr auto kSquare = pb::FORMATION_SQUARE;

Battle drilled(Scene scene, pb::Formation bavarian = kColumn, pb::Formation austrian = kColumn) {
  Battle battle(scene.house_rules("formations = 1"));
  if (bavarian != kColumn) battle.set_formation("Bavarian 1st", bavarian);
  if (austrian != kColumn) battle.set_formation("Austrian 1st", austrian);
  return battle;
}

TEST(Brigade, B18_FormationsComeWithCavalryOrByAHouseRule) {
  EXPECT_THAT(Battle(open_field()).form("Bavarian 1st", kLine), RefusedUnder("B18", "not in play"));
  EXPECT_THAT(drilled(open_field()).form("Bavarian 1st", kLine), Accepted());
  Battle with_horse(open_field().blue("Hussars", At{4, 4}, "arm = 'light-cavalry'"));
  EXPECT_EQ(formation_of(with_horse.part("Austrian 1st")), kColumn);
  EXPECT_THAT(with_horse.form("Hussars", kLine), RefusedUnder("B18", "no formations"));
}

TEST(Brigade, B18_EachFormationHasItsMoveAndALineIsHalfAsWideAgain) {
  for (const auto& [formation, move, width] :
       {std::tuple{kColumn, 6, 300}, {kLine, 4, 450}, {kSquare, 1, 300}}) {
    Battle battle = drilled(open_field(), formation);
    EXPECT_EQ(battle.part("Bavarian 1st").footprint().width(), width);
    EXPECT_THAT(battle.move("Bavarian 1st", {24, 19.9 - move}), Not(Accepted()));
    EXPECT_THAT(battle.move("Bavarian 1st", {24, 20.0 - move}), Accepted());
  }
}

TEST(Brigade, B18_AChangeTakesHalfOfTheMove) {
  Battle battle = drilled(open_field());
  EXPECT_THAT(battle.form("Bavarian 1st", kSquare, At{24, 16.9}), RefusedUnder("B18", "3\""));
  ASSERT_THAT(battle.form("Bavarian 1st", kSquare, At{24, 17}), Accepted());
  EXPECT_THAT(battle.told(pb::ROLE_RED), Mentions("Bavarian 1st forms square."));
  EXPECT_EQ(formation_of(battle.part("Bavarian 1st")), kSquare);
}

TEST(Brigade, B18_ABrigadeComesOutOfASectionInColumn) {
  Battle battle = drilled(town_empty(), kLine);
  ASSERT_THAT(battle.enter("Bavarian 1st", "Town"), Accepted());
  battle.pass_turn();
  ASSERT_THAT(battle.leave("Bavarian 1st", kSouth), Accepted());
  EXPECT_EQ(formation_of(battle.part("Bavarian 1st")), kColumn);
}

TEST(Brigade, B18_OnlyAColumnAttacksASectionAndASquareAttacksNothing) {
  EXPECT_THAT(drilled(town_held(), kLine).attack("Bavarian 1st", "Town"),
              RefusedUnder("B18", "only a column"));
  Battle square = drilled(open_field(), kSquare);
  pb::Order order = square.attack_order("Bavarian 1st", "Austrian 1st");
  EXPECT_THAT(square.give(order), RefusedUnder("B18", "a square cannot attack"));
  order.mutable_attack()->set_formation(kColumn);
  EXPECT_THAT(square.give(order), Accepted());
}

TEST(Brigade, B18_ALineFiresTwiceAtSomethingAhead) {
  Battle battle = drilled(open_field().red("Behind", At{24, 16}), kLine);
  EXPECT_THAT(battle.fire("Bavarian 1st", "Behind"), RefusedUnder("B18", "only ahead"));
  const double hit = (7 - battle.needs("Bavarian 1st", "Austrian 1st")) / 6.0;
  const pb::Odds odds = battle.preview(battle.fire_order("Bavarian 1st", "Austrian 1st")).odds(0);
  EXPECT_NEAR(odds.chances(0).probability(), hit * hit, 1e-12);
  EXPECT_NEAR(odds.chances(2).probability(), (1 - hit) * (1 - hit), 1e-12);
  ASSERT_THAT(battle.fire("Bavarian 1st", "Austrian 1st", {6, 6}), Accepted());
  EXPECT_EQ(battle.casualties("Austrian 1st"), 2);
}

TEST(Brigade, B18_ASquareNeedsOneMoreAndGunsNeedOneLessAgainstIt) {
  const auto muskets = [](pb::Formation own, pb::Formation target) {
    return drilled(open_field(), own, target).needs("Bavarian 1st", "Austrian 1st");
  };
  const auto guns = [](pb::Formation target) {
    return drilled(cannonade(10), kColumn, target).needs("Guns", "Austrian 1st");
  };
  EXPECT_EQ(muskets(kSquare, kColumn), muskets(kColumn, kColumn) + 1);
  EXPECT_EQ(muskets(kColumn, kSquare), muskets(kColumn, kColumn));
  EXPECT_EQ(guns(kSquare), guns(kColumn) - 1);
}

TEST(Brigade, B18_FormationsCountInCombat) {
  const auto scores = [](pb::Formation attacker, pb::Formation defender, At from = {24, 20}) {
    return drilled(Scene().red("Austrian 1st", At{24, 24, 180}).blue("Bavarian 1st", from),
                   attacker, defender)
        .scores("Bavarian 1st", "Austrian 1st");
  };
  EXPECT_THAT(scores(kColumn, kLine),
              ElementsAre("Bavarian 1st:", "Austrian 1st: line against a column +1"));
  EXPECT_THAT(scores(kLine, kColumn),
              ElementsAre("Bavarian 1st: line against a column +1", "Austrian 1st:"));
  EXPECT_THAT(scores(kLine, kLine), ElementsAre("Bavarian 1st:", "Austrian 1st:"));
  EXPECT_THAT(scores(kColumn, kLine, {24, 28, 180}),
              ElementsAre("Bavarian 1st:", "Austrian 1st: line taken in flank or rear -2"));
  EXPECT_THAT(scores(kColumn, kSquare, {24, 28, 180}),
              ElementsAre("Bavarian 1st:", "Austrian 1st: square against infantry -2"));
}

}  // namespace
}  // namespace garrison::brigade
