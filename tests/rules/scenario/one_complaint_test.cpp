// One fault gets one complaint, and two get two.
#include <fmt/core.h>

#include <regex>

#include "tests/rules/scenario/small_files.h"

namespace garrison {
namespace {

void expect_one_complaint(const std::string& file, const std::string& fault,
                          const std::string& words = "") {
  const auto scenario = read_scenario(file);
  ASSERT_FALSE(scenario) << fault;
  EXPECT_EQ(scenario.error().size(), 1) << fault << "\n" << to_text(scenario.error());
  EXPECT_THAT(to_text(scenario.error()), testing::HasSubstr(words)) << fault;
}

// Spoils, one at a time, each stretch of each file that the pattern's first group matches.
template <typename Spoil>
void expect_one_complaint_for_each(const std::string& pattern, const Spoil& spoil) {
  const std::regex expression(pattern);
  int faults = 0;
  for (const std::string& file : {std::string(kVillage), std::string(kFort), std::string(kRidge)}) {
    for (std::sregex_iterator at(file.begin(), file.end(), expression), end; at != end; ++at) {
      const std::string fault = spoil(at->str(1));
      expect_one_complaint(std::string(file).replace(at->position(1), at->length(1), fault),
                           fault + " for " + at->str());
      ++faults;
    }
  }
  EXPECT_GT(faults, 60);
}

TEST(OneComplaint, ForAnyValueOfTheWrongKind) {
  expect_one_complaint_for_each(R"(\w+ = ("[^"]*"|\[[^\]{\n]*\]|\w+))",
                                [](const std::string& /*value*/) { return "1979-05-27"; });
}

TEST(OneComplaint, ForAnyMisspeltKey) {
  expect_one_complaint_for_each(R"((\w+)(?: = |\]\n(?=home|longest)))",
                                [](const std::string& key) { return key + "x"; });
}

std::string list_of(int count, std::string_view entry) {
  std::string list;
  for (int number = 0; number < count; ++number) list += fmt::format(fmt::runtime(entry), number);
  return list;
}

TEST(OneComplaint, ForAFaultThatOtherThingsRestOn) {
  struct Fault {
    std::string from;
    std::string to;
    std::string words;
  };
  for (const auto& [from, to, words] : std::vector<Fault>{
           {"{ name = \"Raiders\"", list_of(100, "{{ name = 'U{}' }},") + "{ name = 'R'",
            "not 101"},
           {"profiles = [", "profiles = [" + list_of(100, "{{ name = 'P{}' }},"), "not 101"},
           {"[{ kind = \"doorway\"", "[" + list_of(24, "{{}},") + "{ kind = 'doorway'", "not 25"},
           {"[{ name = \"Raiders\", models = 5, ram = true }]", "['Raiders', 'Riders']", "a table"},
           {"{ from = [0, 0], to = [36, 8] }", "[0, 0, 36, 8]", "a table"},
           {"name = \"Hall\"", "name = '" + std::string(61, 'h') + "'", "60 characters"},
           {"name = \"Hall\"", "label = 'Hall'", "`name` is missing, and the key \"label\""},
           {"[blue]", "[french]", "there is no [blue] army, and the key \"french\""},
           {"at = [18, 18]\nsize = [7, 4]\n", "", "its place is missing"},
           {"at = [18, 18]", "at = [18, 18]\nto = [1, 1]", "but not both"},
           {"size = [7, 4]", "size = [70, 40]", "not wholly on the table"},
           {"at = [18, 18]", "at = [18, 19]", "overlaps"},
           {"to = \"Hall\"", "to = 'Hell'", "no section is called \"Hell\""},
           {"[\"Fort\"]", "['Ford']", "no section or building is called \"Ford\""},
           {"home = \"south\"", "home = 'south'\nsections = 'Fort'", "both sides"},
           {"to = [36, 8]", "to = [36, 80]", "not wholly on the table"},
           {"\"cannon\"", "'canon'", "`like` must be"},
           {"models = 5, ram = true", "weapon = 'cannon', ram = true", "S23"}}) {
    expect_one_complaint(edited(from, to, kFort), to, words);
  }
  expect_one_complaint(edited("[red]", list_of(200, "[[sections]]\nname = 'S{}'\n") + "[red]"),
                       "201 sections", "not 201");
  expect_one_complaint(
      fmt::format("{}[house_rules]\ntest_routs_up_to = 4\ntest_passes_from = 'x'", kVillage),
      "a house rule", "a whole number");
}

TEST(OneComplaint, ForAShapeThatIsTooLargeHoweverManyItCovers) {
  const std::string huts =
      list_of(3, "[[sections]]\nname = 'Hut {0}'\nat = [1{0}, 9]\nsize = [1, 1]\n");
  const std::string file = edited("[red]", huts + "[red]");
  ASSERT_TRUE(read_scenario(file));
  expect_one_complaint(edited("size = [4, 3]", "size = [16, 12]", file), "a section", "overlaps");
  expect_one_complaint(edited("[0, 20]", "[0, -2]"), "a zone", "not wholly on the table");
}

TEST(OneComplaint, LeavesFaultsThatAreApartTheirOwn) {
  std::string file = edited("turns = 6", "turns = 0");
  file = edited("points = 2", "pionts = 2\nstoreys = 0", file);
  file = edited("12.5", "23", file);
  file = edited("[\"Old Mill\"]", "'New Mill'", file);
  file = edited("[{ name = \"Line\" }]", "[]", file);
  EXPECT_EQ(read_scenario(file).error().size(), 6) << reading_of(file);

  file = edited("toughness = 9", "toughness = 99", kFort);
  file = edited("blue = 1", "blue = -1", file);
  file = edited("to = \"Hall\"", "to = 'Hell'", file);
  file = edited("weapon = \"Sling\"", "weapon = 'Slung'", file);
  EXPECT_EQ(read_scenario(file).error().size(), 4) << reading_of(file);
}

}  // namespace
}  // namespace garrison
