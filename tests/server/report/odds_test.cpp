// The report works its odds out from what was stored. They must be those that the rules give.

#include <google/protobuf/text_format.h>

#include "rules/brigade/combat/combat_odds.h"
#include "rules/brigade/combat/combat_roll.h"
#include "rules/brigade/report/report_terms.h"
#include "rules/skirmish/report/report_terms.h"
#include "rules/table/dice/random.h"
#include "tests/server/report/reading.h"

namespace garrison::server {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::FieldsAre;

pb::Event event_from(const std::string& text) {
  pb::Event event;
  EXPECT_TRUE(google::protobuf::TextFormat::ParseFromString(text, &event)) << text;
  return event;
}

auto about(double chance) {
  return DoubleNear(chance, 1e-9);
}

void expect_the_rules_odds(const pb::Scenario& scenario, const brigade::Combat& combat) {
  const auto house = house_rules_of<brigade::HouseRules>(scenario);
  const brigade::RoundOdds odds = odds_of(combat, house).rounds.at(0);
  SeededDice dice(1);
  const brigade::Round round =
      roll_combat(combat, scores_of(combat, house), house, dice).rounds.at(0);
  const pb::Event event = event_from(fmt::format(
      "side: SIDE_RED rolls {{ side: {} sides: 6 faces: [{}, {}] }} fought {{ total: {} }}",
      round.attacker_rolled ? "SIDE_RED" : "SIDE_BLUE", round.dice[0], round.dice[1], round.total));
  const std::vector<Trial> trials = brigade::make_report_terms(scenario)->trials(event);
  EXPECT_THAT(trials.at(0).chance, about(odds.defender_retires + odds.defender_routs));
  EXPECT_THAT(trials.at(1).chance, about(odds.attacker_retires + odds.attacker_routs));
}

TEST(ReportedOdds, OfACombatAreTheRulesOwnUnderAnyHouseRules) {
  pb::Scenario scenario = stock_match("market-town").game->layout().scenario();
  for (const int wins_from : {8, 7, 10}) {
    std::ranges::find(*scenario.mutable_house_rules(), "other_retires_from", &pb::HouseRule::name)
        ->set_value(wins_from);
    for (const auto footing : {brigade::Footing::kInTheOpen, brigade::Footing::kEstablished}) {
      for (const auto grade : {pb::BRIGADE_CLASS_A, pb::BRIGADE_CLASS_B, pb::BRIGADE_CLASS_C})
        expect_the_rules_odds(scenario, {.footing = footing, .attackers = {{.grade = grade}}});
    }
  }
}

TEST(ReportedOdds, SavesAreTheVictimsLuckAndALowRollOfNerveIsGood) {
  const pb::Scenario scenario;
  const auto terms = skirmish::make_report_terms(scenario);
  EXPECT_THAT(terms->trials(event_from(R"(side: SIDE_RED
      rolls { purpose: "to wound" side: SIDE_RED sides: 6 faces: [5, 2] }
      rolls { purpose: "to save" side: SIDE_BLUE sides: 6 faces: [6] }
      volleyed { tally { attempts: 5 to_hit: 7 to_wound: 5 to_save: 6 hits: 2 } })")),
              ElementsAre(FieldsAre(kRed, "Hits", 5, about(1.0 / 12), 2),
                          FieldsAre(kRed, "Wounds", 2, about(2.0 / 6), 1),
                          FieldsAre(kBlue, "Saves", 1, about(1.0 / 6), 1)));
  // Having lost by 2, Leadership 7 needs 5 or less.
  EXPECT_THAT(terms->trials(event_from(R"(side: SIDE_BLUE rolls { sides: 6 faces: [1, 2] }
      nerve_tested { total: 5 leadership: 7 passed: true })")),
              ElementsAre(FieldsAre(kBlue, "Tests of nerve passed", 1, about(10.0 / 36), 1)));
}

}  // namespace
}  // namespace garrison::server
