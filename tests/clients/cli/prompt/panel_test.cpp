#include "clients/cli/prompt/panel.h"

#include <gmock/gmock.h>

#include "clients/cli/display/labels.h"
#include "clients/cli/display/section_tables.h"
#include "clients/cli/seat/menu.h"
#include "tests/clients/cli/support/local_match.h"

namespace garrison::cli {
namespace {

using testing::HasSubstr;

class Drawing : public testing::TestWithParam<StockScenario> {};

void expect_panel_to_fit(LocalMatch& match, Size screen) {
  const View view = match.view();
  Menu menu(match.rule_set(), match);
  menu.refresh(view);
  const std::optional<Text> panel = draw_panel(view, menu.picture(view), {"status"}, screen, 0);
  ASSERT_TRUE(panel.has_value());
  EXPECT_LE(width_of(panel.value_or(Text{})), screen.columns);
  EXPECT_LT(std::ssize(panel.value_or(Text{})), screen.rows);
}

void expect_everything_on_a_large_map(const View& view) {
  const std::string map =
      plain(draw_map(view, presentation_of(view), {130, 60},
                     {.window = window_around(view.layout(), {}, inches(999))}));
  const std::string table = plain(garrison_table(view, presentation_of(view), 400));
  for (const pb::Part& part : view.parts()) {
    EXPECT_THAT(part.section() == 0 ? map : table, HasSubstr(tag_of(view, part)));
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
