// The keys of docs/scenarios-battles.md.
#include "tests/rules/scenario/small_files.h"

namespace garrison {
namespace {

using testing::HasSubstr;

TEST(BattleKeys, EachFaultGetsOneComplaintWithItsLineAndCause) {
  struct Fault {
    std::string from;
    std::string to;
    int line;
    std::string words;
  };
  for (const auto& [from, to, line, words] : std::vector<Fault>{
           {"extra_turns = 2", "extra_turns = 11", 5, "from 0 to 10"},
           {"[34, 23], [12, 29]", "[8, 26], [20, 28]", 7, "\"Crest\": T10: its outline crosses"},
           {", [34, 23], [12, 29]", "", 7, "from 3 to"},
           {"[34, 23]", "[340, 23]", 7, "off the table"},
           {"height = 2", "height = 4", 7, "from 1 to 3"},
           {"\"hedge\", path", "\"hedge\", outline", 8, "but not an `outline`"},
           {"[20, 18]", "[20]", 8, "a list of points"},
           {"at = [20, 24]", "at = [47, 24]", 11, "not wholly on the table"},
           {"name = \"Top\"", "name = \"Farm\"", 11, "name"},
           {"\"lancers\"", "\"camels\"", 12, "light-cavalry"},
           {"in = \"Farm\"", "in = \"Barn\"", 17, "Barn"},
           {"in = \"Farm\"", "in = \"Mill\"", 17, "the enemy may start in \"Mill\" too"},
           {"in = \"Farm\"", "in = \"Farm\", arrives = 2", 17, "only one of"},
           {"in = \"Farm\"", "in = \"Farm\", arm = \"lancers\"", 17, "cannot be in a town"},
           {"at = [20, 22]", "at = [20, 6.5]", 18, "from the enemy's zones"},
           {"at = [20, 22]", "at = [36, 17]", 18, "Farm"},
           {"casualties = 1", "casualties = 6", 18, "from 0 to 5"},
           {"arm = \"cossacks\"", "arm = \"kossaks\"", 19, "cossacks"},
           {"arrives = 3, ", "", 19, "needs `arrives`"},
           {"arrives = 3", "arrives = 11", 19, "from 1 to 10"},
           {"\"gifted\"", "\"superb\"", 25, "gifted, average or poor"},
           {"from = [46, 14], to = [48, 24]", "from = [40, 14], to = [42, 24]", 26,
            "touches no edge"},
           {"command = \"Centre\"", "command = \"Center\"", 28, "Centre"}}) {
    const auto scenario = read_scenario(edited(from, to, kRidge));
    ASSERT_FALSE(scenario) << to;
    EXPECT_EQ(scenario.error().size(), 1) << to_text(scenario.error());
    EXPECT_EQ(scenario.error().front().line(), line) << to_text(scenario.error());
    EXPECT_THAT(scenario.error().front().text(), HasSubstr(words));
  }
}

TEST(BattleKeys, TypedInOtherWaysTheyReadTheSame) {
  for (const auto& [from, to] : {std::pair{"[12, 29]]", "[12, 29], [8, 22]]"},
                                 {"[20, 18]", "[20, 18], [20, 18]"},
                                 {"\"lancers\"", "\"Lancers\""},
                                 {"command = \"Flank\"", "command = \"flank\""},
                                 {"arrives = 3", "arrives = \"3\""},
                                 {"\"south\", casualties", "180, casualties"}}) {
    EXPECT_EQ(reading_of(edited(from, to, kRidge)), reading_of(kRidge)) << to;
  }
  EXPECT_EQ(reading_of(edited("name = \"Line\"", "name = \"Line\", arm = \"battery\"")),
            reading_of(edited("name = \"Line\"", "name = \"Line\", battery = true")));
}

TEST(BattleKeys, AnyOfThemAsksForAClientThatKnowsThem) {
  EXPECT_EQ(read_scenario(kVillage)->least_protocol(), 0);
  EXPECT_EQ(read_scenario(kFort)->least_protocol(), 0);
  const auto on_top = [](const std::string& keys) {
    return edited("turns = 6", "turns = 6\n" + keys);
  };
  const auto on_a_unit = [](const std::string& keys) { return edited("class = \"A\"", keys); };
  for (const std::string& file :
       {on_top("extra_turns = 1"),
        on_top("terrain = [{ kind = 'hill', at = [5, 9], size = [2, 2] }]"),
        on_top("terrain = [{ kind = 'road', path = [[0, 9], [9, 9]] }]"),
        on_top("objectives = [{ name = 'Ford', at = [5, 9], size = [2, 2] }]"),
        on_top("house_rules = { formations = 1 }"), on_a_unit("arm = 'lancers'"),
        on_a_unit("arrives = 2"), on_a_unit("in = 'Old Mill'"), on_a_unit("casualties = 1"),
        edited("home = \"south\"", "home = \"south\"\ncommands = [{ name = 'Van' }]")}) {
    EXPECT_THAT(reading_of(file), HasSubstr("least_protocol: 2")) << file;
  }
}

}  // namespace
}  // namespace garrison
