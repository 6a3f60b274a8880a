// S10 to S13.
#include "rules/skirmish/dice/attack_dice.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

using testing::ElementsAre;

const HouseRules& standard() {
  static const auto house = standard_house_rules<HouseRules>();
  return house;
}

// What blue's archers need to hit the target, and why.
std::string needs(SkirmishFixture& game, const pb::Aim& aim) {
  game.until(kBlue, pb::PHASE_SHOOTING);
  const pb::Preview preview = game.preview(game.shoot_order("Archers", {{"", 0, aim}}));
  if (preview.has_refusal()) return preview.refusal().text();
  std::string reasons;
  for (const pb::Modifier& modifier : preview.scores(0).modifiers()) {
    reasons += modifier.reason() + " " + std::to_string(modifier.value()) + ";";
  }
  return reasons;
}

// Blue's archers in the cottage, in their shooting phase, with orcs before the door and the window.
SkirmishFixture archers_at_home(std::string_view more = "") {
  SkirmishFixture game(cottage(more)
                           .blue("Archers", In{"Cottage"}, kArchers)
                           .red("Orcs", At{24, 12}, "profile = 'orc', models = 10, weapon = 'bow'")
                           .red("Goblins", At{36, 24, 270}, "models = 10, weapon = 'bow'"));
  game.until(kBlue, pb::PHASE_SHOOTING);
  return game;
}

TEST(Skirmish, S10_ToHitIsSevenLessSkillAndAOneAlwaysMisses) {
  EXPECT_EQ(to_hit_with_missile(3, 0, standard()), 4);
  EXPECT_EQ(to_hit_with_missile(6, 1, standard()), 2);
  EXPECT_EQ(to_hit_with_missile(3, -5, standard()), 9);
  EXPECT_EQ(to_hit_with_missile(3, -6, standard()), kNever);
}

TEST(Skirmish, S10_ModifiersAddUp) {
  SkirmishFixture game(open_field()
                           .terrain("woods", "at = [24, 30], size = [4, 3]")
                           .blue("Archers", At{24, 10}, kArchers)
                           .red("Scouts", At{24, 30}, "models = 4, skirmisher = true")
                           .red("Dragon", At{18, 22}, "profile = 'dragon'"));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  game.move("Archers", {24, 11});
  EXPECT_EQ(needs(game, game.troops("Scouts")),
            "moved -1;over half range -1;loose target -1;soft cover -1;");
  EXPECT_EQ(needs(game, game.troops("Dragon")), "moved -1;a monster 1;");
}

TEST(Skirmish, S10_ASevenTakesASixAndThenAFour) {
  SkirmishFixture game(open_field()
                           .blue("Archers", At{24, 10}, "models = 3, weapon = 'bow'")
                           .red("Scouts", At{24, 30}, "models = 9, skirmisher = true"));
  game.move("Archers", {24, 11});
  game.until(kBlue, pb::PHASE_SHOOTING);
  game.shoot("Archers", {{"", 0, game.troops("Scouts")}}, {5, 6, 3, 6, 4, /*wound*/ 1});
  EXPECT_EQ(game.events_of(pb::Event::kVolleyed).at(0).volleyed().tally().hits(), 1);
}

TEST(Skirmish, S10_AFormedPartShootsOnceWithItsFrontRankAndWithinRange) {
  SkirmishFixture game(open_field()
                           .blue("Archers", At{24, 10}, "models = 12, weapon = 'short bow'")
                           .blue("Others", At{12, 10}, kArchers)
                           .red("Near", At{18, 22}, kOrcs)
                           .red("Far", At{28, 28.51}, kOrcs));
  EXPECT_THAT(needs(game, game.troops("Far")), RefusedUnder("S10", "16.01\""));
  EXPECT_THAT(game.shoot("Archers", {{"", 6, game.troops("Near")}}), RefusedUnder("S10", "only 5"));
  EXPECT_THAT(game.shoot("Archers", {{"", 2, game.troops("Near")}, {"", 2, game.troops("Near")}}),
              RefusedUnder("S10", "one target"));
  EXPECT_THAT(game.shoot("Archers", {{"", 0, game.troops("Near")}}, times(5, 1)), Accepted());
  EXPECT_THAT(game.shoot("Archers", {{"", 0, game.troops("Near")}}),
              RefusedUnder("S10", "have shot"));
}

TEST(Skirmish, S10_ACrossbowMovesOrShoots) {
  SkirmishFixture game(open_field()
                           .blue("Archers", At{24, 10}, "models = 5, weapon = 'crossbow'")
                           .blue("Others", At{14, 10}, kArchers)
                           .red("Orcs", At{20, 26}, kOrcs));
  game.move("Archers", {24, 11});
  EXPECT_THAT(needs(game, game.troops("Orcs")), RefusedUnder("S10", "cannot shoot after moving"));
}

TEST(Skirmish, S10_NobodyShootsIntoOrOutOfACombat) {
  SkirmishFixture game(open_field()
                           .blue("Archers", At{14, 10}, kArchers)
                           .blue("Rangers", At{24, 16}, kArchers)
                           .red("Orcs", At{24, 22, 180}, kOrcs)
                           .red("Reserve", At{12, 30}, kOrcs));
  game.charge("Rangers", "Orcs");
  game.hold();
  EXPECT_THAT(needs(game, game.troops("Orcs")), RefusedUnder("S10", "in combat"));
  EXPECT_THAT(game.shoot("Rangers", {{"", 0, game.troops("Reserve")}}),
              RefusedUnder("S10", "in combat"));
}

TEST(Skirmish, S10_AGarrisonUnderAssaultShootsWithThoseNotOnGuard) {
  SkirmishFixture game(cottage()
                           .blue("Orcs", kBeforeTheDoor, kOrcs)
                           .blue("Goblins", At{36, 24}, kOrcs)
                           .red("Archers", In{"Cottage"}, "models = 3, weapon = 'bow'"));
  game.charge("Orcs", "Cottage", {{"door", 10}});
  game.hold({{"door", 2}});
  game.fight(times(4, 1));
  game.until(kRed, pb::PHASE_SHOOTING);
  EXPECT_THAT(game.shoot("Archers", {{"door", 1, game.troops("Goblins")}}),
              RefusedUnder("S10", "the enemy is at"));
  EXPECT_THAT(game.shoot("Archers", {{"window", 2, game.troops("Goblins")}}),
              RefusedUnder("S10", "only 1 more"));
  EXPECT_THAT(game.shoot("Archers", {{"window", 1, game.troops("Goblins")}}, {1}), Accepted());
}

TEST(Skirmish, S11_ToWoundGoesByToughnessLessStrength) {
  std::vector<int> needed;
  for (int toughness = 1; toughness <= 8; ++toughness)
    needed.push_back(to_wound(4, toughness, standard()));
  EXPECT_THAT(needed, ElementsAre(2, 2, 3, 4, 5, 6, 6, kNever));
}

TEST(Skirmish, S11_StrengthAndHandgunsWorsenTheSave) {
  EXPECT_EQ(to_save(4, 3, 0, standard()), 4);
  EXPECT_EQ(to_save(4, 5, 0, standard()), 6);
  EXPECT_EQ(to_save(4, 6, 0, standard()), kNever);
  EXPECT_EQ(to_save(1, 3, 0, standard()), 2) << "a 1 always fails";

  SkirmishFixture game(
      open_field()
          .blue("Gunners", At{24, 10}, "models = 2, weapon = 'handgun'")
          .red("Knights", At{24, 20}, "models = 10, armour = 'heavy', shield = true"));
  game.until(kBlue, pb::PHASE_SHOOTING);
  game.shoot("Gunners", {{"", 0, game.troops("Knights")}}, {4, 4, /*wound*/ 3, 3, /*save*/ 5, 6});
  EXPECT_EQ(game.lost("Knights"), 1);
}

TEST(Skirmish, S12_TwoModelsShootFromAnOpeningEachAtItsOwnTarget) {
  SkirmishFixture game = archers_at_home();
  EXPECT_THAT(game.shoot("Archers", {{"window", 3, game.troops("Goblins")}}),
              RefusedUnder("S12", "only 2 models"));
  EXPECT_THAT(
      game.shoot("Archers",
                 {{"window", 1, game.troops("Goblins")}, {"window", 1, game.troops("Orcs")}},
                 {1, 1}),
      Accepted());
  EXPECT_THAT(game.shoot("Archers", {{"window", 1, game.troops("Goblins")}}),
              RefusedUnder("S12", "only 2 models"));
  EXPECT_THAT(game.shoot("Archers", {{"door", 2, game.troops("Orcs")}}, {1, 1}), Accepted());
}

TEST(Skirmish, S12_AnOpeningCoversTheHalfCircleThatItFaces) {
  SkirmishFixture game(
      cottage().blue("Archers", In{"Cottage"}, kArchers).red("Orcs", At{16, 24}, kOrcs));
  game.until(kBlue, pb::PHASE_SHOOTING);
  EXPECT_THAT(game.shoot("Archers", {{"window", 1, game.troops("Orcs")}}),
              RefusedUnder("S12", "cannot be seen from the window"));
  EXPECT_THAT(game.shoot("Archers", {{"", 1, game.troops("Orcs")}}),
              RefusedUnder("S12", "no parapet"));
}

TEST(Skirmish, S12_TheArcOfAnOpeningAndWhereLongRangeBeginsAreHouseRules) {
  SkirmishFixture game(cottage()
                           .house_rules("opening_arc = 60, long_range_percent = 25")
                           .blue("Archers", In{"Cottage"}, kArchers)
                           .red("Ahead", At{34, 24})
                           .red("Aside", At{30, 32}));
  game.until(kBlue, pb::PHASE_SHOOTING);
  EXPECT_THAT(game.shoot("Archers", {{"window", 1, game.troops("Aside")}}), RefusedUnder("S12"));
  game.shoot("Archers", {{"window", 1, game.troops("Ahead")}}, {4});
  EXPECT_EQ(game.events_of(pb::Event::kVolleyed).at(0).volleyed().tally().to_hit(), 5);
}

TEST(Skirmish, S12_AnyNumberShootFromAParapetAllRound) {
  SkirmishFixture game = archers_at_home("parapet = true");
  EXPECT_THAT(game.shoot("Archers", {{"", 4, game.troops("Orcs")}, {"", 2, game.troops("Goblins")}},
                         times(6, 1)),
              Accepted());
}

TEST(Skirmish, S12_TheSuggestedVolleyFillsEveryOpeningWithATarget) {
  const pb::Options options = archers_at_home().options("Archers");
  EXPECT_EQ(options.options(0).label(), "Shoot a volley of 4 shots");
  EXPECT_EQ(options.options(0).leeway().slots_size(), 2);
}

TEST(Skirmish, T6_ATowerSeesOverHousesAndIsSeenTheSameWay) {
  SkirmishFixture game(
      cottage()
          .section("Tower", {24, 32},
                   "size = [4, 4], storeys = 3, parapet = true, openings = [{ kind = "
                   "'door', name = 'foot', wall = 'south' }]")
          .blue("Archers", In{"Tower"}, kArchers)
          .red("Man", At{24, 18}, "weapon = 'bow'"));
  game.until(kBlue, pb::PHASE_SHOOTING);
  EXPECT_THAT(game.shoot("Archers", {{"foot", 1, game.troops("Man")}}), RefusedUnder("S12"));
  EXPECT_THAT(game.shoot("Archers", {{"", 1, game.troops("Man")}}, {1}), Accepted());
  game.until(kRed, pb::PHASE_SHOOTING);
  EXPECT_THAT(game.shoot("Man", {{"", 0, game.seen_at("")}}, {1}), Accepted());
}

TEST(Skirmish, S13_OnlyThoseWhoShotCanBeShotAndNoMoreSlainThanWereSeen) {
  SkirmishFixture game = archers_at_home();
  game.shoot("Archers", {{"door", 2, game.troops("Orcs")}}, {1, 1});
  EXPECT_EQ(game.sighting("Cottage", kBlue), "held: Archers 2");
  game.until(kRed, pb::PHASE_SHOOTING);
  EXPECT_THAT(game.shoot("Goblins", {{"", 0, game.seen_at("window")}}), RefusedUnder("S13"));
  EXPECT_THAT(game.shoot("Goblins", {{"", 0, game.troops("Archers")}}),
              RefusedUnder("S10", "no part"));
  EXPECT_THAT(game.shoot("Goblins", {{"", 0, game.seen_at("door")}}), RefusedUnder("T6"))
      << "they are behind that wall";
  EXPECT_THAT(game.shoot("Orcs", {{"", 0, game.seen_at("door")}}, times(15, 6)), Accepted());
  EXPECT_EQ(game.events_of(pb::Event::kVolleyed).at(0).volleyed().modifiers().total(), -3);
  EXPECT_EQ(game.lost("Archers"), 2);
}

TEST(Skirmish, S13_AShooterStaysInViewThoughAGuardFalls) {
  SkirmishFixture game(cottage()
                           .blue("Orcs", kBeforeTheDoor, kOrcs)
                           .blue("Goblins", At{36, 24}, kOrcs)
                           .red("Archers", In{"Cottage"}, "models = 4, weapon = 'bow'"));
  game.charge("Orcs", "Cottage", {{"door", 10}});
  game.hold({{"door", 2}});
  game.fight(times(4, 1));
  game.until(kRed, pb::PHASE_SHOOTING);
  game.shoot("Archers", {{"window", 2, game.troops("Goblins")}}, {1, 1});
  game.fight({/*guards*/ 1, 1, /*orcs*/ 6, 1, /*wound*/ 4});
  EXPECT_EQ(game.lost("Archers"), 1);
  EXPECT_EQ(game.state().get<pb::Shooters>(ShootersId{game.seen_at("window").shooters()}).models(),
            2);
}

TEST(Skirmish, S13_ShootersAreOutOfSightAgainAfterTheEnemysTurn) {
  SkirmishFixture game = archers_at_home();
  game.shoot("Archers", {{"door", 2, game.troops("Orcs")}}, {1, 1});
  game.until(kRed, pb::PHASE_MOVEMENT);
  EXPECT_FALSE(game.view(kRed).all<pb::Shooters>().empty());
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_TRUE(game.view(kRed).all<pb::Shooters>().empty());
}

}  // namespace
}  // namespace garrison::skirmish
