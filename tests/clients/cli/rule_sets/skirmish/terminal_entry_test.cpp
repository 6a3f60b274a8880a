#include <boost/algorithm/string/replace.hpp>
#include <gmock/gmock.h>

#include "clients/cli/display/labels.h"
#include "clients/cli/display/section_tables.h"
#include "clients/cli/map/map.h"
#include "clients/cli/rule_sets/skirmish/ground_plan.h"
#include "tests/clients/cli/support/typed_orders.h"

namespace garrison::cli {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

constexpr std::string_view kMill = R"(
title = "The mill"
rules = "skirmish"
table = [24, 24]
turns = 3
first = "red"

[[sections]]
name = "Mill"
building = "Mill"
at = [12, 12]
size = [4, 4]
capacity = 8
parapet = true
openings = [
  { kind = "door", name = "front door", wall = "south" },
  { kind = "window", wall = "west" },
  { kind = "doorway", name = "hatch", to = "Store" },
]

[[sections]]
name = "Store"
building = "Mill"
at = [16, 12]
size = [4, 4]
capacity = 8
openings = [{ kind = "barred door", name = "cart door", wall = "south", owner = "red" }]

[red]
name = "Millers"
home = "north"
zone = { from = [0, 20], to = [24, 24] }
sections = ["Mill"]
units = [{ name = "Archers", models = 6, weapon = "bow" }]

[blue]
name = "Thieves"
home = "south"
zone = { from = [0, 0], to = [24, 9] }
units = [{ name = "Cudgels", models = 6 }, { name = "Slingers", models = 4, weapon = "short bow", skirmisher = true }]
)";

class SkirmishTerminal : public testing::Test {
 protected:
  SkirmishTerminal() {
    play("deploy archers in #1");
    play("deploy cudgels at 11,7, sling at 18,4 loose");
  }

  void play(const std::string& line) { match.play(order_typed(match, line)); }
  std::string meaning(const std::string& line) { return line_for(match, order_typed(match, line)); }
  void end_phases_until(Side side, pb::Phase phase) {
    while (match.view().side() != side || match.view().status().phase() != phase) play("end");
  }
  std::string plan(const pb::Option& proposed = {}) {
    return plain(skirmish::draw_ground_plan(match.view(), SectionId{1}, 100, proposed));
  }

  LocalMatch match{kMill};
};

TEST_F(SkirmishTerminal, WhatIsLeftOutOfAnOrderIsSuggested) {
  end_phases_until(kRed, pb::PHASE_MOVEMENT);
  EXPECT_THAT(meaning("pass archers to store"), ContainsRegex("^pass r1: [0-9] by hatch$"));
  EXPECT_EQ(meaning("leave r1 3 by front, by west"), "leave r1: 3 by front door, 3 by west window");
  end_phases_until(kRed, pb::PHASE_SHOOTING);
  const pb::Order volley = order_typed(match, "shoot r1 at slingers");
  std::uint32_t shooters = 0;
  for (const pb::Shot& shot : volley.shoot().shots()) shooters += shot.models();
  EXPECT_EQ(shooters, 6U);
  EXPECT_FALSE(match.preview(volley).has_refusal());
}

TEST_F(SkirmishTerminal, NamesMayHoldAccentsCommasAndTheWordsOfAnOrder) {
  std::string file(kMill);
  boost::replace_all(file, "Slingers", "Men from Évreux");
  boost::replace_all(file, "Cudgels", "Men at Arms");
  boost::replace_all(file, "front door", "Porte d’Été, west");
  match = LocalMatch(file);
  play("deploy archers in #1");
  play("deploy men at arms at 11,7, men from évreux at 18,4 loose");
  end_phases_until(kRed, pb::PHASE_MOVEMENT);
  EXPECT_EQ(meaning("leave r1 3 by porte d'été, west"), meaning("leave r1 3 by o1"));
  end_phases_until(kRed, pb::PHASE_SHOOTING);
  EXPECT_EQ(meaning("shoot r1 men at arms"), meaning("shoot r1 at b1"));
  EXPECT_EQ(meaning("shoot r1 at men from évreux"), meaning("shoot r1 at b2"));
}

TEST_F(SkirmishTerminal, ASectionAsATargetMeansThoseWhoShowThere) {
  end_phases_until(kRed, pb::PHASE_SHOOTING);
  play("shoot r1: 1 from front door at cudgels");
  end_phases_until(kBlue, pb::PHASE_CHARGES);
  EXPECT_EQ(meaning("batter b1 cart"), "batter b1 cart door of Store");
  end_phases_until(kBlue, pb::PHASE_SHOOTING);
  EXPECT_EQ(meaning("shoot b2 at mill"), "shoot b2: 4 at r1@o1");
  EXPECT_THAT(plan(), ContainsRegex("o1 front door .* 1 r1 in view"));
  EXPECT_THAT(plain(garrison_table(match.view_of(pb::ROLE_UMPIRE), match.presentation(), 200)),
              ContainsRegex("r1 Archers ×6 +unknown +r1 ×1\\+ \\(turn 1\\)"));
}

TEST_F(SkirmishTerminal, AnAssaultIsTypedAndDrawnFromTheChargeToTheGroundPlan) {
  end_phases_until(kBlue, pb::PHASE_CHARGES);
  play("charge cud mill: 4 by front door, 2 by window");
  EXPECT_EQ(meaning("hold 2 at win"), "hold: 2 r1 at west window");
  play("hold 2 at win");
  ASSERT_EQ(match.view().status().phase(), pb::PHASE_PLACING);
  EXPECT_EQ(meaning("set at a1 B1"), "set Mill: Archers at a1 b1");
  const pb::Option placing = match.options(PartId::kNone, 0).options(0);
  EXPECT_THAT(plan(placing),
              AllOf(HasSubstr("r1+"), HasSubstr("4 b1 attacking"), HasSubstr("2 r1 guarding")));

  match.play(placing.order());
  EXPECT_EQ(meaning("advance b1 by front to b1 c1, b1 to b2, b2 out by front"),
            "advance Mill: Cudgels by front door to b1 c1, b1 to b2, b2 out by front door");
  play("advance");
  EXPECT_THAT(plan(), AllOf(ContainsRegex("[│□∩] [^│]*b1 "), ContainsRegex("[│□∩] [^│]*r1 ")));
}

TEST_F(SkirmishTerminal, TheMapShowsOpeningsDamageAndRubble) {
  const View whole = match.view_of(pb::ROLE_SPECTATOR);
  EXPECT_THAT(plain(draw_map(whole, match.presentation(), {120, 40})),
              AllOf(HasSubstr("─∩─"), HasSubstr("─■─"), HasSubstr("□ window")));

  State state(whole.to_message().pieces());
  for (const std::uint32_t section : {1U, 2U}) {
    pb::Piece piece;
    piece.set_key(key_of<pb::Damage>(SectionId{section}));
    piece.mutable_damage()->set_section(section);
    piece.mutable_damage()->set_points_lost(2);
    piece.mutable_damage()->set_fallen(section == 2);
    state.put(std::make_shared<const pb::Piece>(piece));
  }
  EXPECT_THAT(plain(draw_map(View(whole.layout(), state, pb::ROLE_SPECTATOR), match.presentation(),
                             {120, 40})),
              AllOf(HasSubstr("%%%%"), HasSubstr("‼2"), testing::Not(HasSubstr("■"))));
}

}  // namespace
}  // namespace garrison::cli
