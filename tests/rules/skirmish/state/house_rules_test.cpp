#include "rules/skirmish/state/house_rules.h"

#include <gtest/gtest.h>

namespace garrison::skirmish {
namespace {

// Matches begun under version 1 of the rules lack these. Version 2 has played on in such matches
// with these values, and `verify` runs those orders again.
TEST(SkirmishHouseRules, ThoseThatTheOldestMatchesLackKeepTheValuesThatTheyWerePlayedWith) {
  const auto house = house_rules_of<HouseRules>(pb::Scenario{});
  EXPECT_EQ(house.light_armour_bonus, 1);
  EXPECT_EQ(house.heavy_armour_bonus, 2);
  EXPECT_EQ(house.shield_bonus, 1);
  EXPECT_EQ(house.long_range_percent, 50);
  EXPECT_EQ(house.opening_arc, 180);
  EXPECT_EQ(house.outclassed_multiple, 2);
  EXPECT_EQ(house.least_full_rank, 4);
}

}  // namespace
}  // namespace garrison::skirmish
