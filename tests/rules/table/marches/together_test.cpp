// T19.
#include <fmt/core.h>

#include "tests/rules/table/both_rule_sets.h"

namespace garrison {
namespace {

using testing::HasSubstr;

pb::Order together(const Fixture& game, const std::vector<std::string>& units, At to,
                   std::optional<int> facing = {}) {
  pb::Order order;
  pb::MoveTogether& move = *order.mutable_move_together();
  for (const std::string& unit : units) move.add_parts(game.part(unit).id());
  *move.mutable_to() = to_message(to.point());
  if (facing) move.set_facing(*facing);
  return order;
}

Scene abreast(Scene scene) {
  return scene.blue("Left", At{20, 10}).blue("Right", At{24, 10});
}

TEST_P(UnderBothRuleSets, T19_PartsKeepTheirPlacesAndGoWhereThePreviewSaid) {
  Fixture game = abreast(scene()).blue("Rear", At{20, 8}).start();
  const pb::Order order = together(game, {"Rear", "Left", "Right"}, {21, 10});
  const pb::Preview preview = game.preview(order);
  ASSERT_THAT(game.give(order), Accepted());
  EXPECT_EQ(game.centre("Rear"), (At{21, 10}.point()));
  EXPECT_EQ(game.centre("Left"), (At{21, 12}.point()));
  EXPECT_EQ(game.centre("Right"), (At{25, 12}.point()));
  ASSERT_EQ(preview.parts_size(), 3);
  for (const pb::Part& part : preview.parts())
    EXPECT_EQ(game.view().rect_of(part), game.view().rect_of(game.view().part(id_of(part))));
}

TEST_P(UnderBothRuleSets, T19_TheyWheelAboutTheFirst) {
  Fixture game = abreast(scene()).start();
  ASSERT_THAT(game.give(together(game, {"Left", "Right"}, {22, 13}, 90)), Accepted());
  EXPECT_EQ(game.centre("Right"), (At{22, 9}.point()));
  EXPECT_EQ(game.part("Right").footprint().facing(), 90);
}

TEST_P(UnderBothRuleSets, T19_EachGoesAsFarAsItsOwnMoveAllows) {
  Fixture game = abreast(scene()).terrain("hedge", "from = [22.5, 11], to = [40, 11]").start();
  const pb::Order order = together(game, {"Left", "Right"}, {20, 10 + full_move()});
  EXPECT_THAT(game.preview(order).summary(), HasSubstr("Short of their places: Right."));
  EXPECT_THAT(game.preview(together(game, {"Left", "Right"}, {20, 30})).summary(),
              HasSubstr("All go as far as they can."));
  ASSERT_THAT(game.give(order), Accepted());
  EXPECT_EQ(game.centre("Left"), (At{20, 10 + full_move()}.point()));
  EXPECT_EQ(game.centre("Right"), (At{24, 10 + (full_move() / 2)}.point()));
}

TEST_P(UnderBothRuleSets, T19_OneThatMayNotMoveStopsTheWholeOrder) {
  Fixture game = abreast(scene())
                     .section("Mill", {10, 20}, house_keys(GetParam()))
                     .blue("Millers", In{"Mill"})
                     .start();
  EXPECT_THAT(game.give(together(game, {"Left", "Millers"}, {20, 12})),
              RefusedUnder("T19", "Millers"));
  EXPECT_THAT(game.give(together(game, {"Left", "Picket"}, {20, 12})), testing::Not(Accepted()));
  ASSERT_THAT(game.move("Right", {24, 11}), Accepted());
  EXPECT_THAT(game.give(together(game, {"Left", "Right"}, {20, 12})), HasSubstr("Right"));
  EXPECT_EQ(game.centre("Left"), (At{20, 10}.point()));
}

}  // namespace
}  // namespace garrison
