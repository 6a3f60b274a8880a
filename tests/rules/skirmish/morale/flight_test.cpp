// S20: flight and pursuit.
#include "tests/rules/skirmish/scenes.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Skirmish, S20_APursuerDestroysOnAnEqualOrHigherRoll) {
  SkirmishFixture game = in_contact("models = 2", "models = 2");
  game.fight(reds_break());
  EXPECT_THAT(game.order("follow_up { parts: #Reds# }"), RefusedUnder("S20", "only Blues"));
  EXPECT_NEAR(
      chance_of(
          game.preview(order_from("follow_up { parts: " + std::to_string(game.id("Blues")) + " }"))
              .odds(0),
          "they catch them"),
      721.0 / 1296, 1e-12);
  SkirmishFixture slower = game;
  game.accept({3, 4, /*pursuit*/ 2, 5});
  EXPECT_FALSE(game.on_table("Reds"));
  slower.accept({3, 4, /*pursuit*/ 1, 5, /*rally*/ 1, 1});
  EXPECT_TRUE(slower.on_table("Reds"));
}

TEST(Skirmish, S20_ABrokenPartRunsFromTheEnemyThenHomeAndOffTheTable) {
  SkirmishFixture game = in_contact("models = 2", "models = 2");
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
  SkirmishFixture game = in_contact("models = 2", "models = 2", 180,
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
  SkirmishFixture game = troll_at(scene, "Cottage", "door", 4);
  game.fight(both_guards_slain() + Rolls{6, 6, /*flight*/ 2, 2, /*rally*/ 1, 1});
  EXPECT_EQ(game.events_of(pb::Event::kDrivenOut).at(0).driven_out().opening(),
            game.opening("far"));
  EXPECT_EQ(game.outside("Men"), 2);
  EXPECT_THAT(game.events_of(pb::Event::kPursued), IsEmpty());
}

TEST(Skirmish, S20_AnInnerDoorwayServesOnlyWithRoomAndNoEnemyBeyond) {
  const auto survivors_with = [](Scene scene) {
    SkirmishFixture game = troll_at(std::move(scene), "West", "west door", 4);
    game.fight(both_guards_slain() + Rolls{6, 6});
    EXPECT_EQ(game.inside("Men", "Middle") + game.lost("Men"), 4);
    return game.inside("Men", "Middle");
  };
  EXPECT_EQ(survivors_with(long_house()), 2);
  EXPECT_EQ(survivors_with(long_house().red("Crowd", In{"Middle"}, "models = 9")), 0);
  EXPECT_EQ(survivors_with(long_house().blue("Lurkers", In{"Middle"}, "models = 3")), 0);
}

TEST(Skirmish, S20_TheAttackersMayMoveInOnceTheGarrisonIsGone) {
  SkirmishFixture game(cottage().blue("Orcs", kBeforeTheDoor, kOrcs).red("Man", In{"Cottage"}));
  game.charge("Orcs", "Cottage", {{"door", 10}});
  game.hold({{"door", 1}});
  game.fight({6, 1, 4});
  EXPECT_THAT(game.suggestions(), ElementsAre("Move into Cottage", "Stay outside"));
  game.accept();
  EXPECT_EQ(game.inside("Orcs", "Cottage"), 10);
}

}  // namespace
}  // namespace garrison::skirmish
