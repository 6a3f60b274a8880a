#include "rules/search/look_ahead.h"

#include <gmock/gmock.h>

#include <stdexcept>

#include "rules/registry/rule_sets.h"
#include "tests/rules/support/fixture.h"

namespace garrison {
namespace {

TEST(LookingAhead, GivesUpAGameThatWouldNeverEnd) {
  pb::Scenario scenario = stock_game("hamlet")->layout().scenario();
  scenario.clear_first();
  const std::shared_ptr<const Game> game = load_game(scenario).value();
  LookAhead look_ahead(*game);
  EXPECT_THAT([&] { look_ahead.red_lead(game->opening(), 1); },
              testing::ThrowsMessage<std::logic_error>("a turn has no end"));
}

}  // namespace
}  // namespace garrison
