// S23: war machines.
#include "tests/rules/skirmish/scenes.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

TEST(Skirmish, S23_ACannonStrikesOneModelARankAndAllowsNoSave) {
  SkirmishFixture game = ready_to_fire(
      "cannon",
      open_field().red("Knights", At{24, 30}, "models = 15, armour = 'heavy', shield = true"));
  fire(game, game.troops("Knights"), {kNoMisfire, /*hit*/ 4, /*wound*/ 2, 2, 1, /*damage*/ 3, 3});
  EXPECT_EQ(game.lost("Knights"), 2);
}

TEST(Skirmish, S23_AStoneThrowerStrikesD6ModelsAtStrengthFourFromTwelveInches) {
  SkirmishFixture game =
      ready_to_fire("stone thrower", open_field()
                                         .red("Trolls", At{24, 30}, "profile = 'troll', models = 5")
                                         .red("Near", At{30, 16}));
  EXPECT_THAT(fire(game, game.troops("Near")), RefusedUnder("S23", "from 12\""));
  fire(game, game.troops("Trolls"), {kNoMisfire, /*hit*/ 5, /*models*/ 3, /*wound*/ 4, 4, 3});
  EXPECT_EQ(game.part("Trolls").skirmish().wounds(), 2);
}

TEST(Skirmish, S23_ABoltThrowerShootsBySkillAndNeverMisfires) {
  SkirmishFixture game = ready_to_fire("bolt thrower", cottage());
  fire(game, game.walls("Cottage"), {/*hit, +1 for a structure*/ 3, /*wound*/ 5, /*damage*/ 3});
  EXPECT_EQ(damage(game, "Cottage"), 3);
}

TEST(Skirmish, S23_AMisfireDestroysTheMachineOrLosesShots) {
  const auto next_turn_after = [](int misfire) {
    SkirmishFixture game = ready_to_fire(
        "cannon", cottage().blue("Archers", At{10, 10}, kArchers).red("Orcs", At{10, 30}, kOrcs));
    fire(game, game.walls("Cottage"), {1, misfire});
    game.fight();
    game.until(kBlue, pb::PHASE_SHOOTING);
    return game.preview(game.shoot_order("Gun", {{"", 0, game.walls("Cottage")}})).refusal().text();
  };
  EXPECT_THAT(next_turn_after(1), RefusedUnder("S23", "lost their machine"));
  EXPECT_THAT(next_turn_after(2), RefusedUnder("S23", "misfired"));
  EXPECT_THAT(next_turn_after(3), RefusedUnder("S23", "misfired"));
  EXPECT_THAT(next_turn_after(4), Accepted());
}

TEST(Skirmish, S23_AMachineMovesOrShootsAndNeitherChargesNorGoesIn) {
  SkirmishFixture game(cottage()
                           .blue("Gun", At{24, 19}, "weapon = 'cannon'")
                           .blue("Archers", At{30, 14}, kArchers)
                           .red("Orcs", At{30, 22}, kOrcs));
  EXPECT_EQ(game.part("Gun").footprint().width(), 200);
  EXPECT_THAT(game.charge("Gun", "Orcs"), RefusedUnder("S23", "cannot charge"));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_in", "Gun", {{"door", 3}}), RefusedUnder("S23", "indoors"));
  EXPECT_THAT(game.move("Gun", {24, 14}), RefusedUnder("T4"));
  EXPECT_THAT(game.move("Gun", {24, 18}), Accepted());
  game.until(kBlue, pb::PHASE_SHOOTING);
  EXPECT_THAT(fire(game, game.walls("Cottage")), RefusedUnder("S23", "moves or shoots"));
}

TEST(Skirmish, S23_AMachineIsLostWhenItsCrewFlee) {
  SkirmishFixture game(
      open_field().blue("Orcs", At{24, 16}, kOrcs).red("Gun", At{24, 24}, "weapon = 'cannon'"));
  game.charge("Orcs", "Gun");
  EXPECT_THAT(game.react(pb::React::KIND_STAND_AND_SHOOT), RefusedUnder("S14"));
  game.react(pb::React::KIND_FLEE, {}, {6, 6});
  EXPECT_FALSE(game.part("Gun").skirmish().machine());
}

TEST(Skirmish, S23_AMachineOnATowerStaysThereInPlainView) {
  SkirmishFixture game(fort()
                           .blue("Archers", At{24, 12}, kArchers)
                           .red("Gun", In{"Fort"}, "weapon = 'bolt thrower'"));
  EXPECT_EQ(game.sighting("Fort", kRed), "held: Gun 3");
  game.until(kBlue, pb::PHASE_SHOOTING);
  game.shoot("Archers", {{"", 0, game.seen_at("")}}, {6, 4, 1, 1, 1, 1, /*wound*/ 4});
  EXPECT_EQ(game.lost("Gun"), 1);
  game.until(kRed, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_out", "Gun", {{"gate", 2}}), RefusedUnder("S23", "stays there"));
  game.until(kRed, pb::PHASE_SHOOTING);
  EXPECT_THAT(fire(game, game.troops("Archers"), {1}), Accepted());
}

}  // namespace
}  // namespace garrison::skirmish
