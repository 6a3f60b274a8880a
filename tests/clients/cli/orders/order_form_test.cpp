#include "clients/cli/orders/order_form.h"

#include <gmock/gmock.h>

#include "tests/clients/cli/support/confusing_names.h"

namespace garrison::cli {
namespace {

using testing::HasSubstr;

TEST_F(Typing, TheChosenTroopsNeedNotBeNamed) {
  EXPECT_EQ(meaning("move north 2", "r2"), "move r2 to 12,8");
  EXPECT_EQ(meaning("move 2 n", "r2"), "move r2 to 12,8");
  EXPECT_EQ(meaning("attack guard", "r2"), "attack r2 Guardhouse");
  EXPECT_EQ(meaning("move guard east 1", "r2"), "move r1 to 23,6");
}

TEST_F(Typing, LengthsAndDirectionsMayBeWrittenAsPeopleDo) {
  EXPECT_EQ(meaning("move r1 to 20 5.25 via 21,5, 20,5 facing south west"),
            "move r1 to 20,5.25 via 21,5 20,5 facing south-west");
  EXPECT_EQ(meaning("move r1 west 1.5\" face 100"), "move r1 to 20.5,6 facing 100");
  EXPECT_EQ(meaning("move r1 toward guardhouse 2 inches"), "move r1 to 22,8");
  EXPECT_EQ(meaning("move r1 facing e"), "move r1 to 22,6 facing east");
}

TEST_F(Typing, WithNoDistanceTroopsGoAsFarAsTheRulesAllow) {
  EXPECT_EQ(meaning("move r2 west"), "move r2 to 6,6");
  // Half an inch in the open, and then rough ground at double cost.
  EXPECT_EQ(meaning("move r3 north"), "move r3 to 40,9.75");
}

TEST_F(Typing, WhatIsUnclearIsNamed) {
  EXPECT_EQ(complaint_about(match, "move foot north"),
            "That could be r2 1st Foot or r3 10th Foot.");
  EXPECT_THAT(complaint_about(match, "move horse north"),
              HasSubstr("Expected your troops (r1 Guards, "));
  EXPECT_THAT(complaint_about(match, "enter r1 palace"), HasSubstr("not 'palace'"));
  EXPECT_THAT(complaint_about(match, "move r1 to 3,4 quickly"),
              HasSubstr("nothing more, not 'quickly'"));
  EXPECT_THAT(complaint_about(match, "move r1 3 4"), HasSubstr("`to` before a position"));
  EXPECT_THAT(complaint_about(match, "move r1 to 1e9,99999999999"), HasSubstr("Expected"));
}

class TypedForm : public testing::TestWithParam<StockScenario> {};

std::vector<pb::Order> everything_on_offer(LocalMatch& match) {
  pb::Options all = match.options(PartId::kNone, 0);
  const auto ready = all.ready_parts();
  for (const std::uint32_t part : ready)
    all.mutable_options()->MergeFrom(match.options(PartId{part}, 0).options());
  std::vector<pb::Order> orders;
  for (const pb::Option& option : all.options()) orders.push_back(option.order());
  return orders;
}

TEST_P(TypedForm, EveryOptionAndEveryOrderOfABotReadsBackAsItself) {
  LocalMatch match(GetParam().file);
  int compared = 0;
  for (int played = 0; !match.is_over(); ++played) {
    std::vector<pb::Order> orders =
        played % 3 == 0 ? everything_on_offer(match) : std::vector<pb::Order>{};
    orders.push_back(match.bots_order());
    for (const pb::Order& order : orders) {
      const std::string line = line_for(match, order);
      ASSERT_EQ(complaint_about(match, line), "understood as " + order.ShortDebugString()) << line;
      ++compared;
    }
    match.play(orders.back());
  }
  EXPECT_GT(compared, 50);
}

INSTANTIATE_TEST_SUITE_P(Stock, TypedForm, testing::ValuesIn(stock_scenarios()), name_for_test);

}  // namespace
}  // namespace garrison::cli
