#include "server/report/story/clause.h"
#include "tests/server/report/reading.h"

namespace garrison::server {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kThreeFarms = R"(
title = "Three farms"
rules = "brigade"
table = [36, 24]
turns = 4
first = "red"
sections = [
  { name = "Barn", at = [8, 10], size = [4, 4], points = 2 },
  { name = "Mill", at = [18, 10], size = [4, 4], points = 3 },
  { name = "Forge", at = [28, 10], size = [4, 4], points = 1 },
]
[red]
name = "Raiders"
home = "south"
briefing = "Burn it all."
zone = { from = [0, 0], to = [36, 6] }
units = [{ name = "Left", class = "A" }, { name = "Centre", class = "B" }, { name = "Right", class = "B" }]
[blue]
name = "Farmers"
home = "north"
zone = { from = [0, 20], to = [36, 24] }
sections = ["Barn", "Mill", "Forge"]
units = [{ name = "Yeomen", class = "C" }]
)";

// The Yeomen hide in the Barn. Each of red's brigades stands before a farm, and it is red's move.
class ThreeFarms : public testing::Test {
 public:
  ThreeFarms() {
    order(kBlue, "deploy { placements { unit: 4 section: 1 } }");
    order(kRed, R"(deploy { placements { unit: 1 at { x: 800 y: 500 } }
                            placements { unit: 2 at { x: 1800 y: 500 } }
                            placements { unit: 3 at { x: 2800 y: 500 } } })");
  }

  void order(Side side, const std::string& text) {
    EXPECT_THAT(match.give(side, order_from(text)), accepted()) << text;
  }
  void end_turn() {
    order(kRed, "end_phase {}");
    order(kBlue, "end_phase {}");
  }
  void act(Role role, const std::string& text) {
    EXPECT_THAT(match.act(role, text), accepted()) << text;
  }
  void rewind_to(std::uint32_t seq) {
    act(kUmpire, fmt::format("ruling {{ rewind {{ to_seq: {} }} }}", seq));
  }

  static constexpr const char* kMarchWest = "move { part: 1000 to { x: 400 y: 500 } }";
  static constexpr const char* kMarchEast = "move { part: 3000 to { x: 3300 y: 500 } }";

  Harness harness;
  HostedMatch match{harness, match_from(kThreeFarms)};
  Client& umpire = match.client(kUmpire);
};

TEST_F(ThreeFarms, TroopsThatARulingBringsBackAreNotMourned) {
  act(kUmpire, "ruling { correct { part: 1000 models: 0 } }");
  act(kUmpire, "ruling { bring_back { unit: 1 at { x: 800 y: 500 } } }");
  act(kUmpire, "ruling { correct { part: 3000 models: 0 } }");
  EXPECT_THAT(story_in(report_on(match)),
              AllOf(HasSubstr("The end of Right"), HasSubstr("turn cost the Raiders 1 unit"),
                    Not(HasSubstr("Left was destroyed"))));
}

TEST_F(ThreeFarms, ItOpensWithTheForcesAndWhereTheyHid) {
  EXPECT_THAT(
      story_in(report_on(match)),
      AllOf(
          HasSubstr("> Burn it all."), HasSubstr("| Left | class A infantry |"),
          HasSubstr("The Farmers hid Yeomen in the Barn. That left the Mill and the Forge empty."),
          HasSubstr("### What the Raiders believed"),
          HasSubstr("They did not know that the enemy held the Barn."),
          Not(HasSubstr("What the Farmers believed"))));
}

TEST_F(ThreeFarms, WalkingIntoAGarrisonIsAWrongGuess) {
  order(kRed, "enter_section { part: 1000 section: 1 }");
  EXPECT_THAT(story_in(report_on(match)),
              AllOf(HasSubstr("## Turn 1: A surprise at the Barn"),
                    HasSubstr("Left tried to walk into the Barn, and found Yeomen inside.")));
}

TEST_F(ThreeFarms, SoIsAttackingAnEmptyHouse) {
  order(kRed, "attack { part: 2000 target { section: 2 } }");
  end_turn();
  EXPECT_THAT(story_in(report_on(match)),
              AllOf(HasSubstr("Centre attacked the Mill and walked straight in."),
                    HasSubstr("nobody was there. Yeomen lay hidden in the Barn.")));
}

TEST_F(ThreeFarms, AttackingWhereAGarrisonWasLastSeenIsABluffThatWorked) {
  act(kUmpire, "ruling { reveal { section: 1 to: SIDE_RED } }");
  // Troops who are seen to leave fool nobody, so the move is forged to keep the sighting.
  std::vector<pb::Update> updates = umpire.updates();
  pb::Update moved;
  for (const SharedPiece& piece : umpire.state().pieces()) {
    if (piece->part().unit() != 4) continue;
    (*moved.add_changed() = *piece).mutable_part()->set_section(3);
  }
  pb::Update attack;
  pb::Event& event = *attack.add_events();
  event.set_side(kRed);
  *event.mutable_attack_declared() =
      order_from("attack { part: 1000 target { section: 1 } }").attack();
  match.rule("end_match {}");
  updates.insert(updates.end(), {moved, attack, umpire.updates().back()});
  EXPECT_THAT(
      battle_report_in_markdown(updates, "").text,
      AllOf(
          HasSubstr("### A bluff that worked"),
          HasSubstr(
              "where Yeomen had been seen in turn 1. Nobody was there: they were in the Forge.")));
}

TEST_F(ThreeFarms, WhatWasNeverFoundOutIsToldAtTheEnd) {
  for (int turn = 0; turn < 4; ++turn) end_turn();
  EXPECT_THAT(story_in(report_on(match)),
              AllOf(HasSubstr("The Raiders never found Yeomen in the Barn, which scored 2 points."),
                    HasSubstr("The Mill stood empty, with 3 points there for the taking."),
                    HasSubstr("| Barn held | 2 |"), HasSubstr("Nothing was decided by the dice.")));
}

TEST_F(ThreeFarms, AFightHasItsOddsAndDice) {
  order(kRed, "attack { part: 1000 target { section: 1 } }");
  order(kRed, "end_phase {}");
  const pb::Event fought =
      *std::ranges::find_if(umpire.updates().back().events(), &pb::Event::has_fought);
  // Class A is +1. Class C, established, is +1 too: 10 throws of 36 reach 9, and 10 are 5 or less.
  EXPECT_THAT(story_in(report_on(match)),
              AllOf(HasSubstr("### 1. The fight for the Barn"),
                    HasSubstr("Left attacked the Barn on suspicion, and found Yeomen inside."),
                    HasSubstr("28% to win, 28% to lose"),
                    HasSubstr(fmt::format("`{}` `{}`", fought.rolls(0).faces(0),
                                          fought.rolls(0).faces(1)))));
}

TEST_F(ThreeFarms, RoutsAreToldTogetherUnlessACauseCameBetween) {
  match.rule("end_match {}");
  const TurnHistory history = turn_history_of(umpire.updates());
  const auto did = [](std::uint32_t unit, const char* predicate, Interest interest) {
    return Clause{.units = {UnitId{unit}}, .predicate = predicate, .interest = interest};
  };
  EXPECT_EQ(
      paragraph_of(history,
                   {did(1, "routed", Interest::kRout), did(4, "fired on Centre", Interest::kHit),
                    did(2, "routed", Interest::kRout), did(3, "routed", Interest::kRout)})
          .plain(),
      "Left routed. Yeomen fired on Centre. Centre and Right routed.");
}

TEST_F(ThreeFarms, AnOrderThatWasUndoneIsLeftOut) {
  order(kRed, kMarchEast);
  order(kRed, kMarchWest);
  match.say(kRedSeat, "gossip");
  act(kRedSeat, "undo {}");
  EXPECT_THAT(report_on(match), AllOf(HasSubstr("Right moves"), Not(HasSubstr("Left moves")),
                                      Not(HasSubstr("undoes")), Not(HasSubstr("gossip")),
                                      HasSubstr("undone or taken back is left out")));
}

TEST_F(ThreeFarms, SoIsPlayThatWasRewound) {
  const std::uint32_t start = umpire.seq();
  order(kRed, kMarchWest);
  end_turn();
  rewind_to(start);
  order(kRed, kMarchEast);
  EXPECT_THAT(report_on(match), AllOf(HasSubstr("Right moves"), Not(HasSubstr("Left moves")),
                                      Not(HasSubstr("Turn 2"))));
}

TEST_F(ThreeFarms, AndPlayThatWasTakenBackButNotIfThatWasRefused) {
  const std::uint32_t start = match.player(kRed).seq();
  const std::string ask = fmt::format("ask_take_back {{ to_seq: {} }}", start);
  order(kRed, kMarchWest);
  act(kRedSeat, ask);
  act(kBlueSeat, "answer_take_back { agree: true }");
  order(kRed, kMarchEast);
  act(kRedSeat, ask);
  act(kBlueSeat, "answer_take_back {}");
  EXPECT_THAT(report_on(match), AllOf(HasSubstr("Right moves"), Not(HasSubstr("Left moves"))));
}

TEST_F(ThreeFarms, ARewindToAnOrderThatWasUndoneMakesItStandAgain) {
  order(kRed, kMarchWest);
  const std::uint32_t marched = umpire.seq();
  act(kRedSeat, "undo {}");
  order(kRed, kMarchEast);
  rewind_to(marched);
  EXPECT_THAT(report_on(match), AllOf(HasSubstr("Left moves"), Not(HasSubstr("Right moves"))));
}

TEST_F(ThreeFarms, ARulingIsToldWithItsLandmarkAndItsReasonUntouched) {
  act(kUmpire,
      "ruling { reason: 'not to (18, 15).' move_part { part: 1000 at { x: 1800 y: 1500 } } }");
  act(kUmpire, "ruling { whisper { to: SIDE_RED line: 'rumour' } }");
  const std::string told =
      "The umpire moves Left to the open ground north of the Mill. Reason: not to (18, 15).";
  EXPECT_THAT(report_on(match),
              AllOf(HasSubstr("> " + told), Not(HasSubstr("rumour")),
                    HasSubstr("Left now stands on the open ground north of the Mill.")));
}

TEST_F(ThreeFarms, AnEventOfAKindThatIsNotKnownIsToldByItsSentence) {
  pb::Update arrival;
  arrival.add_events()->set_text("The Prussians arrive.");
  match.rule("end_match {}");
  std::vector<pb::Update> updates = umpire.updates();
  updates.insert(updates.end() - 1, arrival);
  EXPECT_THAT(story_in(battle_report_in_markdown(updates, "").text),
              HasSubstr("\nThe Prussians arrive.\n"));
}

}  // namespace
}  // namespace garrison::server
