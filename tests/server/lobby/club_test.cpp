#include <fstream>

#include "server/archive/archive.h"
#include "tests/server/monitoring/captured_log.h"
#include "tests/server/support/village.h"
#include "tests/server/support/webhooks.h"

namespace garrison::server {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class Club : public testing::Test {
 public:
  pb::ServerMessage ask(const std::string& text) { return Client(harness).ask(message_from(text)); }
  pb::ServerMessage keep(SeatId seat, const std::string& list) {
    return match.ask_with_key(seat, "keep_seat", "list_secret: '" + list + "'");
  }
  pb::ServerMessage read(const std::string& list) {
    return ask("read_seat_list { list_secret: '" + list + "' }");
  }
  pb::ClientMessage join_with(const pb::SeatList::Kept& seat) {
    pb::ClientMessage join = join_message(match.link(seat.role()));
    join.mutable_join()->set_key(seat.key());
    return join;
  }
  Link rematch_link(SeatId seat) {
    return parse_link(match.ask_with_key(seat, "rematch").rematch_link().link()).value();
  }

  const std::string first_list = std::string(26, 'a');
  const std::string second_list = std::string(26, 'b');
  Harness harness;
  HostedMatch match{harness, with_teams(Village::under("brigade"), 2, 1)};
};

TEST_F(Club, ASeatListOpensItsSeatsAndShowsWhoseTurnItIsWithoutTheStoreHoldingAKey) {
  EXPECT_THAT(read(first_list).seat_list().seats(), IsEmpty());
  ASSERT_THAT(keep(kRedMate, first_list), answered(Kind::kDone));
  HostedMatch later(harness, Village::under("skirmish"));
  later.ask_with_key(kBlueSeat, "keep_seat", "list_secret: '" + first_list + "'");
  match.give_own(kRedMate, Village::red_deployment());

  harness.restart();
  const pb::SeatList list = read(first_list).seat_list();
  ASSERT_THAT(list.seats(), SizeIs(2));
  EXPECT_EQ(list.seats(0).summary().match(), later.id());
  EXPECT_TRUE(list.seats(0).awaited());
  EXPECT_FALSE(list.seats(1).awaited());
  EXPECT_EQ(Client(harness).ask(join_with(list.seats(1))).joined().mate(), 1);
  const std::string stored =
      bytes_of_file(harness.file()) + bytes_of_file(harness.file().string() + "-wal");
  EXPECT_THAT(stored,
              testing::Not(testing::AnyOf(HasSubstr(first_list), HasSubstr(list.seats(1).key()))));
  EXPECT_THAT(read("short"), refused(Code::CODE_MALFORMED));
}

TEST_F(Club, ASeatListShowsTheTimeThatIsLeft) {
  NewMatch timed = Village::under("skirmish");
  timed.clock_seconds = 600;
  HostedMatch slow(harness, timed);
  slow.ask_with_key(kBlueSeat, "keep_seat", "list_secret: '" + first_list + "'");
  harness.tick(1'000);
  EXPECT_EQ(read(first_list).seat_list().seats(0).clocks().blue_ms(), 599'000);
}

TEST_F(Club, ReplacingASeatListShutsOutWhoeverHadTheOld) {
  keep(kRedMate, first_list);
  const pb::SeatList::Kept stolen = read(first_list).seat_list().seats(0);
  Client thief(harness);
  ASSERT_THAT(thief.ask(join_with(stolen)), answered(Kind::kJoined));

  ASSERT_THAT(keep(kRedMate, second_list), answered(Kind::kDone));
  EXPECT_EQ(thief.closed(), CloseCode::kPolicy);
  EXPECT_FALSE(match.client(kRedMate).closed());
  EXPECT_THAT(Client(harness).ask(join_with(stolen)), refused(Code::CODE_WRONG_LINK));
  ASSERT_THAT(ask("close_seat_list { list_secret: '" + first_list + "' }"), answered(Kind::kDone));
  EXPECT_THAT(read(first_list), refused(Code::CODE_WRONG_LINK, "replaced"));
  EXPECT_THAT(keep(kRedMate, first_list), refused(Code::CODE_WRONG_LINK, "replaced"));

  ASSERT_THAT(read(second_list).seat_list().seats(), SizeIs(1));
  match.rule("reseat { side: SIDE_RED mate: 1 }");
  EXPECT_THAT(read(second_list).seat_list().seats(), IsEmpty());
}

TEST_F(Club, AnOpenSeatIsListedUntilItIsClaimedOrWithdrawn) {
  const pb::MatchCreated made = harness.create(with_teams(Village::under("brigade")));
  const auto open = [&](SeatId seat, bool withdraw = false) {
    return ask(fmt::format("open_seat {{ match: '{}' role: {} secret: '{}' withdraw: {} }}",
                           made.match(), pb::Role_Name(seat.role), link_in(made, seat).secret,
                           withdraw));
  };
  const auto listed_now = [&] { return ask("list_open_seats {}").open_seats().matches(); };
  EXPECT_THAT(open(kUmpire), refused(Code::CODE_FORBIDDEN));
  for (const SeatId seat : {kBlueMate, SeatId(kRedSeat)})
    ASSERT_THAT(open(seat), answered(Kind::kDone));
  ASSERT_THAT(open(kRedSeat, /*withdraw=*/true), answered(Kind::kDone));
  harness.restart();
  ASSERT_THAT(listed_now(), SizeIs(1));
  ASSERT_THAT(listed_now()[0].seats(), SizeIs(1));
  EXPECT_THAT(
      Client(harness).ask(claim_message(parse_link(listed_now()[0].seats(0).link()).value())),
      answered(Kind::kDone));
  EXPECT_THAT(listed_now(), IsEmpty());
  EXPECT_THAT(open(kBlueMate), refused(Code::CODE_ALREADY_CLAIMED));
}

TEST_F(Club, ARematchSwapsTheSidesAndGivesEachTheirOwnLinkOnce) {
  add_webhook(match, kRedMate);
  EXPECT_THAT(match.ask_with_key(kBlueSeat, "rematch"),
              refused(Code::CODE_FORBIDDEN, "still in play"));
  match.give(kBlue, concession());
  EXPECT_THAT(match.ask_with_key(kSpectator, "rematch"),
              refused(Code::CODE_FORBIDDEN, "for a player"));

  // Both ask at once.
  const auto request = [&](SeatId seat) {
    return message_from(fmt::format("rematch {{ match: '{}' role: {} key: '{}' }}", match.id(),
                                    pb::Role_Name(seat.role), key_for(match.link(seat))));
  };
  const std::uint32_t first = match.player(kBlue).post(request(kBlueSeat));
  ASSERT_THAT(match.player(kRed).ask(request(kRedSeat)), answered(Kind::kRematchLink));
  EXPECT_EQ(harness.service().environment().counters.matches_created, 2);
  EXPECT_THAT(match.client(kRedMate).latest(Kind::kRematchOffered),
              answered(Kind::kRematchOffered));
  EXPECT_THAT(kinds_posted(harness, kRedMate), ElementsAre("ended", "rematch"));

  harness.restart();
  pb::MatchCreated again;
  again.set_match(rematch_link(kBlueSeat).match);
  again.mutable_links()->set_red(match.player(kBlue).answer_to(first).rematch_link().link());
  again.mutable_links()->set_blue(to_text(rematch_link(kRedSeat)));
  again.mutable_links()->set_umpire(to_text(rematch_link(kUmpire)));
  again.mutable_links()->set_spectator(to_text(rematch_link(kSpectator)));
  for (const SeatId seat : {SeatId(kRedSeat), SeatId(kBlueSeat), kBlueMate}) {
    pb::SeatLink& link = *again.add_seats();
    link.set_side(std::string(name_of(seat.role)));
    link.set_mate(seat.mate);
    link.set_link(to_text(rematch_link(kRedMate)));
  }
  HostedMatch rematch(harness, again);
  rematch.play();
  // The webhook has come along with its player.
  EXPECT_THAT(harness.posts.back().body, HasSubstr(again.match() + "/blue"));
}

TEST_F(Club, TheArchiveIsSearchedByPlayerScenarioAndDate) {
  std::vector<std::string> ids;
  const auto play = [&](const NewMatch& made, const std::string& red, const std::string& blue) {
    harness.pass_time(1000);
    const pb::MatchCreated created = harness.create(made);
    Client player(harness);
    player.ask(claim_message(link_in(created, kRedSeat), red));
    player.ask(claim_message(link_in(created, {kBlueSeat, made.players.blue - 1}), blue));
    player.ask(join_message(link_in(created, kRedSeat)));
    player.ask(order_message("conceding", 0, concession()));
    ids.push_back(created.match());
    return player.updates().back().time_ms();
  };
  play(stock_match("hamlet"), "Zoë O'Neill", "Bob");
  const std::int64_t second_ms = play(with_teams(stock_match("market-town")), "Bob", "zoe");
  play(stock_match("hamlet"), "Cy", "Bob");
  NewMatch unlisted = stock_match("hamlet");
  unlisted.unlisted = true;
  play(unlisted, "Zoë", "Bob");

  const auto found = [&](const std::string& search) {
    const pb::ClientMessage request = message_from("list_matches { " + search + " }");
    std::vector<std::size_t> numbers;
    const pb::MatchList list = Client(harness).ask(request).matches();
    for (const pb::MatchSummary& one : list.matches())
      numbers.push_back(std::ranges::find(ids, one.match()) - ids.begin());
    return numbers;
  };
  EXPECT_THAT(found("player: ' ZOE '"), ElementsAre(1, 0));
  EXPECT_THAT(found("player: 'zoë oneill'"), ElementsAre(0));
  EXPECT_THAT(found("player: 'Zo'"), IsEmpty());
  EXPECT_THAT(found("scenario: 'The Hamlet'"), ElementsAre(2, 0));
  EXPECT_THAT(found("scenario: 'market-town' player: 'bob'"), ElementsAre(1));
  EXPECT_THAT(found(fmt::format("player: 'bob' from_ms: {}", second_ms)), ElementsAre(2, 1));
  EXPECT_THAT(found(fmt::format("until_ms: {}", second_ms)), ElementsAre(0));
  EXPECT_THAT(found(fmt::format("scenario: 'hamlet' from_ms: {} until_ms: {}", second_ms,
                                second_ms + 1001)),
              ElementsAre(2));
  EXPECT_THAT(Archive::open(harness.file())
                  .value()
                  .matches(message_from("list_matches { player: 'zoe' }").list_matches())
                  .matches(),
              SizeIs(3));

  harness.store().write({.match = ids[1], .erase = persistence::Write::Erase::kAlways},
                        [](const auto&) {});
  harness.settle();
  EXPECT_THAT(found("player: 'zoe'"), ElementsAre(0));
  EXPECT_EQ(harness.store().database().integer("SELECT count(DISTINCT match) FROM search"), 2);
}

TEST_F(Club, TheHostsScenariosStandBesideTheStockOnesAndABrokenOneStopsNothing) {
  const CapturedLog log;
  harness.scenario_folder = harness.file().parent_path() / "scenarios";
  std::filesystem::create_directory(harness.scenario_folder);
  const auto save = [&](const std::string& name, std::string_view text) {
    std::ofstream(harness.scenario_folder / name) << text;
  };
  const std::string good(stock_scenario("crossroads").value().file);
  save("Our Ford.toml", good);
  save("hamlet.toml", good);
  save("broken.toml", "title = 'x'\nturns = = 3\n");
  save("notes.txt", "not a scenario");
  harness.restart();
  const auto clubs = [&] {
    std::vector<std::string> names;
    const pb::ScenarioList list = ask("list_scenarios {}").scenarios();
    for (const auto& one : list.scenarios()) {
      EXPECT_THAT(one.scenario().red().briefing(), IsEmpty());
      if (one.club()) names.push_back(one.name());
    }
    return names;
  };
  EXPECT_THAT(clubs(), ElementsAre("Our Ford"));
  EXPECT_THAT(log.text(), testing::AllOf(HasSubstr("broken.toml is left out: line 2"),
                                         HasSubstr("hamlet.toml is left out: a stock scenario")));
  EXPECT_EQ(log.text().find("broken.toml"), log.text().rfind("broken.toml"));
  EXPECT_EQ(harness.log_state(ask("create_match { stock: 'our-ford' }").match_created().match())
                .info()
                .club_scenario(),
            "Our Ford");

  save("broken.toml", good);
  std::filesystem::remove(harness.scenario_folder / "Our Ford.toml");
  EXPECT_THAT(clubs(), ElementsAre("broken"));
}

}  // namespace
}  // namespace garrison::server
