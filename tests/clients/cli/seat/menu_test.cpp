#include "clients/cli/seat/menu.h"

#include <gmock/gmock.h>

#include "tests/clients/cli/support/confusing_names.h"

namespace garrison::cli {
namespace {

TEST_F(Typing, EnterNeitherEndsThePhaseEarlyNorTurnsOutAGarrison) {
  const View view = match.view();
  Menu menu(match.rule_set(), match);
  menu.refresh(view);
  int considered = 0;
  for (; menu.chosen() != PartId::kNone; menu.pass_over(view), ++considered) {
    for (const pb::Option& option : menu.options()) EXPECT_FALSE(option.order().has_end_phase());
    EXPECT_FALSE(view.part(menu.chosen()).section() != 0 && menu.suggests_first(view));
  }
  EXPECT_EQ(considered, 4);
  EXPECT_TRUE(menu.numbered(1).order().has_end_phase());
}

}  // namespace
}  // namespace garrison::cli
