#include "tests/server/strain/costliest.h"

#include <fmt/core.h>

#include <cstdlib>

#include "proto/limits.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison::server {
namespace {

std::string roster(char initial, int count, std::string_view keys = "") {
  std::string units;
  for (int i = 0; i < count; ++i) units += fmt::format("{{name='{}{}'{}}},\n", initial, i, keys);
  return units;
}

// Sections and ponds by turns, on the points of a grid that are within that radius of its middle.
std::string maze_within(int radius_squared, int units) {
  std::string sections;
  std::string ponds;
  int number = -1;
  for (int x = -10; x <= 10; ++x) {
    for (int y = -10; y <= 10; ++y) {
      if (std::abs(x) <= 1 && std::abs(y) <= 1) continue;
      ++number;
      if (number < 16 || number >= 16 + limits::kSections + limits::kTerrainPieces ||
          (x * x) + (y * y) > radius_squared)
        continue;
      const std::string place = fmt::format("at=[{:.1f},{:.1f}],angle={}", 72 + (1.7 * x),
                                            72 + (1.7 * y), number * 7 % 90);
      if (number % 2 == 0) {
        sections += fmt::format("{{name='S{}',{},size=[1,1]}},\n", number, place);
      } else {
        ponds += fmt::format("{{kind='water',{},size=[0.5,0.5]}},\n", place);
      }
    }
  }
  return fmt::format(R"(title='Maze'
rules='brigade'
table=[144,144]
turns=100
sections=[{}]
terrain=[{}]
house_rules={{infantry_move=24,infantry_range=24,clearance=0.1,placing_limit=24,brigade_width=1}}
[red]
home='south'
zone=[{{from=[0,46],to=[144,53]}},{{from=[71,71],to=[73,73]}}]
units=[{}]
[blue]
home='north'
zone={{from=[40,91],to=[104,99]}}
units=[{}])",
                     sections, ponds, roster('R', units), roster('B', units));
}

}  // namespace

std::string maze_file() {
  return maze_within(200, limits::kUnitsPerSide);
}

std::string small_maze_file() {
  return maze_within(18, 4);
}

std::string city_file() {
  std::string openings;
  for (int i = 0; i < limits::kOpeningsPerSection; ++i) {
    openings += fmt::format("{{kind='{}',wall='{}'}},", i < 4 ? "door" : "window",
                            compass_point(90 * (i % 4)));
  }
  std::string sections;
  std::string woods;
  for (int i = 0; i < limits::kSections; ++i) {
    const int x = 4 + (7 * (i % 20));
    const int y = 70 + (7 * (i / 20));
    sections += fmt::format(
        "{{name='S{}',building='City',at=[{},{}],size=[6,6],storeys=10,capacity=100,openings=[{}]}}"
        ",\n",
        i, x, y, openings);
    woods += fmt::format("{{kind='rough',at=[{},{}],size=[30,30],angle={}}},\n", x, y - 40, i);
  }
  const std::string_view troops = ",profile='hero',models=100,weapon='longbow'";
  return fmt::format(R"(title='City'
rules='skirmish'
table=[144,144]
turns=100
sections=[{}]
terrain=[{}]
profiles=[{{name='hero',m=12,w=10,a=10}}]
house_rules={{man_base=0.5,clearance=0.1,placing_limit=24}}
[red]
home='south'
zone={{from=[0,0],to=[144,64]}}
units=[{}]
[blue]
home='north'
sections=['City']
units=[{}])",
                     sections, woods, roster('R', limits::kUnitsPerSide, troops),
                     roster('B', limits::kUnitsPerSide, troops));
}

}  // namespace garrison::server
