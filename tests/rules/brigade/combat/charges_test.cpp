// B19.
#include "rules/table/dice/odds.h"
#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

using testing::Contains;
using testing::ElementsAre;

// Blue's horse are 7" from the front of the Austrians.
Scene horse_against(const std::string& austrian, const std::string& arm = "heavy-cavalry",
                    At from = {24, 16}) {
  return Scene()
      .red("Austrian 1st", At{24, 24, 180}, austrian)
      .red("Austrian 2nd", At{36, 24, 180})
      .blue("Horse", from, "arm = '" + arm + "'");
}

Battle after_a_charge(const Scene& scene, const Rolls& rolls) {
  Battle battle(scene);
  EXPECT_THAT(battle.attack("Horse", "Austrian 1st"), Accepted());
  battle.end_phase(rolls);
  return battle;
}

std::vector<std::string> charge_scores(const Scene& scene) {
  return Battle(scene).scores("Horse", "Austrian 1st");
}

TEST(Brigade, B19_InfantryAttacksCavalryOnlyIfThatIsNotFormed) {
  Battle battle(open_field("arm = 'lancers'"));
  EXPECT_THAT(battle.attack("Bavarian 1st", "Austrian 1st"), RefusedUnder("B19", "formed cavalry"));
  battle.set_morale("Austrian 1st", pb::MORALE_DISORDERED);
  EXPECT_THAT(battle.attack("Bavarian 1st", "Austrian 1st"), Accepted());
}

TEST(Brigade, B19_InfantryFormsSquareOnAFourAndIsOtherwiseCaught) {
  const Battle square = after_a_charge(horse_against(""), {4, /*combat*/ 2, 2});
  EXPECT_EQ(formation_of(square.part("Austrian 1st")), pb::FORMATION_SQUARE);
  EXPECT_THAT(square.told(), Mentions("Horse (score 2) against Austrian 1st (score 4)"));

  const Battle caught = after_a_charge(horse_against(""), {3, /*combat*/ 1, 1});
  EXPECT_EQ(formation_of(caught.part("Austrian 1st")), pb::FORMATION_COLUMN);
  EXPECT_THAT(caught.told(), Mentions("Horse (score 2) against Austrian 1st (score -2)"));
}

TEST(Brigade, B19_ClassMoraleAndAFlankChangeTheThrowForSquare) {
  const auto throw_of = [](const std::string& austrian, At from = {24, 16}) {
    return charge_scores(horse_against(austrian, "lancers", from)).back();
  };
  EXPECT_EQ(throw_of("class = 'A'"), "Added to the throw for square, which needs 4: class A +1");
  EXPECT_EQ(throw_of("class = 'C', morale = 'shaken'"),
            "Added to the throw for square, which needs 4: class C -1, shaken -1");
  EXPECT_EQ(throw_of("", {24, 32, 180}),
            "Added to the throw for square, which needs 4: charged in flank or rear -1");
}

TEST(Brigade, B19_AChargeSaysWhenItTakesAFlankOrTheRear) {
  const Battle battle(horse_against("", "lancers", {18, 24, 90}));
  const auto summary = [&](pb::Face face) {
    return battle.preview(battle.attack_order("Horse", "Austrian 1st", face)).summary();
  };
  EXPECT_THAT(summary(pb::FACE_FRONT), testing::HasSubstr("on the south face."));
  EXPECT_THAT(summary(pb::FACE_RIGHT), testing::HasSubstr("on the west face, its flank."));
  EXPECT_THAT(summary(pb::FACE_REAR), testing::HasSubstr("on the north face, its rear."));
}

TEST(Brigade, B19_CavalryThatWouldRoutBeforeASquareOnlyRetires) {
  const Battle battle = after_a_charge(horse_against(""), {6, /*combat*/ 6, 6});
  EXPECT_EQ(battle.morale("Horse"), pb::MORALE_SHAKEN);
  EXPECT_EQ(battle.casualties("Horse"), 2);
  EXPECT_EQ(battle.centre("Horse"), (At{24, 15}.point()));
}

TEST(Brigade, B19_AgainstCavalryChargersAddOneAndSoDoHeavies) {
  EXPECT_THAT(charge_scores(horse_against("arm = 'heavy-cavalry'", "lancers")),
              ElementsAre("Horse: charging +1", "Austrian 1st: heavy cavalry +1"));
  EXPECT_THAT(charge_scores(horse_against("arm = 'lancers'")),
              ElementsAre("Horse: charging +1, heavy cavalry +1", "Austrian 1st:"));
}

TEST(Brigade, B19_BadGroundDisordersChargersAndTakesTheirBonus) {
  EXPECT_THAT(charge_scores(horse_against("", "lancers")), Contains("Horse: charging +3"));
  for (const auto& [kind, place] : {std::pair{"woods", "from = [20, 23.4], to = [28, 26]"},
                                    {"rough", "from = [20, 23.4], to = [28, 26]"},
                                    {"fence", "from = [0, 21], to = [48, 21]"}}) {
    const Scene scene = horse_against("", "lancers", {24, 19}).terrain(kind, place);
    EXPECT_THAT(charge_scores(scene), Contains("Horse: disordered -1")) << kind;
  }
  Battle battle(
      horse_against("", "lancers", {24, 19}).terrain("stream", "from = [0, 21], to = [48, 21]"));
  EXPECT_THAT(battle.scores("Horse", "Austrian 1st"),
              Contains("Horse: disordered -1, across a stream -1"));
  ASSERT_THAT(battle.attack("Horse", "Austrian 1st"), Accepted());
  EXPECT_EQ(battle.morale("Horse"), pb::MORALE_DISORDERED);
}

TEST(Brigade, B19_GunsFireFirstAndStopChargersWhoFailTheirTest) {
  const Scene guns = horse_against("arm = 'battery'");
  EXPECT_FALSE(after_a_charge(guns, {1, 1}).on_table("Austrian 1st"));

  const Battle ridden_in = after_a_charge(guns, {6, 6, /*test*/ 6});
  EXPECT_FALSE(ridden_in.on_table("Austrian 1st"));
  EXPECT_EQ(ridden_in.casualties("Horse"), 1);

  const Battle stopped = after_a_charge(guns, {6, 6, /*test*/ 3});
  EXPECT_TRUE(stopped.on_table("Austrian 1st"));
  EXPECT_EQ(stopped.centre("Horse"), (At{24, 19}.point()));

  EXPECT_FALSE(after_a_charge(horse_against("arm = 'battery', morale = 'shaken'"), {})
                   .on_table("Austrian 1st"));
}

// The first dice fall every way in turn, and all later ones are sixes.
class FirstDice final : public Dice {
 public:
  FirstDice(EveryThrow& first, int count) : first_(first), left_(count) {}
  int roll(int sides, Side secret_of) override {
    return left_-- > 0 ? first_.roll(sides, secret_of) : sides;
  }

 private:
  EveryThrow& first_;
  int left_;
};

TEST(Brigade, B19_TheOddsShownForAChargeAreThoseRolled) {
  for (const char* austrian :
       {"arm = 'battery'", "class = 'C', casualties = 2", "arm = 'lancers'"}) {
    Battle battle(horse_against(austrian));
    const pb::Order order = battle.attack_order("Horse", "Austrian 1st");
    const double shown = battle.preview(order).odds().rbegin()->chances(0).probability();
    ASSERT_THAT(battle.give(order), Accepted());
    double driven_off = 0;
    for (EveryThrow first; first.next();) {
      FirstDice dice(first, 3);
      const Step step =
          battle.game().play(battle.state(), kBlue, order_from("end_phase {}"), dice).value();
      const auto* after = step.state.find<pb::Part>(id_of(battle.part("Austrian 1st")));
      if (after == nullptr ||
          from_message(after->footprint().centre()) != battle.centre("Austrian 1st"))
        driven_off += first.probability();
    }
    EXPECT_NEAR(shown, driven_off, 1e-12) << austrian;
  }
}

TEST(Brigade, B19_CavalryThatRoutsItsEnemyPursuesOnAFive) {
  // The routers then fail to rally.
  const Battle held = after_a_charge(horse_against(""), {1, /*combat*/ 6, 6, /*pursuit*/ 4, 1});
  EXPECT_THAT(held.told(), Mentions("reins in"));
  EXPECT_EQ(held.casualties("Austrian 1st"), 3);

  const Battle loosed = after_a_charge(horse_against(""), {1, /*combat*/ 6, 6, /*pursuit*/ 5, 1});
  EXPECT_EQ(loosed.casualties("Austrian 1st"), 4);
  EXPECT_GT(loosed.centre("Horse").y, held.centre("Horse").y + 300);
}

}  // namespace
}  // namespace garrison::brigade
