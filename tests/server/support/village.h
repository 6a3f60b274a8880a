#pragma once

#include "tests/server/support/fixture.h"

namespace garrison::server {

// One small table under either rule set, on which blue goes first. Red's Watch and Cooks can hide
// in the House and the Barn, and its Pickets stand in the open. With two players a side, red's
// second has the Pickets, and blue's the Rear.
struct Village {
  static constexpr std::uint32_t kWatch = 1;
  static constexpr std::uint32_t kPickets = 3;
  static constexpr std::uint32_t kBand = 4;
  static constexpr std::uint32_t kRear = 5;

  // A spare unit of blue's, set up out of the way, keeps a phase from ending when the others have
  // moved.
  static NewMatch under(std::string_view rules, bool with_spare = false) {
    const bool is_skirmish = rules == "skirmish";
    return match_from(fmt::format(
        R"toml(
title = "The *village*"
rules = "{0}"
table = [30, 24]
turns = 3
first = "blue"
sections = [
  {{ name = "House", at = [8, 14], size = [4, 4], points = 1{1} }},
  {{ name = "Barn", at = [15, 14], size = [4, 4]{1} }},
]
[red]
name = "Farmers"
home = "north"
zone = {{ from = [19, 13], to = [30, 24] }}
sections = ["House", "Barn"]
units = [{{ name = "Watch"{2} }}, {{ name = "Cooks"{2} }}, {{ name = "Pickets"{2} }}]
[blue]
name = "Raiders"
home = "south"
zone = {{ from = [0, 0], to = [30, 9] }}
units = [{{ name = "Band"{2} }}, {{ name = "Rear"{2} }}{3}]
)toml",
        rules,
        is_skirmish ? R"(, capacity = 12, openings = [{ kind = "door", wall = "south" }])" : "",
        is_skirmish ? ", models = 6" : "",
        with_spare ? fmt::format(R"(, {{ name = "Spare", at = [26, 1]{} }})",
                                 is_skirmish ? ", models = 2" : "")
                   : ""));
  }

  static pb::Order red_deployment(bool watch_in_house = true) {
    return order_from(fmt::format(
        "deploy {{ placements {{ unit: 1 section: {} }} placements {{ unit: 2 section: {} }} "
        "placements {{ unit: 3 at {{ x: 2400 y: 1450 }} }} }}",
        watch_in_house ? 1 : 2, watch_in_house ? 2 : 1));
  }

  static pb::Order blue_deployment() {
    return order_from(
        "deploy { placements { unit: 4 at { x: 800 y: 750 } } placements { unit: 5 at { x: 2400 y: "
        "750 } } }");
  }

  static void deploy(HostedMatch& match, bool watch_in_house = true) {
    EXPECT_THAT(match.give(kRed, red_deployment(watch_in_house)), accepted());
    EXPECT_THAT(match.give(kBlue, blue_deployment()), accepted());
  }

  static std::uint32_t part_of(HostedMatch& match, std::uint32_t unit) {
    for (const pb::Part& part : match.client(kUmpire).state().parts()) {
      if (part.unit() == unit) return part.id();
    }
    return 0;
  }

  static pb::Order move(HostedMatch& match, std::uint32_t unit, int x, int y) {
    return order_from(fmt::format("move {{ part: {} to {{ x: {} y: {} }} facing: 0 }}",
                                  part_of(match, unit), x, y));
  }

  static pb::Order charge_at_house(HostedMatch& match) {
    return order_from(
        fmt::format("charge {{ part: {} target {{ section: 1 }} }}", part_of(match, kBand)));
  }

  static pb::Order charge_at_pickets(HostedMatch& match) {
    return order_from(fmt::format("charge {{ part: {} target {{ part: {} }} }}",
                                  part_of(match, kRear), part_of(match, kPickets)));
  }
};

inline pb::Order end_of_phase() {
  return order_from("end_phase {}");
}

}  // namespace garrison::server
