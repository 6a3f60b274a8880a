#include <numeric>

#include "base/crypto.h"
#include "server/match_log/committed_dice.h"
#include "server/match_log/match_log.h"
#include "tests/server/monitoring/captured_log.h"
#include "tests/server/support/fixture.h"

namespace garrison::server {
namespace {

using testing::ElementsAre;

class KnownDice : public testing::Test {
 public:
  KnownDice() {
    std::iota(seed.begin(), seed.end(), 0);
    for (const Side side : kSides) {
      pb::Seat& seat = *info.add_seats();
      seat.set_role(role_of(side));
      seat.set_nonce(std::string(16, side == kRed ? 'r' : 'b'));
    }
  }

  std::vector<int> roll(int count, int sides, Side stream) {
    std::vector<int> faces(count);
    for (int& face : faces) face = dice.roll(sides, stream);
    return faces;
  }

  std::string seed = std::string(32, 0);
  pb::MatchInfo info;
  CommittedDice dice{seed, info, {}};
};

// The faces in these tests come from the Python in docs/protocol.md.
TEST_F(KnownDice, FollowThePublishedMethodOnThreeSeparateStreams) {
  EXPECT_THAT(roll(8, 6, kBlue), ElementsAre(2, 1, 1, 1, 2, 3, 6, 6));
  EXPECT_THAT(roll(8, 6, kPublic), ElementsAre(3, 3, 4, 5, 3, 4, 5, 4));
  EXPECT_THAT(roll(8, 6, kRed), ElementsAre(4, 6, 3, 5, 2, 2, 5, 5));
}

TEST_F(KnownDice, TheUmpiresComeFromFourMoreStreams) {
  const auto faces = [this](int shown_to) {
    pb::Ruling::RollDice ruling;
    ruling.set_count(4);
    ruling.set_sides(20);
    ruling.set_shown_to(static_cast<pb::Ruling::RollDice::ShownTo>(shown_to));
    UmpireDiceCounters counters{};
    counters.at(shown_to) = 2;
    return dice.umpire_roll(ruling, counters).faces();
  };
  EXPECT_THAT(faces(1), ElementsAre(9, 19, 6, 5));
  EXPECT_THAT(faces(2), ElementsAre(9, 9, 15, 13));
  EXPECT_THAT(faces(3), ElementsAre(9, 10, 17, 9));
  EXPECT_THAT(faces(4), ElementsAre(18, 15, 5, 6));
}

TEST_F(KnownDice, AreTheSameWhenAnotherMatchRollsInBetween) {
  const std::string other_seed(32, 'x');
  CommittedDice others(other_seed, info, {});
  for (const int face : {2, 1, 1, 1, 2, 3, 6, 6}) {
    others.roll(6, kBlue);
    EXPECT_EQ(dice.roll(6, kBlue), face);
  }
}

TEST_F(KnownDice, DrawAgainRatherThanFavourLowFaces) {
  EXPECT_THAT(roll(6, 1'500'000'000, kRed),
              ElementsAre(674183727, 40567908, 804782289, 620704294, 1189268714, 543524234));
}

TEST_F(KnownDice, NoneIsRolledWithoutBothNonces) {
  info.mutable_seats(1)->clear_nonce();
  EXPECT_THROW(dice.roll(6, kPublic), std::logic_error);
}

TEST(Nonces, APlayerDeploysOnlyAfterGivingOneAndTheFirstCounts) {
  Harness harness;
  const NewMatch plan = stock_match("crossroads");
  const Link link = link_in(harness.create(plan), kRedSeat);
  Client red(harness);
  red.ask(claim_message(link));
  red.ask(join_message(link));
  const pb::Order deploy =
      make_bot("random", 1)->choose(*plan.game, plan.game->view(red.state(), kRedSeat));
  EXPECT_THAT(red.ask(order_message("12345678", 0, deploy)),
              refused(Code::CODE_NOT_READY, "nonce"));
  EXPECT_THAT(red.ask(message_from("add_nonce { nonce: 'x' }")), refused(Code::CODE_MALFORMED));

  red.ask(nonce_message(kRedSeat));
  EXPECT_THAT(red.ask(nonce_message(kBlueSeat)), answered(Kind::kDone));
  EXPECT_EQ(red.info().seats(0).nonce(), nonce_message(kRedSeat).add_nonce().nonce());
  EXPECT_THAT(red.ask(order_message("12345678", 0, deploy)), accepted());
}

TEST(Secrets, TheSeedIsInNoFrameBeforeTheEndAndNoSecretIsEverLoggedOrStoredPlain) {
  Harness harness;
  const CapturedLog log;
  HostedMatch match(harness, stock_match("market-town"));
  const pb::Secrets secrets = harness.secrets(match.id());
  match.play(40);
  ASSERT_FALSE(match.is_over());
  for (const Role role : kRoles) {
    Client& client = match.client(role);
    client.reconnect();
    pb::ClientMessage join = join_message(match.link(role));
    join.mutable_join()->set_want_snapshot(true);
    client.ask(join);
    client.ask(history_message(match.id(), role, key_for(match.link(role))));
    client.ask(message_from("list_matches {}"));
    client.ask(message_from("ask_options {}"));
    EXPECT_FALSE(was_sent(client, secrets.dice_seed()));
  }
  match.give(kRed, concession());

  const std::string stored =
      bytes_of_file(harness.file().concat("-wal")) + bytes_of_file(harness.file());
  ASSERT_NE(stored.find(secrets.dice_seed()), std::string::npos);
  ASSERT_THAT(log.text(), testing::HasSubstr(match.id()));
  for (const Role role : kRoles) {
    const Client& client = match.client(role);
    EXPECT_EQ(client.info().seed(), secrets.dice_seed());
    EXPECT_EQ(client.updates().front().match().commitment(), sha256({client.info().seed()}));
    EXPECT_FALSE(was_sent(client, secrets.private_seed()));
    for (const std::string& secret : {match.link(role).secret, key_for(match.link(role))}) {
      EXPECT_EQ((stored + log.text()).find(secret), std::string::npos);
    }
  }
  for (const std::string& seed : {secrets.dice_seed(), to_hex(secrets.dice_seed())}) {
    EXPECT_EQ(log.text().find(seed), std::string::npos);
  }
}

TEST(LoggedDice, ComeFromThePublishedSeedWithCountersThatSurviveRestarts) {
  Harness harness;
  HostedMatch match(harness, stock_match("crossroads"));
  while (!match.is_over()) {
    match.play(15);
    harness.restart();
    match.rejoin_all();
  }
  const pb::MatchInfo& info = match.client(kSpectator).info();
  CommittedDice again(info.seed(), info, {});
  const auto check = [&](const pb::Entry& entry, const std::string&) {
    for (const pb::Die& die : entry.dice()) {
      EXPECT_EQ(again.roll(static_cast<int>(die.sides()), die.secret_of()), die.face());
    }
    return true;
  };
  MatchLog::find(harness.store().reader(), match.id()).value().read(0, check);
  EXPECT_GE(again.rolled().size(), 10);
}

}  // namespace
}  // namespace garrison::server
