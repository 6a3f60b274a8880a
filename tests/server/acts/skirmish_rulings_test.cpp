#include <regex>

#include "rules/table/sight/sightings.h"
#include "tests/server/support/fixture.h"

namespace garrison::server {
namespace {

constexpr std::string_view kFarm = R"toml(
title = "Farm"
rules = "skirmish"
table = [30, 30]
turns = 3
first = "blue"

[[sections]]
name = "House"
at = [10, 20]
size = [4, 4]
capacity = 10
points = 1
openings = [{ kind = "barred door", name = "door", wall = "south" }]

[[sections]]
name = "Barn"
at = [20, 20]
size = [4, 4]
capacity = 8
openings = [{ kind = "door", wall = "south" }]

[[sections]]
name = "Shed"
at = [15, 12]
size = [4, 4]
capacity = 8
openings = [{ kind = "door", wall = "south" }]

[red]
name = "Farmers"
home = "north"
zone = { from = [0, 26], to = [30, 30] }
sections = ["House", "Barn"]
units = [{ name = "Militia", models = 12, points = 3 }]

[blue]
name = "Raiders"
home = "south"
zone = { from = [0, 0], to = [30, 6] }
units = [{ name = "Outlaws", models = 8, points = 3 }]
)toml";

// Seven Militia are hidden in the House and five in the Barn.
class SkirmishRulings : public testing::Test {
 public:
  SkirmishRulings() {
    match.give(kRed, order_from("deploy { placements { unit: 1 models: 7 section: 1 } placements { "
                                "unit: 1 models: 5 section: 2 } }"));
    match.give(kBlue, match.choose(kBlue));
    house = part_in(1).id();
    barn = part_in(2).id();
    outlaws = first_part(match.view(kUmpire), kBlue, false).id();
  }

  pb::Part part_in(std::uint32_t section) {
    for (const pb::Part& part : match.client(kUmpire).state().parts()) {
      if (part.section() == section) return part;
    }
    return {};
  }

  pb::ServerMessage correct(std::uint32_t part, const std::string& what) {
    return match.rule(fmt::format("correct {{ part: {} {} }}", part, what));
  }
  pb::ServerMessage move(std::uint32_t part, const std::string& where) {
    return match.rule(fmt::format("move_part {{ part: {} {} }}", part, where));
  }
  const pb::Update& latest(Role role) { return match.client(role).updates().back(); }

  void expect_secret_of_red() {
    EXPECT_TRUE(latest(kRedSeat).notices(0).act().ruling().ByteSizeLong() > 0);
    for (const Role role : {kBlueSeat, kSpectator}) {
      EXPECT_EQ(latest(role).notices(0).text(), "The umpire makes a ruling.");
      EXPECT_EQ(latest(role).notices(0).act().ruling().ByteSizeLong(), 0);
      // A place in the open is named by the building that it is near.
      EXPECT_THAT(std::regex_replace(latest(role).DebugString(),
                                     std::regex("the open ground south of the Barn"), ""),
                  testing::Not(testing::ContainsRegex("House|Barn|section")));
    }
  }

  Harness harness;
  HostedMatch match{harness, match_from(kFarm)};
  const State& seen = match.player(kBlue).state();
  std::uint32_t house = 0;
  std::uint32_t barn = 0;
  std::uint32_t outlaws = 0;
};

TEST_F(SkirmishRulings, ModelsPassBetweenHousesInSecret) {
  const std::string before = described(seen);
  ASSERT_THAT(correct(house, fmt::format("models: 4 other_part: {}", barn)), accepted());
  EXPECT_EQ(latest(kRedSeat).notices(0).text(),
            "The umpire rules that Militia in House has 4 models, and Militia in Barn has 8.");
  expect_secret_of_red();
  EXPECT_EQ(part_in(2).models(), 8);
  ASSERT_THAT(move(house, "section: 3"), accepted());
  expect_secret_of_red();
  EXPECT_EQ(part_in(3).models(), 4);
  EXPECT_EQ(described(seen), before);
}

TEST_F(SkirmishRulings, SomeOfTheLostComeBackAsANewPartOrJoinTheirUnitInASection) {
  ASSERT_THAT(correct(house, "models: 2"), accepted());
  ASSERT_THAT(match.rule("bring_back { unit: 1 models: 2 at { x: 500 y: 2700 } }"), accepted());
  EXPECT_EQ(first_part(match.view(kBlueSeat), kRed, false).models(), 2);
  ASSERT_THAT(match.rule("bring_back { unit: 1 section: 2 }"), accepted());
  EXPECT_EQ(latest(kBlueSeat).notices(0).text(), "The umpire brings 3 of Militia back into Barn.");
  EXPECT_EQ(part_in(2).models(), 8);
  // H3: those who were there already stay uncounted.
  EXPECT_EQ(sighting_of(seen, SectionId{2}, kRed)->units(0).at_least(), 0);
}

TEST_F(SkirmishRulings, LossesArePublicButNotWhereTheyFellAndCanBeGivenBack) {
  ASSERT_THAT(correct(house, "models: 4"), accepted());
  expect_secret_of_red();
  EXPECT_EQ(seen.losses(UnitId{1}).lost(), 3);
  EXPECT_FALSE(latest(kBlueSeat).events(0).has_at());
  EXPECT_THAT(correct(barn, "models: 7"), accepted());
  EXPECT_EQ(seen.losses(UnitId{1}).lost(), 1);
}

TEST_F(SkirmishRulings, S6_NoRulingOverfillsASectionOrMakesModels) {
  EXPECT_THAT(correct(house, fmt::format("models: 3 other_part: {}", barn)),
              refused(Code::CODE_ILLEGAL, "cannot go on"));
  EXPECT_THAT(move(house, "section: 2"), refused(Code::CODE_ILLEGAL, "S6"));
  EXPECT_THAT(correct(house, "models: 8"), refused(Code::CODE_ILLEGAL, "lost only 0"));
  EXPECT_THAT(correct(house, fmt::format("models: 6 other_part: {}", outlaws)),
              refused(Code::CODE_ILLEGAL, "one unit"));
  EXPECT_THAT(correct(house, "morale: MORALE_SHAKEN"), refused(Code::CODE_ILLEGAL, "S1"));
  EXPECT_THAT(correct(house, "fleeing: true"), refused(Code::CODE_ILLEGAL, "in the open"));
}

TEST_F(SkirmishRulings, ARevealShowsTheCountInThatSectionOnly) {
  ASSERT_THAT(match.rule("reveal { section: 2 to: SIDE_BLUE }"), accepted());
  EXPECT_EQ(latest(kBlueSeat).notices(0).text(),
            "The umpire shows Barn to Raiders: it holds Militia (5).");
  EXPECT_EQ(sighting_of(seen, SectionId{2}, kRed)->units(0).at_least(), 5);
  EXPECT_EQ(sighting_of(seen, SectionId{1}, kRed), nullptr);
}

TEST_F(SkirmishRulings, TroopsAreMovedInAndOutAsTheyWouldBeSeenTo) {
  ASSERT_THAT(move(barn, "at { x: 2000 y: 1500 }"), accepted());
  expect_secret_of_red();
  EXPECT_EQ(first_part(match.view(kBlueSeat), kRed, false).models(), 5);
  ASSERT_THAT(correct(outlaws, "fleeing: true"), accepted());
  EXPECT_TRUE(seen.part(PartId{outlaws}).skirmish().fleeing());
  correct(outlaws, "fleeing: false");
  ASSERT_THAT(move(outlaws, "section: 2"), accepted());
  EXPECT_TRUE(is_named_in(match.player(kRed).state(), SectionId{2}, kBlue, UnitId{2}));
  EXPECT_TRUE(match.view(kUmpire).is_hidden(part_in(2)));
}

TEST_F(SkirmishRulings, S25_DamageIsMendedOrBringsTheHouseDown) {
  const auto damage = [&](const std::string& what, int points) {
    return match.rule(fmt::format("correct_damage {{ {} points_lost: {} }}", what, points));
  };
  const int whole =
      match.game().layout().section(SectionId{1}).skirmish().structure().damage_points();
  EXPECT_THAT(damage("section: 1", 2), accepted());
  EXPECT_THAT(damage("section: 1", 1), accepted());
  EXPECT_EQ(seen.get<pb::Damage>(SectionId{1}).points_lost(), 1);
  EXPECT_THAT(damage("opening: 1", 1), accepted());
  EXPECT_THAT(damage("opening: 2", 1), refused(Code::CODE_ILLEGAL, "not barred"));
  EXPECT_THAT(damage("section: 1", whole + 1), refused(Code::CODE_ILLEGAL, "Damage points"));

  EXPECT_THAT(damage("section: 1", whole), accepted());
  EXPECT_TRUE(seen.get<pb::Damage>(SectionId{1}).fallen());
  EXPECT_EQ(seen.losses(UnitId{1}).lost(), 7);
  EXPECT_THAT(damage("section: 1", 0), answered(Kind::kRefusal));
}

TEST_F(SkirmishRulings, TakingOffASidesLastTroopsEndsTheMatch) {
  ASSERT_THAT(correct(outlaws, "models: 0"), accepted());
  EXPECT_EQ(seen.status().outcome().cause(), pb::Outcome::CAUSE_NOTHING_LEFT);
}

}  // namespace
}  // namespace garrison::server
