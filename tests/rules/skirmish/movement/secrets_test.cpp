// H3 to H5: what going in and out gives away.
#include "rules/table/sight/sightings.h"
#include "rules/table/state/state.h"
#include "tests/rules/skirmish/scenes.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Skirmish, H3_EntryNamesTheSectionsButNotTheDivision) {
  const auto told_to_red = [](int west) {
    SkirmishFixture game(long_house().blue("Orcs", At{24, 17}, kOrcs));
    game.go("go_in", "Orcs", {{"west door", west}, {"east door", 10 - west}});
    EXPECT_THAT(game.told(pb::ROLE_RED), ElementsAre("Orcs go into West and East."));
    EXPECT_EQ(game.sighting("West", kBlue), "held: Orcs 0");
    return game.view(kRed).to_message().SerializeAsString();
  };
  EXPECT_EQ(told_to_red(3), told_to_red(7));
}

TEST(Skirmish, H3_AnUnopposedDoorwayChangesNothingPublic) {
  for (const bool charging : {false, true}) {
    SkirmishFixture game(
        long_house().blue("Orcs", In{"West"}, kOrcs).red("Spearmen", In{"East"}, kSpearmen));
    if (!charging) game.until(kBlue, pb::PHASE_MOVEMENT);
    const State before = game.state();
    if (charging) {
      EXPECT_THAT(game.charge("Orcs", "Middle", {{"first arch", 4}}), Accepted());
    } else {
      EXPECT_THAT(game.go("go_through", "Orcs", {{"first arch", 4}}), Accepted());
    }
    EXPECT_EQ(game.inside("Orcs", "Middle"), 4);
    EXPECT_THAT(game.told(pb::ROLE_RED), IsEmpty());
    for (const Change& change : changes_between(before, game.state()))
      EXPECT_FALSE(change.told.has(pb::ROLE_RED));
  }
}

TEST(Skirmish, H3_ThoseWhoComeOutDoNotShowWhetherTheyPassedADoorway) {
  const auto having_begun_in = [](const std::string& section) {
    SkirmishFixture game(long_house().blue("Orcs", In{section}, kOrcs));
    game.until(kBlue, pb::PHASE_MOVEMENT);
    if (section != "West") game.go("go_through", "Orcs", {{"first arch", 10}});
    EXPECT_THAT(game.go("go_out", "Orcs", {{"west door", 10}}), Accepted());
    EXPECT_EQ(game.part("Orcs").skirmish().counts().passed(), 10) << "none may pass a second";
    return game.view(pb::ROLE_SPECTATOR).to_message().DebugString();
  };
  EXPECT_EQ(having_begun_in("Middle"), having_begun_in("West"));
}

TEST(Skirmish, H4_LeavingShowsOnlyThoseWhoLeave) {
  SkirmishFixture game(cottage().blue("Orcs", kBeforeTheDoor, kOrcs));
  game.go("go_in", "Orcs", {{"door", 10}});
  game.fight();
  game.until(kBlue, pb::PHASE_MOVEMENT);
  game.go("go_out", "Orcs", {{"door", 4}});
  EXPECT_THAT(game.told(pb::ROLE_RED), Mentions("4 Orcs"));
  EXPECT_EQ(game.sighting("Cottage", kBlue), "unknown");
}

TEST(Skirmish, H5_TroopsHaltOutsideASectionThatTurnsOutToBeHeld) {
  SkirmishFixture game(
      cottage().blue("Orcs", kBeforeTheDoor, kOrcs).red("Spearmen", In{"Cottage"}, kSpearmen));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_in", "Orcs", {{"door", 4}}), Accepted());
  EXPECT_EQ(game.outside("Orcs"), 10);
  EXPECT_EQ(game.sighting("Cottage", kRed), "held");
  EXPECT_THAT(game.move("Orcs", {24, 12}), RefusedUnder("S4", "have moved"))
      << "the whole part's move is spent";
}

TEST(Skirmish, H5_AHaltAtAnInnerDoorwayNamesNobody) {
  SkirmishFixture game(
      long_house().blue("Orcs", In{"West"}, kOrcs).red("Spearmen", In{"Middle"}, kSpearmen));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  game.go("go_through", "Orcs", {{"first arch", 4}});
  EXPECT_EQ(game.events_of(pb::Event::kHalted).at(0).halted().unit(), 0);
  EXPECT_EQ(game.sighting("Middle", kRed), "held");
  EXPECT_THAT(game.go("go_out", "Orcs", {{"west door", 6}}),
              RefusedUnder("S8", "spent their move"));
}

TEST(Skirmish, H5_AttackersWalkIntoASectionThatIsEmpty) {
  SkirmishFixture game(long_house()
                           .blue("Orcs", At{20, 16}, "profile = 'orc', models = 13")
                           .red("Spearmen", In{"East"}, kSpearmen));
  EXPECT_THAT(game.charge("Orcs", "West"), Accepted());
  EXPECT_EQ(game.inside("Orcs", "West"), 10);
  EXPECT_EQ(game.outside("Orcs"), 3);
  EXPECT_EQ(game.sighting("West", kRed), "empty");
}

TEST(Skirmish, H5_ChargersWhoDoNotFitHaveStillSpentTheirMove) {
  SkirmishFixture game(
      long_house()
          .red("Spearmen", In{"East"}, kSpearmen)
          .section("Stable", {16, 24},
                   "size = [4, 4], largest = 'large', openings = [{ kind = 'doorway', "
                   "name = 'hatch', to = 'West' }]")
          .blue("Ogre", In{"Stable"}, "profile = 'troll'"));
  EXPECT_THAT(game.charge("Ogre", "West"), Accepted());
  EXPECT_EQ(game.inside("Ogre", "Stable"), 1);
  EXPECT_THAT(game.charge("Ogre", "West"), RefusedUnder("S14", "free to charge"));
}

TEST(Skirmish, H4_AFlightThroughADoorwayDoesNotCountThoseWhoWereNeverSeen) {
  const auto seen_of = [](int garrison) {
    SkirmishFixture game = troll_at(long_house()
                                        .house_rules("garrison_tests_at_percent = 0")
                                        .red("Others", In{"East"}, "models = 3"),
                                    "West", "west door", garrison);
    game.fight({6, 1, 1, /*wound*/ 2, /*guard*/ 1, /*test*/ 6, 6});
    EXPECT_EQ(game.inside("Men", "Middle"), garrison - 1);
    return game.sighting("West", kRed) + ", " + game.sighting("Middle", kRed);
  };
  EXPECT_EQ(seen_of(4), "empty, held: Men 1");
  EXPECT_EQ(seen_of(9), "empty, held: Men 1");
}

TEST(Skirmish, H4_WhatWasSeenKeepsItsTurnUntilItIsSeenAgain) {
  SkirmishFixture game(
      cottage().blue("Orcs", kBeforeTheDoor, kOrcs).blue("Scouts", At{30, 24}, "models = 3"));
  const auto turns_seen = [&game] {
    const pb::Sighting& sighting = *sighting_of(game.state(), game.section("Cottage"), kBlue);
    std::vector<std::uint32_t> turns{sighting.turn()};
    for (const pb::Sighting::Seen& seen : sighting.units()) turns.push_back(seen.earlier_turn());
    return turns;
  };
  const auto in_the_next_turn = [&game](std::string_view who, const ModelsAt& by) {
    game.fight();
    game.until(kBlue, pb::PHASE_MOVEMENT);
    EXPECT_THAT(game.go("go_in", who, {by}), Accepted());
  };
  game.go("go_in", "Orcs", {{"door", 3}});
  in_the_next_turn("Scouts", {"window", 3});
  EXPECT_THAT(turns_seen(), ElementsAre(2, /*Orcs*/ 1, /*Scouts*/ 0));
  in_the_next_turn("Orcs", {"door", 4});
  EXPECT_THAT(turns_seen(), ElementsAre(3, /*Orcs*/ 0, /*Scouts*/ 2));
}

}  // namespace
}  // namespace garrison::skirmish
