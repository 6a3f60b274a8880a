#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "tests/clients/cli/support/typed_orders.h"

namespace garrison::cli {

// A scenario whose names are chosen to be easily confused, with each other and with the words of an
// order.
inline constexpr std::string_view kConfusing = R"(
title = "Confusing"
rules = "brigade"
table = [48, 36]
turns = 2
first = "red"
terrain = [{ kind = "rough", at = [40, 12], size = [8, 10] }]
sections = [
  { name = "Inn", at = [6, 12], size = [4, 4] },
  { name = "Inn on the Hill", at = [14, 12], size = [4, 4] },
  { name = "Guardhouse", at = [22, 12], size = [4, 4], angle = 90 },
  { name = "St. Anne's, Château-Neuf", at = [30, 12], size = [4, 4] },
]
[red]
name = "A"
home = "south"
zone = { from = [0, 0], to = [48, 8] }
sections = ["Inn"]
units = [{ name = "Guards" }, { name = "1st Foot" }, { name = "10th Foot" }, { name = "Northmen" }]
[blue]
name = "B"
home = "north"
zone = { from = [0, 30], to = [48, 36] }
units = [{ name = "Tower Horse" }]
)";

// `kConfusing` with both sides deployed, and red to move.
class Typing : public testing::Test {
 protected:
  Typing() {
    match.play(order_typed(
        match, "deploy gua at 22,6, 1 at 12,6; 10th at (40, 6.5) facing NE and r4 in inn"));
    match.play(order_typed(match, "deploy tower at 24,32"));
  }

  // The line's meaning, in the one form that the menu would show.
  std::string meaning(const std::string& line, const std::string& chosen = "") {
    const PartId part{
        chosen.empty() ? 0 : order_typed(match, "move " + chosen + " to 1,1").move().part()};
    return line_for(match, order_typed(match, line, part));
  }

  LocalMatch match{kConfusing};
};

}  // namespace garrison::cli
