#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>

#include "rules/scenario/reader.h"

// A scenario file for each rule set, for the reader's tests to change.
namespace garrison {

inline constexpr std::string_view kVillage = R"(title = "Dörfl"
rules = "brigade"
table = [36, 24]
turns = 6

[[sections]]
name = "Old Mill"
at = [18, 12.5]
size = [4, 3]
points = 2

[red]
home = "north"
zone = { from = [0, 20], to = [36, 24] }
sections = ["Old Mill"]
units = [{ name = "Guard", class = "A" }]

[blue]
home = "south"
zone = { from = [0, 0], to = [36, 4] }
units = [{ name = "Line" }]
)";

// A skirmish in which many things rest on others.
inline constexpr std::string_view kFort = R"(title = "Fort"
rules = "skirmish"
table = [36, 36]
turns = 2
plain_buildings = false
weapons = [
  { name = "Sling", like = "bow", range = 12, least_range = 2 },
  { name = "Onager", like = "cannon", spread = "blast", blast_die = 3, misfires = true },
]
profiles = [{ name = "Veteran", like = "man", ws = 4 }]
structures = [{ name = "Keep", toughness = 9 }]
terrain = [{ kind = "road", from = [4, 0], to = [4, 36], width = 2 }]

[[sections]]
name = "Hall"
building = "Fort"
at = [18, 18]
size = [7, 4]
angle = 0
storeys = 2
structure = "Keep"
points = { red = 3, blue = 1 }
openings = [{ kind = "gate", wall = "south", offset = 2 }, { kind = "upper window", wall = "east" }]

[[sections]]
name = "Porch"
building = "Fort"
from = [17, 20]
to = [19, 22]
plain = false
openings = [{ kind = "doorway", to = "Hall" }]

[red]
home = "north"
zone = { from = [0, 30], to = [36, 36] }
sections = ["Fort"]
units = [
  { name = "Guard", profile = "Veteran", weapon = "Sling" },
  { name = "Gun", weapon = "Onager" },
]

[blue]
home = "south"
zone = { from = [0, 0], to = [36, 8] }
exit = { from = [0, 35], to = [4, 36], points = 1 }
units = [{ name = "Raiders", models = 5, ram = true }]

[house_rules]
longest_section = 8
)";

// A whole battle, with each of its keys.
inline constexpr std::string_view kRidge = R"(title = "Ridge"
rules = "brigade"
table = [48, 36]
turns = 8
extra_turns = 2
terrain = [
  { kind = "hill", name = "Crest", outline = [[8, 22], [20, 20], [34, 23], [12, 29]], height = 2 },
  { kind = "hedge", path = [[12, 19], [20, 18], [28, 19]], width = 0.5 },
]
sections = [{ name = "Farm", at = [36, 17], size = [3, 3] }, { name = "Mill", at = [4, 26], size = [3, 3] }]
objectives = [{ name = "Top", at = [20, 24], size = [4, 4], points = 3 }]
arms = [{ name = "cossacks", like = "lancers", move = 14, breaks_at = 3 }]
[red]
home = "north"
zone = { from = [6, 30], to = [42, 34] }
units = [
  { name = "Jagers", in = "Farm" },
  { name = "Guard", at = [20, 22], facing = "south", casualties = 1, morale = "shaken" },
  { name = "Horse", arm = "cossacks", arrives = 3, arrives_on = 4 },
]
[blue]
home = "south"
zone = { from = [6, 0], to = [42, 6] }
commands = [
  { name = "Centre", general = { name = "Duke", grade = "gifted" }, sections = ["Mill"] },
  { name = "Flank", arrives = 4, entry = { from = [46, 14], to = [48, 24] } },
]
units = [{ name = "Line", command = "Centre" }, { name = "Late", command = "Flank" }]
)";

inline std::string edited(std::string_view from, std::string_view to,
                          std::string_view file = kVillage) {
  std::string text(file);
  EXPECT_THAT(text, testing::HasSubstr(std::string(from)));
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

// The scenario in text form, or its problems.
inline std::string reading_of(std::string_view file) {
  const auto scenario = read_scenario(file);
  return scenario ? scenario->DebugString() : to_text(scenario.error());
}

}  // namespace garrison
