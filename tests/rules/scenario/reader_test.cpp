#include "rules/scenario/reader.h"

#include <fmt/core.h>

#include "proto/limits.h"
#include "rules/brigade/house_rules/house_rules.h"
#include "rules/scenario/stock.h"
#include "tests/rules/scenario/small_files.h"
#include "tests/rules/support/fixture.h"

namespace garrison {
namespace {

using testing::HasSubstr;

std::string with_house_rules(std::string_view settings) {
  return fmt::format("{}[house_rules]\n{}\n", kVillage, settings);
}

TEST(Reader, ReadsInchesAndNames) {
  const pb::Scenario scenario = read_scenario(kVillage).value();
  EXPECT_EQ(scenario.title(), "Dörfl");
  EXPECT_EQ(from_message(scenario.sections(0).shape()), (Rect{{1800, 1250}, inches(4), inches(3)}));
  EXPECT_THAT(scenario.red().sections(), testing::ElementsAre(1));
  EXPECT_EQ(scenario.units(0).brigade().grade(), pb::BRIGADE_CLASS_A);
  EXPECT_EQ(scenario.units(1).side(), kBlue);
}

TEST(Reader, EveryStockScenarioReadsAndBriefsBothSides) {
  ASSERT_GE(stock_scenarios().size(), 2);
  for (const StockScenario& stock : stock_scenarios()) {
    const auto scenario = read_scenario(stock.file);
    ASSERT_TRUE(scenario) << stock.name << ": " << to_text(scenario.error());
    EXPECT_FALSE(scenario->description().empty() || scenario->red().briefing().empty() ||
                 scenario->blue().briefing().empty());
    EXPECT_THAT(check_scenario_file(stock.file).warnings(), testing::IsEmpty()) << stock.name;
  }
}

TEST(Reader, AFileAsPeopleSaveItReadsAsACleanOne) {
  const std::string latin1 = edited("ö", "\xF6");
  std::string utf16 = "\xFF\xFE";
  for (const char letter : latin1) utf16 += {letter, '\0'};
  for (const std::string& file :
       {"\xEF\xBB\xBF" + std::string(kVillage), edited("\n", "\r\n"), edited("\n", "\r"), latin1,
        utf16, edited(" = ", "\u00A0=\t"), std::string(kVillage.substr(0, kVillage.size() - 1))}) {
    EXPECT_EQ(reading_of(file), reading_of(kVillage));
  }
}

// One text as an editor saves it in each encoding.
struct SavedFile {
  std::string name;
  std::string bytes;
  // The same text as plain UTF-8.
  std::string plain;
};

std::vector<SavedFile> saved_files() {
  const std::string quoted = edited("Dörfl", "“Dörfl’s”");
  // The drum lies outside the basic plane, so it takes two units of UTF-16.
  const std::string with_drum = edited("Dörfl", "“Dörfl’s” \U0001F941");
  const std::string_view rest = kVillage.substr(kVillage.find('\n'));
  const std::u16string units =
      u"\uFEFFtitle = \"“Dörfl’s” \U0001F941\"" + std::u16string(rest.begin(), rest.end());
  std::string little_endian;
  std::string big_endian;
  for (const char16_t unit : units) {
    const auto low = static_cast<char>(unit & 0xFFU);
    const auto high = static_cast<char>(unit >> 8U);
    little_endian += {low, high};
    big_endian += {high, low};
  }
  return {{"Utf8WithAMark", "\xEF\xBB\xBF" + with_drum, with_drum},
          {"Utf16LittleEndian", little_endian, with_drum},
          {"Utf16BigEndian", big_endian, with_drum},
          // \223, \224 and \222 are the curly quotes, which Latin-1 lacks.
          {"Windows1252WithCurlyQuotes", edited("Dörfl", "\223D\366rfl\222s\224"), quoted}};
}

class Encodings : public testing::TestWithParam<SavedFile> {};

TEST_P(Encodings, GiveTheSameScenarioAsPlainUtf8) {
  const auto plain = read_scenario(GetParam().plain);
  ASSERT_TRUE(plain) << to_text(plain.error());
  EXPECT_THAT(plain->title(), testing::StartsWith("“Dörfl’s”"));
  EXPECT_EQ(reading_of(GetParam().bytes), plain->DebugString());
}

INSTANTIATE_TEST_SUITE_P(Reader, Encodings, testing::ValuesIn(saved_files()),
                         [](const auto& file) { return file.param.name; });

TEST(Reader, AFileThatContradictsItsByteOrderMarkIsRefusedWithTheCause) {
  const std::string windows_1252_marked_as_utf8 = "\xEF\xBB\xBF" + edited("ö", "\xF6");
  const std::string utf16_cut_in_a_unit("\xFF\xFE#\0#", 5);
  const std::string utf16_with_half_a_pair("\xFE\xFF\xD8\x3E\0#", 6);
  for (const std::string& file :
       {windows_1252_marked_as_utf8, utf16_cut_in_a_unit, utf16_with_half_a_pair}) {
    EXPECT_EQ(
        reading_of(file),
        "the file is not in the encoding that its byte order mark names; save it again as UTF-8");
  }
}

TEST(Reader, AFileAsPeopleTypeItReadsAsACleanOne) {
  for (const auto& [from, to] : std::vector<std::pair<std::string, std::string>>{
           {"[18, 12.5]", "['18\"', '12.50 in']"},
           {"turns = 6", "Turns = \"6\""},
           {"turns = 6", "turns = 6.0"},
           {"\"north\"", "\" North \""},
           {"[\"Old Mill\"]", "\"old-mill\""},
           {"\"A\"", "\"a\""},
           {"[red]", "[Red]"},
           {"at = [18, 12.5]\nsize = [4, 3]", "from = [20, 11]\nto = [16, 14]"}}) {
    EXPECT_EQ(reading_of(edited(from, to)), reading_of(kVillage)) << to;
  }
}

TEST(Reader, AMistakeIsNamedWithItsLine) {
  struct Mistake {
    std::string from;
    std::string to;
    std::string problem;
  };
  for (const Mistake& mistake : std::vector<Mistake>{
           {"points = 2", "pionts = 2",
            "line 10: section \"Old Mill\": the key \"pionts\" means nothing here; is it "
            "`points`?"},
           {"turns = 6", "turns = 6\nTURNS = 7", "line 5: `turns` is given twice"},
           {"turns = 6", "", "`turns` is missing"},
           {"turns = 6", "turns = 101",
            "line 4: `turns` must be a whole number from 1 to 100, not \"101\""},
           {"turns = 6", "turns = nan", "line 4: `turns` must be a whole number"},
           {"turns = 6", "turns = ", "line 4: this is not TOML"},
           {"\"Dörfl\"", "“Dörfl”", "straight quotes"},
           {"\"Dörfl\"", R"("\u001b[2J")", "line 1: text may not hold control characters"},
           {"\"brigade\"", "\"naval\"", "line 2: `rules` must be brigade"},
           {"[36, 24]\n", "[145, 24]\n",
            "line 3: each side of the table must be from 12\" to 144\""},
           {"12.5", "12.555", "line 8: section \"Old Mill\": `at` must be two lengths"},
           {"12.5", "12,5", "line 8: section \"Old Mill\": `at` must be two lengths"},
           {"12.5", "23", "line 8: section \"Old Mill\": it is not wholly on the table"},
           {"[4, 3]", "[0, 3]", "line 9: section \"Old Mill\": each side must be from"},
           {"[\"Old Mill\"]", "[\"New Mill\"]",
            "line 15: red: no section or building is called \"New Mill\""},
           {"\"Line\"", "\"guard\"",
            "line 21: unit \"guard\": another section or unit has this name"},
           {"\"Line\"", '"' + std::string(61, 'x') + '"', "60 characters at most"},
           {"[36, 4]", "[36, 19.5]", "zones must be 1\" apart"},
           {"[36, 4]", "[2, 2]", "no room to deploy all of Blue"},
           {"home = \"south\"", "home = \"south\"\nsections = \"Old Mill\"",
            "may not be open to both sides"},
           {"[{ name = \"Line\" }]", "[]", "the roster has no units"},
           {"[blue]", "[green]", "there is no [blue] army"},
           {"[red]", "[[sections]]\nname = 'Barn'\nat = [21, 12]\nsize = [3, 3]\n[red]",
            "it overlaps \"Old Mill\""}}) {
    EXPECT_THAT(reading_of(edited(mistake.from, mistake.to)), HasSubstr(mistake.problem));
  }
}

TEST(Reader, FindsEveryMistakeInOnePass) {
  EXPECT_EQ(
      read_scenario(edited("\"A\"", "\"D\"", edited("turns = 6", "turns = 0"))).error().size(), 2);
}

TEST(Reader, RefusesWhatIsPastALimit) {
  std::string padded(kVillage);
  padded.resize(limits::kScenarioBytes, '\n');
  EXPECT_TRUE(read_scenario(padded));
  EXPECT_THAT(reading_of(padded + '\n'), HasSubstr("256 KiB"));

  std::string deep = "a";
  for (int level = 0; level < 100'000; ++level) deep += ".a";
  EXPECT_THAT(reading_of(deep + " = 1"), HasSubstr("full stops"));
  EXPECT_THAT(reading_of("a = " + std::string(100'000, '[')), HasSubstr("not TOML"));
}

TEST(Reader, TakesAsManyOfEachThingAsTheLimitAndNoMore) {
  const auto crowded = [](int sections, int terrain, int units) {
    Scene scene = Scene().blue("Enemy", At{});
    for (int n = 0; n < sections; ++n)
      scene.section(fmt::format("S{}", n), {1.0 + 2 * (n % 20), 10.0 + 2 * std::floor(n / 20.0)},
                    "size = [1, 1]");
    for (int n = 0; n < terrain; ++n) scene.terrain("rough", "at = [9, 9], size = [1, 1]");
    for (int n = 0; n < units; ++n) scene.red(fmt::format("U{}", n), At{}, "battery = true");
    return scene.file();
  };
  EXPECT_TRUE(read_scenario(crowded(200, 200, 100)));
  EXPECT_THAT(reading_of(crowded(201, 1, 1)), HasSubstr("`sections` may have 200"));
  EXPECT_THAT(reading_of(crowded(1, 201, 1)), HasSubstr("`terrain` may have 200"));
  EXPECT_THAT(reading_of(crowded(1, 1, 101)), HasSubstr("`units` may have 100"));
}

TEST(HouseRules, TheFileOverridesAPresetAndTheCallerTheFile) {
  const std::string file = with_house_rules(
      "other_retires_from = 7\npreset = 'decisive'\ngarrison-bonus = 3\ninfantry_move = 7.5");
  const std::array overrides{HouseRuleOverride{"garrison_bonus", "1"}};
  const auto house = house_rules_of<brigade::HouseRules>(read_scenario(file, overrides).value());
  EXPECT_EQ(house.test_casualties_per_penalty, 1);
  EXPECT_EQ(house.other_retires_from, 7);
  EXPECT_EQ(house.infantry_move, Length{750});
  EXPECT_EQ(house.garrison_bonus, 1);
  EXPECT_EQ(house.moves_to_occupy, 3);
}

TEST(HouseRules, MustBeKnownInRangeAndConsistent) {
  EXPECT_THAT(reading_of(with_house_rules("garrison_bonus = 7")), HasSubstr("from 0 to 6"));
  EXPECT_THAT(reading_of(with_house_rules("garison_bonus = 1")),
              HasSubstr("is it `garrison_bonus`?"));
  EXPECT_THAT(reading_of(with_house_rules("other_retires_from = 5")), HasSubstr("B10"));
  const std::array overrides{HouseRuleOverride{"luck", "1"}};
  EXPECT_THAT(to_text(read_scenario(kVillage, overrides).error()),
              HasSubstr("\"luck\" means nothing"));
}

}  // namespace
}  // namespace garrison
