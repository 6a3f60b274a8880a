// The rulings on arrivals, formations and generals, and undoing an order to several.
#include "rules/brigade/command/generals.h"
#include "rules/table/state/timetable.h"
#include "tests/server/support/fixture.h"

namespace garrison::server {
namespace {

using testing::HasSubstr;

constexpr std::string_view kCorps = R"(title = "Corps"
rules = "brigade"
table = [48, 48]
turns = 6
first = "blue"
house_rules = { formations = 1 }
[red]
home = "north"
units = [{ name = "Picket", at = [40, 44] }]
[blue]
home = "south"
commands = [{ name = "Corps", general = { name = "Wrede" } }]
units = [
  { name = "Left", at = [20, 10], command = "Corps" },
  { name = "Right", at = [24, 10], command = "Corps" },
  { name = "Late", arrives = 5, arrives_on = 6 },
])";

class BattleRulings : public testing::Test {
 public:
  BattleRulings() { match.play(2); }

  const State& truth() { return match.client(kUmpire).state(); }
  std::string notice_to(Role role) { return match.client(role).updates().back().notices(0).text(); }

  Harness harness;
  HostedMatch match{harness, match_from(kCorps)};
};

TEST_F(BattleRulings, T17_H9_TheUmpireChangesATimetableInSecret) {
  EXPECT_THAT(match.rule("reschedule { unit: 2 turn: 2 }"),
              refused(Code::CODE_ILLEGAL, "not waiting"));
  EXPECT_THAT(match.rule("reschedule { unit: 4 turn: 0 }"),
              refused(Code::CODE_ILLEGAL, "from 1 to"));
  ASSERT_THAT(match.rule("reschedule { unit: 4 turn: 1 }"), accepted());
  EXPECT_THAT(notice_to(kBlueSeat), HasSubstr("has Late arrive in turn 1"));
  EXPECT_EQ(notice_to(kRedSeat), "The umpire makes a ruling.");
  EXPECT_THAT(units_due(truth(), kBlue), testing::ElementsAre(UnitId{4}));
}

TEST_F(BattleRulings, B18_TheUmpireSetsAFormation) {
  ASSERT_THAT(match.rule("correct { part: 2000 formation: FORMATION_LINE }"), accepted());
  EXPECT_THAT(notice_to(kRedSeat), HasSubstr("is in line"));
  EXPECT_EQ(truth().get<pb::Part>(PartId{2000}).footprint().width(), 450);
}

TEST_F(BattleRulings, B20_H9_TheUmpireMovesAGeneralInPublicAndSetsHisPointsInSecret) {
  ASSERT_THAT(match.rule("correct_command { command: 1 general_at { x: 500 y: 500 } }"),
              accepted());
  EXPECT_EQ(match.client(kRedSeat).state().get<pb::GeneralMarker>(CommandId{1}).at().x(), 500);
  EXPECT_THAT(match.rule("correct_command { command: 1 general_at { x: 4000 y: 4300 } }"),
              refused(Code::CODE_ILLEGAL, "Picket"));
  ASSERT_THAT(match.rule("correct_command { command: 1 points: 17 }"), accepted());
  EXPECT_EQ(match.client(kBlueSeat).state().get<pb::CommandPoints>(CommandId{1}).left(), 17);
  EXPECT_EQ(notice_to(kRedSeat), "The umpire makes a ruling.");
}

TEST_F(BattleRulings, T19_AnOrderToSeveralIsUndoneWhole) {
  const std::string before = described(truth());
  ASSERT_THAT(
      match.give(
          kBlue,
          order_from("move_together { parts: [2000, 3000] generals: 1 to { x: 2000 y: 1400 } }")),
      accepted());
  EXPECT_NE(described(truth()), before);
  ASSERT_THAT(match.act(kBlueSeat, "undo {}"), accepted());
  EXPECT_EQ(described(truth()), before);
}

}  // namespace
}  // namespace garrison::server
