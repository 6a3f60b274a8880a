#include "proto/limits.h"
#include "tests/server/support/fixture.h"

namespace garrison::server {
namespace {

class Seats : public testing::Test {
 public:
  pb::ServerMessage inspect(const Link& link) {
    pb::ClientMessage message;
    message.mutable_inspect()->set_match(link.match);
    message.mutable_inspect()->set_role(link.role);
    message.mutable_inspect()->set_secret(link.secret);
    return client.ask(message);
  }

  Harness harness;
  pb::MatchCreated created = harness.create(stock_match("market-town"));
  Link red = link_in(created, kRedSeat);
  Client client{harness};
};

TEST_F(Seats, ALinkIsClaimedOnceAndTheSameKeyMayRepeatIt) {
  EXPECT_THAT(client.ask(claim_message(red, "Ann")), answered(Kind::kDone));
  harness.restart();
  client.reconnect();
  EXPECT_THAT(client.ask(claim_message(red, "Other")), answered(Kind::kDone));
  EXPECT_EQ(harness.log_state(red.match).length(), 2);
  EXPECT_EQ(harness.log_state(red.match).info().seats(0).name(), "Ann");

  pb::ClientMessage second = claim_message(red);
  second.mutable_claim()->set_key(std::string(22, 'k'));
  EXPECT_THAT(client.ask(second), refused(Code::CODE_ALREADY_CLAIMED));
}

TEST_F(Seats, ANameIsCleanedOfControlCharacters) {
  EXPECT_THAT(client.ask(claim_message(red, "Ann\tLee\033")), answered(Kind::kDone));
  EXPECT_EQ(harness.log_state(red.match).info().seats(0).name(), "Ann Lee");
}

TEST_F(Seats, OfTwoClaimsAtOnceOneWins) {
  Client rival(harness);
  pb::ClientMessage other = claim_message(red);
  other.mutable_claim()->set_key(std::string(22, 'k'));
  const std::uint32_t first = client.post(claim_message(red));
  EXPECT_THAT(rival.ask(other), refused(Code::CODE_ALREADY_CLAIMED));
  EXPECT_THAT(client.answer_to(first), answered(Kind::kDone));
}

TEST_F(Seats, AClaimIsAnnouncedAndShownToWhoeverLooksThroughALink) {
  Client watcher(harness);
  watcher.ask(join_message(link_in(created, kSpectator)));
  client.ask(claim_message(link_in(created, kUmpire), "Ann"));
  EXPECT_EQ(watcher.updates().back().notices(0).text(), "The umpire's seat is taken by Ann.");

  const pb::Invitation invitation = inspect(red).invitation();
  EXPECT_EQ(seat_of(invitation.match(), kUmpire).name(), "Ann");
  EXPECT_FALSE(seat_of(invitation.match(), kRedSeat).claimed());
  EXPECT_EQ(invitation.match().stock_scenario(), "market-town");
  EXPECT_EQ(invitation.scenario().red().briefing(), "");
}

TEST_F(Seats, ALinkAloneShowsNothingOfItsSeat) {
  pb::ClientMessage join = join_message(red);
  for (const std::string& key : {red.secret, std::string()}) {
    join.mutable_join()->set_key(key);
    EXPECT_THAT(client.ask(join), refused(Code::CODE_WRONG_LINK));
    EXPECT_THAT(client.ask(history_message(red.match, kRedSeat, key)),
                refused(Code::CODE_FORBIDDEN));
  }
  EXPECT_THAT(client.updates(), testing::IsEmpty());
}

TEST_F(Seats, NoRolesSecretOpensAnother) {
  const HostedMatch match(harness, created);
  for (const Role held : kRoles) {
    for (const Role wanted : kRoles) {
      if (held == wanted) continue;
      Link link = match.link(held);
      pb::ClientMessage join = join_message(link);
      join.mutable_join()->set_role(wanted);
      link.role = wanted;
      EXPECT_THAT(client.ask(join), refused(Code::CODE_WRONG_LINK));
      EXPECT_THAT(client.ask(claim_message(link)), refused(Code::CODE_WRONG_LINK));
      EXPECT_THAT(inspect(link), refused(Code::CODE_WRONG_LINK));
      EXPECT_THAT(client.ask(history_message(link.match, wanted, join.join().key())),
                  held == kUmpire ? answered(Kind::kHistory)
                                  : refused(Code::CODE_FORBIDDEN, "still in play"));
    }
  }
}

TEST_F(Seats, BadClaimsNameTheirCauseAndClaimNothing) {
  const auto claim_with = [&](const std::string& change) {
    pb::ClientMessage message = claim_message(red);
    message.MergeFrom(message_from("claim {" + change + "}"));
    return client.ask(message);
  };
  EXPECT_THAT(claim_with("match: 'nowhere'"), refused(Code::CODE_NOT_FOUND));
  EXPECT_THAT(claim_with("role: 9"), refused(Code::CODE_MALFORMED, "role"));
  EXPECT_THAT(claim_with("key: 'short'"), refused(Code::CODE_MALFORMED, "22"));
  EXPECT_THAT(claim_with("key: '" + red.secret + "'"), refused(Code::CODE_MALFORMED, "own secret"));
  EXPECT_THAT(claim_with("name: '" + std::string(61, 'n') + "'"), refused(Code::CODE_LIMIT, "60"));
  EXPECT_THAT(client.ask(claim_message(link_in(created, kSpectator))),
              refused(Code::CODE_FORBIDDEN));
  EXPECT_EQ(harness.log_state(red.match).length(), 1);

  std::string accents;
  for (int i = 0; i < 60; ++i) accents += "é";
  EXPECT_THAT(client.ask(claim_message(red, accents)), answered(Kind::kDone));
}

TEST_F(Seats, WithNoUmpireThereIsNoSuchLinkOrSeat) {
  const pb::MatchCreated plain =
      client.ask(message_from("create_match { stock: 'crossroads' no_umpire: true }"))
          .match_created();
  EXPECT_EQ(plain.links().umpire(), "");
  Link guessed = link_in(plain, kRedSeat);
  EXPECT_EQ(inspect(guessed).invitation().match().seats_size(), 2);
  guessed.role = kUmpire;
  EXPECT_THAT(client.ask(claim_message(guessed)), refused(Code::CODE_WRONG_LINK, "no umpire"));
}

TEST_F(Seats, ASeatMayBeOpenOnSeveralDevicesAndPresenceFollows) {
  HostedMatch match(harness, created);
  client.ask(join_message(red));
  match.play(3);
  EXPECT_EQ(encoded(client.updates()), encoded(match.player(kRed).updates()));
  EXPECT_THAT(client.ask(join_message(red)), refused(Code::CODE_FORBIDDEN, "one seat"));

  const auto present = [&] { return match.player(kBlue).latest(Kind::kPresence).presence(); };
  match.player(kRed).disconnect();
  EXPECT_THAT(present().seats(), testing::ElementsAre(kRedSeat, kBlueSeat, kUmpire));
  client.disconnect();
  EXPECT_THAT(present().seats(), testing::ElementsAre(kBlueSeat, kUmpire));
  EXPECT_EQ(present().spectators(), 1);
}

TEST_F(Seats, ASeatsConnectionsAndAMatchsSpectatorsAreLimited) {
  client.ask(claim_message(red));
  for (const auto& [link, most] : {std::pair{red, limits::kConnectionsPerSeat},
                                   std::pair{link_in(created, kSpectator), limits::kSpectators}}) {
    pb::ClientMessage join = join_message(link);
    join.mutable_join()->set_want_snapshot(true);
    std::deque<Client> crowd;
    for (std::size_t i = 0; i < most; ++i) {
      ASSERT_TRUE(crowd.emplace_back(harness).ask(join).has_joined());
      crowd.back().go_deaf();
    }
    Client late(harness);
    EXPECT_THAT(late.ask(join), refused(Code::CODE_LIMIT, std::to_string(most)));
    crowd.pop_back();
    EXPECT_THAT(late.ask(join), answered(Kind::kJoined));
    late.go_deaf();
  }
}

TEST_F(Seats, AnUnclaimedLinkStillOpensAfterTheEndAndAddsNoEntry) {
  client.ask(claim_message(red));
  client.ask(join_message(red));
  ASSERT_THAT(client.ask(order_message("12345678", 0, concession())), accepted());
  const std::uint32_t length = harness.log_state(red.match).length();

  Client late(harness);
  EXPECT_THAT(late.ask(claim_message(link_in(created, kUmpire))), answered(Kind::kDone));
  EXPECT_THAT(late.ask(join_message(link_in(created, kUmpire))), answered(Kind::kJoined));
  EXPECT_TRUE(late.state().is_over());
  EXPECT_EQ(harness.log_state(red.match).length(), length);
}

}  // namespace
}  // namespace garrison::server
