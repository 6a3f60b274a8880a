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
    {"bypass random", "9da5c2c14fa31dc2"},      {"bypass smart", "3ec315b438b1db79"},
    {"crossroads random", "9ebd553352704cec"},  {"crossroads smart", "f5244359a70a4ee0"},
    {"hamlet random", "34a0a4a10b303f87"},      {"hamlet smart", "feb8185a05d37b1d"},
    {"manor-house random", "dd7b995f470fc24c"}, {"manor-house smart", "93ab46db0d2ba448"},
    {"market-town random", "5bc44c90d899a718"}, {"market-town smart", "627648b582f736d8"},
    {"watchtower random", "d94f07ffddcb7ce2"},  {"watchtower smart", "3cfdb4ac1123a1c4"},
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
