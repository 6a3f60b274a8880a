#include "server/archive/match_files.h"
#include "server/match/expiry.h"
#include "tests/server/acts/in_battle.h"
#include "tests/server/support/fixture.h"
#include "tests/server/support/forgery.h"

namespace garrison::server {
namespace {

using testing::HasSubstr;
using testing::Not;

void make_older(MatchFileLog& log) {
  for (pb::Entry& entry : log.entries) entry.set_rules_version(kRulesVersion - 1);
}

// As if the earlier rules had let a part hold more models than its unit has, in those entries.
void overfill(MatchFileLog& log, std::uint32_t part, std::size_t from, std::size_t to) {
  MatchFileLog changed = with_every_update(log, [part](pb::Update& update) {
    for (pb::Piece& piece : *update.mutable_changed()) {
      if (piece.part().id() == part) piece.mutable_part()->set_models(2);
    }
  });
  for (std::size_t index = from; index < std::min(to, log.entries.size()); ++index) {
    log.entries[index] = changed.entries[index];
  }
}

int corrections_told(const Client& client) {
  int count = 0;
  for (const pb::Update& update : client.updates()) {
    count +=
        static_cast<int>(std::ranges::count_if(update.notices(), &pb::Notice::has_rules_corrected));
  }
  return count;
}

using UpgradedMatches = OnEveryScenario;
INSTANTIATE_TEST_SUITE_P(Stock, UpgradedMatches, UpgradedMatches::all(), UpgradedMatches::name);

TEST_P(UpgradedMatches, AreToldOnceGoOnAndVerifyUnderBothVersions) {
  match.play(20);
  const std::string table = described(match.client(kUmpire).state());
  const std::uint32_t old_entries = harness.log_state(match.id()).length();
  rewrite_match(harness, match.id(), make_older);
  match.rejoin_all();
  harness.restart();
  match.rejoin_all();

  EXPECT_EQ(described(match.client(kUmpire).state()), table);
  EXPECT_THAT(match.client(kRedSeat).updates().back().notices(0).text(),
              HasSubstr("rules corrected"));
  match.play(20);
  match.give(kRed, concession());
  for (const Role role : kRoles) EXPECT_EQ(corrections_told(match.client(role)), 1);

  const Verified verified = verify_match_file(harness.match_file(match.id())).value();
  ASSERT_EQ(verified.spans.size(), 2);
  EXPECT_EQ(verified.spans[0].version, kRulesVersion - 1);
  EXPECT_EQ(verified.spans[0].last_entry, old_entries - 1);
  EXPECT_FALSE(verified.spans[0].run_again);
  EXPECT_EQ(verified.spans[1].first_entry, old_entries);
  EXPECT_TRUE(verified.spans[1].run_again);
  EXPECT_EQ(verified.not_run_again, 20);
  EXPECT_EQ(verified.run_again, verified.spans[1].orders_and_acts);
}

TEST_P(UpgradedMatches, EveryPositionOfTodaysRulesIsPlayable) {
  while (!match.is_over()) {
    const Result<> playable = match.game().check_playable(match.client(kUmpire).state());
    ASSERT_TRUE(playable) << playable.error().text();
    match.play(1);
  }
}

class Upgrade : public InBattle {
 public:
  std::uint32_t length() { return harness.log_state(match.id()).length(); }

  // Leaves the match as earlier rules did: playable now, but not at the umpire's update returned.
  std::uint32_t pass_through_an_unplayable_position() {
    const std::uint32_t entry = length();
    EXPECT_THAT(quiet_order(), accepted());
    const std::uint32_t seq = umpire.seq();
    attackers_seq = match.client(attacking).seq();
    const std::uint32_t part = umpire.updates().back().events(0).moved().part();
    EXPECT_THAT(match.give(attacker, end_phase()), accepted());
    before_upgrade();
    rewrite_match(harness, match.id(), [&](MatchFileLog& log) {
      make_older(log);
      overfill(log, part, entry, entry + 1);
    });
    match.rejoin_all();
    return seq;
  }

  std::function<void()> before_upgrade = [] {};
  std::uint32_t attackers_seq = 0;
};

TEST_F(Upgrade, AnOrderSentBeforeItIsNotStaleButCannotBeUndoneAcrossIt) {
  ASSERT_THAT(quiet_order(), accepted());
  const pb::ClientMessage unsent = match.prepare(attacker, end_phase());
  rewrite_match(harness, match.id(), make_older);
  match.rejoin_all();
  EXPECT_THAT(match.act(attacking, "undo {}"),
              refused(Code::CODE_ILLEGAL, "nothing can be undone"));
  EXPECT_THAT(match.client(attacking).ask(unsent), accepted());
}

TEST_F(Upgrade, NobodyIsToldOrSeatedUntilItIsOnDisk) {
  rewrite_match(harness, match.id(), make_older);
  const std::uint32_t entries = length();
  harness.store().set_disk(ManualStore::Disk::kFailing);
  EXPECT_THAT(match.rejoin(kRedSeat), refused(Code::CODE_NOT_CONFIRMED));
  harness.store().set_disk(ManualStore::Disk::kLying);
  EXPECT_THAT(match.rejoin(kRedSeat), refused(Code::CODE_NOT_CONFIRMED));
  EXPECT_EQ(corrections_told(red), 0);
  harness.store().set_disk(ManualStore::Disk::kSound);
  EXPECT_THAT(match.rejoin(kRedSeat), answered(Kind::kJoined));
  EXPECT_EQ(corrections_told(red), 1);
  EXPECT_EQ(length(), entries + 1);
}

TEST_F(Upgrade, AFinishedMatchIsLeftAlone) {
  match.give(kRed, concession());
  rewrite_match(harness, match.id(), make_older);
  const std::string before = harness.match_file(match.id());
  match.rejoin_all();
  EXPECT_TRUE(harness.match_file(match.id()) == before);
}

TEST_F(Upgrade, AnUnjoinedMatchHasNobodyToTellAndStillExpires) {
  Client client(harness);
  const pb::MatchCreated solo =
      client.ask(message_from("create_match { stock: 'crossroads' computer { side: SIDE_BLUE } }"))
          .match_created();
  client.ask(join_message(link_in(solo, kSpectator)));
  rewrite_match(harness, solo.match(), make_older);
  Client watcher(harness);
  watcher.ask(join_message(link_in(solo, kSpectator)));
  EXPECT_EQ(corrections_told(watcher), 0);
  watcher.disconnect();

  harness.pass_time(1000);
  expire_unjoined(harness.service().matches(), std::chrono::seconds(1));
  harness.settle();
  EXPECT_FALSE(harness.store().reader().find(solo.match()));
}

TEST_F(Upgrade, AMatchThatCannotGoOnIsSetAsideWithItsCauseAndReplaysAndExports) {
  const pb::Part part = attacking_brigade();
  const std::string name = match.view(kUmpire).name(part);
  rewrite_match(harness, match.id(), [&](MatchFileLog& log) {
    make_older(log);
    overfill(log, part.id(), 0, SIZE_MAX);
  });
  match.rejoin_all();

  const pb::Outcome& outcome = red.state().status().outcome();
  EXPECT_EQ(outcome.cause(), pb::Outcome::CAUSE_SET_ASIDE);
  EXPECT_EQ(outcome.winner(), pb::SIDE_UNSPECIFIED);
  EXPECT_THAT(outcome.text(), HasSubstr(name + " has 2 models accounted for, not 1"));
  EXPECT_EQ(harness.service().environment().counters.matches_set_aside, 1);
  EXPECT_THAT(match.give(attacker, end_phase()), refused(Code::CODE_MATCH_OVER));

  const std::string file = harness.match_file(match.id());
  const Result<Verified> verified = verify_match_file(file);
  EXPECT_TRUE(verified) << verified.error().text();
  for (const Role role : kRoles) {
    EXPECT_EQ(encoded(match.history(role)),
              encoded(updates_in_match_file(file, role, Detail::kSteps).value()));
  }
}

TEST_F(Upgrade, APositionThatLeavesTheAwaitedSideNoOrderIsNotPlayable) {
  HostedMatch skirmish(harness, stock_match("hamlet"));
  skirmish.play(2);
  State state = skirmish.client(kUmpire).state();
  pb::Piece status = *state.with_key(key_of<pb::Status>({}));
  status.mutable_status()->set_phase(pb::PHASE_STORMING);
  state.put(std::make_shared<pb::Piece>(status));
  EXPECT_FALSE(skirmish.game().check_playable(state));
}

TEST_F(Upgrade, ARewindToAnUnplayablePositionIsRefusedAndTheUmpireToldWhy) {
  const std::uint32_t seq = pass_through_an_unplayable_position();
  ASSERT_FALSE(match.is_over());
  EXPECT_THAT(match.rule(fmt::format("rewind {{ to_seq: {} }}", seq)),
              refused(Code::CODE_ILLEGAL, "models accounted for"));
  EXPECT_THAT(match.rule(fmt::format("rewind {{ to_seq: {} }}", seq - 1)), accepted());
}

TEST_F(Upgrade, ATakeBackToAnUnplayablePositionIsRefusedWithoutItsCause) {
  pass_through_an_unplayable_position();
  const pb::ServerMessage answer =
      match.act(attacking, fmt::format("ask_take_back {{ to_seq: {} }}", attackers_seq));
  EXPECT_THAT(answer, refused(Code::CODE_ILLEGAL, "cannot play on"));
  EXPECT_THAT(answer.refusal().text(), Not(HasSubstr("models")));
}

TEST_F(Upgrade, ATakeBackAskedForBeforeItIsCheckedWhenItIsAgreed) {
  before_upgrade = [this] {
    EXPECT_THAT(match.act(attacking, fmt::format("ask_take_back {{ to_seq: {} }}", attackers_seq)),
                accepted());
  };
  pass_through_an_unplayable_position();
  EXPECT_THAT(match.act(defending, "answer_take_back { agree: true }"),
              refused(Code::CODE_ILLEGAL, "cannot play on"));
  EXPECT_THAT(match.act(defending, "answer_take_back {}"), accepted());
}

TEST_F(Upgrade, AForkFromAnUnplayablePositionIsRefusedWithItsCause) {
  const std::uint32_t seq = pass_through_an_unplayable_position();
  match.give(kRed, concession());
  const auto fork_at = [&](std::uint32_t at) {
    return Client(harness).ask(fork_message(match.id(), kUmpire, at));
  };
  EXPECT_THAT(fork_at(seq), refused(Code::CODE_BAD_SCENARIO, "models accounted for"));
  EXPECT_THAT(fork_at(seq - 1), answered(Kind::kMatchCreated));
}

}  // namespace
}  // namespace garrison::server
