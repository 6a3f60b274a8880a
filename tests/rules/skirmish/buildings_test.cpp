// S5 to S9, and the secrets of going in and out.
#include "rules/table/state.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

Scene barred_cottage() {
  return open_field().section(
      "Cottage", {24, 24},
      "size = [4, 4], capacity = 10, openings = ["
      "{ kind = 'barred door', name = 'door', wall = 'south', owner = 'red' },"
      "{ kind = 'window', name = 'window', wall = 'east' },"
      "{ kind = 'slit', name = 'slit', wall = 'west' }]");
}

TEST(Skirmish, S5_AModelPassesOneInnerDoorwayATurn) {
  Skirmishing game(long_house().blue("Orcs", In{"West"}, kOrcs));
  EXPECT_THAT(game.go("go_through", "Orcs", {{"first arch", 10}}), Accepted());
  EXPECT_THAT(game.go("go_through", "Orcs", {{"second arch", 10}}), RefusedUnder("S5", "only 0"));
  game.fight();
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_through", "Orcs", {{"second arch", 10}}), Accepted());
  EXPECT_EQ(game.inside("Orcs", "East"), 10);
}

TEST(Skirmish, S5_AGarrisonUsesAnyOpeningOfItsOwnSectionOnly) {
  Skirmishing game(long_house().blue("Orcs", In{"West"}, kOrcs));
  EXPECT_THAT(game.go("go_out", "Orcs", {{"east door", 10}}),
              RefusedUnder("S7", "West has no opening"));
  EXPECT_THAT(game.go("go_out", "Orcs", {{"first arch", 10}}), RefusedUnder("S8", "not outside"));
  EXPECT_THAT(game.go("go_through", "Orcs", {{"west door", 10}}),
              RefusedUnder("S5", "not an inner doorway"));
}

TEST(Skirmish, S6_ASectionHoldsNoMoreThanItsCapacity) {
  Skirmishing game(
      cottage().blue("Orcs", kBeforeTheDoor, kOrcs).blue("Guards", In{"Cottage"}, "models = 7"));
  EXPECT_EQ(game.go("go_in", "Orcs", {{"door", 5}}), "S6: Cottage has room for 3 more, not 5");
  EXPECT_THAT(game.go("go_in", "Orcs", {{"door", 3}}), Accepted()) << "friendly units share it";
}

TEST(Skirmish, S6_NoTrollFitsInACottage) {
  Skirmishing game(open_field()
                       .section("Cottage", {24, 24},
                                "size = [4, 4], openings = [{ kind = 'door', name = 'door', wall = "
                                "'south', passes = 'large' }]")
                       .blue("Troll", kBeforeTheDoor, "profile = 'troll'"));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_in", "Troll", {{"door", 1}}),
              RefusedUnder("S6", "too small for a large model"));
}

TEST(Skirmish, S6_ALargeModelCountsAsTwoAndAMonsterAsSix) {
  Skirmishing game(cottage("largest = 'monster'")
                       .blue("Dragon", In{"Cottage"}, "profile = 'dragon'")
                       .blue("Trolls", kBeforeTheDoor, "profile = 'troll', models = 3"));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_in", "Trolls", {{"door", 3}}), RefusedUnder("S6", "room for 2 more"));
  EXPECT_THAT(game.go("go_in", "Trolls", {{"door", 2}}), Accepted());
}

TEST(Skirmish, S6_CapacityIsCountedForEachSideApart) {
  Skirmishing game(
      cottage().blue("Orcs", kBeforeTheDoor, kOrcs).red("Militia", In{"Cottage"}, "models = 10"));
  game.charge("Orcs", "Cottage");
  game.hold();
  game.accept();
  game.accept();
  EXPECT_EQ(game.inside("Militia", "Cottage"), 10);
  EXPECT_GT(game.inside("Orcs", "Cottage"), 0);
}

TEST(Skirmish, S7_OpeningsLetThroughWhatFits) {
  Skirmishing game(cottage("largest = 'large'").blue("Troll", At{29, 19}, "profile = 'troll'"));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_in", "Troll", {{"window", 1}}), RefusedUnder("S7", "too small"));
  EXPECT_THAT(game.go("go_in", "Troll", {{"door", 1}}), Accepted());
}

TEST(Skirmish, S7_ABarredDoorIsShutToTheEnemyEvenWhenNobodyIsHome) {
  Skirmishing game(
      barred_cottage().blue("Orcs", At{22, 18}, kOrcs).red("Spearmen", At{24, 40}, kSpearmen));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_in", "Orcs", {{"door", 10}}), RefusedUnder("S7", "barred"));
  EXPECT_THAT(game.go("go_in", "Orcs", {{"slit", 10}}), RefusedUnder("S7", "shooting only"));
}

TEST(Skirmish, S7_ABarredDoorOpensForItsOwnerButIsNotShotOrFoughtThrough) {
  Skirmishing game(
      barred_cottage().blue("Orcs", kBeforeTheDoor, kOrcs).red("Archers", In{"Cottage"}, kArchers));
  EXPECT_THAT(game.charge("Orcs", "Cottage", {{"door", 10}}), RefusedUnder("S7", "barred"));
  game.until(kRed, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_out", "Archers", {{"door", 3}}), Accepted());
  game.until(kRed, pb::PHASE_SHOOTING);
  EXPECT_THAT(game.shoot("Archers@Cottage", {{"door", 2, game.troops("Orcs")}}),
              RefusedUnder("S7", "shot through"));
}

TEST(Skirmish, S7_TheBarChangesHandsWhenTheEnemyIsSeenToHoldTheSection) {
  Skirmishing game(barred_cottage().blue("Orcs", At{31, 20}, kOrcs));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_in", "Orcs", {{"window", 10}}), Accepted());
  EXPECT_EQ(game.state().get<pb::Barrier>(OpeningId{game.opening("door")}).owner(), kBlue);
}

TEST(Skirmish, S7_SlippingInUnseenDoesNotWinTheBar) {
  Skirmishing game(
      open_field()
          .section("Hall", {20, 24},
                   "size = [4, 4], openings = [{ kind = 'doorway', name = 'arch', to = 'Porch' }]")
          .section("Porch", {24, 24},
                   "size = [4, 4], openings = [{ kind = 'gate', name = 'gate', wall = 'south', "
                   "owner = 'red' }]")
          .blue("Orcs", In{"Hall"}, "models = 6"));
  game.go("go_through", "Orcs", {{"arch", 6}});
  EXPECT_THAT(game.go("go_out", "Orcs", {{"gate", 6}}), RefusedUnder("S7", "barred"));
}

TEST(Skirmish, S8_AnOpeningMustBeWithinTheMove) {
  const auto go_in_from = [](double y) {
    return Skirmishing(cottage().blue("Orcs", At{24, y}, kOrcs))
        .go("go_in", "Orcs", {{"door", 10}});
  };
  EXPECT_THAT(go_in_from(13), Accepted());
  EXPECT_THAT(go_in_from(12.99), RefusedUnder("S8", "no way of 8\" or less"));
}

TEST(Skirmish, S8_OneOrderUsesSeveralOpeningsAndLeavesTheRest) {
  Skirmishing game(cottage().blue("Orcs", At{27, 18}, kOrcs));
  EXPECT_THAT(game.go("go_in", "Orcs", {{"door", 2}, {"door", 2}}),
              testing::HasSubstr("named twice"));
  EXPECT_THAT(game.go("go_in", "Orcs", {{"door", 9}, {"window", 2}}), RefusedUnder("S8", "not 11"));
  EXPECT_THAT(game.go("go_in", "Orcs", {{"door", 5}, {"window", 1}}), Accepted());
  EXPECT_EQ(game.inside("Orcs", "Cottage"), 6);
  EXPECT_EQ(game.outside("Orcs"), 4);
}

TEST(Skirmish, S8_NoModelEntersAndThenLeavesABuildingInOneTurn) {
  Skirmishing game(long_house().blue("Orcs", At{20, 17}, kOrcs));
  game.go("go_in", "Orcs", {{"west door", 10}});
  EXPECT_THAT(game.go("go_out", "Orcs", {{"west door", 10}}), RefusedUnder("S8", "came in"));
}

TEST(Skirmish, S8_NoModelLeavesAndThenEntersTheSameBuildingButMayAnother) {
  Skirmishing game(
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
Skirmishing mixed_in_the_hall() {
  const std::string common = "building = 'House', size = [4, 4], capacity = 10, openings = ";
  Skirmishing game(open_field()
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
  Skirmishing game = mixed_in_the_hall();
  EXPECT_THAT(game.go("go_through", "Orcs@Hall", {{"arch", 3}}), Accepted());
  EXPECT_THAT(game.go("go_out", "Orcs@Wing", {{"wing door", 3}}), RefusedUnder("S8", "only 0"));
  EXPECT_THAT(game.go("go_out", "Orcs@Hall", {{"hall door", 3}}), Accepted());
}

TEST(Skirmish, S5_ThoseWhoCameInMayPassADoorwayThoughTheOthersHaveLeft) {
  Skirmishing game = mixed_in_the_hall();
  EXPECT_THAT(game.go("go_out", "Orcs@Hall", {{"hall door", 3}}), Accepted());
  EXPECT_THAT(game.go("go_through", "Orcs@Hall", {{"arch", 3}}), Accepted());
}

TEST(Skirmish, S8_AGarrisonMayChargeOut) {
  Skirmishing game(
      cottage().blue("Spearmen", In{"Cottage"}, kSpearmen).red("Orcs", kBeforeTheDoor, kOrcs));
  EXPECT_THAT(game.charge("Spearmen", "Orcs"), RefusedUnder("S8", "name the opening"));
  EXPECT_THAT(game.sally("Spearmen", {"door", 3}, "Orcs"), Accepted());
  game.hold();
  EXPECT_EQ(game.inside("Spearmen", "Cottage"), 3);
  EXPECT_EQ(game.part("Spearmen").skirmish().contacts_size(), 1);
}

TEST(Skirmish, S8_ASectionSeenHeldIsEnteredOnlyByCharging) {
  Skirmishing game(
      cottage().blue("Spearmen", At{24, 19}, kSpearmen).red("Orcs", At{31, 24, 270}, kOrcs));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  game.go("go_in", "Spearmen", {{"door", 6}});
  game.until(kRed, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_in", "Orcs", {{"window", 10}}),
              RefusedUnder("S8", "can only be charged"));
}

TEST(Skirmish, S9_APlainBuildingIsOnlyDifficultGround) {
  Skirmishing game(cottage("plain = true")
                       .blue("Orcs", At{24, 20}, kOrcs)
                       .red("Spearmen", At{4, 44}, kSpearmen));
  EXPECT_THAT(game.game().table().scenario().openings(), IsEmpty());
  EXPECT_THAT(game.move("Orcs", {24, 26}), RefusedUnder("T3", "count as 10\""));
  EXPECT_THAT(game.move("Orcs", {24, 24}), Accepted());
}

TEST(Skirmish, S9_APlainBuildingCannotBeCharged) {
  Skirmishing game(cottage("plain = true").blue("Orcs", At{24, 20}, kOrcs).red("Man", At{24, 25}));
  EXPECT_THAT(game.charge("Orcs", "Cottage"), RefusedUnder("S9", "only difficult ground"));
}

TEST(Skirmish, H3_EntryNamesTheSectionsButNotTheDivision) {
  const auto told_to_red = [](int west) {
    Skirmishing game(long_house().blue("Orcs", At{24, 17}, kOrcs));
    game.go("go_in", "Orcs", {{"west door", west}, {"east door", 10 - west}});
    EXPECT_THAT(game.told(pb::ROLE_RED), ElementsAre("Orcs go into West and East."));
    EXPECT_EQ(game.sighting("West", kBlue), "held: Orcs 0");
    return game.view(kRed).to_message().SerializeAsString();
  };
  EXPECT_EQ(told_to_red(3), told_to_red(7));
}

TEST(Skirmish, H3_AnUnopposedDoorwayChangesNothingPublic) {
  for (const bool charging : {false, true}) {
    Skirmishing game(
        long_house().blue("Orcs", In{"West"}, kOrcs).red("Spearmen", In{"East"}, kSpearmen));
    if (!charging) game.until(kBlue, pb::PHASE_MOVEMENT);
    const State before = game.state();
    EXPECT_THAT(charging ? game.charge("Orcs", "Middle", {{"first arch", 4}})
                         : game.go("go_through", "Orcs", {{"first arch", 4}}),
                Accepted());
    EXPECT_EQ(game.inside("Orcs", "Middle"), 4);
    EXPECT_THAT(game.told(pb::ROLE_RED), IsEmpty());
    for (const Change& change : changes_between(before, game.state()))
      EXPECT_FALSE(change.told.has(pb::ROLE_RED));
  }
}

TEST(Skirmish, H3_ThoseWhoComeOutDoNotShowWhetherTheyPassedADoorway) {
  const auto having_begun_in = [](const std::string& section) {
    Skirmishing game(long_house().blue("Orcs", In{section}, kOrcs));
    game.until(kBlue, pb::PHASE_MOVEMENT);
    if (section != "West") game.go("go_through", "Orcs", {{"first arch", 10}});
    EXPECT_THAT(game.go("go_out", "Orcs", {{"west door", 10}}), Accepted());
    EXPECT_EQ(game.part("Orcs").skirmish().counts().passed(), 10) << "none may pass a second";
    return game.view(pb::ROLE_SPECTATOR).to_message().DebugString();
  };
  EXPECT_EQ(having_begun_in("Middle"), having_begun_in("West"));
}

TEST(Skirmish, H4_LeavingShowsOnlyThoseWhoLeave) {
  Skirmishing game(cottage().blue("Orcs", kBeforeTheDoor, kOrcs));
  game.go("go_in", "Orcs", {{"door", 10}});
  game.fight();
  game.until(kBlue, pb::PHASE_MOVEMENT);
  game.go("go_out", "Orcs", {{"door", 4}});
  EXPECT_THAT(game.told(pb::ROLE_RED), Mentions("4 Orcs"));
  EXPECT_EQ(game.sighting("Cottage", kBlue), "unknown");
}

TEST(Skirmish, H5_TroopsHaltOutsideASectionThatTurnsOutToBeHeld) {
  Skirmishing game(
      cottage().blue("Orcs", kBeforeTheDoor, kOrcs).red("Spearmen", In{"Cottage"}, kSpearmen));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_in", "Orcs", {{"door", 4}}), Accepted());
  EXPECT_EQ(game.outside("Orcs"), 10);
  EXPECT_EQ(game.sighting("Cottage", kRed), "held");
  EXPECT_THAT(game.move("Orcs", {24, 12}), RefusedUnder("S4", "have moved"))
      << "the whole part's move is spent";
}

TEST(Skirmish, H5_AHaltAtAnInnerDoorwayNamesNobody) {
  Skirmishing game(
      long_house().blue("Orcs", In{"West"}, kOrcs).red("Spearmen", In{"Middle"}, kSpearmen));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  game.go("go_through", "Orcs", {{"first arch", 4}});
  EXPECT_EQ(game.events_of(pb::Event::kHalted).at(0).halted().unit(), 0);
  EXPECT_EQ(game.sighting("Middle", kRed), "held");
  EXPECT_THAT(game.go("go_out", "Orcs", {{"west door", 6}}),
              RefusedUnder("S8", "spent their move"));
}

TEST(Skirmish, H5_AttackersWalkIntoASectionThatIsEmpty) {
  Skirmishing game(long_house()
                       .blue("Orcs", At{20, 16}, "profile = 'orc', models = 13")
                       .red("Spearmen", In{"East"}, kSpearmen));
  EXPECT_THAT(game.charge("Orcs", "West"), Accepted());
  EXPECT_EQ(game.inside("Orcs", "West"), 10);
  EXPECT_EQ(game.outside("Orcs"), 3);
  EXPECT_EQ(game.sighting("West", kRed), "empty");
}

TEST(Skirmish, H5_ChargersWhoDoNotFitHaveStillSpentTheirMove) {
  Skirmishing game(long_house()
                       .red("Spearmen", In{"East"}, kSpearmen)
                       .section("Stable", {16, 24},
                                "size = [4, 4], largest = 'large', openings = [{ kind = 'doorway', "
                                "name = 'hatch', to = 'West' }]")
                       .blue("Ogre", In{"Stable"}, "profile = 'troll'"));
  EXPECT_THAT(game.charge("Ogre", "West"), Accepted());
  EXPECT_EQ(game.inside("Ogre", "Stable"), 1);
  EXPECT_THAT(game.charge("Ogre", "West"), RefusedUnder("S14", "free to charge"));
}

TEST(Skirmish, H6_APhaseIsSkippedOnlyOnWhatBothSidesSee) {
  // The archers have no window on the orcs, but for all that the orcs know they might.
  Skirmishing game(
      long_house().blue("Archers", In{"Middle"}, kArchers).red("Orcs", At{24, 40}, kOrcs));
  EXPECT_EQ(game.phase(), pb::PHASE_MOVEMENT)
      << "no enemy is near enough to charge from any section";
  game.end_phase();
  EXPECT_EQ(game.phase(), pb::PHASE_SHOOTING);
  EXPECT_THAT(game.suggestions(), ElementsAre("End the shooting phase"));
}

TEST(Skirmish, S8_ADivisionAmongHousesIsSuggested) {
  Skirmishing game(long_house().blue("Orcs", At{24, 17}, kOrcs));
  EXPECT_THAT(game.suggestions("Orcs"), Contains(StartsWith("Divide among")));
  const pb::Options options = game.options("Orcs");
  EXPECT_EQ(options.options(0).leeway().slots_size(), 2);
  EXPECT_EQ(options.options(0).leeway().available(0).models(), 10);
}

}  // namespace
}  // namespace garrison::skirmish
