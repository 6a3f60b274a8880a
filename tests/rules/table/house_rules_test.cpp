#include "rules/table/house_rules.h"

#include <array>

#include "rules/registry/rule_sets.h"
#include "tests/rules/support/fixture.h"
#include "tests/rules/table/released_house_rules.h"

namespace garrison {
namespace {

using testing::ElementsAre;

// A rule set that began with `morale_bonus`, and has since gained two house rules.
struct GrownRules {
  int morale_bonus = 0;
  int uphill_bonus = 0;
  Length pursuit;

  static std::span<const HouseRuleField<GrownRules>> fields() {
    using R = GrownRules;
    static constexpr auto kFields = std::to_array<HouseRuleField<R>>({
        {"X1", "morale_bonus", &R::morale_bonus, 2, 0, 6},
        {"X2", "uphill_bonus", &R::uphill_bonus, 1, 0, 6, in_older_matches(0)},
        {"X3", "pursuit", &R::pursuit, inches(6), {}, inches(12), in_older_matches(inches(2))},
    });
    return kFields;
  }
};

pb::Scenario scenario_that_stored(const std::map<std::string, int>& values) {
  pb::Scenario scenario;
  for (const auto& [name, value] : values) {
    pb::HouseRule& rule = *scenario.add_house_rules();
    rule.set_name(name);
    rule.set_value(value);
  }
  return scenario;
}

// The house rules that some stored match may lack, but that state no value for such a match.
std::vector<std::string_view> without_a_value_for_older_matches(
    const std::vector<HouseRuleSpec>& specs, const std::set<std::string_view>& released) {
  std::vector<std::string_view> names;
  for (const HouseRuleSpec& spec : specs) {
    if (!released.contains(spec.name) && !spec.in_older_matches) names.push_back(spec.name);
  }
  return names;
}

TEST(HouseRules, OneThatAStoredMatchLacksTakesTheValueThatPlaysAsBefore) {
  const auto house = house_rules_of<GrownRules>(scenario_that_stored({{"morale_bonus", 3}}));
  EXPECT_EQ(house.morale_bonus, 3);
  EXPECT_EQ(house.uphill_bonus, 0);
  EXPECT_EQ(house.pursuit, inches(2));
}

TEST(HouseRules, OneThatAMatchHasStoredKeepsTheStoredValue) {
  const auto house =
      house_rules_of<GrownRules>(scenario_that_stored({{"uphill_bonus", 1}, {"pursuit", 0}}));
  EXPECT_EQ(house.uphill_bonus, 1);
  EXPECT_EQ(house.pursuit, Length{});
}

TEST(HouseRules, TheStandardValuesAreNotThoseOfOlderMatches) {
  const auto house = standard_house_rules<GrownRules>();
  EXPECT_EQ(house.uphill_bonus, 1);
  EXPECT_EQ(house.pursuit, inches(6));
}

TEST(HouseRules, ANewOneWithoutAValueForOlderMatchesIsCaught) {
  EXPECT_THAT(without_a_value_for_older_matches(house_rule_specs<GrownRules>(), {}),
              ElementsAre("morale_bonus"));
}

TEST(HouseRules, EveryOneAddedSinceTheReleaseStatesItsValueForOlderMatches) {
  constexpr std::string_view kAdvice =
      "end each one's row with in_older_matches(the value that plays as before)";
  EXPECT_THAT(
      without_a_value_for_older_matches(house_rule_specs<TableRules>(), kReleasedTableHouseRules),
      testing::IsEmpty())
      << kAdvice;
  for (const RuleSetEntry& rules : rule_sets()) {
    ASSERT_TRUE(kReleasedHouseRules.contains(rules.name))
        << "list the house rules that " << rules.name << " is released with";
    EXPECT_THAT(
        without_a_value_for_older_matches(rules.house_rules(), kReleasedHouseRules.at(rules.name)),
        testing::IsEmpty())
        << kAdvice;
  }
}

// A renamed house rule would lose the value that stored matches hold under its old name.
TEST(HouseRules, EveryOneThatTheReleaseStoredKeepsItsName) {
  for (const auto& [name, released] : kReleasedHouseRules) {
    const RuleSetEntry* rules = rule_set_named(name);
    ASSERT_NE(rules, nullptr) << name;
    std::set<std::string_view> missing = released;
    missing.insert(kReleasedTableHouseRules.begin(), kReleasedTableHouseRules.end());
    for (const HouseRuleSpec& spec : all_house_rules(*rules)) missing.erase(spec.name);
    EXPECT_THAT(missing, testing::IsEmpty()) << name;
  }
}

// The audit of a match file refuses a house rule that is out of its range.
TEST(HouseRules, TheValueThatAMatchFallsBackOnIsInRange) {
  for (const RuleSetEntry& rules : rule_sets()) {
    for (const HouseRuleSpec& spec : all_house_rules(rules)) {
      EXPECT_THAT(house_rule_value(pb::Scenario(), spec),
                  testing::AllOf(testing::Ge(spec.least), testing::Le(spec.most)))
          << spec.name;
    }
  }
}

}  // namespace
}  // namespace garrison
