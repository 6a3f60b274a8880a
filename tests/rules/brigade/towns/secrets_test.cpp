#include "rules/table/sight/sightings.h"
#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// The Inn adjoins the Town to the north, and is held; the Town is empty.
Scene inn_behind_the_town() {
  return Scene()
      .section("Town", {24, 24})
      .section("Inn", {24, 28})
      .red("Austrian 1st", In{"Inn"})
      .blue("Bavarian 1st", At{24, 18})
      .blue("Bavarian 2nd", At{18, 28, 90});
}

// What a spectator knows of the Austrians in a section.
std::string known_of(const Battle& battle, std::string_view section) {
  const View view = battle.view(pb::ROLE_SPECTATOR);
  const pb::Sighting* seen = sighting_of(view, battle.section(section), kRed);
  if (seen == nullptr) return "unknown";
  const std::string who =
      seen->units().empty() ? "held" : view.layout().name(UnitId{seen->units(0).unit()});
  return (seen->held() ? who : "empty") + " in turn " + std::to_string(seen->turn());
}

TEST(Secrets, H1_OnlyTheOwnerAndTheUmpireSeeTheRecord) {
  const Battle battle(town_held());
  for (const Role role : kRoles) {
    const bool sees_it = !battle.view(role).parts_in(battle.section("Town"), kRed).empty();
    EXPECT_EQ(sees_it, role == pb::ROLE_RED || role == pb::ROLE_UMPIRE) << name_of(role);
  }
}

TEST(Secrets, H2_RostersTroopsInTheOpenAndCasualtiesArePublic) {
  Battle battle(town_held());
  battle.set_casualties("Austrian 1st", 2);
  const View view = battle.view(pb::ROLE_SPECTATOR);
  EXPECT_EQ(view.to_message().scenario().units_size(), 3);
  EXPECT_EQ(view.parts_of(kBlue).size(), 2);
  EXPECT_EQ(view.losses(battle.unit("Austrian 1st")).casualties(), 2);
  EXPECT_EQ(known_of(battle, "Town"), "unknown");
}

TEST(Secrets, H3_EntryIsAnnounced) {
  Battle battle(town_empty());
  ASSERT_THAT(battle.enter("Bavarian 1st", "Town"), Accepted());
  EXPECT_THAT(battle.told(pb::ROLE_RED), ElementsAre("Bavarian 1st enters Town."));
  EXPECT_TRUE(
      is_named_in(battle.view(kRed), battle.section("Town"), kBlue, battle.unit("Bavarian 1st")));
}

TEST(Secrets, H4_AGarrisonShowsItselfByFiringFightingOrLeaving) {
  Battle firing(town_held());
  firing.end_phase();
  ASSERT_THAT(firing.fire("Austrian 1st", "Bavarian 1st", {1}), Accepted());
  EXPECT_EQ(known_of(firing, "Town"), "Austrian 1st in turn 1");

  Battle fighting(town_held());
  ASSERT_THAT(fighting.attack("Bavarian 1st", "Town"), Accepted());
  EXPECT_EQ(known_of(fighting, "Town"), "unknown");
  fighting.end_phase({2, 3});
  EXPECT_EQ(known_of(fighting, "Town"), "Austrian 1st in turn 1");

  Battle leaving(town_held());
  leaving.end_phase();
  ASSERT_THAT(leaving.leave("Austrian 1st", kNorth), Accepted());
  EXPECT_EQ(known_of(leaving, "Town"), "empty in turn 1");
  EXPECT_EQ(leaving.view(kBlue).parts_of(kRed).size(), 1);
}

TEST(Secrets, H4_ASightingKeepsItsAgeWhenTheTruthChangesUnseen) {
  Battle battle(inn_behind_the_town());
  ASSERT_THAT(battle.enter("Bavarian 2nd", "Inn"), Accepted());
  battle.pass_turn();
  battle.end_phase();
  ASSERT_THAT(battle.enter("Austrian 1st", "Town"), Accepted());
  EXPECT_EQ(known_of(battle, "Town"), "Austrian 1st in turn 2");
  EXPECT_EQ(known_of(battle, "Inn"), "held in turn 1");

  // B4: and fire at a section that proves empty is wasted.
  battle.end_phase();
  ASSERT_THAT(battle.fire("Bavarian 2nd", "Inn"), Accepted());
  EXPECT_EQ(known_of(battle, "Inn"), "empty in turn 3");
}

TEST(Secrets, H5_TroopsHaltOutsideAHeldSectionAndLearnOnlyThat) {
  Battle battle(town_held());
  ASSERT_THAT(battle.enter("Bavarian 1st", "Town"), Accepted());
  EXPECT_EQ(battle.centre("Bavarian 1st"), (Point{2400, 2150}));
  EXPECT_EQ(known_of(battle, "Town"), "held in turn 1");
  EXPECT_THAT(battle.told(pb::ROLE_BLUE), testing::Not(Mentions("Austrian")));
  EXPECT_THAT(battle.view(kBlue).parts_of(kRed), IsEmpty());
  EXPECT_THAT(battle.attack("Bavarian 1st", "Town"), RefusedUnder("B2"));
}

TEST(Secrets, H5_AHiddenBrigadeThatTriesTheNextSectionStaysHidden) {
  Battle battle(Scene()
                    .section("Town", {24, 24})
                    .section("Inn", {24, 28})
                    .red("Austrian 1st", In{"Inn"})
                    .blue("Bavarian 1st", In{"Town"}));
  ASSERT_THAT(battle.enter("Bavarian 1st", "Inn"), Accepted());
  EXPECT_EQ(battle.garrison("Town"), "Bavarian 1st");
  EXPECT_THAT(battle.told(pb::ROLE_RED),
              ElementsAre("Inn is tried from next door, and found held."));
  EXPECT_THAT(battle.view(kRed).parts_of(kBlue), IsEmpty());
}

TEST(Secrets, H6_HiddenTroopsGiveNoSupport) {
  const auto total_of_a_six = [](bool shown) {
    Battle battle(town_held().red("Austrian 2nd", At{24, 28, 180}));
    if (shown) battle.show("Austrian 1st");
    battle.set_morale("Austrian 2nd", pb::MORALE_SHAKEN);
    battle.end_phase({6});
    return battle.events().back().tested().total();
  };
  EXPECT_EQ(total_of_a_six(true), 6);
  EXPECT_EQ(total_of_a_six(false), 4);
}

TEST(Secrets, H6_HiddenTroopsTestInSecretAndShowOnlyIfTheyRun) {
  for (const int die : {6, 3, 2}) {
    Battle battle(town_held("class = 'C'"));
    battle.set_morale("Austrian 1st", pb::MORALE_SHAKEN);
    battle.end_phase({die});
    EXPECT_THAT(battle.dice_streams(), ElementsAre(kRed));
    EXPECT_THAT(battle.told(pb::ROLE_RED), Mentions("tests to rally"));
    EXPECT_EQ(testing::Value(battle.told(pb::ROLE_BLUE), Mentions("Austrian 1st")), die == 2);
    EXPECT_EQ(known_of(battle, "Town"), die == 2 ? "empty in turn 1" : "unknown");
  }
}

TEST(Secrets, H6_AMoveIsPassedOverOnlyWhenAllCanSeeThatItHasNoOrders) {
  Battle battle(open_field());
  battle.set_morale("Austrian 1st", pb::MORALE_ROUTING);
  battle.end_phase({1});
  EXPECT_TRUE(battle.state().awaits(kBlue));
  EXPECT_EQ(battle.state().status().turn(), 2);
}

TEST(Secrets, H7_OddsAgainstAnUnseenGarrisonDoNotDependOnIt) {
  Battle weak(town_held("class = 'C'"));
  weak.set_morale("Austrian 1st", pb::MORALE_SHAKEN);
  const Battle strong(town_held("class = 'A'"));
  const pb::Preview preview = weak.preview(weak.attack_order("Bavarian 1st", "Town"));
  EXPECT_EQ(preview.DebugString(),
            strong.preview(strong.attack_order("Bavarian 1st", "Town")).DebugString());
  EXPECT_THAT(preview.assumptions(), Mentions("class B brigade, fresh, formed and established"));
}

TEST(Secrets, H8_AfterwardsEverythingIsOpen) {
  Battle battle(town_held());
  ASSERT_THAT(battle.give(order_from("concede {}")), Accepted());
  EXPECT_EQ(battle.view(pb::ROLE_SPECTATOR).pieces().size(), battle.state().pieces().size());
  EXPECT_EQ(battle.view(kBlue).parts_in(battle.section("Town"), kRed).size(), 1);
}

}  // namespace
}  // namespace garrison::brigade
