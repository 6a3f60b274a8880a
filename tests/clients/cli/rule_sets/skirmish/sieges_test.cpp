#include <fmt/core.h>
#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>

#include "clients/cli/display/roster.h"
#include "clients/cli/display/section_tables.h"
#include "clients/cli/map/map.h"
#include "clients/cli/prompt/prompt_commands.h"
#include "clients/cli/rule_sets/skirmish/ground_plan.h"
#include "clients/cli/seat/menu.h"
#include "tests/clients/cli/support/typed_orders.h"

namespace garrison::cli {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

// The Wall's sections are #2 to #11, and its gate is in Wall 2.
constexpr std::string_view kFort = R"(
title = "The fort"
rules = "skirmish"
table = [24, 24]
turns = 3
first = "blue"
sections = [{ name = "Wall Hut", at = [12, 17], size = [3, 3], structure = "hut", openings = [{ kind = "door", wall = "south" }] }]
ramparts = [{ name = "Wall", path = [[5, 9], [19, 9], [19, 21], [5, 21], [5, 9]], gates = [{ at = [12, 9], name = "great gate" }] }]
weapons = [{ name = "fire arrows", like = "bow", flaming = true }]

[red]
name = "Holders"
home = "north"
sections = ["Wall", "Wall Hut"]
units = [
  { name = "Spears", models = 7, hand_weapon = "spear" },
  { name = "Reserve", models = 6 },
  { name = "Thane", leader = true, joins = "Spears" },
  { name = "Seer", wizard = 2 },
]

[blue]
name = "Raiders"
home = "south"
zone = { from = [0, 0], to = [24, 6] }
units = [
  { name = "Climbers", models = 12, ladders = 3 },
  { name = "Chief", leader = true, joins = "Climbers" },
  { name = "Burners", models = 4, torches = true, skirmisher = true, weapon = "fire arrows" },
  { name = "Hawk", flies = true },
]
)";

class TypedSiege : public testing::Test {
 protected:
  TypedSiege() {
    play("deploy spears along wall 1 to 3, thane in wall 1, reserve at 12,13, seer in wall 4");
    play("deploy climbers at 12,4, chief at 12,4, burners at 19,4, hawk at 2,2");
  }

  void play(const std::string& line) { match.play(order_typed(match, line)); }
  // The line as the menu would show it, or why the order would be refused.
  std::string meaning(const std::string& line) {
    const pb::Order order = order_typed(match, line);
    const pb::Preview preview = match.preview(order);
    const std::string written = line_for(match, order);
    EXPECT_TRUE(same_message(order_typed(match, written), order)) << written;
    return preview.has_refusal() ? preview.refusal().text() : written;
  }
  void go_on_to(Side side, pb::Phase phase) {
    while (match.view().side() != side || match.view().status().phase() != phase) play("end");
  }

  // The umpire's view, with more pieces.
  View with(const std::vector<std::string>& pieces) {
    const View truth = match.view_of(pb::ROLE_UMPIRE);
    State state(truth.to_message().pieces());
    for (const std::string& text : pieces) {
      pb::Piece piece;
      EXPECT_TRUE(google::protobuf::TextFormat::ParseFromString(text, &piece)) << text;
      piece.set_key(piece.key() | static_cast<std::uint32_t>(piece.kind_case()) << kIdBits);
      state.put(std::make_shared<const pb::Piece>(piece));
    }
    return {truth.layout(), state, pb::ROLE_UMPIRE};
  }

  LocalMatch match{kFort};
};

std::string deployed(const std::string& placements) {
  LocalMatch match(kFort);
  try {
    return line_for(match, order_typed(match, "deploy " + placements));
  } catch (const ParseError& complaint) {
    return complaint.what();
  }
}

TEST(TypedDeployment, AUnitIsSpreadAlongARampartOrAStretchOfIt) {
  EXPECT_EQ(deployed("r1 along wall 1 to 3"),
            "deploy r1 x3 in Wall 1, r1 x2 in Wall 2, r1 x2 in Wall 3");
  for (const char* same : {"wall 1-3", "Wall 1–3", "#2 to #4", "wall 1 to wall 3"})
    EXPECT_EQ(deployed(std::string("r1 along ") + same), deployed("r1 along wall 1 to 3")) << same;
  EXPECT_EQ(deployed("r2 x2 along wall"), "deploy r2 x1 in Wall 3, r2 x1 in Wall 8");
  EXPECT_EQ(deployed("r2 x2 along wall 10 to 1"), "deploy r2 x1 in Wall 10, r2 x1 in Wall 1");
  EXPECT_EQ(deployed("r2 x2 along wall hut"), "deploy r2 x2 in Wall Hut");
  EXPECT_EQ(deployed("r1 x4 in wall 2, r2 x2 along wall 1-3"),
            "deploy r1 x4 in Wall 2, r2 x1 in Wall 1, r2 x1 in Wall 3");
  EXPECT_EQ(deployed("r1 along wall 2"), "Wall 2 has room for 4 of the 7.");
  EXPECT_EQ(deployed("r1 along wall 2 to 30"), "The sections of Wall run from 1 to 10.");
}

TEST(TypedDeployment, ALeaderGoesWithHisUnitWhenThatIsPlacedAfresh) {
  LocalMatch match(kFort);
  Menu menu(match.rule_set(), match);
  menu.refresh(match.view());
  const auto place = [&](const std::string& line) {
    menu.amend_draft(match.view().layout(), order_typed(match, "deploy " + line).deploy());
    return line_for(match, menu.draft());
  };
  place("r1 at 9,13, r3 at 9,13, r2 at 15,13, r4 in wall hut");
  EXPECT_THAT(place("r1 along wall 3-4"), testing::EndsWith("r3 in Wall 4"));
  EXPECT_FALSE(match.preview(menu.draft()).has_refusal());
  place("r3 in wall hut");
  EXPECT_THAT(place("r1 along wall 4-5"), testing::EndsWith("r3 in Wall Hut"));
}

TEST_F(TypedSiege, LaddersAreSetAtOneSectionOrAlongAWall) {
  EXPECT_THAT(meaning("scale b1"),
              ContainsRegex("with leader, 4 by .* of Wall .*, 4 by .* of Wall"));
  EXPECT_THAT(meaning("scale b1 wall 2"),
              ContainsRegex("^charge b1 Wall 2: 6 by [^,]* with leader, 6 by south parapet( 2)?$"));
  EXPECT_THAT(meaning("scale b1: 4 at wall 1, wall 3 with chief"),
              ContainsRegex("^charge b1 Wall 1: 2 by .*, 2 by .*, 8 by .* of Wall 3 with leader$"));
  EXPECT_EQ(
      meaning(
          "charge b1 wall 2: 5 by south parapet 2, by south parapet of wall 3 with leader first"),
      "charge b1 Wall 2: 5 by south parapet 2, 7 by south parapet of Wall 3 with leader");
  EXPECT_THAT(meaning("charge b1 wall 2"), Not(HasSubstr(" of Wall")));
  EXPECT_THAT(complaint_about(match, "scale b1 wall 7"), HasSubstr("No way on to Wall 7"));
  EXPECT_THAT(complaint_about(match, "scale b1 wall 2 with hawk"),
              HasSubstr("(b2 Chief), not 'hawk'"));
}

TEST_F(TypedSiege, AFlyerChargesAParapetAndTorchesAndArrowsCarryFire) {
  EXPECT_THAT(meaning("charge hawk wall 1 by parapet"),
              HasSubstr("charge b4 Wall 1: 1 by south parapet"));
  EXPECT_EQ(meaning("light burners wall 3"), "light b3 Wall 3");
  EXPECT_EQ(meaning("light burners gate"), "light b3 great gate of Wall 2");
  EXPECT_EQ(meaning("batter climbers gate"), "batter b1 great gate of Wall 2");
  go_on_to(kBlue, pb::PHASE_SHOOTING);
  EXPECT_EQ(meaning("shoot burners at wall 3"), "shoot b3 at Wall 3");
}

TEST_F(TypedSiege, AWallIsMannedAndLeadersJoinAndLeave) {
  go_on_to(kRed, pb::PHASE_MOVEMENT);
  EXPECT_THAT(meaning("man reserve"),
              ContainsRegex("^enter r2: 3 by steps of Wall [0-9]+, 3 by steps of"));
  EXPECT_EQ(meaning("man reserve wall 4 to 5"),
            "enter r2: 3 by steps of Wall 4, 3 by steps of Wall 5");
  EXPECT_EQ(meaning("leave r1a 3 by steps with thane"), "leave r1a: 3 by steps with leader");
  EXPECT_EQ(meaning("join thane none"), "join r3 none");
  play("join thane none");
  EXPECT_EQ(meaning("join thane spears"), "join r3 r1a");
}

TEST_F(TypedSiege, ASpellIsCastWithItsTargetAndDiceAndAFireIsFought) {
  go_on_to(kRed, pb::PHASE_SHOOTING);
  EXPECT_EQ(meaning("cast seer fire at hut"), "cast r4 firebolt on Wall Hut");
  EXPECT_EQ(meaning("cast r4 2 wall 3 with 3 dice from parapet"),
            "cast r4 scry on Wall 3 with 3 dice");
  EXPECT_EQ(meaning("cast r4 ward on reserve with 1"), "cast r4 ward on r2 with 1 die");
  EXPECT_EQ(meaning("cast r4 ward on r1c"), "cast r4 ward on Wall 3");
  EXPECT_EQ(line_for(match, order_typed(match, "cast r4 fire b1 from steps")),
            "cast r4 firebolt on b1 from steps");
  EXPECT_THAT(meaning("cast r4 ward on r2 with 4 dice"), HasSubstr("3 dice at most"));
  EXPECT_THAT(complaint_about(match, "cast r4 hex on b1"),
              HasSubstr("1 firebolt, 2 scry or 3 ward"));
  EXPECT_THAT(meaning("douse r1a"), HasSubstr("Wall 1 is not on fire"));
  EXPECT_THAT(meaning("douse r1b gate"), HasSubstr("great gate of Wall 2 is not on fire"));

  Console console(Console::Use::kPrintOnly);
  PromptCommands commands(console);
  commands.add({.name = "cast", .usage = "SPELL"});
  EXPECT_EQ(commands.complete("cast r4 fireb", match.view()).line, "cast r4 firebolt ");
}

TEST_F(TypedSiege, TheMapShowsOneWallAndAllThatBefallsIt) {
  play("charge b1 wall 1: 12 by south parapet");
  play("hold 1 at south parapet");
  const View view =
      with({"key: 4 burning { aim { walls: 4 } }", "key: 4 damage { section: 4 points_lost: 1 }",
            "key: 7 damage { section: 7 points_lost: 3 fallen: true }",
            "key: 4 ward { wizard: 4 target { section: 5 } }",
            "key: 3 ward { wizard: 3 target { part: 2000 } }"});
  EXPECT_EQ("\n" + plain(draw_map(view, match.presentation(), {60, 30})), R"(
   ┌┬─────┬──────┬─────┬─────┬─────┬──────┬─────┬─────┬┐
 24├                                                   ┤
   │                                                   │
   │                               Wall                │
 21├          ╔══8═════════7════∩∴∴∴∴6∴∴∴∴══∩          ┤
   │          ║                 ∴∴∴∴∴∴∴∴∴∴  ║          │
   │          ║                             5          │
 18├          ║           ┌#1───┐           ║          ┤
   │          9           │Wall │           ║          │
   │          ║           │ Hut │           ║          │
 15├          ║           └──∩──┘           ║          ┤
   │          ║                             ║          │
   │          ║         ▓▓▓r2↓◊▓▓▓▓   r4×1 4◊          │
   │          ║         ▓▓▓▓▓▓▓▓▓▓▓         ║          │
 12├          ║                             ║          ┤
   │         10                       ‼1    ║          │
   │          ║   r1a⚑r3   r1b×2     r1c×2  ▲          │
  9├          ╚══════1══════2Πr═══▲▲▲▲▲3▲▲▲▲▲          ┤
   │               ▒▒▒▒≡▒▒▒                            │
   │               ▒▒b1⚑b2▒                            │
  6├               ▒▒▒▒▒▒▒▒                            ┤
   │                                      ▒▒▒▒         │
   │                                      ▒b3▒         │
  3├                                                   ┤
   │   b4↑                                             │
   │                                                   │
  0├                                                   ┤
   └0─────3──────6─────9────12────15─────18────21────24┘
═ rampart  ∴ breach  Π gate (r red's, b blue's)  ≡ ladder
▲ on fire  ◊ warded  ⚑ leader with them  ‼ damage  ∩ door
)");
  EXPECT_THAT(
      plain(garrison_table(view, match.presentation(), 200)),
      AllOf(ContainsRegex("#2 Wall 1 +4 +1 ladder"), ContainsRegex("#4 Wall 3 +6 +1 of 3 +on fire"),
            ContainsRegex("#5 Wall 4 +6 +warded"), ContainsRegex("#7 Wall 6 +4 +breached"),
            ContainsRegex("#8–#11 Wall 7–10 +4–6 each +empty")));
  EXPECT_THAT(plain(roster_table(view, match.presentation(), 200)),
              AllOf(ContainsRegex("b1 Climbers .* 2 ladders"), ContainsRegex("b2 Chief .* with b1"),
                    ContainsRegex("r2 Reserve .* warded")));
  EXPECT_THAT(plain(skirmish::draw_ground_plan(view, SectionId{2}, 120)),
              ContainsRegex("≡ o[0-9]+ south parapet .* a ladder, 12 b1 attacking"));
}

TEST_F(TypedSiege, AGateShowsWhoseItIsAndWhetherItStands) {
  const std::uint32_t gate = match.view().layout().section(SectionId{3}).gateway().gate();
  const auto map_with = [&](std::string_view state) {
    return plain(
        draw_map(with({fmt::format("key: {0} barrier {{ opening: {0} {1} }}", gate, state)}),
                 match.presentation(), {120, 30}));
  };
  EXPECT_THAT(map_with("owner: SIDE_BLUE points_lost: 2"),
              AllOf(HasSubstr("═2Πb═"), HasSubstr("great gate (blue's, damage 2 of 5)")));
  EXPECT_THAT(map_with("broken: true"), AllOf(HasSubstr("═2Ø═"), HasSubstr("Ø broken gate")));
}

TEST_F(TypedSiege, TheScenariosTablesGiveARampartOneRowAndNameEveryTrait) {
  const Layout& layout = match.view().layout();
  EXPECT_THAT(plain(section_table(layout, match.presentation(), 200)),
              ContainsRegex("south door\n#2–#11 Wall .* great gate in Wall 2\n$"));
  EXPECT_THAT(
      plain(match.presentation().profile_table(layout, 200)),
      AllOf(HasSubstr("3 ladders"), HasSubstr("leader, joins r1"), HasSubstr("S3 flaming, torches"),
            HasSubstr("casts firebolt, scry or ward"), ContainsRegex("spear +1 more rank"),
            ContainsRegex("scry +needs 7, range 18\"")));
}

}  // namespace
}  // namespace garrison::cli
