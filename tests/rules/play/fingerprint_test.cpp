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
    {"bypass random", "7af1bc6122931ab4"},      {"bypass smart", "793f9f706b3453d0"},
    {"crossroads random", "460883e1f1d617d6"},  {"crossroads smart", "677cb9636b71d77f"},
    {"hamlet random", "1b203150ddfeb049"},      {"hamlet smart", "66e92cecbdfd30dd"},
    {"manor-house random", "d26e571b23642d0d"}, {"manor-house smart", "6601ea530f50f176"},
    {"market-town random", "3af1b71724ced130"}, {"market-town smart", "aa68d6e2a735f85c"},
    {"watchtower random", "eb508f9ecaeaa41c"},  {"watchtower smart", "a5525588cdf38b6a"},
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
