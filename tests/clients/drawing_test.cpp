#include <gmock/gmock.h>

#include "clients/cli/display/ground_plan.h"
#include "clients/cli/display/labels.h"
#include "clients/cli/display/sheets.h"
#include "clients/cli/seat/menu.h"
#include "tests/clients/local_match.h"

namespace garrison::cli {
namespace {

using testing::HasSubstr;

constexpr std::string_view kTwoHouses = R"(
title = "Two houses"
rules = "brigade"
table = [24, 12]
turns = 2
terrain = [{ kind = "water", from = [22, 0], to = [22, 12], width = 0.25 }]
sections = [
  { name = "Inn", at = [6, 8], size = [4, 4] },
  { name = "Forge", at = [10, 8], size = [4, 4] },
]
red = { name = "A", home = "north", zone = { from = [0, 11], to = [4, 12] }, sections = ["Inn"], units = [{ name = "Foot" }] }
blue = { name = "B", home = "south", zone = { from = [0, 0], to = [20, 3] }, units = [{ name = "Horse" }] }
)";

LocalMatch two_houses_deployed() {
  LocalMatch match(kTwoHouses);
  pb::Order order;
  pb::Placement& placement = *order.mutable_deploy()->add_placements();
  placement.set_unit(1);
  placement.set_section(1);
  match.play(order);
  placement.set_unit(2);
  *placement.mutable_at() = to_message(Point{1500, 200});
  match.play(order);
  return match;
}

TEST(Map, ItIsDrawnToScaleWithNorthAtTheTop) {
  const LocalMatch match = two_houses_deployed();
  EXPECT_EQ("\n" + plain(draw_map(match.view_of(pb::ROLE_UMPIRE), {54, 15})), R"(
   ┌┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬┐
 12├                                            ≈    ┤
   │                                            ≈    │
   │        ┌───────┬───────┐                   ≈    │
  9├        │#1 Inn │  #2   │                   ≈    ┤
   │        │  r1   │ Forge │                   ≈    │
   │        │       │       │                   ≈    │
  6├        └───────┴───────┘                   ≈    ┤
   │                                            ≈    │
   │                                            ≈    │
  3├                                            ≈    ┤
   │                           ▒▒b1↑▒           ≈    │
   │                                            ≈    │
  0├                                            ≈    ┤
   └0─────3─────6─────9────12────15────18────21────24┘
)");
}

TEST(Map, TheEnemySeesOnlyThatASectionIsUnknown) {
  const LocalMatch match = two_houses_deployed();
  EXPECT_THAT(plain(draw_map(match.view_of(pb::ROLE_BLUE), {54, 15})),
              testing::AllOf(HasSubstr("│   ?   │ Forge │"), testing::Not(HasSubstr("r1"))));
}

TEST(Map, ACloseUpStaysOnTheTable) {
  const LocalMatch match(kTwoHouses);
  const Bounds window = window_around(match.view().table(), {100, 1100}, inches(9));
  EXPECT_EQ(window.low, (Point{0, 600}));
  EXPECT_EQ(window.high, (Point{900, 1200}));
}

class Drawing : public testing::TestWithParam<StockScenario> {};

void expect_panel_to_fit(LocalMatch& match, Size screen) {
  const View view = match.view();
  Menu menu(match);
  menu.refresh(view);
  const std::optional<Text> panel = draw_panel(view, menu.picture(view), {"status"}, screen, 0);
  ASSERT_TRUE(panel.has_value());
  EXPECT_LE(width_of(panel.value_or(Text{})), screen.columns);
  EXPECT_LT(std::ssize(panel.value_or(Text{})), screen.rows);
}

void expect_everything_on_a_large_map(const View& view) {
  const std::string map =
      plain(draw_map(view, {130, 60}, {.window = window_around(view.table(), {}, inches(999))}));
  const std::string sheet = plain(garrison_sheet(view, 400));
  for (const pb::Part& part : view.parts()) {
    EXPECT_THAT(part.section() == 0 ? map : sheet, HasSubstr(tag_of(view, part)));
  }
}

TEST_P(Drawing, ThroughoutAMatchThePictureFitsTheScreenAndLeavesNobodyOut) {
  LocalMatch match(GetParam().file);
  for (int orders = 0; !match.is_over(); ++orders) {
    if (orders % 10 == 0) {
      for (const Size screen : {Size{60, 24}, Size{80, 24}, Size{200, 60}})
        expect_panel_to_fit(match, screen);
      expect_everything_on_a_large_map(match.view_of(pb::ROLE_UMPIRE));
    }
    match.play(match.bots_order());
  }
}

INSTANTIATE_TEST_SUITE_P(Stock, Drawing, testing::ValuesIn(stock_scenarios()), name_for_test);

}  // namespace
}  // namespace garrison::cli
