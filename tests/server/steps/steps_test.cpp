#include <filesystem>

#include "rules/registry/bots.h"
#include "server/archive/archive.h"
#include "server/archive/match_files.h"
#include "tests/server/acts/random_acts.h"
#include "tests/server/steps/event_ledger.h"
#include "tests/server/support/fixture.h"
#include "tests/server/support/forgery.h"

namespace garrison::server {
namespace {

using testing::IsEmpty;

// As the first release would have stored it.
void strip_steps(MatchFileLog& log) {
  for (pb::Entry& entry : log.entries) {
    auto& fragments = *entry.mutable_fragments();
    const auto holds_steps = [](const pb::Fragment& one) {
      return one.kind() == pb::Fragment::KIND_STEPS;
    };
    fragments.erase(std::remove_if(fragments.begin(), fragments.end(), holds_steps),
                    fragments.end());
    entry.clear_fields_known();
  }
}

// Smart bots come to blows, which random ones seldom do.
void fight_out(HostedMatch& match, std::uint64_t seed) {
  const std::unique_ptr<Bot> red = make_bot(kSmartBot, seed);
  const std::unique_ptr<Bot> blue = make_bot(kSmartBot, seed + 1);
  while (!match.is_over()) {
    const Side side = match.awaited();
    const pb::Order order =
        (side == kRed ? red : blue)->choose(match.game(), match.view(role_of(side)));
    ASSERT_THAT(match.give(side, order), accepted());
  }
}

void expect_true_steps(const std::vector<pb::Update>& updates, int& steps) {
  const StepsChecked checked = check_against_events(updates);
  EXPECT_THAT(checked.faults, IsEmpty()) << "as " << name_of(updates.front().view().role());
  steps += checked.steps;
}

using Steps = OnEveryScenario;
INSTANTIATE_TEST_SUITE_P(Stock, Steps, Steps::all(), Steps::name);

// GARRISON_MATCHES asks for a longer run.
TEST_P(Steps, AgreeWithTheEventsWhetherRecordedOrRetraced) {
  const char* asked = std::getenv("GARRISON_MATCHES");  // NOLINT(concurrency-mt-unsafe)
  int steps = 0;
  for (std::uint64_t seed = 1; seed <= (asked != nullptr ? std::stoull(asked) : 2); ++seed) {
    HostedMatch played(harness, stock_match(GetParam()), seed);
    if (seed % 2 == 0) RandomActs(seed).play(played, 40);
    ASSERT_NO_FATAL_FAILURE(fight_out(played, seed));
    MatchFileLog log = MatchFileLog::open(harness.match_file(played.id())).value();
    strip_steps(log);
    const std::string old_file = forged(log);
    for (const Role role : kRoles) {
      {
        SCOPED_TRACE(fmt::format("recorded, seed {}", seed));
        expect_true_steps(played.client(role).updates(), steps);
      }
      // Only the first release's matches lack steps, and it had no whole battles.
      if (played.game().layout().scenario().least_protocol() > 0) continue;
      SCOPED_TRACE(fmt::format("retraced, seed {}", seed));
      expect_true_steps(updates_in_match_file(old_file, role, Detail::kSteps).value(), steps);
    }
  }
  EXPECT_GT(steps, 100);
}

TEST(ReleasedMatches, HaveStepsThatAgreeWithTheirEvents) {
  const std::filesystem::path fixtures(GARRISON_FIXTURES);
  int steps = 0;
  for (const char* store : {"brigade.db", "skirmish.db", "../../releases/0.1/garrison.db"}) {
    const Scratch scratch;
    std::filesystem::copy_file(fixtures / store, scratch / "old.db");
    const Archive archive = Archive::open(scratch / "old.db").value();
    pb::MatchList list;
    do {
      pb::ListMatches asked;
      asked.set_page(list.next_page());
      list = archive.matches(asked);
      for (const pb::MatchSummary& summary : list.matches()) {
        SCOPED_TRACE(fmt::format("{} in {}", summary.match(), store));
        for (const Role role : kRoles) {
          expect_true_steps(archive.updates(summary.match(), role, Detail::kStepsAndPoints).value(),
                            steps);
        }
      }
    } while (!list.next_page().empty());
  }
  EXPECT_GT(steps, 1000);
}

using StepsOnTheWire = AtTheTable;

TEST_F(StepsOnTheWire, TheLedgerFindsStepsThatComeLateOrEarly) {
  fight_out(match, 1);
  for (const bool early : {false, true}) {
    std::vector<pb::Update> updates = umpire.updates();
    for (pb::Update& update : updates) {
      for (pb::Update::Step& step : *update.mutable_steps()) {
        step.Clear();
        if (early) *step.mutable_changed() = update.changed();
      }
    }
    EXPECT_THAT(check_against_events(updates).faults, testing::Not(IsEmpty()));
  }
}

TEST_F(StepsOnTheWire, AClientThatDoesNotAskGetsNoneAndTheSameDigests) {
  Client released(harness);
  pb::ClientMessage join = join_message(match.link(kSpectator));
  join.mutable_join()->clear_want_steps();
  match.play(10);
  released.ask(join);
  match.play(30);

  std::vector<pb::Update> due = spectator.updates();
  ASSERT_TRUE(std::ranges::any_of(due, &pb::Update::steps_size));
  for (pb::Update& update : due) update.clear_steps();
  EXPECT_EQ(encoded(released.updates()), encoded(due));
}

TEST_F(StepsOnTheWire, AnOldMatchResumedFromAnyUpdateGetsTheSameSteps) {
  match.play(40);
  match.give(kRed, concession());
  rewrite_match(harness, match.id(), strip_steps);
  const std::vector<pb::Update> whole = match.history(kBlueSeat);
  Client reader(harness);
  for (const pb::Update& update : whole) {
    pb::Update first = reader.ask(history_message(match.id(), kBlueSeat, "", update.seq() - 1))
                           .history()
                           .updates(0);
    first.clear_points();
    EXPECT_EQ(first.SerializeAsString(), update.SerializeAsString()) << update.seq();
  }
}

TEST_F(StepsOnTheWire, PointsCountOnlyWhatTheRoleSeesAndEndAsTheResult) {
  fight_out(match, 1);
  const std::string file = harness.match_file(match.id());
  const auto points_as_battle_opens = [&](Role role) {
    const auto updates = updates_in_match_file(file, role, Detail::kStepsAndPoints).value();
    for (const pb::Update& update : updates) {
      if (std::ranges::any_of(update.events(), &pb::Event::has_phase_began))
        return update.points().rbegin()->red().points() + update.points().rbegin()->blue().points();
    }
    return -1;
  };
  EXPECT_GT(points_as_battle_opens(kUmpire), 0);
  EXPECT_EQ(points_as_battle_opens(kSpectator), 0);

  const pb::Update last = updates_in_match_file(file, kSpectator, Detail::kStepsAndPoints)->back();
  ASSERT_EQ(last.points_size(), last.events_size());
  EXPECT_EQ(last.points().rbegin()->red().points(),
            spectator.state().status().outcome().red().total());
  EXPECT_EQ(last.points().rbegin()->blue().points(),
            spectator.state().status().outcome().blue().total());
}

TEST_F(StepsOnTheWire, AFileWhoseStepsHaveBeenChangedDoesNotVerify) {
  fight_out(match, 1);
  const MatchFileLog log = MatchFileLog::open(harness.match_file(match.id())).value();
  const auto verdict = [&log](const std::function<void(pb::Update&)>& change) {
    const auto in_steps = [&change](pb::Update& update) {
      if (!update.steps().empty()) change(update);
    };
    const Result<Verified> verified = verify_match_file(forged(with_every_update(log, in_steps)));
    return verified ? "verified" : verified.error().text();
  };
  EXPECT_THAT(verdict([](pb::Update& update) { update.mutable_steps(0)->add_removed(1); }),
              testing::HasSubstr("other steps"));
  EXPECT_THAT(verdict([](pb::Update& update) { update.add_removed(1); }),
              testing::HasSubstr("more than steps"));
}

TEST(StepClocks, StandAsTheyDidAtEachOrderInAnOldMatchToo) {
  Harness harness;
  NewMatch timed = stock_match("market-town");
  timed.clock_seconds = 600;
  HostedMatch match(harness, timed);
  match.play(2);
  const Side mover = match.awaited();
  std::int64_t spent_ms = 0;
  std::map<std::uint32_t, std::int64_t> due;
  const std::unique_ptr<Bot> bot = make_bot(kSmartBot, 1);
  while (match.awaited() == mover) {
    harness.pass_time(500);
    spent_ms += 500;
    match.give(mover, bot->choose(match.game(), match.view(role_of(mover))));
    due[match.client(kUmpire).seq()] = 600'000 - spent_ms;
  }
  ASSERT_GT(due.size(), 2);
  match.give(kRed, concession());

  for (const bool old : {false, true}) {
    if (old) rewrite_match(harness, match.id(), strip_steps);
    const std::vector<pb::Update> updates = match.history(kUmpire);
    for (const auto& [seq, left_ms] : due) {
      const pb::Clocks& clocks = updates.at(seq - 1).clocks();
      EXPECT_EQ(mover == kRed ? clocks.red_ms() : clocks.blue_ms(), left_ms) << old;
      EXPECT_EQ(mover == kRed ? clocks.blue_ms() : clocks.red_ms(), 600'000) << old;
    }
  }
}

}  // namespace
}  // namespace garrison::server
