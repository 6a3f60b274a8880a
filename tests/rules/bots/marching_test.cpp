#include "rules/bots/marching.h"

#include "rules/registry/bots.h"
#include "tests/rules/support/fixture.h"

namespace garrison {
namespace {

TEST(Marching, ABrigadeDoesNotStopInFrontOfItsOwnGuns) {
  Fixture match = Scene()
                      .section("Farm", {36, 21}, "size = [3, 3], points = 3")
                      .red("Austrians", At{24, 26, 180}, "points = 0")
                      .blue("Guns", At{24, 14}, "battery = true")
                      .blue("Bavarians", At{18, 20.5, 90})
                      .start();
  const auto bot = make_bot("smart", 1);
  const pb::Order shot = bot->choose(match.game(), match.view(kBlue));
  ASSERT_TRUE(shot.has_fire());
  ASSERT_THAT(match.give(shot, {1, 1}), Accepted());
  ASSERT_THAT(match.give(bot->choose(match.game(), match.view(kBlue))), Accepted());

  EXPECT_GT(match.centre("Bavarians").x, inches(20).hundredths);
  EXPECT_FALSE(passes_nearer(match.centre("Guns"), match.centre("Austrians"),
                             match.view().rect_of(match.part("Bavarians")), kTouching));
}

TEST(Marching, TroopsGiveUpALittleGroundToLeaveALineOfFireClear) {
  Fixture match = Scene("skirmish")
                      .red("Orcs", At{24, 40, 180}, "models = 10")
                      .blue("Archers", At{24, 14}, "models = 5, weapon = 'longbow'")
                      .blue("Spearmen", At{16, 20, 90}, "models = 5")
                      .start();
  while (match.state().status().phase() != pb::PHASE_MOVEMENT) match.end_phase();
  const View view = match.view(kBlue);
  const std::vector<LineOfFire> lines{
      {id_of(match.part("Archers")), match.centre("Archers"), match.centre("Orcs")}};
  const Point goal = At{40, 20}.point();
  const auto stop_given = [&](std::span<const LineOfFire> in_mind) {
    const March march{match.part("Spearmen"), inches(8), goal, in_mind};
    return march_along(match.game(), view, march, {match.centre("Spearmen"), goal})
        .value()
        .move()
        .to()
        .x();
  };
  EXPECT_NEAR(stop_given({}), inches(24).hundredths, 10);
  EXPECT_THAT(stop_given(lines), testing::AllOf(testing::Gt(2100), testing::Lt(2350)));
}

}  // namespace
}  // namespace garrison
