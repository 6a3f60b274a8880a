// The odds shown are the odds rolled.
#include "rules/table/dice/odds.h"

#include <fmt/core.h>

#include <map>

#include "base/text.h"
#include "rules/skirmish/combat/round_odds.h"
#include "rules/skirmish/odds/odds_queries.h"
#include "rules/skirmish/scenario/stock_catalogue.h"
#include "tests/rules/skirmish/every_outcome.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

HouseRules standard_rules() {
  return standard_house_rules<HouseRules>();
}

pb::Profile fighter(int ws, int strength, int toughness, int attacks, int save) {
  pb::Profile profile = named(stock_profiles(), "man").value();
  profile.set_weapon_skill(ws);
  profile.set_strength(strength);
  profile.set_toughness(toughness);
  profile.set_attacks(attacks);
  profile.set_save(save);
  return profile;
}

double batter_chance(std::string_view structure, int strength, int die, int hits) {
  return batter_odds({named(stock_structures(), structure).value(), strength, die, hits},
                     standard_rules());
}

TEST(Skirmish, S22_NoNumberOfHitsIsCertainToDestroyAnything) {
  EXPECT_LT(batter_chance("hut", 10, 6, 100), 1 - 1e-12);
  EXPECT_GT(batter_chance("hut", 10, 6, 100), 0.999);
}

void expect_losses_as_previewed(const SkirmishFixture& game, const pb::Order& order,
                                std::string_view unit) {
  expect_same(game.preview(order).odds(0), every_outcome(game, order, [&](const Step& step) {
                const std::uint32_t lost = step.state.losses(game.unit(unit)).lost();
                return lost == 0 ? "no harm" : fmt::format("{} slain", lost);
              }));
}

TEST(SkirmishOdds, OfAShot) {
  const HouseRules house = standard_rules();
  EXPECT_NEAR(shot_odds({3, 0, 3, 3}, house), 0.25, kNineDigits);
  EXPECT_NEAR(shot_odds({3, -3, 3, 3}, house), 0.041666667, kNineDigits);
  EXPECT_NEAR(shot_odds({3, -4, 4, 3, 5}, house), 0.030864198, kNineDigits);
  EXPECT_EQ(shot_odds({3, -6, 4, 3}, house), 0);
  EXPECT_EQ(shot_odds({6, 1, 3, 7}, house), 0);
}

TEST(SkirmishOdds, OfARoundAtADoor) {
  const RoundOdds even =
      door_odds({fighter(3, 3, 3, 1, 5), fighter(3, 3, 3, 1, 5)}, standard_rules());
  EXPECT_NEAR(even.attacker_wins, 0.090534979, kNineDigits);
  EXPECT_NEAR(even.draw, 0.63691701, kNineDigits);
  EXPECT_NEAR(even.defender_wins, 0.272548011, kNineDigits);
  const RoundOdds heroes =
      door_odds({fighter(7, 4, 4, 3, 4), fighter(3, 3, 3, 1, 0)}, standard_rules());
  EXPECT_NEAR(heroes.attacker_wins, 0.486176891, kNineDigits);
  EXPECT_NEAR(heroes.draw, 0.460537749, kNineDigits);
  EXPECT_NEAR(heroes.defender_wins, 0.053285359, kNineDigits);
}

TEST(SkirmishOdds, OfBatteringAStructureDown) {
  EXPECT_NEAR(batter_chance("stone-house", 10, 6, 3), 0.735253772, kNineDigits);
  EXPECT_NEAR(batter_chance("gate", 8, 6, 2), 0.375, kNineDigits);
  EXPECT_EQ(batter_chance("tower", 6, 3, 20), 0);
  EXPECT_NEAR(batter_chance("hut", 3, 1, 12), 0.618667374, kNineDigits);
}

TEST(SkirmishOdds, OfAVolleyAreThoseOfEveryThrowOfTheRealOrder) {
  SkirmishFixture game(
      cottage().blue("Archers", In{"Cottage"}, kArchers).red("Orcs", At{32, 16}, kOrcs));
  game.until(kBlue, pb::PHASE_SHOOTING);
  expect_losses_as_previewed(game,
                             game.shoot_order("Archers", {{"door", 1, game.troops("Orcs")},
                                                          {"window", 1, game.troops("Orcs")}}),
                             "Orcs");
}

TEST(SkirmishOdds, OfAStoneAreThoseOfEveryThrowOfTheRealOrder) {
  SkirmishFixture game(open_field()
                           .house_rules("panic_at_percent = 100")
                           .blue("Gun", At{24, 10}, "weapon = 'stone thrower'")
                           .red("Men", At{24, 40}, "models = 2"));
  game.until(kBlue, pb::PHASE_SHOOTING);
  expect_losses_as_previewed(game, game.shoot_order("Gun", {{"", 0, game.troops("Men")}}), "Men");
}

TEST(SkirmishOdds, OfACannonAtAWallAreThoseOfEveryThrowOfTheRealOrder) {
  SkirmishFixture game(cottage().blue("Gun", At{24, 10}, "weapon = 'great cannon'"));
  game.until(kBlue, pb::PHASE_SHOOTING);
  const pb::Order order = game.shoot_order("Gun", {{"", 0, game.walls("Cottage")}});
  expect_same(
      game.preview(order).odds(0), every_outcome(game, order, [&](const Step& step) -> std::string {
        const auto& damage = step.state.get_or_blank<pb::Damage>(game.section("Cottage"));
        if (damage.fallen() || damage.points_lost() == 0)
          return damage.fallen() ? "destroyed" : "no harm";
        return counted(static_cast<int>(damage.points_lost()), "Damage point", "Damage points");
      }));
}

TEST(SkirmishOdds, OfAnAssaultAreThoseOfEveryThrowOfTheRealRound) {
  SkirmishFixture game(
      cottage().blue("Orcs", kBeforeTheDoor, kOrcs).red("Men", In{"Cottage"}, "models = 6"));
  game.charge("Orcs", "Cottage", {{"door", 10}});
  const pb::Odds shown =
      game.preview(order_from("react { kind: KIND_HOLD guards { opening: 1 unit: 1 models: 1 } }"))
          .odds(0);
  game.hold({{"door", 1}});
  expect_same(shown, every_outcome(game, order_from("end_phase {}"), winner_of_round));
}

TEST(SkirmishOdds, OfFightsThatDoNotTouchAddUpToThoseOfTheWholeRound) {
  const pb::Profile man = fighter(3, 3, 3, 1, 5);
  const pb::Profile troll = named(stock_profiles(), "troll").value();
  Melee melee;
  for (const pb::Profile* red : {&man, &troll, &man})
    melee.add(fighters_of(kRed, *red, 1, red->wounds() - 1));
  for (const std::size_t red : {1, 0, 2, 1})
    melee.engage(red, melee.add(fighters_of(kBlue, man, 1, 0)));
  std::map<int, double> whole;
  for (const Ending& ending : endings_of(melee, standard_rules())) {
    whole[ending.melee.harm_to(kBlue) - ending.melee.harm_to(kRed) + melee.harm_to(kRed)] +=
        ending.chance;
  }
  const std::map<int, double> by_knots = leads_of(melee, standard_rules());
  ASSERT_EQ(by_knots.size(), whole.size());
  for (const auto& [lead, chance] : whole)
    EXPECT_NEAR(by_knots.at(lead), chance, kNineDigits) << lead;
}

TEST(SkirmishOdds, OfAChargeOnSuspicionSayWhatTheyAssume) {
  const SkirmishFixture game(
      cottage().blue("Orcs", kBeforeTheDoor, kOrcs).red("Spearmen", In{"Cottage"}, kSpearmen));
  const pb::Preview preview = game.preview(game.charge_order("Orcs", "Cottage", {{"door", 10}}));
  EXPECT_THAT(preview.assumptions(), Mentions("Spearmen put a full guard"));
  const Layout& layout = game.game().layout();
  const RoundOdds door = door_odds(
      {layout.unit(game.unit("Orcs")).skirmish(), layout.unit(game.unit("Spearmen")).skirmish()},
      standard_rules());
  EXPECT_NEAR(chance_of(preview.odds(0), "Blue win"), door.attacker_wins, kNineDigits);
}

}  // namespace
}  // namespace garrison::skirmish
