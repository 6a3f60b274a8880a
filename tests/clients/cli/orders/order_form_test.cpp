#include "clients/cli/orders/order_form.h"

#include <fmt/core.h>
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

TEST_F(Typing, ALengthMayBeInAnyUnit) {
  for (const std::string length : {"15 cm", "15cm", "150 MM", "5.91 in", "5.91”", "１５　ｃｍ"}) {
    EXPECT_EQ(meaning("move r1 west " + length), "move r1 to 16.09,6");
    EXPECT_EQ(meaning("move r1 " + length + " west"), "move r1 to 16.09,6");
  }
  EXPECT_EQ(meaning("move r1 to 50 cm, 15 cm via 2ft,6in"), "move r1 to 19.69,5.91 via 24,6");
  EXPECT_EQ(complaint_about(match, "move r1 to 50,15 cm"),
            "Give both lengths their unit, as in 30cm,15cm.");
}

TEST_F(Typing, AWordThatCouldBeAUnitMayBeAName) {
  EXPECT_EQ(meaning("move r1 toward 1 foot 3"), "move r1 to 19,6");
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

void expect_all_to_read_back(LocalMatch match) {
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

TEST_P(TypedForm, EveryOptionAndEveryOrderOfABotReadsBackAsItself) {
  expect_all_to_read_back(LocalMatch(GetParam().file));
}

TEST(TypedForms, ReadBackWhenNamesAreMadeOfTagsAndTheWordsOfOrders) {
  constexpr std::string_view kFile = R"(title = "Words"
rules = "{0}"
table = [24, 24]
turns = 6
sections = [
  {{ name = "#2", at = [6, 13], size = [4, 4]{1} }},
  {{ name = "by south", at = [12, 13], size = [4, 4]{1} }},
  {{ name = "#2 by south", at = [18, 13], size = [4, 4]{1} }},
]
[red]
home = "north"
zone = {{ from = [0, 20], to = [24, 24] }}
sections = ["#2", "by south"]
units = [{{ name = "r2"{2} }}, {{ name = "r1 to 3,4"{2} }}, {{ name = "\u200b"{2} }}]
[blue]
home = "south"
zone = {{ from = [0, 0], to = [24, 8] }}
units = [{{ name = "Men from, and at"{2} }}, {{ name = "b1 #1"{2} }}, {{ name = "2"{2} }}])";
  constexpr std::string_view kOpenings = R"(, openings = [
  { kind = "door", wall = "south", name = "o2" }, { kind = "door", wall = "north", name = "out" },
  { kind = "window", wall = "south", name = "o2, 1 by out" }])";
  expect_all_to_read_back(LocalMatch(fmt::format(kFile, "brigade", "", "")));
  expect_all_to_read_back(
      LocalMatch(fmt::format(kFile, "skirmish", kOpenings, ", models = 4, weapon = 'bow'")));
}

INSTANTIATE_TEST_SUITE_P(Stock, TypedForm, testing::ValuesIn(stock_scenarios()), name_for_test);

}  // namespace
}  // namespace garrison::cli
