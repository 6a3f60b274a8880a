// Points, turns, clocks and lost troops; previews; and what else the umpire can ask for.

#include "proto/limits.h"
#include "rules/table/sight/sightings.h"
#include "server/archive/match_files.h"
#include "tests/server/acts/two_houses.h"
#include "tests/server/support/forgery.h"

namespace garrison::server {
namespace {

class Desk : public TwoHouses {
 public:
  const pb::Status& status() { return match.client(kSpectator).state().status(); }
  void end_every_phase() {
    while (!match.is_over()) ASSERT_NO_FATAL_FAILURE(end_phase(match));
  }

  std::vector<std::string> changes_for(Role role, const std::string& ruling) {
    const pb::RulingPreview preview = match.preview(ruling);
    const auto& changes = for_role(preview.told(), role)->changes();
    return {changes.begin(), changes.end()};
  }

  pb::Clocks clocks() { return match.player(kRed).latest(Kind::kClocks).clocks(); }
  pb::ServerMessage new_links(Role role = kUmpire) {
    return match.client(role).ask(message_from("ask_new_links {}"));
  }
};
INSTANTIATE_TEST_SUITE_P(Rules, Desk, Desk::both_rule_sets(), OnEveryScenario::name);

TEST_P(Desk, T9_PointsStandInTheScoreWithTheirReasonsAndDecideTheMatch) {
  ASSERT_THAT(rule("reason: 'daring' award_points { side: SIDE_BLUE points: 3 }"), accepted());
  ASSERT_THAT(rule("reason: 'looting' award_points { side: SIDE_RED points: -2 }"), accepted());
  EXPECT_EQ(latest(kSpectator).notices(0).text(),
            "The umpire takes 2 points from Farmers. Reason: looting");
  end_every_phase();
  EXPECT_THAT(status().outcome().text(), testing::EndsWith("Victory to Raiders, 3 to -1."));
  EXPECT_EQ(status().outcome().red().modifiers(1).reason(), "By a ruling: looting");
}

TEST_P(Desk, PointsNeedAReasonAndAreBounded) {
  const auto award = [this](const std::string& reason, int points) {
    return rule(
        fmt::format("reason: '{}' award_points {{ side: SIDE_RED points: {} }}", reason, points));
  };
  EXPECT_THAT(award(" ", 1), refused(Code::CODE_MALFORMED, "need a reason"));
  EXPECT_THAT(award(std::string(201, 'a'), 1), refused(Code::CODE_LIMIT, "200 characters"));
  for (const int points : {0, 10'001, INT32_MIN}) {
    EXPECT_THAT(award("why", points), refused(Code::CODE_MALFORMED, "1 to 10000"));
  }
  EXPECT_THAT(rule("reason: 'why' award_points { points: 1 }"),
              refused(Code::CODE_MALFORMED, "side"));
  for (int given = 0; given < limits::kAwards; ++given)
    ASSERT_THAT(award("why", 10'000), accepted());
  EXPECT_THAT(award("why", 1), refused(Code::CODE_LIMIT, "100 times"));
}

TEST_P(Desk, T7_AnAddedTurnIsPlayed) {
  ASSERT_THAT(rule("add_turns { turns: 1 }"), accepted());
  end_every_phase();
  EXPECT_EQ(status().turn(), 3);
  EXPECT_TRUE(was_sent(match.client(kSpectator), "Turn 3 of 3"));
}

TEST_P(Desk, T7_ARemovedTurnIsNotButTheOneInPlayIsFinished) {
  EXPECT_THAT(rule("add_turns { turns: -2 }"),
              refused(Code::CODE_ILLEGAL, "turn 1 must be played"));
  EXPECT_THAT(rule("add_turns { turns: 2147483647 }"), refused(Code::CODE_LIMIT, "100 turns"));
  EXPECT_THAT(rule("add_turns {}"), refused(Code::CODE_MALFORMED));
  ASSERT_THAT(rule("add_turns { turns: -1 }"), accepted());
  end_every_phase();
  EXPECT_EQ(status().turn(), 1);
  EXPECT_TRUE(was_sent(match.client(kSpectator), "Turn 1 of 1: Farmers"));
}

TEST_P(Desk, PointsAndTurnsCanBeChangedInDeploymentAndAreUndoneByARewind) {
  HostedMatch fresh(harness, new_match());
  const std::uint32_t start = fresh.client(kUmpire).seq();
  ASSERT_THAT(fresh.rule("add_turns { turns: 2 }"), accepted());
  ASSERT_THAT(fresh.rule("reason: 'odds' award_points { side: SIDE_RED points: 1 }"), accepted());
  deploy(fresh);
  EXPECT_EQ(fresh.view(kBlueSeat).last_turn(), 4);
  ASSERT_THAT(fresh.rule(fmt::format("rewind {{ to_seq: {} }}", start)), accepted());
  EXPECT_EQ(fresh.view(kBlueSeat).find<pb::Adjustments>(), nullptr);
}

TEST_P(Desk, AnAdjustedClockRunsOnAndOutlastsARestart) {
  harness.pass_time(10'000);
  ASSERT_THAT(rule("adjust_clock { side: SIDE_BLUE seconds: 90 }"), accepted());
  EXPECT_EQ(latest(kRedSeat).notices(0).text(),
            "The umpire adds 1 minute and 30 seconds to the clock of Raiders.");
  EXPECT_EQ(clocks().blue_ms(), 680'000);
  EXPECT_EQ(clocks().red_ms(), 600'000);
  harness.restart(/*down_ms=*/50'000);
  harness.pass_time(1000);
  match.rejoin_all();
  EXPECT_EQ(clocks().blue_ms(), 679'000);
}

TEST_P(Desk, AClockStopsAtZeroAndCanBeWoundUpAgainBeforeTheClaim) {
  ASSERT_THAT(rule("adjust_clock { side: SIDE_BLUE seconds: -2147483648 }"), accepted());
  EXPECT_EQ(clocks().blue_ms(), 0);
  harness.pass_time(60'000);
  ASSERT_THAT(rule("adjust_clock { side: SIDE_BLUE seconds: 5 }"), accepted());
  EXPECT_THAT(match.act(kRedSeat, "claim_on_time {}"),
              refused(Code::CODE_ILLEGAL, "still has time"));
  harness.pass_time(5000);
  EXPECT_THAT(match.act(kRedSeat, "claim_on_time {}"), accepted());
}

TEST_P(Desk, ABadOrForgedAdjustmentOfAClockIsRefused) {
  EXPECT_THAT(rule("adjust_clock { side: SIDE_RED seconds: 2147483647 }"),
              refused(Code::CODE_LIMIT, "366 days"));
  EXPECT_THAT(rule("adjust_clock { side: SIDE_RED }"), refused(Code::CODE_MALFORMED));
  EXPECT_THAT(HostedMatch(harness, stock_match("crossroads"))
                  .rule("adjust_clock { side: SIDE_RED seconds: 1 }"),
              refused(Code::CODE_ILLEGAL, "no clocks"));

  ASSERT_THAT(rule("adjust_clock { side: SIDE_RED seconds: 1 }"), accepted());
  match.rule("end_match {}");
  MatchFileLog log = MatchFileLog::open(harness.match_file(match.id())).value();
  log.entries.at(log.entries.size() - 2).mutable_clocks()->mutable_clocks()->set_red_ms(900'000);
  EXPECT_THAT(verify_match_file(forged(log)).error().text(), testing::HasSubstr("its clocks"));
}

TEST_P(Desk, TroopsBroughtBackLeaveTheLossesAndCanTakeOrders) {
  const pb::Part before = part_of(kBand);
  EXPECT_THAT(rule("bring_back { unit: 3 section: 2 }"),
              refused(Code::CODE_ILLEGAL, "lost nothing"));
  ASSERT_THAT(remove(kBand), accepted());
  EXPECT_THAT(rule("bring_back { unit: 3 models: 4294967295 section: 2 }"),
              refused(Code::CODE_ILLEGAL, "has lost only"));
  EXPECT_THAT(rule("bring_back { unit: 3 section: 1 }"),
              refused(Code::CODE_ILLEGAL, "enemy holds"));
  EXPECT_THAT(rule("bring_back { unit: 3 at { x: 2200 y: 300 } }"),
              refused(Code::CODE_ILLEGAL, "overlap"));
  EXPECT_THAT(rule("bring_back { unit: 3 }"), refused(Code::CODE_ILLEGAL, "must go to"));
  EXPECT_THAT(rule("bring_back { unit: 9 section: 2 }"),
              refused(Code::CODE_ILLEGAL, "no such unit"));

  ASSERT_THAT(rule("bring_back { unit: 3 at { x: 800 y: 300 } }"), accepted());
  EXPECT_EQ(match.player(kRed).state().part(id_of(before)).ShortDebugString(),
            before.ShortDebugString());
  EXPECT_EQ(match.player(kRed).state().losses(UnitId{kBand}).lost(), 0);
  move_band();
}

TEST_P(Desk, H3_TroopsBroughtBackIntoASectionAreAnnouncedAndNoLongerScoreForTheEnemy) {
  ASSERT_THAT(remove(kPickets), accepted());
  ASSERT_THAT(rule("bring_back { unit: 2 section: 2 }"), accepted());
  EXPECT_TRUE(is_named_in(match.player(kBlue).state(), SectionId{2}, kRed, UnitId{kPickets}));
  end_every_phase();
  EXPECT_EQ(status().outcome().blue().total(), 0);
}

TEST_P(Desk, APreviewSaysWhatWouldChangeForEachRoleAndChangesNothing) {
  move_band();
  const std::uint32_t length = harness.log_state(match.id()).length();
  const std::string move = fmt::format("move_part {{ part: {} section: 2 }}", part_of(kWatch).id());
  EXPECT_THAT(changes_for(kRedSeat, move), testing::Contains(testing::EndsWith(" in Barn.")));
  EXPECT_THAT(changes_for(kBlueSeat, move),
              testing::ElementsAre("Orders given so far can no longer be undone."));
  EXPECT_THAT(changes_for(kSpectator, move), testing::IsEmpty());

  const std::string removal = fmt::format("correct {{ part: {} models: 0 }}", part_of(kWatch).id());
  EXPECT_THAT(
      changes_for(kSpectator, removal),
      testing::ElementsAre(fmt::format("Watch: {} lost in all, not 0.", part_of(kWatch).models())));
  EXPECT_THAT(changes_for(kSpectator, "reveal { section: 1 to: SIDE_BLUE }"),
              testing::Contains("House: seen to be held by Farmers."));
  EXPECT_THAT(changes_for(kRedSeat, "adjust_clock { side: SIDE_RED seconds: -30 }"),
              testing::ElementsAre("Farmers: 9 minutes and 30 seconds left."));
  EXPECT_EQ(harness.log_state(match.id()).length(), length);
}

TEST_P(Desk, APreviewIsTheSameWhateverDiceAreToCome) {
  Harness other_harness(2);
  HostedMatch other(other_harness, new_match());
  deploy(other);
  const std::string attack =
      fmt::format("attack {{ part: {} target {{ section: 1 }} }}", part_of(kBand).id());
  const std::string approach =
      fmt::format("move_part {{ part: {} at {{ x: 1000 y: 1500 }} }}", part_of(kBand).id());
  for (HostedMatch* each : {&match, &other}) {
    if (is_skirmish()) continue;
    ASSERT_THAT(each->rule(approach), accepted());
    ASSERT_THAT(each->give(kBlue, order_from(attack)), accepted());
  }
  const std::uint32_t points =
      match.game().layout().section(SectionId{1}).skirmish().structure().damage_points();
  const std::string rolls =
      is_skirmish() ? fmt::format("correct_damage {{ section: 1 points_lost: {} }}", points)
                    : "end_phase_for { side: SIDE_BLUE }";
  EXPECT_TRUE(match.preview(rolls).depends_on_dice());
  for (const std::string& ruling :
       {rolls, std::string("roll_dice { count: 9 sides: 6 shown_to: 1 }")}) {
    EXPECT_EQ(match.preview(ruling).ShortDebugString(), other.preview(ruling).ShortDebugString());
  }
  EXPECT_THAT(rule(rolls), accepted());
}

TEST_P(Desk, OnlyTheUmpireGetsPreviewsAndNewLinks) {
  rule("reseat { side: SIDE_RED }");
  for (const Role role : {kBlueSeat, kSpectator}) {
    EXPECT_THAT(match.client(role).ask(message_from(
                    "ask_ruling_preview { ruling { reveal { section: 1 to: SIDE_BLUE } } }")),
                refused(Code::CODE_FORBIDDEN));
    EXPECT_THAT(new_links(role), refused(Code::CODE_FORBIDDEN));
  }
}

TEST_P(Desk, ANewLinkCanBeHadAgainUntilItIsReplacedOrClaimed) {
  EXPECT_EQ(new_links().new_links().ByteSizeLong(), 0);
  const std::string first = match.rule("reseat { side: SIDE_RED }").accepted().link();
  harness.restart();
  match.rejoin(kUmpire);
  EXPECT_EQ(new_links().new_links().red(), first);
  EXPECT_EQ(new_links().new_links().blue(), "");

  const std::string second = match.rule("reseat { side: SIDE_RED }").accepted().link();
  EXPECT_NE(second, first);
  EXPECT_EQ(new_links().new_links().red(), second);
  ASSERT_THAT(Client(harness).ask(claim_message(parse_link(second).value())),
              answered(Kind::kDone));
  EXPECT_EQ(new_links().new_links().red(), "");
}

TEST_P(Desk, TheUmpireReadsTheVeryUpdatesThatAnotherRoleWasSent) {
  rule("whisper { to: SIDE_RED line: 'hush' }");
  move_band();
  for (const Role role : kRoles) {
    EXPECT_EQ(encoded(match.history(role, key_for(match.link(kUmpire)))),
              encoded(match.client(role).updates()));
  }
}

}  // namespace
}  // namespace garrison::server
