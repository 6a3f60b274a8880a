// A preview's summary is all that a hint or a review says of an order, so it must tell the whole.

#include <fmt/format.h>

#include <string>

#include "tests/rules/skirmish/scenes.h"

namespace garrison::skirmish {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string summary_of(const SkirmishFixture& game, const std::string& order) {
  const pb::Preview preview = game.preview(order_from(order));
  EXPECT_FALSE(preview.has_refusal()) << preview.refusal().text();
  return preview.summary();
}

TEST(Previews, AMoveNamesAChangeOfFormation) {
  SkirmishFixture game(cottage().blue("Orcs", At{24, 18}, kOrcs));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  const std::string move = fmt::format("part: {} to {{ x: 2400 y: 1900 }}", game.id("Orcs"));
  EXPECT_EQ(summary_of(game, "move { " + move + " }"), "Orcs move 1\".");
  EXPECT_EQ(summary_of(game, "move { " + move + " files: 0 }"), "Orcs move 1\", going loose.");
}

TEST(Previews, WhoeverLeavesASectionIsToldIfNobodyStays) {
  for (const bool has_company : {false, true}) {
    Scene scene = cottage().blue("Spearmen", In{"Cottage"}, kSpearmen);
    if (has_company) scene.blue("Cooks", In{"Cottage"}, "models = 3");
    SkirmishFixture game(scene.red("Orcs", kBeforeTheDoor, kOrcs));
    const auto expect_told = [&](const std::string& start) {
      const auto with = [&](int models) {
        return summary_of(game, fmt::format("{} {{ opening: {} models: {} }} part: {} }}", start,
                                            game.opening("door"), models, game.id("Spearmen")));
      };
      EXPECT_THAT(with(3), Not(HasSubstr("empty")));
      EXPECT_EQ(with(6).ends_with(" That leaves Cottage empty."), !has_company) << with(6);
    };
    expect_told(fmt::format("charge {{ target {{ part: {} }} sally", game.id("Orcs")));
    game.until(kBlue, pb::PHASE_MOVEMENT);
    expect_told("go_out { openings");
  }
}

TEST(Previews, ShootingNamesEveryTarget) {
  SkirmishFixture game(cottage()
                           .blue("Archers", In{"Cottage"}, kArchers)
                           .red("Orcs", kBeforeTheDoor, kOrcs)
                           .red("Goblins", At{34, 24, 270}, kOrcs));
  game.until(kBlue, pb::PHASE_SHOOTING);
  const pb::Order order = game.shoot_order(
      "Archers", {{"door", 2, game.troops("Orcs")}, {"window", 1, game.troops("Goblins")}});
  EXPECT_THAT(game.preview(order).summary(), HasSubstr("3 shots at Orcs and Goblins"));
}

}  // namespace
}  // namespace garrison::skirmish
