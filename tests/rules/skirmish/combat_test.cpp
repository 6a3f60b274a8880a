// S18 to S21.
#include "rules/skirmish/strike.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

// Blue's troops have charged red's, who stand at (24, 22) with this facing.
Skirmishing in_contact(const std::string& blue, const std::string& red, int facing = 180,
                       Scene scene = open_field()) {
  Skirmishing game(scene.blue("Blues", At{24, 15}, blue).red("Reds", At{24, 22, facing}, red));
  game.charge("Blues", "Reds");
  game.hold();
  return game;
}

std::vector<std::string> strikers(const Skirmishing& game) {
  std::vector<std::string> names;
  for (const pb::Event& event : game.events_of(pb::Event::kStruck)) {
    names.push_back(game.game().table().name(UnitId{event.struck().unit()}) + " " +
                    std::to_string(event.struck().tally().attempts()));
  }
  return names;
}

// Two blues kill one of two reds, who lose by 2 and fail their test.
Rolls reds_break() {
  return {4, 1, /*wound*/ 4, /*reds*/ 1, /*test*/ 3, 3};
}

// A troll has charged the door, and kills both guards in the first round.
Skirmishing troll_at(Scene scene, const std::string& section, const std::string& door,
                     int garrison) {
  Skirmishing game(scene.blue("Troll", At{22, 16}, "profile = 'troll'")
                       .red("Men", In{section}, "models = " + std::to_string(garrison)));
  game.charge("Troll", section, {{door, 1}});
  game.hold({{door, 2}});
  return game;
}

Rolls both_guards_slain() {
  return {6, 6, 1, /*wound*/ 2, 2};
}

TEST(Skirmish, S18_ChargersStrikeFirstThenInitiativeThenTheSideNotMoving) {
  Skirmishing orcs = in_contact("profile = 'orc', models = 2", "models = 2");
  orcs.fight(times(4, 1));
  EXPECT_THAT(strikers(orcs), ElementsAre("Blues 2", "Reds 2"));
  orcs.fight(times(4, 1));
  EXPECT_THAT(strikers(orcs), ElementsAre("Reds 2", "Blues 2"));

  Skirmishing men = in_contact("models = 2", "models = 2");
  men.fight(times(4, 1));
  men.fight(times(4, 1));
  EXPECT_THAT(strikers(men), ElementsAre("Blues 2", "Reds 2")) << "it is red's turn";
}

TEST(Skirmish, S18_TheFrontRankOrFiveLooseFightAndTheSlainDoNot) {
  Skirmishing game = in_contact("models = 9, skirmisher = true", "models = 14");
  game.fight(Rolls{4, 4, 1, 1, 1, /*wound*/ 4, 4} + times(3, 1));
  EXPECT_THAT(strikers(game), ElementsAre("Blues 5", "Reds 3"));
}

TEST(Skirmish, S18_HowFarAFighterMustBeOutclassedIsAHouseRule) {
  auto house = house_rules_of<HouseRules>(pb::Scenario{});
  house.outclassed_multiple = 3;
  EXPECT_EQ(to_hit_in_combat(3, 9, house), 4);
  EXPECT_EQ(to_hit_in_combat(3, 10, house), 5);
}

TEST(Skirmish, S18_WeaponSkillSetsTheScoreToHit) {
  const auto house = house_rules_of<HouseRules>(pb::Scenario{});
  EXPECT_EQ(to_hit_in_combat(4, 3, house), 3);
  EXPECT_EQ(to_hit_in_combat(3, 3, house), 4);
  EXPECT_EQ(to_hit_in_combat(3, 6, house), 4);
  EXPECT_EQ(to_hit_in_combat(3, 7, house), 5);
}

TEST(Skirmish, S19_RanksNumbersFlankAndRearCountInTheOpen) {
  const auto blue_score = [](const std::string& blue, int facing) {
    Skirmishing game = in_contact(blue, "models = 5", facing);
    game.fight(times(10, 1) + Rolls{1, 1});
    return to_text(game.events_of(pb::Event::kRoundDecided).at(0).round_decided().blue());
  };
  EXPECT_EQ(blue_score("models = 14", 180), "ranks +1, numbers +1");
  EXPECT_EQ(blue_score("models = 25", 180), "ranks +3, numbers +1");
  EXPECT_EQ(blue_score("models = 5", 90), "flank +1");
  EXPECT_EQ(blue_score("models = 5", 0), "rear +2");
}

TEST(Skirmish, S19_RanksNarrowerThanFourEarnNothing) {
  Skirmishing game =
      in_contact("models = 6", "models = 6", 180, open_field().house_rules("rank_width = 3"));
  game.fight(times(6, 1));
  EXPECT_EQ(game.events_of(pb::Event::kRoundDecided).at(0).round_decided().blue().total(), 0);
}

TEST(Skirmish, S19_ALoserBreaksWhenTheDiceAndTheMarginAreOverItsLeadership) {
  Skirmishing stands = in_contact("models = 2", "models = 2");
  stands.fight({4, 1, 4, 1, /*test*/ 3, 2});
  EXPECT_FALSE(stands.part("Reds").skirmish().fleeing());
  Skirmishing breaks = in_contact("models = 2", "models = 2");
  breaks.fight(reds_break());
  EXPECT_TRUE(breaks.part("Reds").skirmish().fleeing());
}

TEST(Skirmish, S19_AGarrisonTestsOnlyOnceItHasLostHalf) {
  Skirmishing five = troll_at(cottage(), "Cottage", "door", 5);
  five.fight(both_guards_slain());
  EXPECT_THAT(five.events_of(pb::Event::kNerveTested), IsEmpty());
  Skirmishing four = troll_at(cottage(), "Cottage", "door", 4);
  four.fight(both_guards_slain() + Rolls{2, 3});
  EXPECT_THAT(four.events_of(pb::Event::kNerveTested), SizeIs(1));
}

TEST(Skirmish, H6_AHiddenGarrisonTestsInSecretOnItsOwnDice) {
  Skirmishing four = troll_at(cottage(), "Cottage", "door", 4);
  four.fight(both_guards_slain() + Rolls{2, 3});
  EXPECT_THAT(four.dice_streams(),
              ElementsAre(kPublic, kPublic, kPublic, kPublic, kPublic, kRed, kRed));
  Skirmishing five = troll_at(cottage(), "Cottage", "door", 5);
  five.fight(both_guards_slain());
  EXPECT_EQ(four.told(pb::ROLE_BLUE), five.told(pb::ROLE_BLUE));
}

TEST(Skirmish, S19_AttackersAtASectionTestOnceTheyHaveLostAQuarterAndNumbersDoNotCount) {
  const auto tests_after_two_fall = [](int orcs, const Rolls& test) {
    Skirmishing game(
        cottage()
            .blue("Orcs", kBeforeTheDoor, "profile = 'orc', models = " + std::to_string(orcs))
            .red("Men", In{"Cottage"}, "models = 3"));
    game.charge("Orcs", "Cottage");
    game.hold({{"door", 2}});
    game.fight(Rolls{1, 1, /*guards*/ 4, 4, 5, 5} + test);
    EXPECT_EQ(game.events_of(pb::Event::kRoundDecided).at(0).round_decided().blue().total(), 0);
    return game.events_of(pb::Event::kNerveTested).size();
  };
  EXPECT_EQ(tests_after_two_fall(9, {}), 0);
  EXPECT_EQ(tests_after_two_fall(8, {2, 3}), 1);
}

TEST(Skirmish, S20_APursuerDestroysOnAnEqualOrHigherRoll) {
  Skirmishing game = in_contact("models = 2", "models = 2");
  game.fight(reds_break());
  EXPECT_THAT(game.order("follow_up { parts: #Reds# }"), RefusedUnder("S20", "only Blues"));
  EXPECT_NEAR(
      chance_of(
          game.preview(order_from("follow_up { parts: " + std::to_string(game.id("Blues")) + " }"))
              .odds(0),
          "they catch them"),
      721.0 / 1296, 1e-12);
  Skirmishing slower = game;
  game.accept({3, 4, /*pursuit*/ 2, 5});
  EXPECT_FALSE(game.on_table("Reds"));
  slower.accept({3, 4, /*pursuit*/ 1, 5, /*rally*/ 1, 1});
  EXPECT_TRUE(slower.on_table("Reds"));
}

TEST(Skirmish, S20_ABrokenPartRunsFromTheEnemyThenHomeAndOffTheTable) {
  Skirmishing game = in_contact("models = 2", "models = 2");
  game.fight(reds_break());
  game.order("follow_up {}", {6, 6, /*rally*/ 6, 6, /*flight*/ 6, 6});
  EXPECT_EQ(game.centre("Reds"), (At{24, 46}.point()));
  game.until(kRed, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.move("Reds", {24, 44}), RefusedUnder("S20", "fleeing"));
  game.fight();
  game.fight({/*rally*/ 6, 6, /*flight*/ 1, 2});
  EXPECT_EQ(game.lost("Reds"), 2);
}

TEST(Skirmish, S20_TheSwiftFleeOnThreeDice) {
  Skirmishing game = in_contact("models = 2", "models = 2", 180,
                                open_field().house_rules("swift_above_movement = 3"));
  game.fight(reds_break());
  game.order("follow_up {}", {1, 2, 3, /*rally*/ 1, 1});
  EXPECT_THAT(game.told(), Mentions("flee 6\""));
}

TEST(Skirmish, S20_ABrokenGarrisonLeavesByTheFreeOpeningFarthestFromTheEnemy) {
  Scene scene = open_field().section(
      "Cottage", {24, 24},
      "size = [4, 4], openings = [{ kind = 'door', name = 'door', wall = 'south' },"
      "{ kind = 'window', name = 'near', wall = 'west' }, { kind = 'window', name = 'far', wall = "
      "'north' }]");
  Skirmishing game = troll_at(scene, "Cottage", "door", 4);
  game.fight(both_guards_slain() + Rolls{6, 6, /*flight*/ 2, 2, /*rally*/ 1, 1});
  EXPECT_EQ(game.events_of(pb::Event::kDrivenOut).at(0).driven_out().opening(),
            game.opening("far"));
  EXPECT_EQ(game.outside("Men"), 2);
  EXPECT_THAT(game.events_of(pb::Event::kPursued), IsEmpty());
}

TEST(Skirmish, S20_AnInnerDoorwayServesOnlyWithRoomAndNoEnemyBeyond) {
  const auto survivors_with = [](Scene scene) {
    Skirmishing game = troll_at(std::move(scene), "West", "west door", 4);
    game.fight(both_guards_slain() + Rolls{6, 6});
    EXPECT_EQ(game.inside("Men", "Middle") + game.lost("Men"), 4);
    return game.inside("Men", "Middle");
  };
  EXPECT_EQ(survivors_with(long_house()), 2);
  EXPECT_EQ(survivors_with(long_house().red("Crowd", In{"Middle"}, "models = 9")), 0);
  EXPECT_EQ(survivors_with(long_house().blue("Lurkers", In{"Middle"}, "models = 3")), 0);
}

TEST(Skirmish, S20_TheAttackersMayMoveInOnceTheGarrisonIsGone) {
  Skirmishing game(cottage().blue("Orcs", kBeforeTheDoor, kOrcs).red("Man", In{"Cottage"}));
  game.charge("Orcs", "Cottage", {{"door", 10}});
  game.hold({{"door", 1}});
  game.fight({6, 1, 4});
  EXPECT_THAT(game.suggestions(), ElementsAre("Move into Cottage", "Stay outside"));
  game.accept();
  EXPECT_EQ(game.inside("Orcs", "Cottage"), 10);
}

TEST(Skirmish, S21_AQuarterLostToShootingInAPhaseBringsOnePanicTest) {
  Skirmishing game(open_field()
                       .blue("A", At{18, 10}, "weapon = 'bow'")
                       .blue("B", At{22, 10}, "weapon = 'bow'")
                       .blue("C", At{26, 10}, "weapon = 'bow'")
                       .red("Men", At{22, 21}, "models = 8"));
  game.until(kBlue, pb::PHASE_SHOOTING);
  game.shoot("A", {{"", 0, game.troops("Men")}}, {6, 6});
  game.shoot("B", {{"", 0, game.troops("Men")}}, {6, 6, /*panic*/ 3, 4});
  EXPECT_THAT(game.told(), Mentions("and hold steady"));
  game.shoot("C", {{"", 0, game.troops("Men")}}, {6, 6});
  EXPECT_EQ(game.lost("Men"), 3);
}

TEST(Skirmish, S21_AFriendBreakingWithinSixInchesPanicsThoseInTheOpen) {
  Skirmishing game = in_contact(
      "models = 2", "models = 2", 180,
      open_field()
          .section("Hut", {24, 26}, "size = [3, 3], openings = [{ kind = 'door', wall = 'north' }]")
          .red("Near", At{31, 22})
          .red("Far", At{16.4, 22})
          .red("Indoors", In{"Hut"}, "models = 3"));
  game.fight(reds_break() + Rolls{/*panic*/ 4, 4, /*flight*/ 1, 1});
  EXPECT_TRUE(game.part("Near").skirmish().fleeing());
  EXPECT_THAT(game.events_of(pb::Event::kNerveTested), SizeIs(2));
}

TEST(Skirmish, S21_TheEndOfAGarrisonAtItsDoorPanicsFriendsOutside) {
  Skirmishing game(cottage()
                       .blue("Orcs", kBeforeTheDoor, kOrcs)
                       .red("Man", In{"Cottage"})
                       .red("Near", At{30, 28})
                       .red("Far", At{24, 33}));
  game.charge("Orcs", "Cottage", {{"door", 10}});
  game.hold({{"door", 1}});
  game.fight({6, 1, 4, /*panic*/ 4, 4, /*flight*/ 1, 1});
  EXPECT_TRUE(game.part("Near").skirmish().fleeing());
  EXPECT_THAT(game.events_of(pb::Event::kNerveTested), SizeIs(1));
}

TEST(Skirmish, S21_AFleeingPartRalliesOnlyIfAQuarterOfItsUnitIsAlive) {
  const auto after_rally = [](int lost, const Rolls& rolls) {
    Skirmishing game(
        open_field().blue("Orcs", At{10, 10}, kOrcs).red("Men", At{24, 24}, "models = 8"));
    game.arrange([&](Play& play) {
      pb::Part& men = play.edit<pb::Part>(PartId{game.id("Men")});
      men.set_models(8 - lost);
      men.mutable_skirmish()->set_fleeing(true);
      play.edit<pb::Losses>(game.unit("Men")).set_lost(lost);
    });
    game.fight(rolls);
    return game.part("Men").skirmish().fleeing() ? "fleeing" : "steady";
  };
  EXPECT_STREQ(after_rally(6, {3, 4}), "steady");
  EXPECT_STREQ(after_rally(6, {4, 4, /*flight*/ 1, 1}), "fleeing");
  EXPECT_STREQ(after_rally(7, {/*flight*/ 1, 1}), "fleeing");
}

}  // namespace
}  // namespace garrison::skirmish
