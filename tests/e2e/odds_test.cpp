#include <google/protobuf/util/field_comparator.h>
#include <google/protobuf/util/message_differencer.h>

#include <iterator>
#include <sstream>

#include "tests/e2e/support/sandbox.h"

namespace garrison::e2e {
namespace {

namespace util = google::protobuf::util;

Arguments odds_with(const std::string& words) {
  std::istringstream stream("odds " + words);
  return {std::istream_iterator<std::string>(stream), {}};
}

// The figures in the file were worked out apart from this program, to nine places.
TEST(Odds, EveryKnownCaseGetsItsAnswer) {
  const auto cases = from_json<google::protobuf::ListValue>(contents_of(EXPECTED_ODDS));
  ASSERT_EQ(cases.values_size(), 19);
  util::DefaultFieldComparator nine_places;
  nine_places.set_float_comparison(util::DefaultFieldComparator::APPROXIMATE);
  nine_places.SetDefaultFractionAndMargin(0, 1e-9);
  util::MessageDifferencer differencer;
  differencer.set_field_comparator(&nine_places);

  Sandbox sandbox;
  for (const google::protobuf::Value& known : cases.values()) {
    const auto& fields = known.struct_value().fields();
    const std::string& words = fields.at("args").string_value();
    const RunResult answer = sandbox.run(odds_with(words + " --json"));
    ASSERT_THAT(answer, Succeeded()) << words;
    EXPECT_TRUE(differencer.Compare(from_json(answer.out), fields.at("answer").struct_value()))
        << words << "\n"
        << answer.out;
  }
}

TEST(Odds, APersonIsShownTheScoresAndPercentages) {
  const RunResult answer = Sandbox().run(
      odds_with("town --garrison class=c,casualties=2,morale=Disordered --attacker class=A"));
  EXPECT_THAT(answer.out, testing::HasSubstr("against garrison -2"));
  EXPECT_THAT(answer.out, testing::ContainsRegex("driven out +72.2%"));
}

TEST(Odds, AQuestionThatMakesNoSenseIsRefusedWithItsCause) {
  Sandbox sandbox;
  for (const auto& [words, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "A command is required"},
           {"town --garrison class=B", "--attacker is required"},
           {"town --garrison class=D --attacker class=B", "class must be A, B or C"},
           {"town --garrison clas=B --attacker class=B", "'clas' is not one of its keys"},
           {"town --garrison class=A,class=B --attacker class=B", "says again"},
           {"town --garrison casualties=-1 --attacker class=B", "casualties must be from 0"},
           {"town --garrison casualties=6 --attacker class=B", "B1"},
           {"town --garrison class=B --attacker morale=shaken", "B7"},
           {"town --garrison class=B --attacker class=A --attacker class=B --attacker class=C",
            "at most 2"},
           {"charge --attacker arm=infantry --defender class=B", "cavalry"},
           {"charge --attacker arm=camels --defender class=B", "lancers"},
           {"charge --attacker arm=lancers --defender arm=lancers,formation=square", "B18"},
           {"shot --bs 11", "--bs"},
           {"shot --strength three", "--strength"},
           {"door --attacker ws=0 --defender man", "ws must be from 1 to 10"},
           {"door --attacker hobgoblin --defender man", "troll"},
           {"batter --structure igloo", "stone-house"},
           {"batter --structure t=7", "both t and points"},
           {"batter --structure hut --damage d20", "--damage"}}) {
    const RunResult answer = sandbox.run(odds_with(words));
    EXPECT_THAT(answer, Failed(2, cause)) << words;
    EXPECT_EQ(answer.out, "") << words;
  }
}

}  // namespace
}  // namespace garrison::e2e
