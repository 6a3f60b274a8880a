#include "server/archive/match_files.h"
#include "server/report/history/turn_history.h"
#include "tests/server/acts/random_acts.h"
#include "tests/server/report/reading.h"

namespace garrison::server {
namespace {

using Reports = OnEveryScenario;
INSTANTIATE_TEST_SUITE_P(Stock, Reports, Reports::all(), Reports::name);

TEST_P(Reports, NoNewSentenceHasCoordinatesAndEachTurnIsToldOnce) {
  RandomActs(3).play(match, 120);
  const std::string report = report_on(match);
  EXPECT_THAT(report, testing::Not(has_coordinates()));
  const std::vector<pb::Update>& updates = match.client(kUmpire).updates();
  for (const pb::Update& update : updates) {
    for (const pb::Event& event : update.events())
      EXPECT_THAT(event.text(), testing::Not(has_coordinates()));
    for (const pb::Notice& notice : update.notices())
      EXPECT_THAT(notice.text(), testing::Not(has_coordinates()));
  }
  const TurnHistory history = turn_history_of(updates);
  ASSERT_EQ(history.turns.size(), history.end().status().turn() + 1);
  for (const TurnHistory::Turn& turn : history.turns) {
    EXPECT_EQ(turn.state.status().turn(), turn.number);
    if (turn.number == 0) continue;
    EXPECT_THAT(report, testing::HasSubstr(fmt::format("/turn-{}.svg)", turn.number)));
  }
}

// Were an undone order told, or one that stood left out, the two would differ.
TEST_P(Reports, TheStorysLastMarchesEndWhereTheTroopsDo) {
  RandomActs(4).play(match, 60);
  report_on(match);
  const TurnHistory history = turn_history_of(match.client(kUmpire).updates());
  std::map<std::uint32_t, Point> last_seen;
  for (const TurnHistory::Turn& turn : history.turns) {
    for (const Incident* incident : turn.incidents()) {
      if (incident->event->has_moved())
        last_seen[incident->event->moved().part()] = from_message(incident->event->at());
    }
  }
  ASSERT_FALSE(last_seen.empty());
  for (const pb::Part& part : history.end().parts()) {
    // A unit of several models may split and join, which moves its middle. A leader who has joined
    // troops goes by their marches.
    if (is_inside(part) || part.host() != 0 || history.unit(unit_of(part)).models() > 1 ||
        !last_seen.contains(part.id()))
      continue;
    EXPECT_EQ(last_seen[part.id()], from_message(part.footprint().centre())) << part.id();
  }
}

TEST(OldReports, HaveLandmarksInPlaceOfCoordinates) {
  for (const std::string name : {"brigade.garrison", "skirmish.garrison"}) {
    const std::vector<pb::Update> updates =
        updates_in_match_file(bytes_of_file(std::filesystem::path(GARRISON_FIXTURES) / name),
                              kUmpire, Detail::kSteps)
            .value();
    std::string stored;
    for (const pb::Update& update : updates) {
      for (const pb::Event& event : update.events()) stored += event.text();
    }
    ASSERT_THAT(stored, has_coordinates());
    EXPECT_THAT(battle_report_in_markdown(updates, "").text, testing::Not(has_coordinates()));
  }
}

}  // namespace
}  // namespace garrison::server
