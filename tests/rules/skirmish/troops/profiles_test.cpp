// S1: profiles, armour and wounds.
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

int save_with(const std::string& armour) {
  const auto game = game_from(open_field().red("Them", At{}, armour).blue("Us", At{}).file());
  return game->layout().unit(UnitId{1}).skirmish().save();
}

TEST(Skirmish, S1_ArmourAndShieldsGiveTheSave) {
  EXPECT_EQ(save_with("shield = false"), 0);
  EXPECT_EQ(save_with("shield = true"), 6);
  EXPECT_EQ(save_with("armour = 'light'"), 6);
  EXPECT_EQ(save_with("armour = 'light', shield = true"), 5);
  EXPECT_EQ(save_with("armour = 'heavy'"), 5);
  EXPECT_EQ(save_with("armour = 'heavy', shield = true"), 4);
  EXPECT_EQ(save_with("profile = 'troll'"), 5);
  EXPECT_EQ(save_with("profile = 'dragon'"), 3);
}

TEST(Skirmish, S1_WoundsRemoveWholeModelsFirst) {
  SkirmishFixture game(open_field()
                           .blue("Archers", At{24, 16}, "models = 5, weapon = 'bow'")
                           .red("Trolls", At{24, 26, 180}, "profile = 'troll', models = 5"));
  game.until(kBlue, pb::PHASE_SHOOTING);
  EXPECT_THAT(game.shoot("Archers", {{"", 0, game.troops("Trolls")}},
                         Rolls{4, 4, 4, 4, 1} + times(4, 5) + times(4, 1)),
              Accepted());
  EXPECT_EQ(game.lost("Trolls"), 1);
  EXPECT_EQ(game.part("Trolls").skirmish().wounds(), 1);
}

TEST(Skirmish, S1_WhatArmourIsWorthIsAHouseRule) {
  const auto game =
      game_from(open_field()
                    .house_rules("light_armour_bonus = 2, heavy_armour_bonus = 3, shield_bonus = 2")
                    .red("Light", At{}, "armour = 'light'")
                    .blue("Heavy", At{}, "armour = 'heavy', shield = true")
                    .file());
  EXPECT_EQ(game->layout().unit(UnitId{1}).skirmish().save(), 5);
  EXPECT_EQ(game->layout().unit(UnitId{2}).skirmish().save(), 2);
}

TEST(Skirmish, S1_TroopsWithNoMissileWeaponCannotShoot) {
  SkirmishFixture game(open_field()
                           .blue("Archers", At{10, 16}, kArchers)
                           .blue("Orcs", At{24, 16}, kOrcs)
                           .red("Spearmen", At{17, 30}, kSpearmen));
  game.until(kBlue, pb::PHASE_SHOOTING);
  EXPECT_THAT(game.shoot("Orcs", {{"", 0, game.troops("Spearmen")}}),
              RefusedUnder("S10", "no missile weapon"));
}

}  // namespace
}  // namespace garrison::skirmish
