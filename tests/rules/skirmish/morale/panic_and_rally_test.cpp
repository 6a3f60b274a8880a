// S21: panic and rally.
#include "tests/rules/skirmish/scenes.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

using testing::SizeIs;

TEST(Skirmish, S21_AQuarterLostToShootingInAPhaseBringsOnePanicTest) {
  SkirmishFixture game(open_field()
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
  SkirmishFixture game = in_contact(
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
  SkirmishFixture game(cottage()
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
    SkirmishFixture game(
        open_field().blue("Orcs", At{10, 10}, kOrcs).red("Men", At{24, 24}, "models = 8"));
    game.arrange([&](Resolution& resolution) {
      pb::Part& men = resolution.edit<pb::Part>(PartId{game.id("Men")});
      men.set_models(8 - lost);
      men.mutable_skirmish()->set_fleeing(true);
      resolution.edit<pb::Losses>(game.unit("Men")).set_lost(lost);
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
