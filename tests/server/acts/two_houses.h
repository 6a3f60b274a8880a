#pragma once

#include "tests/server/acts/previewed_ruling.h"
#include "tests/server/support/fixture.h"

namespace garrison::server {

// One small table under either rule set, with clocks, at the start of blue's go. Red's Watch is
// hidden in the House, and the Barn is empty. Red's Pickets and blue's Band and Rear are in the
// open.
class TwoHouses : public testing::TestWithParam<std::string_view> {
 public:
  static constexpr std::uint32_t kWatch = 1;
  static constexpr std::uint32_t kPickets = 2;
  static constexpr std::uint32_t kBand = 3;
  static constexpr std::uint32_t kRear = 4;

  TwoHouses() { deploy(match); }

  static auto both_rule_sets() { return testing::Values<std::string_view>("brigade", "skirmish"); }
  static bool is_skirmish() { return GetParam() == "skirmish"; }

  // In a whole battle the Watch are yet to come, and the Pickets have any general that the rules
  // allow.
  static NewMatch new_match(bool whole_battle = false) {
    const bool has_general = whole_battle && !is_skirmish();
    NewMatch made = match_from(fmt::format(
        R"toml(
title = "Two houses"
rules = "{0}"
table = [30, 30]
turns = 2
first = "blue"
sections = [
  {{ name = "House", at = [10, 20], size = [4, 4], points = 1{1} }},
  {{ name = "Barn", at = [20, 20], size = [4, 4]{1} }},
]

[red]
name = "Farmers"
home = "north"
zone = {{ from = [0, 25], to = [30, 30] }}
sections = ["House", "Barn"]
units = [{{ name = "Watch"{2}{3} }}, {{ name = "Pickets", points = 6{2}{4} }}]
{5}

[blue]
name = "Raiders"
home = "south"
zone = {{ from = [0, 0], to = [30, 6] }}
units = [{{ name = "Band"{2} }}, {{ name = "Rear"{2} }}]
)toml",
        GetParam(),
        is_skirmish() ? R"(, capacity = 12, openings = [{ kind = "door", wall = "south" }])" : "",
        is_skirmish() ? R"(, models = 6, armour = "heavy")" : "",
        whole_battle ? ", arrives = 2" : "", has_general ? ", command = 'Militia'" : "",
        has_general ? "commands = [{ name = 'Militia', general = { name = 'Squire' } }]" : ""));
    made.clock_seconds = 600;
    return made;
  }

  // Leaves blue free to move.
  static void deploy(HostedMatch& one) {
    const bool whole_battle = one.game().layout().scenario().least_protocol() > 0;
    const std::string watch = whole_battle ? "" : "placements { unit: 1 section: 1 } ";
    EXPECT_THAT(one.give(kRed, order_from("deploy { " + watch +
                                          "placements { unit: 2 at { x: 1500 y: 2750 } } }")),
                accepted());
    EXPECT_THAT(one.give(kBlue, order_from("deploy { placements { unit: 3 at { x: 800 y: 300 } } "
                                           "placements { unit: 4 at { x: 2200 y: 300 } } }")),
                accepted());
    if (one.view(kUmpire).status().phase() == pb::PHASE_CHARGES) end_phase(one);
  }

  static void end_phase(HostedMatch& one) {
    ASSERT_THAT(one.give(one.awaited(), order_from("end_phase {}")), accepted());
  }

  // Blank if the unit has no part.
  pb::Part part_of(std::uint32_t unit) {
    for (const pb::Part& part : truth.parts()) {
      if (part.unit() == unit) return part;
    }
    return {};
  }

  // An order that can be undone.
  void move_band() {
    const std::string move =
        fmt::format("move {{ part: {} to {{ x: 800 y: 400 }} }}", part_of(kBand).id());
    ASSERT_THAT(match.give(kBlue, order_from(move)), accepted());
    ASSERT_EQ(latest(kBlueSeat).undoable(), 1);
  }

  pb::ServerMessage rule(const std::string& ruling) { return rule_as_previewed(match, ruling); }
  pb::ServerMessage remove(std::uint32_t unit) {
    return rule(fmt::format("correct {{ part: {} models: 0 }}", part_of(unit).id()));
  }
  const pb::Update& latest(Role role) { return match.client(role).updates().back(); }

  Harness harness;
  HostedMatch match{harness, new_match()};
  const State& truth = match.client(kUmpire).state();
};

}  // namespace garrison::server
