// S25: collapse.
#include "rules/table/dice/odds.h"
#include "tests/rules/skirmish/scenes.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

using testing::SizeIs;

TEST(Skirmish, S25_ThoseInsideTakeAnUnmodifiedSaveOrAreSlainOutright) {
  SkirmishFixture game = ready_to_fire(
      "great cannon",
      cottage("largest = 'large'")
          .red("Spearmen", In{"Cottage"}, "models = 4, armour = 'light', shield = true")
          .red("Bare", In{"Cottage"}, "models = 3")
          .red("Troll", In{"Cottage"}, "profile = 'troll'"));
  fire(game, game.walls("Cottage"),
       {kNoMisfire, 2, 5, /*spearmen*/ 5, 6, 5, 4, /*troll*/ 4, /*panic*/ 3, 4});
  EXPECT_EQ(game.outside("Spearmen"), 3);
  EXPECT_EQ(game.part("Spearmen").skirmish().files(), 0);
  EXPECT_EQ(game.lost("Bare"), 3);
  EXPECT_EQ(game.lost("Troll"), 1);
  EXPECT_THAT(game.events_of(pb::Event::kNerveTested), SizeIs(1));
  EXPECT_FALSE(overlap(footprint_of(game.part("Spearmen")),
                       game.game().layout().shape(game.section("Cottage"))));
}

TEST(Skirmish, S25_ACollapseBuriesBothSidesAndEndsTheirCombat) {
  const std::string mail = "models = 3, armour = 'heavy'";
  SkirmishFixture game(cottage()
                           .blue("Gun", At{10, 24}, "weapon = 'great cannon'")
                           .blue("Orcs", kBeforeTheDoor, mail)
                           .red("Men", In{"Cottage"}, mail));
  game.charge("Orcs", "Cottage");
  game.hold();
  game.accept();
  game.accept();
  game.until(kBlue, pb::PHASE_SHOOTING);
  fire(game, game.walls("Cottage"), Rolls{kNoMisfire, 2, 5} + times(6, 5));
  EXPECT_EQ(game.assault(), nullptr);
  EXPECT_EQ(game.events_of(pb::Event::kCollapsed).at(0).collapsed().buried(0).unit(),
            raw(game.unit("Men")))
      << "the defender's first";
  EXPECT_GE(distance(Shape(footprint_of(game.part("Men"))), Shape(footprint_of(game.part("Orcs")))),
            inches(1));
}

TEST(Skirmish, S25_SurvivorsWhoWereSeenShootingAreNoLongerAtTheirOpenings) {
  SkirmishFixture game(
      cottage()
          .blue("Gun", At{24, 10}, "weapon = 'great cannon'")
          .red("Archers", In{"Cottage"}, "models = 4, weapon = 'bow', armour = 'heavy'"));
  game.until(kRed, pb::PHASE_SHOOTING);
  game.shoot("Archers", {{"door", 2, game.troops("Gun")}}, {1, 1});
  game.until(kBlue, pb::PHASE_SHOOTING);
  fire(game, game.walls("Cottage"), Rolls{kNoMisfire, 2, 5} + times(4, 5));
  EXPECT_EQ(game.outside("Archers"), 4);
  EXPECT_TRUE(game.state().all<pb::Shooters>().empty());
}

TEST(Skirmish, S25_ASurvivorKeepsTheWoundsThatItTookOnThePlan) {
  SkirmishFixture game(cottage("largest = 'large'")
                           .blue("Gun", At{10, 24}, "weapon = 'great cannon'")
                           .blue("Orcs", kBeforeTheDoor, "models = 3")
                           .red("Troll", In{"Cottage"}, "profile = 'troll'"));
  game.charge("Orcs", "Cottage");
  game.hold();
  game.accept();
  game.accept();
  game.arrange([&](Resolution& resolution) {
    resolution.edit<pb::Assault>(game.section("Cottage"))
        .mutable_plan()
        ->mutable_models(0)
        ->set_wounds(2);
  });
  game.until(kBlue, pb::PHASE_SHOOTING);
  fire(game, game.walls("Cottage"), {kNoMisfire, 2, 5, /*save*/ 5});
  EXPECT_EQ(game.part("Troll").skirmish().wounds(), 2);
}

TEST(Skirmish, S25_SurvivorsDoNotShootInThatTurn) {
  SkirmishFixture game = ready_to_fire(
      "great cannon",
      cottage()
          .blue("Archers", In{"Cottage"}, "models = 3, weapon = 'bow', armour = 'heavy'")
          .blue("Scout", At{20, 30}, "weapon = 'bow'")
          .red("Men", At{24, 38}, "models = 5"));
  fire(game, game.walls("Cottage"), Rolls{kNoMisfire, 2, 5} + times(3, 5));
  EXPECT_THAT(game.shoot("Archers", {{"", 0, game.troops("Men")}}),
              RefusedUnder("S4", "cannot shoot"));
}

TEST(Skirmish, S25_RubbleIsDifficultHardCoverThatBlocksNoSightAndDoorwaysBecomeDoors) {
  SkirmishFixture game = ready_to_fire("great cannon",
                                       long_house()
                                           .blue("Archers", At{24, 18}, "weapon = 'bow'")
                                           .red("Men", In{"West"}, "models = 3")
                                           .red("Behind", At{24, 30, 180}),
                                       6);
  fire(game, game.walls("Middle"), {kNoMisfire, 2, 5});
  EXPECT_THAT(game.shoot("Archers", {{"", 0, game.troops("Behind")}}, {1}), Accepted());
  game.until(kRed, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.move("Behind", {25, 23}), RefusedUnder("T3"));
  EXPECT_THAT(game.go("go_out", "Men", {{"first arch", 3}}), Accepted());
  game.until(kBlue, pb::PHASE_CHARGES);
  EXPECT_THAT(game.charge("Archers", "Middle"), RefusedUnder("S25", "rubble"));
  game.until(kBlue, pb::PHASE_SHOOTING);
  EXPECT_EQ(
      to_text(game.preview(game.shoot_order("Archers", {{"", 0, game.troops("Men")}})).scores(0)),
      "loose target -1, hard cover -2");
}

}  // namespace
}  // namespace garrison::skirmish
