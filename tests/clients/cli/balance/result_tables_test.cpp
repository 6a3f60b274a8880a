#include "clients/cli/balance/result_tables.h"

#include <gmock/gmock.h>

#include "tests/clients/cli/support/local_match.h"

namespace garrison::cli {
namespace {

std::vector<std::string> wins_shown(std::uint32_t red, std::uint32_t blue) {
  Run run{.game = load_game(read_scenario(stock_scenario("crossroads")->file).value()).value()};
  run.balance.set_games(red + blue);
  run.balance.set_red(red);
  run.balance.set_blue(blue);
  return wins_of({run}).rows.at(0);
}

TEST(ResultTables, AShareIsRoundedToAllOrNoneOnlyIfItIs) {
  EXPECT_THAT(wins_shown(199, 1),
              testing::ElementsAre("99.5% (97–99.9)", "0% (0–2)", "0.5% (0.1–3)"));
  EXPECT_THAT(wins_shown(2000, 0),
              testing::ElementsAre("100% (99.8–100)", "0% (0–0.2)", "0% (0–0.2)"));
}

}  // namespace
}  // namespace garrison::cli
