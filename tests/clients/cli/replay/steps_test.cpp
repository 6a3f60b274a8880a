#include "clients/cli/replay/steps.h"

#include "tests/clients/cli/support/local_match.h"
#include "tests/server/support/fixture.h"

namespace garrison::cli {
namespace {

using server::described;
using server::kUmpire;

using GoingBack = server::OnEveryScenario;
INSTANTIATE_TEST_SUITE_P(Stock, GoingBack, GoingBack::all(), GoingBack::name);

TEST_P(GoingBack, AForkAndARewindFromEveryStepStartWhereTheirPreviewShows) {
  match.play(25);
  const ReplaySteps live(match.client(kUmpire).updates());
  const ReplaySteps as_blue(match.player(kBlue).updates());
  for (std::size_t index = 0; index + 1 < live.size(); ++index) {
    const std::uint32_t seq = live.start_for(index);
    const State& preview = *live.moments().table_at(seq);
    EXPECT_EQ(seq, live[index].seq - (live[index].ends_update || index == 0 ? 0 : 1));
    if (live[index].ends_update) {
      EXPECT_EQ(described(preview), described(live[index].table));
    }
    ASSERT_THAT(match.rule(fmt::format("rewind {{ to_seq: {} }}", seq)), server::accepted());
    ASSERT_EQ(described(match.client(kUmpire).state()), described(preview)) << index;
  }

  match.give(kRed, server::concession());
  server::Client forker(harness);
  for (std::size_t index = 0; index < as_blue.size(); ++index) {
    const std::uint32_t seq = as_blue.start_for(index);
    const pb::ServerMessage made = forker.ask(server::fork_message(match.id(), pb::ROLE_BLUE, seq));
    const State start = harness.log_state(made.match_created().match()).state();
    ASSERT_EQ(described(match.game().view(start, pb::ROLE_BLUE)),
              described(*as_blue.moments().table_at(seq)))
        << index;
  }
}

TEST_P(GoingBack, AnotherRolesStepOfTheSameMomentHasTheSameTurnAndLosses) {
  match.play(60);
  const ReplaySteps truth(match.client(kUmpire).updates());
  const ReplaySteps seen(match.client(server::kSpectator).updates());
  for (std::size_t index = 0; index < truth.size(); ++index) {
    const ReplayStep& twin = seen[seen.same_moment(truth[index])];
    if (!truth[index].event.text().empty() && truth[index].event.secret_of() == kPublic) {
      EXPECT_EQ(twin.line, truth[index].line);
    }
    EXPECT_EQ(twin.table.status().turn(), truth[index].table.status().turn());
    for (const pb::Losses& losses : truth[index].table.all<pb::Losses>())
      EXPECT_EQ(twin.table.losses(UnitId{losses.unit()}).lost(), losses.lost());
  }
}

class UndonePlay : public server::AtTheTable {
 public:
  // Turns a brigade where it stands, and returns the update that told the spectator.
  std::uint32_t wheel(int which) {
    const View view = match.view(role_of(match.awaited()));
    const pb::Part& part = view.part(view.parts_of(view.side()).at(which));
    pb::Order order;
    order.mutable_move()->set_part(part.id());
    *order.mutable_move()->mutable_to() = part.footprint().centre();
    EXPECT_THAT(match.give(view.side(), order), server::accepted());
    return spectator.seq();
  }

  Moments moments() { return ReplaySteps(spectator.updates()).moments(); }
};

TEST_F(UndonePlay, IsWhatAnUndoOrARewindTookBackUntilARewindRestoresIt) {
  match.play(2);
  const std::uint32_t opening = umpire.seq();
  const std::uint32_t first = wheel(0);
  const std::uint32_t after_first = umpire.seq();
  const std::uint32_t second = wheel(1);
  EXPECT_THAT(
      plain(moments().undone_by_going_to(first, 200)),
      testing::AllOf(
          testing::HasSubstr(spectator.updates().at(second - 1).events(0).text()),
          testing::Not(testing::HasSubstr(spectator.updates().at(first - 1).events(0).text()))));

  match.act(role_of(match.awaited()), "undo {}");
  EXPECT_THAT(moments().undone(), testing::ElementsAre(second));
  match.rule(fmt::format("rewind {{ to_seq: {} }}", opening));
  EXPECT_THAT(moments().undone(), testing::ElementsAre(first, second, second + 1));
  match.rule(fmt::format("rewind {{ to_seq: {} }}", after_first));
  EXPECT_THAT(moments().undone(), testing::ElementsAre(second, second + 1, second + 2));
}

}  // namespace
}  // namespace garrison::cli
