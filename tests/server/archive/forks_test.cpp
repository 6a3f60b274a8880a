#include "base/crypto.h"
#include "server/archive/archive.h"
#include "server/archive/match_files.h"
#include "server/report/report.h"
#include "tests/server/acts/random_acts.h"
#include "tests/server/support/fixture.h"

namespace garrison::server {
namespace {

using Forks = OnEveryScenario;
INSTANTIATE_TEST_SUITE_P(Stock, Forks, Forks::all(), Forks::name);

TEST_P(Forks, AtEveryEntryHaveTheStateThatTheReplayShowsThere) {
  RandomActs(3).play(match, 30);
  match.give(kRed, concession());
  const std::vector<pb::Update> replay = match.history(kUmpire);
  Client client(harness);
  State shown;
  for (const pb::Update& update : std::span(replay).first(replay.size() - 1)) {
    if (update.has_view()) shown = State(update.view().pieces());
    shown.apply(update.changed(), update.removed());
    const pb::MatchCreated fork =
        client.ask(fork_message(match.id(), kUmpire, update.seq())).match_created();
    ASSERT_TRUE(changes_between(harness.log_state(fork.match()).state(), shown).empty())
        << update.seq();
  }
  EXPECT_THAT(client.ask(fork_message(match.id(), kUmpire, replay.back().seq())),
              refused(Code::CODE_MATCH_OVER));
}

TEST_P(Forks, PlayOnWithFreshLinksAndDiceAndVerify) {
  match.play(20);
  const std::uint32_t seq = match.player(kBlue).seq();
  const std::string blue_view = described(match.player(kBlue).state());
  match.give(kRed, concession());
  HostedMatch fork(harness,
                   Client(harness).ask(fork_message(match.id(), kBlueSeat, seq)).match_created());

  EXPECT_EQ(described(fork.player(kBlue).state()), blue_view);
  EXPECT_EQ(fork.player(kBlue).info().forked_from(), match.id());
  EXPECT_NE(fork.player(kBlue).info().commitment(), match.player(kBlue).info().commitment());
  EXPECT_NE(fork.link(kBlueSeat).secret, match.link(kBlueSeat).secret);
  fork.play(40);
  fork.give(kBlue, concession());
  EXPECT_TRUE(verify_match_file(harness.match_file(fork.id())));
}

using ThroughTheServer = AtTheTable;

TEST_F(ThroughTheServer, AMatchInPlayCannotBeForkedExportedOrReportedOnEvenByItsUmpire) {
  const std::string key = key_for(match.link(kUmpire));
  EXPECT_THAT(umpire.ask(fork_message(match.id(), kUmpire, 1, key)),
              refused(Code::CODE_FORBIDDEN, "in play"));
  EXPECT_THAT(umpire.ask(message_from(
                  fmt::format("export_match {{ match: '{}' key: '{}' }}", match.id(), key))),
              refused(Code::CODE_FORBIDDEN, "in play"));
  EXPECT_THAT(umpire.ask(message_from(fmt::format(
                  "export_match {{ match: '{}' key: '{}' report: true }}", match.id(), key))),
              refused(Code::CODE_FORBIDDEN, "in play"));
  EXPECT_FALSE(Archive::open(harness.file())->match_file(match.id()));
}

TEST_F(ThroughTheServer, AFinishedMatchHasItsReport) {
  match.play(20);
  match.give(kRed, concession());
  pb::ClientMessage ask = message_from("export_match { report: true match: '" + match.id() + "' }");
  const pb::MatchFilePage page = spectator.ask(ask).match_file();
  EXPECT_TRUE(page.content().starts_with(battle_report(umpire.updates()) +
                                         "<!--markdown\n# Market town\n"));
  EXPECT_EQ(page.next_page(), 0);
  ask.mutable_export_match()->set_page(UINT32_MAX);
  EXPECT_THAT(spectator.ask(ask), refused(Code::CODE_MALFORMED, "no such page"));
}

TEST_F(ThroughTheServer, AForkNeedsARealMomentAndBothPlayersBeforeAnyOrder) {
  match.play(2);
  const Side side = match.awaited();
  const pb::Order order = match.choose(side);
  const std::uint32_t seq = umpire.seq();
  match.give(kRed, concession());
  EXPECT_THAT(red.ask(fork_message(match.id(), kUmpire, 0)), refused(Code::CODE_NOT_FOUND));
  EXPECT_THAT(red.ask(fork_message(match.id(), Role{9}, 1)), refused(Code::CODE_NOT_FOUND));

  const Link link =
      link_in(red.ask(fork_message(match.id(), kUmpire, seq)).match_created(), role_of(side));
  Client alone(harness);
  for (const auto& message : {claim_message(link), join_message(link), nonce_message(link.role)})
    alone.ask(message);
  EXPECT_THAT(alone.ask(order_message("12345678", alone.seq(), order)),
              refused(Code::CODE_NOT_READY, "joined too"));
}

TEST(Unlisted, OnlyItsOwnLinksAndKeysReachIt) {
  Harness harness;
  Client client(harness);
  HostedMatch match(harness,
                    client.ask(message_from("create_match { stock: 'crossroads' unlisted: true }"))
                        .match_created());
  const HostedMatch other(harness, stock_match("crossroads"));
  match.give(kRed, concession());
  EXPECT_EQ(client.ask(message_from("list_matches {}")).matches().matches_size(), 0);

  const auto answers_with = [&](const std::string& key) {
    return std::vector{client.ask(history_message(match.id(), kUmpire, key)),
                       client.ask(fork_message(match.id(), kUmpire, 1, key)),
                       client.ask(message_from(fmt::format(
                           "export_match {{ match: '{}' key: '{}' }}", match.id(), key)))};
  };
  for (const std::string& key : {std::string(), other.link(kSpectator).secret}) {
    EXPECT_THAT(answers_with(key), testing::Each(refused(Code::CODE_FORBIDDEN, "unlisted")));
  }
  const std::string seat_key = key_for(match.link(kBlueSeat));
  const std::string hash = to_hex(sha256({seat_key}));
  EXPECT_THAT(client.ask(message_from(fmt::format(
                  "join {{ match: '{}' role: ROLE_BLUE key: '{}' }}", match.id(), hash))),
              refused(Code::CODE_WRONG_LINK));
  for (const std::string& key :
       {match.link(kSpectator).secret, match.link(kRedSeat).secret, seat_key, hash}) {
    EXPECT_THAT(answers_with(key),
                ::testing::ElementsAre(answered(Kind::kHistory), answered(Kind::kMatchCreated),
                                       answered(Kind::kMatchFile)));
  }
}

}  // namespace
}  // namespace garrison::server
