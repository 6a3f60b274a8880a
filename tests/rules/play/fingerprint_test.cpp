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
    {"aspern-essling random", "0d08914b75c749eb"}, {"aspern-essling smart", "9175a0248810764a"},
    {"bypass random", "14a5366025c166f7"},         {"bypass smart", "36e96c08a0b9d625"},
    {"crossroads random", "186fe3e6a0fadc2f"},     {"crossroads smart", "def4b8b41cd668de"},
    {"hamlet random", "9511bce0b27a88db"},         {"hamlet smart", "3de5d8c8dfe68512"},
    {"la-haye-sainte random", "ecca8af07ec5bc8c"}, {"la-haye-sainte smart", "654b6f987028a389"},
    {"manor-house random", "04f0c1b06b76ab89"},    {"manor-house smart", "dd81cd4e9afbc09b"},
    {"market-town random", "b577b643c44de08c"},    {"market-town smart", "7587053f575636cc"},
    {"plancenoit random", "c52c42eccdf9d22a"},     {"plancenoit smart", "2570eef91ed846b0"},
    {"stockade random", "465d5c40fa121424"},       {"stockade smart", "2fce77d3f0eaba16"},
    {"watchtower random", "43752a3442643bc6"},     {"watchtower smart", "23355d825acc7318"},
    {"wizards-tower random", "30c7fad8193a10bc"},  {"wizards-tower smart", "6c0ed9b21e3c5117"},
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
