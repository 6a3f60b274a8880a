#include <list>

#include "tests/server/acts/in_battle.h"

namespace garrison::server {
namespace {

class ACrowd : public InBattle {
 public:
  static constexpr int kSize = 200;

  // Each sends the message, and none is answered yet.
  void arrives(const pb::ClientMessage& message) {
    while (crowd.size() < kSize) crowd.emplace_back(harness);
    for (Client& one : crowd) crowds_request = one.post(message);
  }

  // How many of the crowd are answered before this request is.
  std::ptrdiff_t served_before(Client& client, const pb::ClientMessage& message) {
    const std::uint32_t request = client.post(message);
    while (client.answer_to(request).request() == 0 && harness.work()) {
    }
    EXPECT_EQ(client.answer_to(request).request(), request);
    EXPECT_FALSE(client.answer_to(request).has_refusal());
    return std::ranges::count_if(
        crowd, [this](const Client& one) { return one.answer_to(crowds_request).request() != 0; });
  }

  void expect_players_not_held_up() {
    Client phone(harness, /*say_hello=*/false);
    phone.post(message_from("hello { version: 1 }"));
    EXPECT_LE(served_before(phone, join_message(match.link(defending))), 2);
  }

  std::list<Client> crowd;
  std::uint32_t crowds_request = 0;
};

TEST_F(ACrowd, JoiningHoldsUpNoPlayersReturn) {
  arrives(join_message(match.link(kSpectator)));
  expect_players_not_held_up();
}

TEST_F(ACrowd, ReplayingHoldsUpNoPlayersReturn) {
  arrives(history_message(match.id(), kSpectator, key_for(match.link(kSpectator))));
  expect_players_not_held_up();
}

TEST_F(ACrowd, JoiningHoldsUpNoLookAtAnEarlierPosition) {
  ASSERT_THAT(quiet_order(), accepted());
  arrives(join_message(match.link(kSpectator)));
  Client& player = match.client(attacking);
  const std::size_t seen = player.updates().size();
  player.post(message_from(
      fmt::format("do_act {{ id: 'undo-one' seen_seq: {} act {{ undo {{}} }} }}", player.seq())));
  // The undo's write waits for the disk only once its read is done.
  harness.work();
  harness.work();
  harness.store().commit_silently();
  EXPECT_EQ(harness.log_state(match.id()).progress(attacking).seq, seen + 1);
}

TEST_F(ACrowd, OpeningTheLinkOfACustomMatchPutsNothingAheadOfItsOrders) {
  HostedMatch custom(harness, match_from(stock_scenario("crossroads").value().file));
  arrives(message_from(fmt::format("inspect {{ match: '{}' role: ROLE_SPECTATOR secret: '{}' }}",
                                   custom.id(), custom.link(kSpectator).secret)));
  EXPECT_EQ(harness.service().matches().background_jobs().unfinished("match " + custom.id()), 0);
  harness.settle();
  EXPECT_THAT(crowd.back().answer_to(crowds_request), answered(Kind::kInvitation));
}

TEST_F(ACrowd, IsCountedToThePlayersInAFewFrames) {
  const std::size_t before = red.frames().size();
  arrives(join_message(match.link(kSpectator)));
  harness.settle();
  EXPECT_EQ(crowd.back().latest(Kind::kPresence).presence().spectators(), kSize + 1);
  EXPECT_LE(red.frames().size() - before, limits::kSpectatorsToldAtOnce);

  harness.service().matches().all_in_memory().at(0)->audience().tell_presence_if_due();
  EXPECT_EQ(red.latest(Kind::kPresence).presence().spectators(), kSize + 1);
  crowd.clear();
  EXPECT_EQ(red.latest(Kind::kPresence).presence().spectators(), 1);
  EXPECT_LE(red.frames().size() - before, 3 * limits::kSpectatorsToldAtOnce);
}

}  // namespace
}  // namespace garrison::server
