// S5, S8: going in, out and through.
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

using testing::Contains;
using testing::StartsWith;

TEST(Skirmish, S8_AnOpeningMustBeWithinTheMove) {
  const auto go_in_from = [](double y) {
    return SkirmishFixture(cottage().blue("Orcs", At{24, y}, kOrcs))
        .go("go_in", "Orcs", {{"door", 10}});
  };
  EXPECT_THAT(go_in_from(13), Accepted());
  EXPECT_THAT(go_in_from(12.99), RefusedUnder("S8", "no way of 8\" or less"));
}

TEST(Skirmish, S8_OneOrderUsesSeveralOpeningsAndLeavesTheRest) {
  SkirmishFixture game(cottage().blue("Orcs", At{27, 18}, kOrcs));
  EXPECT_THAT(game.go("go_in", "Orcs", {{"door", 2}, {"door", 2}}),
              testing::HasSubstr("named twice"));
  EXPECT_THAT(game.go("go_in", "Orcs", {{"door", 9}, {"window", 2}}), RefusedUnder("S8", "not 11"));
  EXPECT_THAT(game.go("go_in", "Orcs", {{"door", 5}, {"window", 1}}), Accepted());
  EXPECT_EQ(game.inside("Orcs", "Cottage"), 6);
  EXPECT_EQ(game.outside("Orcs"), 4);
}

TEST(Skirmish, S8_NoModelEntersAndThenLeavesABuildingInOneTurn) {
  SkirmishFixture game(long_house().blue("Orcs", At{20, 17}, kOrcs));
  game.go("go_in", "Orcs", {{"west door", 10}});
  EXPECT_THAT(game.go("go_out", "Orcs", {{"west door", 10}}), RefusedUnder("S8", "came in"));
}

TEST(Skirmish, S8_NoModelLeavesAndThenEntersTheSameBuildingButMayAnother) {
  SkirmishFixture game(
      long_house()
          .section(
              "Shed", {20, 15},
              "size = [4, 4], openings = [{ kind = 'door', name = 'shed door', wall = 'north' }]")
          .blue("Scouts", In{"West"}, "profile = 'man', models = 4"));
  game.go("go_out", "Scouts", {{"west door", 4}});
  EXPECT_THAT(game.go("go_in", "Scouts", {{"west door", 4}}),
              RefusedUnder("S8", "cannot go back in"));
  EXPECT_THAT(game.go("go_in", "Scouts", {{"shed door", 4}}), Accepted());
}

// Of the six orcs in the Hall, three have just come in by its door and three by the arch.
SkirmishFixture mixed_in_the_hall() {
  const std::string common = "building = 'House', size = [4, 4], capacity = 10, openings = ";
  SkirmishFixture game(
      open_field()
          .section("Hall", {20, 24},
                   common + "[{ kind = 'door', name = 'hall door', wall = 'south' },"
                            " { kind = 'doorway', name = 'arch', to = 'Wing' }]")
          .section("Wing", {24, 24},
                   common + "[{ kind = 'door', name = 'wing door', wall = 'south' }]")
          .blue("Orcs", At{22, 18}, "profile = 'orc', models = 6"));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  game.go("go_in", "Orcs", {{"wing door", 3}});
  game.fight();
  game.until(kBlue, pb::PHASE_MOVEMENT);
  game.go("go_in", "Orcs", {{"hall door", 3}});
  game.go("go_through", "Orcs@Wing", {{"arch", 3}});
  EXPECT_EQ(game.inside("Orcs", "Hall"), 6);
  return game;
}

TEST(Skirmish, S8_ThoseWhoCameInCannotLeaveFromTheNextSectionEither) {
  SkirmishFixture game = mixed_in_the_hall();
  EXPECT_THAT(game.go("go_through", "Orcs@Hall", {{"arch", 3}}), Accepted());
  EXPECT_THAT(game.go("go_out", "Orcs@Wing", {{"wing door", 3}}), RefusedUnder("S8", "only 0"));
  EXPECT_THAT(game.go("go_out", "Orcs@Hall", {{"hall door", 3}}), Accepted());
}

TEST(Skirmish, S5_ThoseWhoCameInMayPassADoorwayThoughTheOthersHaveLeft) {
  SkirmishFixture game = mixed_in_the_hall();
  EXPECT_THAT(game.go("go_out", "Orcs@Hall", {{"hall door", 3}}), Accepted());
  EXPECT_THAT(game.go("go_through", "Orcs@Hall", {{"arch", 3}}), Accepted());
}

TEST(Skirmish, S8_AGarrisonMayChargeOut) {
  SkirmishFixture game(
      cottage().blue("Spearmen", In{"Cottage"}, kSpearmen).red("Orcs", kBeforeTheDoor, kOrcs));
  EXPECT_THAT(game.charge("Spearmen", "Orcs"), RefusedUnder("S8", "name the opening"));
  EXPECT_THAT(game.sally("Spearmen", {"door", 3}, "Orcs"), Accepted());
  game.hold();
  EXPECT_EQ(game.inside("Spearmen", "Cottage"), 3);
  EXPECT_EQ(game.part("Spearmen").skirmish().contacts_size(), 1);
}

TEST(Skirmish, S8_ASectionSeenHeldIsEnteredOnlyByCharging) {
  SkirmishFixture game(
      cottage().blue("Spearmen", At{24, 19}, kSpearmen).red("Orcs", At{31, 24, 270}, kOrcs));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  game.go("go_in", "Spearmen", {{"door", 6}});
  game.until(kRed, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_in", "Orcs", {{"window", 10}}),
              RefusedUnder("S8", "can only be charged"));
}

TEST(Skirmish, S8_ADivisionAmongHousesIsSuggested) {
  SkirmishFixture game(long_house().blue("Orcs", At{24, 17}, kOrcs));
  EXPECT_THAT(game.suggestions("Orcs"), Contains(StartsWith("Divide among")));
  const pb::Options options = game.options("Orcs");
  EXPECT_EQ(options.options(0).leeway().slots_size(), 2);
  EXPECT_EQ(options.options(0).leeway().available(0).models(), 10);
}

}  // namespace
}  // namespace garrison::skirmish
