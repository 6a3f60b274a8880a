#include "tests/rules/skirmish/every_outcome.h"
#include "tests/rules/skirmish/scenes.h"

namespace garrison::skirmish {
namespace {

using testing::ElementsAre;

enum SpellNumber { kFirebolt = 1, kScry, kWard };

pb::Order cast(const SkirmishFixture& game, SpellNumber spell, int dice, const pb::Aim& aim) {
  pb::Order order = order_from(fmt::format("cast {{ part: {} spell: {} dice: {} }}",
                                           game.id("Mage"), static_cast<int>(spell), dice));
  *order.mutable_cast()->mutable_aim() = aim;
  return order;
}

// A second wizard keeps the shooting phase from ending with the spell.
SkirmishFixture ready_to_cast(Scene scene, Whereabouts mage = At{24, 12}, int level = 2) {
  SkirmishFixture game(
      scene.top_level("profiles = [{ name = 'mage', w = 2 }]\n")
          .blue("Mage", std::move(mage), fmt::format("profile = 'mage', wizard = {}", level))
          .blue("Apprentice", At{44, 3}, "wizard = 1"));
  game.until(kBlue, pb::PHASE_SHOOTING);
  return game;
}

TEST(Skirmish, S34_AWizardCastsOneSpellWithUpToHisLevelPlusOneDice) {
  SkirmishFixture game =
      ready_to_cast(open_field().red("Orcs", At{24, 30}, "profile = 'orc', models = 20"));
  const pb::Aim orcs = game.troops("Orcs");
  EXPECT_THAT(game.give(cast(game, kFirebolt, 4, orcs)), RefusedUnder("S34", "3 dice at most"));
  SkirmishFixture failing = game;
  failing.give(cast(game, kFirebolt, 2, orcs), {1, 3});
  EXPECT_THAT(failing.told(), Mentions("it fails"));
  game.give(cast(game, kFirebolt, 2, orcs), {2, 3, /*hits*/ 3, /*wounds*/ 4, 4, 3});
  EXPECT_EQ(game.lost("Orcs"), 2);
  EXPECT_THAT(game.give(cast(game, kFirebolt, 2, orcs)), RefusedUnder("S10", "shot in this turn"));
}

TEST(Skirmish, S34_TwoOnesFailAndWoundHim) {
  SkirmishFixture game = ready_to_cast(open_field().red("Orcs", At{24, 30}, kOrcs));
  game.give(cast(game, kFirebolt, 3, game.troops("Orcs")), {1, 6, 1});
  EXPECT_EQ(game.part("Mage").skirmish().wounds(), 1);
  EXPECT_EQ(game.lost("Orcs"), 0);
}

TEST(Skirmish, S34_TheOddsOfCastingAndOfASpellsHarmAreThoseRolled) {
  SkirmishFixture game =
      ready_to_cast(cottage("structure = 'hut'")
                        .top_level("spells = [{ name = 'firebolt', hits_die = 3 }]\n")
                        .red("Orcs", At{34, 20}, "profile = 'orc', models = 20"),
                    At{24, 12}, 4);
  for (int dice = 1; dice <= 5; ++dice) {
    const pb::Order order = cast(game, kScry, dice, game.walls("Cottage"));
    expect_same(odds_for(game.preview(order), "The spell"),
                every_outcome(game, order, [](const Step& step) {
                  constexpr std::array kOutcomes{"", "it is cast", "it fails",
                                                 "it fails, and wounds him"};
                  return kOutcomes.at(first_of(step, pb::Event::kSpellCast).spell_cast().result());
                }));
  }
  const pb::Order at_troops = cast(game, kFirebolt, 2, game.troops("Orcs"));
  expect_same(odds_for(game.preview(at_troops), "Orcs"),
              every_outcome(game, at_troops, [&](const Step& step) {
                const std::uint32_t lost = step.state.losses(game.unit("Orcs")).lost();
                return lost == 0 ? "no harm" : fmt::format("{} slain", lost);
              }));
  const pb::Order at_the_hut = cast(game, kFirebolt, 2, game.walls("Cottage"));
  expect_same(odds_for(game.preview(at_the_hut), "Cottage"),
              every_outcome(game, at_the_hut, [](const Step& step) {
                return step.state.all<pb::Burning>().empty() ? "it does not" : "it catches fire";
              }));
}

TEST(Skirmish, S34_FromATowerHeOverlooksTheFieldAndShowsHimselfAsAShooterDoes) {
  SkirmishFixture game =
      ready_to_cast(fort()
                        .section("Barn", {24, 32},
                                 "size = [6, 3], openings = [{ kind = 'door', wall = 'north' }]")
                        .red("Orcs", At{24, 38}, kOrcs),
                    In{"Fort"});
  ASSERT_THAT(game.give(cast(game, kFirebolt, 1, game.troops("Orcs")), {2}), Accepted());
  EXPECT_EQ(game.sighting("Fort", kBlue), "held: Mage 1");
  EXPECT_NE(game.seen_at("").shooters(), 0);
}

TEST(Skirmish, S34_ScryShowsWhoIsInOneSectionWithNoSightOfIt) {
  SkirmishFixture game = ready_to_cast(cottage()
                                           .terrain("woods", "at = [24, 17], size = [20, 4]")
                                           .red("Spearmen", In{"Cottage"}, kSpearmen));
  EXPECT_THAT(game.give(cast(game, kWard, 2, game.walls("Cottage"))),
              RefusedUnder("S34", "cannot see"));
  game.give(cast(game, kScry, 2, game.walls("Cottage")), {3, 4});
  EXPECT_EQ(game.sighting("Cottage", kRed), "held: Spearmen 6");
}

TEST(Skirmish, S34_AWardMakesAPartHarderToHitUntilHisNextTurn) {
  SkirmishFixture game = ready_to_cast(open_field()
                                           .blue("Men", At{24, 18}, "models = 5")
                                           .red("Archers", At{24, 28, 180}, "weapon = 'bow'"));
  game.give(cast(game, kWard, 2, game.troops("Men")), {3, 3});
  EXPECT_THAT(game.told(pb::ROLE_RED), Mentions("ward on Men"));
  game.until(kRed, pb::PHASE_SHOOTING);
  game.shoot("Archers", {{"", 0, game.troops("Men")}}, {4});
  EXPECT_EQ(game.events_of(pb::Event::kVolleyed).at(0).volleyed().tally().to_hit(), 5);
  EXPECT_TRUE(game.state().all<pb::Ward>().empty());
}

TEST(Skirmish, S34_AWardOnASectionShowsNothingOfWhetherItIsHeldAndHelpsItsGuards) {
  const auto warded = [](Whereabouts men) {
    SkirmishFixture game =
        ready_to_cast(cottage()
                          .section("Barn", {6, 24},
                                   "size = [4, 4], openings = [{ kind = 'door', wall = 'south' }]")
                          .blue("Men", std::move(men), "models = 4")
                          .red("Orcs", At{31, 24, 270}, kOrcs));
    game.give(cast(game, kWard, 2, game.walls("Cottage")), {3, 3});
    return game;
  };
  SkirmishFixture held = warded(In{"Cottage"});
  const SkirmishFixture empty = warded(In{"Barn"});
  EXPECT_EQ(held.told(pb::ROLE_RED), empty.told(pb::ROLE_RED));
  EXPECT_EQ(held.view(kRed).to_message().SerializeAsString(),
            empty.view(kRed).to_message().SerializeAsString());
  held.until(kRed, pb::PHASE_CHARGES);
  held.charge("Orcs", "Cottage", {{"window", 10}});
  held.hold({{"window", 2}});
  held.fight({6, 3, 1, 1, 1});
  EXPECT_THAT(blows_struck(held), ElementsAre("Orcs 2 at 7", "Men 2 at 4"));
}

}  // namespace
}  // namespace garrison::skirmish
