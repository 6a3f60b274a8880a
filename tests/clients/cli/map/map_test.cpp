#include "clients/cli/map/map.h"

#include <gmock/gmock.h>

#include "tests/clients/cli/support/local_match.h"

namespace garrison::cli {
namespace {

using testing::HasSubstr;

constexpr std::string_view kTwoHouses = R"(
title = "Two houses"
rules = "brigade"
table = [24, 12]
turns = 2
terrain = [{ kind = "water", from = [22, 0], to = [22, 12], width = 0.25 }]
sections = [
  { name = "Inn", at = [6, 8], size = [4, 4] },
  { name = "Forge", at = [10, 8], size = [4, 4] },
]
red = { name = "A", home = "north", zone = { from = [0, 11], to = [4, 12] }, sections = ["Inn"], units = [{ name = "Foot" }] }
blue = { name = "B", home = "south", zone = { from = [0, 0], to = [20, 3] }, units = [{ name = "Horse" }] }
)";

LocalMatch two_houses_deployed() {
  LocalMatch match(kTwoHouses);
  pb::Order order;
  pb::Placement& placement = *order.mutable_deploy()->add_placements();
  placement.set_unit(1);
  placement.set_section(1);
  match.play(order);
  placement.set_unit(2);
  *placement.mutable_at() = to_message(Point{1500, 200});
  match.play(order);
  return match;
}

TEST(Map, ItIsDrawnToScaleWithNorthAtTheTop) {
  const LocalMatch match = two_houses_deployed();
  EXPECT_EQ("\n" + plain(draw_map(match.view_of(pb::ROLE_UMPIRE), match.presentation(), {54, 15})),
            R"(
   ┌┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬┐
 12├                                            ≈    ┤
   │                                            ≈    │
   │        ┌───────┬───────┐                   ≈    │
  9├        │#1 Inn │  #2   │                   ≈    ┤
   │        │  r1   │ Forge │                   ≈    │
   │        │       │       │                   ≈    │
  6├        └───────┴───────┘                   ≈    ┤
   │                                            ≈    │
   │                                            ≈    │
  3├                                            ≈    ┤
   │                           ▒▒b1↑▒           ≈    │
   │                                            ≈    │
  0├                                            ≈    ┤
   └0─────3─────6─────9────12────15────18────21────24┘
)");
}

TEST(Map, TheEnemySeesOnlyThatASectionIsUnknown) {
  const LocalMatch match = two_houses_deployed();
  EXPECT_THAT(plain(draw_map(match.view_of(pb::ROLE_BLUE), match.presentation(), {54, 15})),
              testing::AllOf(HasSubstr("│   ?   │ Forge │"), testing::Not(HasSubstr("r1"))));
}

TEST(Map, ACloseUpStaysOnTheTable) {
  const LocalMatch match(kTwoHouses);
  const Bounds window = window_around(match.view().layout(), {100, 1100}, inches(9));
  EXPECT_EQ(window.low, (Point{0, 600}));
  EXPECT_EQ(window.high, (Point{900, 1200}));
}

}  // namespace
}  // namespace garrison::cli
