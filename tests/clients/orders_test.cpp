#include <gmock/gmock.h>

#include "clients/cli/seat/menu.h"
#include "clients/cli/seat/verbs.h"
#include "tests/clients/typing.h"

namespace garrison::cli {
namespace {

using testing::HasSubstr;

// Its names are chosen to be easily confused, with each other and with the words of an order.
constexpr std::string_view kConfusing = R"(
title = "Confusing"
rules = "brigade"
table = [48, 36]
turns = 2
first = "red"
terrain = [{ kind = "rough", at = [40, 12], size = [8, 10] }]
sections = [
  { name = "Inn", at = [6, 12], size = [4, 4] },
  { name = "Inn on the Hill", at = [14, 12], size = [4, 4] },
  { name = "Guardhouse", at = [22, 12], size = [4, 4], angle = 90 },
  { name = "St. Anne's, Château-Neuf", at = [30, 12], size = [4, 4] },
]
[red]
name = "A"
home = "south"
zone = { from = [0, 0], to = [48, 8] }
sections = ["Inn"]
units = [{ name = "Guards" }, { name = "1st Foot" }, { name = "10th Foot" }, { name = "Northmen" }]
[blue]
name = "B"
home = "north"
zone = { from = [0, 30], to = [48, 36] }
units = [{ name = "Tower Horse" }]
)";

class Typing : public testing::Test {
 protected:
  Typing() {
    match.play(order_typed(
        match, "deploy gua at 22,6, 1 at 12,6; 10th at (40, 6.5) facing NE and r4 in inn"));
    match.play(order_typed(match, "deploy tower at 24,32"));
  }

  // In the one form that the menu would show.
  std::string meaning(const std::string& line, const std::string& chosen = "") {
    const PartId part{
        chosen.empty() ? 0 : order_typed(match, "move " + chosen + " to 1,1").move().part()};
    return typed_form(order_typed(match, line, part), match.view());
  }

  LocalMatch match{kConfusing};
};

TEST_F(Typing, NamesMayBeCutShortInAnyCaseAndOrder) {
  EXPECT_EQ(meaning("ENTER foot 1 GUARDH"), "enter r2 Guardhouse");
  EXPECT_EQ(meaning("enter 10 the hill"), "enter r3 Inn on the Hill");
  EXPECT_EQ(meaning("enter r1 st annes"), "enter r1 #4");
  EXPECT_EQ(meaning("enter r1 château-neuf"), "enter r1 #4");
  EXPECT_EQ(meaning("fire guards at horse"), "fire r1 at b1");
}

TEST_F(Typing, AWholeNameBeatsALongerOneThatBeginsWithIt) {
  EXPECT_EQ(meaning("enter r2 inn"), "enter r2 Inn");
  EXPECT_EQ(meaning("attack r2 inn on south"), "attack r2 Inn on south");
}

TEST_F(Typing, TheChosenTroopsNeedNotBeNamed) {
  EXPECT_EQ(meaning("move north 2", "r2"), "move r2 to 12,8");
  EXPECT_EQ(meaning("move 2 n", "r2"), "move r2 to 12,8");
  EXPECT_EQ(meaning("attack guard", "r2"), "attack r2 Guardhouse");
  EXPECT_EQ(meaning("move guard east 1", "r2"), "move r1 to 23,6");
}

TEST_F(Typing, LengthsAndDirectionsMayBeWrittenAsPeopleDo) {
  EXPECT_EQ(meaning("move r1 to 20 5.25 via 21,5, 20,5 facing south west"),
            "move r1 to 20,5.25 via 21,5 20,5 facing south-west");
  EXPECT_EQ(meaning("move r1 west 1.5\" face 100"), "move r1 to 20.5,6 facing 100");
  EXPECT_EQ(meaning("move r1 toward guardhouse 2 inches"), "move r1 to 22,8");
  EXPECT_EQ(meaning("move r1 facing e"), "move r1 to 22,6 facing east");
}

TEST_F(Typing, AFaceIsNamedByTheCompassHoweverTheSectionIsTurned) {
  EXPECT_EQ(order_typed(match, "attack r1 guardhouse on south").attack().face(), pb::FACE_RIGHT);
  EXPECT_EQ(meaning("attack r1 guardhouse on its front face"), "attack r1 Guardhouse on east");
}

TEST_F(Typing, WithNoDistanceTroopsGoAsFarAsTheRulesAllow) {
  EXPECT_EQ(meaning("move r2 west"), "move r2 to 6,6");
  // Half an inch in the open, and then rough ground at double cost.
  EXPECT_EQ(meaning("move r3 north"), "move r3 to 40,9.75");
}

TEST_F(Typing, WhatIsUnclearIsNamed) {
  EXPECT_EQ(complaint_about(match, "move foot north"),
            "That could be r2 1st Foot or r3 10th Foot.");
  EXPECT_THAT(complaint_about(match, "move horse north"),
              HasSubstr("Expected your troops (r1 Guards, "));
  EXPECT_THAT(complaint_about(match, "enter r1 palace"), HasSubstr("not 'palace'"));
  EXPECT_THAT(complaint_about(match, "move r1 to 3,4 quickly"),
              HasSubstr("nothing more, not 'quickly'"));
  EXPECT_THAT(complaint_about(match, "move r1 3 4"), HasSubstr("`to` before a position"));
  EXPECT_THAT(complaint_about(match, "move r1 to 1e9,99999999999"), HasSubstr("Expected"));
}

TEST_F(Typing, TabCompletesVerbsAndNamesOfSeveralWords) {
  Console console(Console::Use::kPrintOnly);
  Verbs verbs(console);
  verbs.add({.name = "enter", .usage = "SECTION [by FACE]"});
  verbs.add({.name = "end"});
  const auto completed = [&](const std::string& line) {
    return verbs.complete(line, match.view());
  };
  EXPECT_EQ(completed("ent").line, "enter ");
  EXPECT_THAT(completed("en").choices, testing::ElementsAre("end", "enter"));
  EXPECT_EQ(completed("enter r1 inn on t").line, "enter r1 Inn on the Hill ");
  EXPECT_EQ(completed("enter gu").line, "enter Guard");
  EXPECT_EQ(completed("enter r1 Inn b").line, "enter r1 Inn by ");
}

TEST_F(Typing, EnterNeitherEndsThePhaseEarlyNorTurnsOutAGarrison) {
  const View view = match.view();
  Menu menu(match);
  menu.refresh(view);
  int considered = 0;
  for (; menu.chosen() != PartId::kNone; menu.pass_over(view), ++considered) {
    for (const pb::Option& option : menu.options()) EXPECT_FALSE(option.order().has_end_phase());
    EXPECT_FALSE(view.part(menu.chosen()).section() != 0 && menu.suggests_first(view));
  }
  EXPECT_EQ(considered, 4);
  EXPECT_TRUE(menu.numbered(1).order().has_end_phase());
}

class TypedForm : public testing::TestWithParam<StockScenario> {};

std::vector<pb::Order> everything_on_offer(LocalMatch& match) {
  pb::Options all = match.options(PartId::kNone, 0);
  const auto ready = all.ready_parts();
  for (const std::uint32_t part : ready)
    all.mutable_options()->MergeFrom(match.options(PartId{part}, 0).options());
  std::vector<pb::Order> orders;
  for (const pb::Option& option : all.options()) orders.push_back(option.order());
  return orders;
}

TEST_P(TypedForm, EveryOptionAndEveryOrderOfABotReadsBackAsItself) {
  LocalMatch match(GetParam().file);
  int compared = 0;
  for (int played = 0; !match.is_over(); ++played) {
    std::vector<pb::Order> orders =
        played % 3 == 0 ? everything_on_offer(match) : std::vector<pb::Order>{};
    orders.push_back(match.bots_order());
    for (const pb::Order& order : orders) {
      const std::string line = typed_form(order, match.view());
      ASSERT_EQ(complaint_about(match, line), "understood as " + order.ShortDebugString()) << line;
      ++compared;
    }
    match.play(orders.back());
  }
  EXPECT_GT(compared, 50);
}

INSTANTIATE_TEST_SUITE_P(Stock, TypedForm, testing::ValuesIn(stock_scenarios()), name_for_test);

}  // namespace
}  // namespace garrison::cli
