#include "base/crypto.h"
#include "persistence/backup.h"
#include "server/archive/match_files.h"
#include "server/match/expiry.h"
#include "tests/server/acts/in_battle.h"
#include "tests/server/support/forgery.h"

namespace garrison::server {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::filesystem::path backup_of(Harness& harness) {
  std::filesystem::path copy = harness.file().parent_path() / "copy.db";
  persistence::back_up(harness.file(), copy);
  return copy;
}

std::string file_after_conceding(Harness& harness, HostedMatch& match) {
  match.give(kRed, concession());
  return harness.match_file(match.id());
}

std::ptrdiff_t restores_told(const Client& client) {
  return std::ranges::count_if(client.updates(), [](const pb::Update& update) {
    return std::ranges::any_of(update.notices(), &pb::Notice::has_restored);
  });
}

using RestoredMatches = OnEveryScenario;
INSTANTIATE_TEST_SUITE_P(Stock, RestoredMatches, RestoredMatches::all(), RestoredMatches::name);

TEST_P(RestoredMatches, GoOnThroughRewindsAndMoreRestoresAndThenVerifyAndFork) {
  match.play(6);
  const std::uint32_t before_any = match.client(kUmpire).seq();
  match.play(2);
  for (int restore = 1; restore <= 2; ++restore) {
    const std::string table = described(match.client(kUmpire).state());
    const std::filesystem::path backup = backup_of(harness);
    match.play(5);
    EXPECT_THAT(harness.restore(backup).renewed, ElementsAre(match.id()));
    match.rejoin_all();
    EXPECT_EQ(described(match.client(kUmpire).state()), table);
    EXPECT_THAT(match.rule(fmt::format("rewind {{ to_seq: {} }}", before_any)), accepted());
    const DiceCounters rolled = harness.log_state(match.id()).dice();
    while (!match.is_over() && harness.log_state(match.id()).dice() == rolled) match.play(10);
    ASSERT_FALSE(match.is_over());
    for (const Role role : kRoles) EXPECT_EQ(restores_told(match.client(role)), restore);
  }
  const Result<Verified> verified = verify_match_file(file_after_conceding(harness, match));
  ASSERT_TRUE(verified) << verified.error().text();
  EXPECT_EQ(verified->restores.size(), 2);

  const pb::ServerMessage forked =
      Client(harness).ask(fork_message(match.id(), kUmpire, match.client(kUmpire).seq() - 1));
  HostedMatch fork(harness, forked.match_created());
  fork.play(5);
  EXPECT_TRUE(verify_match_file(file_after_conceding(harness, fork)));
}

class Restoring : public InBattle {
 public:
  // The next faces of one stream.
  std::vector<int> dice_to_come(Side secret_of) {
    const LoadedMatch loaded{.log_state = harness.log_state(match.id()),
                             .secrets = harness.secrets(match.id())};
    CommittedDice dice = loaded.next_dice();
    std::vector<int> faces(40);
    for (int& face : faces) face = dice.roll(6, secret_of);
    return faces;
  }
};

TEST_F(Restoring, EveryStreamAndEverySuggestionIsFreshEachTimeThatABackupIsRestored) {
  const std::filesystem::path backup = backup_of(harness);
  std::set<std::vector<int>> dice;
  std::set<std::string> private_seeds;
  for (int restore = 0; restore < 3; ++restore) {
    for (const Side stream : {kPublic, kRed, kBlue}) dice.insert(dice_to_come(stream));
    private_seeds.insert(harness.secrets(match.id()).private_seed());
    harness.restore(backup);
  }
  EXPECT_EQ(dice.size(), 9);
  EXPECT_EQ(private_seeds.size(), 3);
}

TEST_F(Restoring, TheFreshSeedIsSecretToTheEndAndTheFirstCommitmentStillHolds) {
  const std::string first = red.info().commitment();
  harness.restore(backup_of(harness));
  match.rejoin_all();
  match.play(10);
  const std::string seed = harness.secrets(match.id()).fresh_seeds(0);
  for (const Role role : kRoles) EXPECT_FALSE(was_sent(match.client(role), seed));
  EXPECT_EQ(red.info().fresh_dice(0).commitment(), sha256({seed}));

  match.give(kRed, concession());
  EXPECT_EQ(red.info().fresh_dice(0).seed(), seed);
  EXPECT_EQ(red.info().commitment(), first);
  EXPECT_EQ(sha256({red.info().seed()}), first);
}

TEST_F(Restoring, AnOrderFromBeforeItCanStillBeUndone) {
  const std::string before = table();
  ASSERT_THAT(quiet_order(), accepted());
  harness.restore(backup_of(harness));
  match.rejoin_all();
  EXPECT_THAT(match.act(attacking, "undo {}"), accepted());
  EXPECT_EQ(table(), before);
  EXPECT_TRUE(verify_match_file(file_after_conceding(harness, match)));
}

TEST_F(Restoring, AFileWhoseFreshDiceWereTamperedWithFails) {
  harness.restore(backup_of(harness));
  match.rejoin_all();
  const MatchFileLog log = MatchFileLog::open(file_after_conceding(harness, match)).value();
  const auto fault_in = [](const MatchFileLog& changed) {
    const Result<Verified> verified = verify_match_file(forged(changed));
    return verified ? "" : verified.error().text();
  };
  const auto with_other_seed = [&log](bool and_commitment) {
    return with_every_update(log, [and_commitment](pb::Update& update) {
      if (update.match().seed().empty()) return;
      pb::FreshDice& fresh = *update.mutable_match()->mutable_fresh_dice(0);
      fresh.set_seed("another");
      if (and_commitment) fresh.set_commitment(sha256({fresh.seed()}));
    });
  };
  EXPECT_THAT(fault_in(with_other_seed(false)), HasSubstr("not the one committed to"));
  EXPECT_THAT(fault_in(with_other_seed(true)), HasSubstr("changes the commitments"));
  EXPECT_THAT(fault_in(with_every_update(log, [](pb::Update& update) { update.clear_notices(); })),
              HasSubstr("not told of the fresh dice"));
}

TEST_F(Restoring, NoClockIsChargedForTheTimeSinceTheBackup) {
  NewMatch timed = stock_match("crossroads");
  timed.clock_seconds = 60;
  HostedMatch other(harness, timed);
  harness.pass_time(1000);
  other.give(kRed, other.choose(kRed));
  const std::filesystem::path backup = backup_of(harness);
  harness.pass_time(30'000);
  other.give(kBlue, other.choose(kBlue));
  harness.restore(backup);
  other.rejoin_all();
  EXPECT_EQ(other.player(kBlue).latest(Kind::kClocks).clocks().blue_ms(), 59'000);
}

TEST_F(Restoring, LeavesFinishedMatchesAloneNamesDamagedOnesAndLetsUnjoinedOnesExpire) {
  HostedMatch finished(harness, stock_match("crossroads"));
  const std::string file = file_after_conceding(harness, finished);
  const std::string unjoined = harness.create(stock_match("crossroads")).match();
  harness.store().database().script("UPDATE entries SET sealed = x'00' WHERE number = 3");
  for (int restore = 0; restore < 3; ++restore) {
    const RestoredStore restored = harness.restore(backup_of(harness));
    EXPECT_THAT(restored.renewed, ElementsAre(unjoined));
    EXPECT_THAT(restored.damaged, ElementsAre(match.id()));
  }
  EXPECT_TRUE(harness.match_file(finished.id()) == file);
  expire_unjoined(harness.service().matches(), std::chrono::seconds(0));
  harness.settle();
  EXPECT_FALSE(harness.store().reader().find(unjoined));
}

TEST_F(Restoring, AMatchUnderEarlierRulesIsUpgradedAndOneUnderLaterRulesStopsIt) {
  const auto under_rules = [this](std::uint32_t version) {
    rewrite_match(harness, match.id(), [version](MatchFileLog& log) {
      for (pb::Entry& entry : log.entries) entry.set_rules_version(version);
    });
    return backup_of(harness);
  };
  harness.restore(under_rules(kRulesVersion - 1));
  match.rejoin_all();
  EXPECT_TRUE(red.updates().rbegin()[1].notices(0).has_rules_corrected());
  EXPECT_TRUE(red.updates().back().notices(0).has_restored());

  const std::filesystem::path later = under_rules(kRulesVersion + 1);
  EXPECT_THAT([&] { harness.restore(later); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("later release")));
}

}  // namespace
}  // namespace garrison::server
