#include "rules/brigade/odds.h"
#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

using testing::ElementsAre;

HouseRules standard() {
  return house_rules_of<HouseRules>(pb::Scenario());
}

int score_alone(const Fighter& fighter) {
  return scores_of({{}, Footing::kInTheOpen, {fighter}}, standard()).attackers[0].total();
}

int defence(Footing footing, std::size_t attackers) {
  return scores_of({{}, footing, std::vector<Fighter>(attackers)}, standard()).defender.total();
}

// Equal scores, so the attacker rolls and adds nothing. `then` are the dice for any rally.
Battle after_an_even_attack(int total, const Rolls& then = {},
                            const std::string& house_rules = "") {
  Battle battle(town_held("established = false").house_rules(house_rules));
  EXPECT_THAT(battle.move("Bavarian 2nd", {12, 24}), Accepted());
  EXPECT_THAT(battle.attack("Bavarian 1st", "Town"), Accepted());
  Rolls rolls{total / 2, total - total / 2};
  rolls.insert(rolls.end(), then.begin(), then.end());
  battle.end_phase(rolls);
  return battle;
}

Battle attacked_on_two_faces(const Scene& scene = town_held()) {
  Battle battle(scene);
  EXPECT_THAT(battle.attack("Bavarian 1st", "Town", kSouth), Accepted());
  EXPECT_THAT(battle.attack("Bavarian 2nd", "Town", kWest), Accepted());
  return battle;
}

TEST(Brigade, B8_TheScoreComesFromClassCasualtiesAndMorale) {
  EXPECT_EQ(score_alone({}), 0);
  EXPECT_EQ(score_alone({.grade = pb::BRIGADE_CLASS_A}), 1);
  EXPECT_EQ(score_alone({.grade = pb::BRIGADE_CLASS_C}), -1);
  EXPECT_EQ(score_alone({.casualties = 3}), -3);
  EXPECT_EQ(score_alone({.morale = pb::MORALE_DISORDERED}), -1);
  EXPECT_EQ(score_alone({pb::BRIGADE_CLASS_A, 2, pb::MORALE_SHAKEN}), -3);
  EXPECT_EQ(defence(Footing::kEstablished, 1), 2);
}

TEST(Brigade, B9_AGarrisonLosesItsBonusOnTwoFacesOrBeforeItIsEstablished) {
  EXPECT_EQ(defence(Footing::kEstablished, 2), 0);
  EXPECT_EQ(defence(Footing::kUnestablished, 1), 0);
  EXPECT_EQ(defence(Footing::kUnestablished, 2), 0);
}

TEST(Brigade, B10_TheTotalGivesTheResultAndTheCasualties) {
  struct Row {
    int total;
    pb::Morale attacker;
    std::uint32_t attacker_casualties;
    std::uint32_t garrison_casualties;
    std::string holder;
  };
  for (const Row& row : std::vector<Row>{{3, pb::MORALE_ROUTING, 3, 1, "Austrian 1st"},
                                         {4, pb::MORALE_SHAKEN, 2, 1, "Austrian 1st"},
                                         {5, pb::MORALE_SHAKEN, 2, 1, "Austrian 1st"},
                                         {6, pb::MORALE_DISORDERED, 1, 1, "Austrian 1st"},
                                         {8, pb::MORALE_DISORDERED, 1, 1, "Austrian 1st"},
                                         {9, pb::MORALE_DISORDERED, 1, 2, "Bavarian 1st"},
                                         {10, pb::MORALE_DISORDERED, 1, 3, "Bavarian 1st"}}) {
    SCOPED_TRACE(row.total);
    // A beaten garrison then tries to rally, and a total of 1 leaves it as it is.
    const Battle battle = after_an_even_attack(row.total, row.total >= 9 ? Rolls{4} : Rolls{});
    EXPECT_EQ(battle.morale("Bavarian 1st"), row.attacker);
    EXPECT_EQ(battle.morale("Austrian 1st"), row.total == 10  ? pb::MORALE_ROUTING
                                             : row.total == 9 ? pb::MORALE_SHAKEN
                                                              : pb::MORALE_DISORDERED);
    EXPECT_EQ(battle.casualties("Bavarian 1st"), row.attacker_casualties);
    EXPECT_EQ(battle.casualties("Austrian 1st"), row.garrison_casualties);
    EXPECT_EQ(battle.garrison("Town"), row.holder);
  }
}

TEST(Brigade, B10_TheHigherScoreRollsAndAddsTheDifference) {
  Battle battle(town_held());
  ASSERT_THAT(battle.attack("Bavarian 1st", "Town"), Accepted());
  battle.end_phase({3, 4});
  EXPECT_THAT(battle.told(),
              Mentions("Austrian 1st rolls 3+4 and adds 2 = 9, the attacker retires."));
}

TEST(Brigade, B10_AnAttackerStandsAnInchOffAfterADrawAndGoesBackFourIfItRetires) {
  EXPECT_EQ(after_an_even_attack(7).centre("Bavarian 1st"), (Point{2400, 2050}));
  EXPECT_EQ(after_an_even_attack(5).centre("Bavarian 1st"), (Point{2400, 1750}));
}

TEST(Brigade, B10_AGarrisonLeavesByTheFaceFarthestFromTheEnemyOrElseNearerHome) {
  EXPECT_EQ(after_an_even_attack(9, {4}).centre("Austrian 1st"), (Point{2400, 3050}));

  Battle from_the_west(town_held("established = false"));
  ASSERT_THAT(from_the_west.attack("Bavarian 2nd", "Town"), Accepted());
  from_the_west.end_phase({4, 5, 4});
  EXPECT_THAT(from_the_west.told(), Mentions("by the east face"));

  Battle tied = attacked_on_two_faces();
  tied.end_phase({4, 5, 3, 4, 4});
  EXPECT_THAT(tied.told(), Mentions("by the north face"));
}

TEST(Brigade, B10_ThePresetDecisiveMakesEightAWinAndCountsEveryCasualty) {
  const Battle battle = after_an_even_attack(8, {6}, "preset = 'decisive'");
  EXPECT_EQ(battle.garrison("Town"), "Bavarian 1st");
  EXPECT_THAT(battle.told(), Mentions("tests to rally: rolls 6 (casualties -2"));
}

TEST(Brigade, B11_BothRoundsAreRolledOnScoresFixedBeforehandAndTheWorstResultStands) {
  Battle battle = attacked_on_two_faces();
  battle.end_phase({4, 5, 3, 4, 4});
  EXPECT_THAT(
      battle.told(),
      Mentions(
          "Bavarian 2nd 0 against Austrian 1st 0, attacked on two faces: rolls 3+4 = 7, a draw."));
  EXPECT_EQ(battle.casualties("Austrian 1st"), 3);
  EXPECT_EQ(battle.morale("Austrian 1st"), pb::MORALE_SHAKEN);
}

TEST(Brigade, B11_CasualtiesThatAddUpToSixBreakAGarrisonThatDrew) {
  Battle battle = attacked_on_two_faces();
  battle.set_casualties("Austrian 1st", 4);
  battle.end_phase({1, 1, 1, 2});
  EXPECT_FALSE(battle.on_table("Austrian 1st"));
  EXPECT_EQ(battle.garrison("Town"), "Bavarian 1st");
}

TEST(Brigade, B12_InTheOpenThereIsNoBonusAndTwoAttackersCostTwo) {
  EXPECT_EQ(defence(Footing::kInTheOpen, 1), 0);
  Battle battle(open_field().blue("Bavarian 2nd", At{24, 28, 180}));
  ASSERT_THAT(battle.attack("Bavarian 1st", "Austrian 1st"), Accepted());
  ASSERT_THAT(battle.attack("Bavarian 2nd", "Austrian 1st"), Accepted());
  battle.end_phase({2, 2, 3, 3});
  EXPECT_THAT(
      battle.told(),
      Mentions("against Austrian 1st -2, attacked by two: rolls 3+3 and adds 2 = 8, a draw."));
}

TEST(Brigade, B12_ADefenderInTheOpenRetiresAwayFromItsAttacker) {
  Battle battle(open_field());
  ASSERT_THAT(battle.attack("Bavarian 1st", "Austrian 1st"), Accepted());
  battle.end_phase({4, 5, 4});
  EXPECT_EQ(battle.centre("Austrian 1st"), (Point{2400, 2800}));
}

TEST(Brigade, B12_ABatteryOrARouterThatIsAttackedIsRemovedAndCountsAsARout) {
  for (const bool battery : {true, false}) {
    Battle battle(open_field(battery ? "battery = true" : "").red("Austrian 2nd", At{24, 28}));
    if (!battery) battle.set_morale("Austrian 1st", pb::MORALE_ROUTING);
    ASSERT_THAT(battle.attack("Bavarian 1st", "Austrian 1st"), Accepted());
    battle.end_phase({6});
    EXPECT_FALSE(battle.on_table("Austrian 1st"));
    EXPECT_THAT(battle.tested(), ElementsAre("Austrian 2nd"));
  }
}

TEST(Brigade, B16_AWinnerMovesInFirstWithItsCountAtZero) {
  Battle battle = attacked_on_two_faces();
  battle.end_phase({3, 4, 4, 5, 4});
  EXPECT_EQ(battle.garrison("Town"), "Bavarian 2nd");
  EXPECT_EQ(battle.part("Bavarian 2nd").brigade().occupation(), 0);
}

TEST(Brigade, B16_AShakenWinnerLeavesTheSectionEmpty) {
  Battle battle = attacked_on_two_faces();
  // The winner is shaken by its partner's rout; then the garrison fails to rally.
  battle.end_phase({4, 5, 1, 2, 4, 4});
  EXPECT_EQ(battle.morale("Bavarian 1st"), pb::MORALE_SHAKEN);
  EXPECT_EQ(battle.garrison("Town"), "");
}

void expect_odds(const RoundOdds& odds, const std::array<double, 5>& in_36) {
  const std::array found{odds.attacker_routs, odds.attacker_retires, odds.draw,
                         odds.defender_retires, odds.defender_routs};
  for (std::size_t index = 0; index < found.size(); ++index)
    EXPECT_NEAR(found[index] * 36, in_36[index], 1e-9);
}

TEST(BrigadeOdds, AgreeWithCountingTheDiceByHand) {
  const CombatOdds one_face = odds_of({{}, Footing::kEstablished, {{}}}, standard());
  expect_odds(one_face.rounds[0], {15, 6, 12, 3, 0});
  EXPECT_NEAR(one_face.driven_out, 3.0 / 36, 1e-12);

  const CombatOdds two_faces = odds_of({{}, Footing::kEstablished, {{}, {}}}, standard());
  expect_odds(two_faces.rounds[1], {3, 7, 16, 4, 6});
  EXPECT_NEAR(two_faces.driven_out, 1 - 26.0 * 26 / (36 * 36), 1e-12);
}

TEST(BrigadeOdds, ThoseShownAreThoseRolled) {
  Battle declared(town_held("class = 'C'").house_rules("moves_to_occupy = 0"));
  declared.show("Austrian 1st");
  declared.set_casualties("Austrian 1st", 3);
  ASSERT_THAT(declared.attack("Bavarian 1st", "Town"), Accepted());
  const pb::Order second = declared.attack_order("Bavarian 2nd", "Town");
  const double shown = declared.preview(second).odds().rbegin()->chances(0).probability();
  ASSERT_THAT(declared.give(second), Accepted());

  // Every throw of the two rounds, through a real order; later dice are all sixes.
  struct FourDice final : Dice {
    int throw_number = 0;
    int rolled = 0;
    int roll(int /*sides*/, Side /*secret_of*/) override {
      return ++rolled > 4 ? 6 : std::exchange(throw_number, throw_number / 6) % 6 + 1;
    }
  };
  int driven_out = 0;
  for (int throw_number = 0; throw_number < 6 * 6 * 6 * 6; ++throw_number) {
    FourDice dice;
    dice.throw_number = throw_number;
    const Step step =
        declared.game().play(declared.state(), kBlue, order_from("end_phase {}"), dice).value();
    if (declared.game()
            .view(step.state, pb::ROLE_UMPIRE)
            .parts_in(declared.section("Town"), kRed)
            .empty())
      ++driven_out;
  }
  EXPECT_NEAR(shown, driven_out / 1296.0, 1e-12);
}

}  // namespace
}  // namespace garrison::brigade
