// Names, lengths and TOML as people type them.
#include <fmt/core.h>

#include <array>

#include "tests/rules/scenario/small_files.h"

namespace garrison {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using TextPairs = std::vector<std::pair<std::string, std::string>>;

// A name as it is given, and as it is typed elsewhere.
TextPairs spellings() {
  return {{"Église", "église"},
          {"Église", "E\u0301GLISE"},
          {"E\u0301glise", "Église"},
          {"Église", "EGLISE"},
          {"Мельница", "мЕЛЬНИЦА"},
          {"Straße", "STRASSE"},
          {"Μύλος", "ΜΥΛΟΣ"},
          {"İzmir Kapısı", "izmir KAPISI"},
          {"Ｍｉｌｌ　１", "mill 1"},
          {"ガ城", "ｶﾞ城"},
          {"Old Barn", "old\\u00a0barn"},
          {"Queen’s Head", "Queen's Head"},
          {"Saint-Jean", "Saint–Jean"},
          {"Barn", "Ba\u00ADrn\u200B"}};
}

TEST(TypedNames, EveryKindOfReferenceMatchesInAnyCaseAndForm) {
  // Where a name is given, where it is referred to, and the name.
  const std::vector<std::array<std::string, 3>> references{{"building = ", "sections = [", "Fort"},
                                                           {"name = ", "to = ", "Hall"},
                                                           {"name = ", "profile = ", "Veteran"},
                                                           {"name = ", "weapon = ", "Sling"},
                                                           {"name = ", "structure = ", "Keep"}};
  const auto renamed = [](const std::string& key, const std::string& old, const std::string& name,
                          std::string_view file) {
    return edited(key + '"' + old + '"', key + '"' + name + '"', file);
  };
  for (const auto& [given, typed] : spellings()) {
    for (const auto& [giving, referring, old] : references) {
      const std::string file = renamed(giving, old, given, kFort);
      const std::string exact = reading_of(renamed(referring, old, given, file));
      ASSERT_THAT(exact, HasSubstr("title: "));
      EXPECT_EQ(reading_of(renamed(referring, old, typed, file)), exact) << typed;
    }
    const std::string village = renamed("name = ", "Old Mill", given, kVillage);
    EXPECT_EQ(reading_of(edited("Old Mill", typed, village)),
              reading_of(edited("Old Mill", given, village)));
  }
}

TEST(TypedNames, KeysAndFixedWordsMatchInAnyForm) {
  EXPECT_EQ(
      reading_of(edited("kind = \"upper window\"", "\"KİND\" = \"Ｕｐｐｅｒ–window\"", kFort)),
      reading_of(kFort));
}

std::string with_two_churches(const std::string& reference) {
  return edited(
      "[\"Old Mill\"]", "'" + reference + "'",
      edited("name = \"Old Mill\"",
             "name = 'Église'\nat = [5, 12]\nsize = [4, 3]\n[[sections]]\nname = 'église'"));
}

TEST(TypedNames, NamesThatMatchAlikeStayApartAndTheExactOneWins) {
  EXPECT_THAT(read_scenario(with_two_churches("ÉGLISE")).value().red().sections(), ElementsAre(1));
  EXPECT_THAT(read_scenario(with_two_churches("église")).value().red().sections(), ElementsAre(2));

  const std::string two_profiles = edited("ws = 4 }", "ws = 4 }, { name = 'élite' }", kFort);
  const std::string file = edited("Veteran", "Élite", two_profiles);
  EXPECT_EQ(read_scenario(file).value().units(0).skirmish().weapon_skill(), 4);
  const std::string other = edited("profile = \"Élite\"", "profile = 'élite'", file);
  EXPECT_EQ(read_scenario(other).value().units(0).skirmish().weapon_skill(), 3);
}

TEST(TypedNames, AReferenceThatFitsTwoAlikeIsNotGuessedAt) {
  EXPECT_THAT(reading_of(with_two_churches("eglise")),
              HasSubstr(R"("eglise" could be "Église" or "église"; spell it exactly)"));
}

TEST(TypedLengths, AnyUnitReadsWhereverALengthGoes) {
  for (const auto& [inches, other] :
       TextPairs{{"table = [36, 36]", "table = ['3 ft', \"3'\"]"},
                 {"at = [18, 18]", "at = ['45.72 cm', '457.2mm']"},
                 {"size = [7, 4]", "size = ['7 in', '10.16 CM']"},
                 {"from = [17, 20]", "from = ['17\"', '５０.８ ｃｍ']"},
                 {"to = [19, 22]", R"(to = ["48.26\u202fcm", '558.8 millimetres'])"},
                 {"width = 2", "width = '5.08cm'"},
                 {"offset = 2", "offset = '50.8 mm'"},
                 {"range = 12", "range = '1 foot'"},
                 {"least_range = 2", "least_range = '5.08 cm'"},
                 {"longest_section = 8", "longest_section = '20.32 cm'"}}) {
    EXPECT_EQ(reading_of(edited(inches, other, kFort)), reading_of(kFort)) << other;
  }
}

TEST(TypedLengths, AMetricLengthIsRoundedToTheNearestHundredthOfAnInch) {
  EXPECT_EQ(reading_of(edited("[4, 3]", "['15 cm', '0.1 m']")),
            reading_of(edited("[4, 3]", "[5.91, 3.94]")));
  EXPECT_EQ(reading_of(edited("offset = 2", "offset = '−2 cm'", kFort)),
            reading_of(edited("offset = 2", "offset = -0.79", kFort)));
}

TEST(TypedLengths, ACountTakesNoMetricUnitAndALengthNoUnknownOne) {
  EXPECT_THAT(reading_of(edited("turns = 6", "turns = '2.54 cm'")), HasSubstr("a whole number"));
  EXPECT_THAT(reading_of(edited("[4, 3]", "['4 yards', 3]")), HasSubstr("must be two lengths"));
}

TEST(TypedToml, Version11Reads) {
  EXPECT_EQ(
      reading_of(edited("{ name = \"Line\" }", "{\n  # A comment\n  name = \"L\\x69ne\",\n}")),
      reading_of(kVillage));
}

TEST(TypedToml, WhatVersion11LeftOutDoesNotRead) {
  for (const auto& [from, to] :
       TextPairs{{"turns = 6", "turns = 0x1.8p2"}, {"turns", "türns"}, {"turns", "turns+"}}) {
    EXPECT_THAT(reading_of(edited(from, to)), HasSubstr("line 4: this is not TOML")) << to;
  }
}

TEST(TypedToml, FullStopsOutsideKeysAreNotCounted) {
  const std::string dots(300, '.');
  std::string ground;
  for (int piece = 0; piece < 100; ++piece) ground += "{kind='rough',at=[1.5,9.5],size=[0.5,0.5]},";
  for (const std::string& line :
       {"terrain = [" + ground + "]", "# " + dots, R"(description = "\")" + dots + '"',
        "description = '" + dots + "\\'", "description = \"\"\"\n\"" + dots + R"(""""")",
        "description = '''it's\n" + dots + "'''"}) {
    EXPECT_THAT(reading_of(line + "\n" + std::string(kVillage)), HasSubstr("title: ")) << line;
  }
}

TEST(TypedToml, ADeepKeyIsRefusedHoweverItIsHidden) {
  std::string deep = "a";
  for (int level = 0; level < 20'000; ++level) deep += R"( . "=,#".'"')";
  for (const std::string& file :
       {"\n[" + deep + "]", "b = '\\'\n" + deep + " = 1", "# \"\"\"\n" + deep + " = 1",
        "b = { c = \"\"\"\n\"\"\"\", " + deep + " = 1 }"}) {
    EXPECT_EQ(reading_of(file), "line 2: a key may hold 32 full stops at most");
  }
}

}  // namespace
}  // namespace garrison
