#include <gtest/gtest.h>

#include <map>
#include <string>

#include "base/crypto.h"
#include "rules/registry/bots.h"
#include "tests/rules/support/fixture.h"
#include "tests/rules/support/stock.h"

namespace garrison {
namespace {

// A hash of every event of some seeded games shows whether a change has altered play. If that was
// meant, put the new hashes here; if a rule is what changed, raise `kRulesVersion` too.
const std::map<std::string, std::string> kFingerprints{
    {"bypass random", "bc5a98f987711ac6"},      {"bypass smart", "430b91564d45a672"},
    {"crossroads random", "5d4c17b2ff9c7352"},  {"crossroads smart", "7b7c707f05f7091b"},
    {"hamlet random", "08832b3b01058670"},      {"hamlet smart", "3c17ee64192f6311"},
    {"manor-house random", "9e16c4286b6c671c"}, {"manor-house smart", "6fc02f86c8bcd3ab"},
    {"market-town random", "7a5105b3c1942069"}, {"market-town smart", "da6c9c8c92b4f168"},
    {"watchtower random", "2ccf7e3ab344c083"},  {"watchtower smart", "f8d44860d88fb9fd"},
};

std::string fingerprint(const Game& game, std::string_view bot) {
  constexpr std::uint64_t kGames = 3;
  std::string hash;
  for (std::uint64_t seed = 0; seed < kGames; ++seed) {
    SeededDice dice(seed);
    const BySide<std::unique_ptr<Bot>> bots{make_bot(bot, 2 * seed), make_bot(bot, (2 * seed) + 1)};
    for (State state = game.opening(); !state.is_over();) {
      const Side side = state.status().awaited(0);
      const pb::Order order = bots[side]->choose(game, game.view(state, role_of(side)));
      Step step = game.play(state, side, order, dice).value();
      for (const pb::Event& event : step.events) hash = sha256({hash, event.SerializeAsString()});
      state = std::move(step.state);
    }
  }
  return to_hex(hash.substr(0, 8));
}

class SeededGames : public testing::TestWithParam<std::string> {};

TEST_P(SeededGames, GiveTheEventsThatTheyAlwaysHave) {
  for (const char* bot : {"random", "smart"}) {
    const std::string name = GetParam() + " " + bot;
    const auto known = kFingerprints.find(name);
    EXPECT_EQ(fingerprint(*stock_game(GetParam()), bot),
              known != kFingerprints.end() ? known->second : "no row yet")
        << name;
  }
}

INSTANTIATE_TEST_SUITE_P(Stock, SeededGames, every_stock_scenario(), as_test_name);

}  // namespace
}  // namespace garrison
