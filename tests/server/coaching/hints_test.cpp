#include "proto/limits.h"
#include "tests/server/support/village.h"

namespace garrison::server {
namespace {

pb::ClientMessage hint_request() {
  return message_from("ask_hint {}");
}

NewMatch against_the_computer(std::string_view rules, Mate people = 1) {
  NewMatch match = with_teams(Village::under(rules), 1, people);
  match.bots[kRedSeat] = "strong";
  return match;
}

// People play blue, which goes first.
class AgainstTheComputer : public testing::Test {
 public:
  Harness harness;
  HostedMatch match{harness, against_the_computer("brigade")};
  Client& blue = match.player(kBlue);
};

TEST(Hint, IsALegalOrderWithItsReasonAndRepeats) {
  for (const char* rules : {"brigade", "skirmish"}) {
    Harness harness;
    HostedMatch match(harness, against_the_computer(rules));
    Client& blue = match.player(kBlue);
    for (int given = 0; given < 2; ++given) {
      const pb::Hint hint = blue.ask(hint_request()).hint();
      EXPECT_NE(hint.label(), "");
      EXPECT_NE(hint.reason(), "");
      EXPECT_EQ(hint.seq(), blue.seq());
      EXPECT_EQ(blue.ask(hint_request()).hint().DebugString(), hint.DebugString());
      ASSERT_THAT(match.give(kBlue, hint.order()), accepted()) << rules;
    }
  }
}

TEST(Hint, IsTheSameInTwoMatchesThatDifferOnlyInASecret) {
  for (const char* rules : {"brigade", "skirmish"}) {
    std::vector<std::string> truths;
    std::vector<std::string> hints;
    for (const bool watch_in_house : {true, false}) {
      Harness harness;
      NewMatch made = against_the_computer(rules);
      SeededDice dice(1);
      const Game& game = *made.game;
      const State half =
          game.play(game.opening(), kRed, Village::red_deployment(watch_in_house), dice)->state;
      made.start = game.play(half, kBlue, Village::blue_deployment(), dice)->state;
      HostedMatch match(harness, made);
      const pb::ServerMessage answer = match.player(kBlue).ask(hint_request());
      ASSERT_THAT(answer, answered(Kind::kHint));
      hints.push_back(answer.DebugString());
      truths.push_back(described(match.client(kUmpire).state()));
    }
    EXPECT_NE(truths[0], truths[1]);
    EXPECT_EQ(hints[0], hints[1]) << rules;
  }
}

// Blue's hints, one from each of several matches, when `meanwhile` follows a hasty hint or none.
std::vector<std::string> hints_after(void (*meanwhile)(HostedMatch&, Harness&), bool asks_before) {
  std::vector<std::string> hints;
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    Harness harness(seed);
    NewMatch made = stock_match("crossroads");
    made.bots[kRedSeat] = "random";
    HostedMatch match(harness, made);
    while (match.view(kBlueSeat).status().turn() < 2) match.give(kBlue, match.choose(kBlue));
    harness.service().environment().search_effort = 1;
    if (asks_before) match.player(kBlue).ask(hint_request());
    meanwhile(match, harness);
    harness.service().environment().search_effort = kUsualEffort / 5;
    const pb::ServerMessage answer = match.player(kBlue).ask(hint_request());
    EXPECT_THAT(answer, answered(Kind::kHint));
    hints.push_back(answer.hint().DebugString());
  }
  return hints;
}

TEST(Hint, KeepsToThePlanOfTheGo) {
  const auto chat = [](HostedMatch& match, Harness&) { match.say(kBlueSeat, "Thinking"); };
  EXPECT_NE(hints_after(chat, true), hints_after(chat, false));
}

TEST(Hint, IsPlannedAfreshAfterARuling) {
  const auto rule = [](HostedMatch& match, Harness&) {
    ASSERT_THAT(match.rule("award_points { side: SIDE_RED points: 1 } reason: 'Bold'"), accepted());
  };
  EXPECT_EQ(hints_after(rule, true), hints_after(rule, false));
}

TEST(Hint, IsPlannedAfreshForASeatsNewHolder) {
  const auto reseat = [](HostedMatch& match, Harness& harness) {
    const Link link =
        parse_link(match.rule("reseat { side: SIDE_BLUE }").accepted().link()).value();
    Client(harness).ask(claim_message(link));
    Client& blue = match.player(kBlue);
    blue.reconnect();
    ASSERT_THAT(blue.ask(join_message(link, blue.seq(), blue.digest())), answered(Kind::kJoined));
  };
  EXPECT_EQ(hints_after(reseat, true), hints_after(reseat, false));
}

TEST(Hint, IsRefusedIfAnyOfTheEnemyIsAPerson) {
  Harness harness;
  HostedMatch people(harness, Village::under("brigade"));
  EXPECT_THAT(people.player(kBlue).ask(hint_request()),
              refused(Code::CODE_FORBIDDEN, "against the computer"));

  NewMatch mixed = with_teams(Village::under("brigade"), 2, 1);
  mixed.bots[kRedMate] = "smart";
  HostedMatch half(harness, mixed);
  EXPECT_THAT(half.player(kBlue).ask(hint_request()),
              refused(Code::CODE_FORBIDDEN, "against the computer"));
}

TEST(Hint, IsForAPlayersOwnTroopsInATeam) {
  Harness harness;
  HostedMatch match(harness, against_the_computer("brigade", 2));
  for (int given = 0; given < 2; ++given) {
    for (const SeatId seat : {kBlueMate, SeatId(kBlueSeat)}) {
      const pb::ServerMessage answer = match.client(seat).ask(hint_request());
      ASSERT_THAT(answer, answered(Kind::kHint));
      ASSERT_THAT(match.give_own(seat, answer.hint().order()), accepted());
    }
  }
}

TEST_F(AgainstTheComputer, AHintIsOnlyForAPlayerWhoIsAwaited) {
  EXPECT_THAT(Client(harness).ask(hint_request()), refused(Code::CODE_NOT_READY, "join"));
  for (const Role role : {kUmpire, kSpectator})
    EXPECT_THAT(match.client(role).ask(hint_request()), refused(Code::CODE_FORBIDDEN, "players"));
  match.rule("pause { paused: true }");
  EXPECT_THAT(blue.ask(hint_request()), refused(Code::CODE_PAUSED));
  match.rule("pause { paused: false }");

  match.give(kBlue, Village::blue_deployment());
  harness.hold_bots(true);
  match.give(kBlue, end_of_phase());
  EXPECT_THAT(blue.ask(hint_request()), refused(Code::CODE_OUT_OF_TURN));
  match.give(kBlue, concession());
  EXPECT_THAT(blue.ask(hint_request()), refused(Code::CODE_MATCH_OVER));
}

TEST_F(AgainstTheComputer, ASeatHasOneHintAtATimeAndTheMatchGoesOnMeanwhile) {
  Client phone(harness);
  phone.ask(join_message(match.link(kBlueSeat)));
  harness.hold_bots(true);
  const std::uint32_t first = phone.post(hint_request());
  EXPECT_THAT(blue.ask(hint_request()), refused(Code::CODE_LIMIT, "still working"));
  EXPECT_THAT(match.say(kBlueSeat, "Thinking"), accepted());

  harness.hold_bots(false);
  harness.settle();
  EXPECT_EQ(phone.answer_to(first).hint().seq(), blue.seq() - 1);
}

TEST_F(AgainstTheComputer, HintsAreRationed) {
  harness.service().environment().search_effort = 1;
  for (int asked = 0; asked < limits::kHintsPerMinute; ++asked)
    ASSERT_THAT(blue.ask(hint_request()), answered(Kind::kHint));
  match.rejoin(kBlueSeat);
  EXPECT_THAT(blue.ask(hint_request()), refused(Code::CODE_LIMIT, "hints a minute"));
  harness.pass_time(10'000);
  EXPECT_THAT(blue.ask(hint_request()), answered(Kind::kHint));
}

}  // namespace
}  // namespace garrison::server
