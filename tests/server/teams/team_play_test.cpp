#include "server/archive/match_files.h"
#include "server/report/report.h"
#include "tests/server/acts/random_acts.h"
#include "tests/server/support/village.h"

namespace garrison::server {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class TeamsBeforeDeploying : public testing::TestWithParam<std::string_view> {
 public:
  explicit TeamsBeforeDeploying(bool with_spare = false)
      : match(harness, with_teams(Village::under(GetParam(), with_spare))) {}

  const pb::Team& team(Side side) { return match.client(kUmpire).team(side); }
  const pb::Status& status() { return match.client(kSpectator).state().status(); }
  std::uint32_t undoable(SeatId seat) { return match.client(seat).updates().back().undoable(); }
  pb::Order move(std::uint32_t unit, int x, int y) { return Village::move(match, unit, x, y); }

  Harness harness;
  HostedMatch match;
};

// Blue is free to move.
class Teams : public TeamsBeforeDeploying {
 public:
  explicit Teams(bool with_spare = false) : TeamsBeforeDeploying(with_spare) {
    Village::deploy(match);
    if (status().phase() == pb::PHASE_CHARGES) match.give(kBlue, end_of_phase());
  }
};

class TeamsInALongPhase : public Teams {
 public:
  TeamsInALongPhase() : Teams(/*with_spare=*/true) {
    EXPECT_THAT(match.act(kBlueSeat, "hand_out { mate: 1 units: 5 }"), accepted());
  }
};

INSTANTIATE_TEST_SUITE_P(Both, TeamsBeforeDeploying, testing::Values("brigade", "skirmish"));
INSTANTIATE_TEST_SUITE_P(Both, Teams, testing::Values("brigade", "skirmish"));
INSTANTIATE_TEST_SUITE_P(Both, TeamsInALongPhase, testing::Values("brigade", "skirmish"));

TEST_P(TeamsBeforeDeploying, T20_EachPlacesTheirOwnTroopsAndTheSideDeploysWhenAllHave) {
  EXPECT_THAT(team(kBlue).awaited(), ElementsAre(0, 1));
  const std::size_t enemys_frames = match.player(kRed).frames().size();
  ASSERT_THAT(
      match.give_own(kBlueMate, order_from("deploy { placements { unit: 4 at { x: 100 y: 9000 } } "
                                           "placements { unit: 5 at { x: 1500 y: 400 } } }")),
      accepted());
  EXPECT_THAT(team(kBlue).awaited(), ElementsAre(0));
  EXPECT_EQ(match.player(kRed).frames().size(), enemys_frames);

  EXPECT_THAT(match.give_own(kBlueSeat,
                             order_from("deploy { placements { unit: 4 at { x: 1500 y: 400 } } }")),
              refused(Code::CODE_ILLEGAL, "Rear"));
  EXPECT_THAT(match.give_own(kBlueSeat, order_from("deploy {}")),
              refused(Code::CODE_ILLEGAL, "Band is not all placed"));
  const pb::Order suggested = match.player(kBlue)
                                  .ask(message_from("ask_options { own_troops: true }"))
                                  .options()
                                  .options(0)
                                  .order();
  ASSERT_THAT(match.give_own(kBlueSeat, suggested), accepted());
  EXPECT_THAT(status().awaited(), ElementsAre(kRed));
  const auto rear_at = [&] {
    return match.client(kUmpire)
        .state()
        .part(PartId{Village::part_of(match, Village::kRear)})
        .footprint()
        .centre()
        .x();
  };
  EXPECT_EQ(rear_at(), 1500);

  // Until the enemy is ready too, a player may think again.
  ASSERT_THAT(match.give_own(kBlueSeat, Village::blue_deployment()), accepted());
  ASSERT_THAT(match.give_own(kBlueMate, Village::blue_deployment()), accepted());
  EXPECT_EQ(rear_at(), 2400);
}

TEST_P(TeamsBeforeDeploying, T20_ASeatThatNobodyHasHoldsNothingUp) {
  ASSERT_THAT(match.rule("reseat { side: SIDE_BLUE mate: 1 }"), accepted());
  EXPECT_EQ(match.client(kBlueMate).closed(), CloseCode::kPolicy);
  EXPECT_FALSE(match.player(kBlue).closed());
  EXPECT_THAT(team(kBlue).awaited(), ElementsAre(0));
  EXPECT_THAT(match.give_own(kBlueSeat, Village::blue_deployment()), accepted());
  EXPECT_THAT(status().awaited(), ElementsAre(kRed));
  EXPECT_THAT(match.rule("reseat { side: SIDE_BLUE mate: 2 }"),
              refused(Code::CODE_NOT_FOUND, "2 players"));
}

TEST_P(TeamsBeforeDeploying, T20_ATeamMateGivesTheSeatBackUntilSomeoneHasPlacedTroops) {
  const std::string link = match.ask_with_key(kBlueMate, "give_back").new_links().blue();
  EXPECT_EQ(match.ask_with_key(kBlueMate, "give_back").new_links().blue(), link);
  ASSERT_THAT(Client(harness).ask(claim_message(parse_link(link).value(), "Cy")),
              answered(Kind::kDone));
  EXPECT_EQ(seat_of(match.player(kRed).info(), kBlueMate).name(), "Cy");

  ASSERT_THAT(match.give_own(kRedSeat, Village::red_deployment()), accepted());
  EXPECT_THAT(match.ask_with_key(kRedMate, "give_back"),
              refused(Code::CODE_ILLEGAL, "before it deploys"));
}

TEST_P(Teams, T20_APlayerOrdersOnlyTheirOwnTroopsAndTheCommanderAny) {
  EXPECT_THAT(match.give_own(kBlueMate, move(Village::kBand, 800, 600)),
              refused(Code::CODE_FORBIDDEN, "a team-mate has Band"));
  EXPECT_THAT(match.client(kBlueMate).ask(message_from("ask_options {}")).options().ready_parts(),
              ElementsAre(Village::part_of(match, Village::kRear)));
  EXPECT_THAT(match.give_own(kBlueSeat, move(Village::kRear, 2400, 600)),
              refused(Code::CODE_FORBIDDEN));
  EXPECT_THAT(match.give(kBlue, move(Village::kRear, 2400, 600)), accepted());
  EXPECT_THAT(notices_told(match.client(kBlueMate)),
              HasSubstr("Player 1 (blue) orders, for Player 2 (blue):"));
  for (const Role role : {kRedSeat, kSpectator})
    EXPECT_THAT(notices_told(match.client(role)), HasSubstr("Player 1 (blue) orders:"));
}

TEST_P(Teams, T20_TheCommanderAloneHandsOutConcedesAndAnswersATakeBack) {
  EXPECT_THAT(match.act(kBlueMate, "hand_out { mate: 1 units: 4 }"),
              refused(Code::CODE_FORBIDDEN, "only the commander"));
  EXPECT_THAT(match.give_own(kBlueMate, concession()),
              refused(Code::CODE_FORBIDDEN, "only the commander"));
  EXPECT_THAT(match.act(kBlueSeat, "hand_out { mate: 1 units: 1 }"), refused(Code::CODE_NOT_FOUND));
  EXPECT_THAT(match.act(kBlueSeat, "hand_out { mate: 2 units: 4 }"), refused(Code::CODE_NOT_FOUND));
  const std::uint32_t before = match.client(kBlueMate).seq();
  ASSERT_THAT(match.act(kBlueSeat, "hand_out { mate: 1 units: 4 }"), accepted());
  EXPECT_THAT(match.give_own(kBlueMate, move(Village::kBand, 800, 600)), accepted());

  ASSERT_THAT(match.act(kBlueMate, fmt::format("ask_take_back {{ to_seq: {} }}", before)),
              accepted());
  EXPECT_THAT(match.act(kRedMate, "answer_take_back { agree: true }"),
              refused(Code::CODE_FORBIDDEN, "only the commander"));
  EXPECT_THAT(match.act(kRedSeat, "answer_take_back { agree: true }"), accepted());
  // Going back changes the table, and not who has what.
  EXPECT_THAT(team(kBlue).shares(1).units(), ElementsAre(Village::kBand, Village::kRear));
}

TEST_P(Teams, T20_APhaseEndsWhenAllAreReadyOrTheCommanderEndsIt) {
  const std::string phase = status().ShortDebugString();
  ASSERT_THAT(match.give_own(kBlueSeat, end_of_phase()), accepted());
  EXPECT_THAT(match.give_own(kBlueSeat, end_of_phase()),
              refused(Code::CODE_OUT_OF_TURN, "waiting for Player 2"));
  ASSERT_THAT(match.act(kBlueSeat, "not_ready {}"), accepted());
  ASSERT_THAT(match.give_own(kBlueMate, end_of_phase()), accepted());
  EXPECT_EQ(status().ShortDebugString(), phase);
  EXPECT_THAT(team(kBlue).awaited(), ElementsAre(0));

  harness.restart();
  match.rejoin_all();
  ASSERT_THAT(match.give_own(kBlueSeat, end_of_phase()), accepted());
  EXPECT_EQ(status().side(), kRed);
  EXPECT_THAT(team(kBlue).awaited(), IsEmpty());
  const std::string next = status().ShortDebugString();
  ASSERT_THAT(match.give(kRed, end_of_phase()), accepted());
  EXPECT_NE(status().ShortDebugString(), next);
}

TEST_P(TeamsInALongPhase, T20_AnOrderIsStaleOnlyIfATeamMatesChangesWhatItWouldDo) {
  const pb::ClientMessage apart = match.prepare_own(kBlueMate, move(Village::kRear, 2400, 600));
  const pb::ClientMessage twice = match.prepare_own(kBlueMate, move(Village::kRear, 2300, 600));
  ASSERT_THAT(match.give_own(kBlueSeat, move(Village::kBand, 1000, 700)), accepted());
  EXPECT_THAT(match.client(kBlueMate).ask(apart), accepted());
  // A player's own order still makes their next one stale, as a double tap should be.
  EXPECT_THAT(match.client(kBlueMate).ask(twice), refused(Code::CODE_STALE));

  for (const SeatId seat : {kBlueMate, SeatId(kBlueSeat)})
    ASSERT_THAT(match.act(seat, "undo {}"), accepted());
  ASSERT_THAT(match.rule(fmt::format("move_part {{ part: {} at {{ x: 1310 y: 750 }} }}",
                                     Village::part_of(match, Village::kRear))),
              accepted());
  const pb::ClientMessage same_place =
      match.prepare_own(kBlueMate, move(Village::kRear, 1100, 450));
  ASSERT_THAT(match.give_own(kBlueSeat, move(Village::kBand, 1000, 450)), accepted());
  EXPECT_THAT(match.client(kBlueMate).ask(same_place),
              refused(Code::CODE_STALE, "a team-mate's order"));
}

TEST_P(Teams, T20_ReadyForAPhaseThatHasEndedIsStale) {
  const pb::ClientMessage late = match.prepare_own(kBlueMate, end_of_phase());
  for (const std::uint32_t turn = status().turn(); status().turn() == turn;)
    ASSERT_THAT(match.give(match.awaited(), end_of_phase()), accepted());
  EXPECT_THAT(match.client(kBlueMate).ask(late), refused(Code::CODE_STALE));
}

TEST_P(TeamsInALongPhase, T20_UndoTakesBackOnlyOnesOwnOrder) {
  ASSERT_THAT(match.give_own(kBlueSeat, move(Village::kBand, 800, 600)), accepted());
  EXPECT_EQ(undoable(kBlueMate), 0);
  EXPECT_THAT(match.act(kBlueMate, "undo {}"),
              refused(Code::CODE_ILLEGAL, "nothing can be undone"));
  ASSERT_THAT(match.give_own(kBlueMate, move(Village::kRear, 2400, 500)), accepted());
  EXPECT_EQ(undoable(kBlueSeat), 1);

  harness.restart();
  match.rejoin_all();
  const auto y_of = [&](std::uint32_t unit) {
    return match.player(kRed)
        .state()
        .part(PartId{Village::part_of(match, unit)})
        .footprint()
        .centre()
        .y();
  };
  ASSERT_THAT(match.act(kBlueSeat, "undo {}"), accepted());
  EXPECT_EQ(y_of(Village::kBand), 750);
  EXPECT_EQ(y_of(Village::kRear), 500);
  EXPECT_EQ(undoable(kBlueSeat), 0);
  ASSERT_THAT(match.act(kBlueMate, "undo {}"), accepted());
  EXPECT_EQ(y_of(Village::kBand), 750);
  EXPECT_EQ(y_of(Village::kRear), 750);
}

TEST_P(TeamsInALongPhase, T20_AnOrderThatATeamMatesRestsOnCannotBeUndone) {
  ASSERT_THAT(match.rule(fmt::format("move_part {{ part: {} at {{ x: 1310 y: 750 }} }}",
                                     Village::part_of(match, Village::kRear))),
              accepted());
  ASSERT_THAT(match.give_own(kBlueSeat, move(Village::kBand, 800, 400)), accepted());
  ASSERT_THAT(match.give_own(kBlueMate, move(Village::kRear, 950, 750)), accepted());
  EXPECT_THAT(match.act(kBlueSeat, "undo {}"), refused(Code::CODE_ILLEGAL, "rests on yours"));
  EXPECT_THAT(match.act(kBlueMate, "undo {}"), accepted());
  EXPECT_THAT(match.act(kBlueSeat, "undo {}"), accepted());
}

TEST_P(Teams, AnIdIsOnePlayersOwn) {
  ASSERT_THAT(match.player(kBlue).ask(say_message("the same id", "first")), accepted());
  EXPECT_THAT(match.client(kBlueMate).updates().back().cause_id(), IsEmpty());
  ASSERT_THAT(match.client(kBlueMate).ask(say_message("the same id", "second")), accepted());
  EXPECT_THAT(notices_told(match.player(kRed)), HasSubstr("Player 2 (blue): second"));
}

TEST_P(Teams, T20_TheComputerKeepsASeatUntilSomebodyClaimsIt) {
  EXPECT_THAT(match.act(kBlueSeat, "seat_computer { mate: 1 }"),
              refused(Code::CODE_ILLEGAL, "has that seat"));
  const Link link =
      parse_link(match.rule("reseat { side: SIDE_BLUE mate: 1 }").accepted().link()).value();
  ASSERT_THAT(match.act(kBlueSeat, "seat_computer { mate: 1 }"), accepted());
  EXPECT_THAT(team(kBlue).ready(), ElementsAre(1));
  EXPECT_THAT(notices_told(match.player(kBlue)), Not(HasSubstr("Computer 2 (blue) orders, for")));
  EXPECT_EQ(match.client(kUmpire).ask(message_from("ask_new_links {}")).new_links().mates(0).link(),
            to_text(link));

  ASSERT_THAT(Client(harness).ask(claim_message(link, "Cy")), answered(Kind::kDone));
  for (const std::uint32_t turn = status().turn(); status().turn() == turn;)
    ASSERT_THAT(match.give(match.awaited(), end_of_phase()), accepted());
  EXPECT_THAT(team(kBlue).awaited(), testing::Contains(1));
}

TEST(TeamQuestions, T20_AQuestionGoesToWhoeverHasTheTroops) {
  Harness harness;
  HostedMatch match(harness, with_teams(Village::under("skirmish")));
  Village::deploy(match);
  const pb::ClientMessage meanwhile = match.prepare_own(kBlueSeat, Village::charge_at_house(match));
  ASSERT_THAT(match.give_own(kBlueMate, Village::charge_at_pickets(match)), accepted());
  EXPECT_EQ(match.awaited_seat(), kRedMate);
  const pb::Order hold = order_from("react { kind: KIND_HOLD }");
  EXPECT_THAT(match.give_own(kRedSeat, hold), refused(Code::CODE_FORBIDDEN));
  ASSERT_THAT(match.give_own(kRedMate, hold), accepted());

  ASSERT_THAT(match.player(kBlue).ask(meanwhile), accepted());
  EXPECT_EQ(match.awaited_seat(), SeatId(kRedSeat));
  EXPECT_THAT(match.give_own(kRedMate, hold), refused(Code::CODE_FORBIDDEN));
  ASSERT_THAT(match.give_own(kRedSeat, hold), accepted());
  // Who answers for a house would show who is in it.
  EXPECT_THAT(notices_told(match.player(kBlue)), Not(HasSubstr("(red) orders")));
}

TEST(TeamShares, T20_TroopsAreSharedOutByCommand) {
  const NewMatch battle = stock_match("aspern-essling");
  const Layout& layout = battle.game->layout();
  for (const Mate players : {2U, 6U}) {
    const pb::Team team = shared_out(layout, kRed, players);
    ASSERT_EQ(team.shares_size(), players);
    std::map<std::uint32_t, std::set<Mate>> holders_of_command;
    for (const pb::Team::Share& share : team.shares()) {
      EXPECT_THAT(share.units(), Not(IsEmpty()));
      for (const std::uint32_t unit : share.units())
        holders_of_command[layout.unit(UnitId{unit}).command()].insert(share.mate());
    }
    if (holders_of_command.size() < players) continue;
    for (const auto& [command, holders] : holders_of_command) EXPECT_EQ(holders.size(), 1);
  }
}

class WholeTeamMatches : public testing::TestWithParam<std::string_view> {};

INSTANTIATE_TEST_SUITE_P(Stock, WholeTeamMatches,
                         testing::Values("market-town", "manor-house", "la-haye-sainte"),
                         OnEveryScenario::name);

TEST_P(WholeTeamMatches, T20_EndWithRulingsAmongThemAndVerifyAndSayWhoGaveEachOrder) {
  Harness harness;
  HostedMatch match(harness, with_teams(stock_match(GetParam()), 3, 2));
  RandomActs acts(1);
  Random random(1);
  int undone = 0;
  for (int orders = 0; !match.is_over(); ++orders) {
    // Any awaited player may be next, so that orders interleave.
    const SeatId seat(role_of(match.awaited()),
                      random.pick(match.client(kUmpire).team(match.awaited()).awaited()));
    ASSERT_THAT(match.give_own(seat, match.choose_own(seat)), accepted());
    if (match.is_over() || orders > 120) continue;
    if (random.chance(25))
      undone +=
          match.act({seat.role, static_cast<Mate>(random.between(0, 1))}, "undo {}").has_accepted()
              ? 1
              : 0;
    if (random.chance(10)) acts.meddle(match);
  }
  EXPECT_GT(undone, 0);
  const std::string file = harness.match_file(match.id());
  const Result<Verified> verified = verify_match_file(file);
  ASSERT_TRUE(verified) << verified.error().text();
  const std::string report =
      battle_report(updates_in_match_file(file, kUmpire, Detail::kSteps).value());
  EXPECT_THAT(report,
              testing::AllOf(HasSubstr("Player 3 (red) orders:"), HasSubstr("Player 2 had ")));
}

TEST_P(WholeTeamMatches, T20_TheComputerFillsAnySeat) {
  Harness harness;
  const pb::ServerMessage made = Client(harness).ask(message_from(fmt::format(
      "create_match {{ stock: '{}' red_players: 3 blue_players: 2 computer {{ side: SIDE_BLUE }} "
      "computer_seats {{ role: ROLE_RED }} computer_seats {{ role: ROLE_RED mate: 2 }} }}",
      GetParam())));
  ASSERT_EQ(made.match_created().seats_size(), 1);
  HostedMatch match(harness, made.match_created());
  EXPECT_EQ(match.client(kRedMate).team(kRed).leader(), 1);
  match.play();
  EXPECT_THAT(notices_told(match.client(kUmpire)),
              testing::AllOf(HasSubstr("Computer 3 (red) orders:"),
                             HasSubstr("Computer 2 (blue) orders:")));
  EXPECT_THAT(harness.service().environment().counters.matches_set_aside, 0);
}

TEST(TeamLimits, AreNamed) {
  Harness harness;
  const auto create = [&](const std::string& fields) {
    return Client(harness).ask(message_from("create_match { stock: 'hamlet' " + fields + " }"));
  };
  EXPECT_THAT(create("red_players: 7"), refused(Code::CODE_LIMIT, "6 players"));
  EXPECT_THAT(create("computer_seats { role: ROLE_RED mate: 1 }"),
              refused(Code::CODE_MALFORMED, "seat that the match has"));
  EXPECT_THAT(create("computer { side: SIDE_RED } computer_seats { role: ROLE_BLUE }"),
              refused(Code::CODE_MALFORMED, "a person"));
  EXPECT_THAT(create("clock_seconds: 60 deadline_seconds: 60"),
              refused(Code::CODE_MALFORMED, "not both"));
  EXPECT_EQ(create("red_players: 6 blue_players: 6").match_created().seats_size(), 12);
}

}  // namespace
}  // namespace garrison::server
