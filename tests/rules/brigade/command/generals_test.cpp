// B20.
#include "rules/brigade/command/generals.h"

#include <fmt/core.h>

#include "rules/brigade/morale/morale_roll.h"
#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr CommandId kCorps{1};
constexpr const char* kHis = "command = 'Corps'";

Scene led_by(const std::string& grade) {
  return Scene()
      .army(kBlue,
            fmt::format(
                "commands = [{{ name = 'Corps', general = {{ name = 'Wrede', grade = '{}' }} }}]",
                grade))
      .red("Austrian 1st", At{44, 44, 180})
      .blue("Near", At{20, 10}, kHis);
}

// Blue's move has begun with that roll for points, and Wrede stands at (20, 8).
class Command : public Battle {
 public:
  explicit Command(const Scene& scene, int roll = 1) : Battle(scene, {roll}) {
    put_general({20, 8});
  }

  void put_general(At at) {
    arrange([&](Resolution& resolution) {
      *resolution.edit<pb::GeneralMarker>(kCorps).mutable_at() = to_message(at.point());
    });
  }
  std::string ride(At to) {
    return give(order_from(fmt::format("move_general {{ command: 1 to {{ x: {} y: {} }} }}",
                                       to.point().x, to.point().y)));
  }
  std::string move_together(std::string_view first, std::string_view second, At to) {
    return give(
        order_from(fmt::format("move_together {{ parts: [{}, {}] to {{ x: {} y: {} }} }}",
                               part(first).id(), part(second).id(), to.point().x, to.point().y)));
  }
  [[nodiscard]] Point general() const {
    return from_message(state().get<pb::GeneralMarker>(kCorps).at());
  }
  [[nodiscard]] std::uint32_t points() const {
    return state().get_or_blank<pb::CommandPoints>(kCorps).left();
  }
};

TEST(Brigade, B20_PointsAreAMarkedDieAndTheGrade) {
  std::vector<std::uint32_t> points;
  for (int roll = 1; roll <= 6; ++roll) points.push_back(Command(led_by("poor"), roll).points());
  EXPECT_THAT(points, ElementsAre(3, 4, 4, 5, 5, 6));
  EXPECT_EQ(Command(led_by("average")).points(), 4);
  EXPECT_EQ(Command(led_by("gifted")).points(), 5);
}

TEST(Brigade, B20_H9_PointsAreSecretAndDoNotKeep) {
  Command battle(led_by("gifted"), 6);
  EXPECT_EQ(battle.view(kRed).find<pb::CommandPoints>(kCorps), nullptr);
  EXPECT_NE(battle.view(kRed).find<pb::GeneralMarker>(kCorps), nullptr);
  battle.end_phase();
  battle.end_phase({1});
  EXPECT_EQ(battle.points(), 5);
  EXPECT_THAT(battle.dice_streams(), ElementsAre(kBlue));
  EXPECT_THAT(battle.told(pb::ROLE_BLUE), Mentions("Wrede has 5 points"));
  EXPECT_THAT(battle.told(pb::ROLE_RED), Not(Mentions("Wrede")));
}

TEST(Brigade, B20_AnOrderCostsOneWithinEightInchesAndTwoBeyond) {
  Command battle(led_by("poor")
                     .blue("At eight", At{29.5, 8}, kHis)
                     .blue("Far", At{10.4, 8}, kHis)
                     .blue("Free", At{4, 4}));
  ASSERT_THAT(battle.move("At eight", {29.5, 9}), Accepted());
  EXPECT_EQ(battle.points(), 2);
  ASSERT_THAT(battle.move("Far", {10.4, 9}), Accepted());
  EXPECT_EQ(battle.points(), 0);
  EXPECT_THAT(battle.move("Near", {20, 11}), RefusedUnder("B20", "Wrede has none left"));
  EXPECT_THAT(battle.move("Free", {4, 5}), Accepted());
}

TEST(Brigade, B20_AGarrisonsFireArrivingAndHisOwnMoveAreFree) {
  Command battle(led_by("poor")
                     .section("Town", {24, 24})
                     .red("Austrian 2nd", At{24, 29, 180})
                     .blue("Garrison", In{"Town"}, kHis)
                     .blue("Late", ToCome{}, std::string(kHis) + ", arrives = 1"));
  ASSERT_THAT(battle.fire("Garrison", "Austrian 2nd", {1}), Accepted());
  ASSERT_THAT(battle.ride({20, 4}), Accepted());
  ASSERT_THAT(battle.give(order_from(
                  fmt::format("arrive {{ placements {{ unit: {} at {{ x: 900 y: 300 }} }} }}",
                              raw(battle.unit("Late"))))),
              Accepted());
  EXPECT_EQ(battle.points(), 3);
}

TEST(Brigade, B20_MovingTogetherIsOneOrderBeyondTwelveInchesOfAnyKnownEnemy) {
  const auto points_after = [](const Whereabouts& enemy) {
    Command battle(led_by("poor")
                       .section("Farm", {22, 22})
                       .blue("Beside", At{24, 10}, kHis)
                       .red("Enemy", enemy));
    EXPECT_THAT(battle.move_together("Near", "Beside", {20, 14}), Accepted());
    return battle.points();
  };
  EXPECT_EQ(points_after(At{22, 27.1}), 2);
  EXPECT_EQ(points_after(At{22, 27}), 1);
  EXPECT_EQ(points_after(In{"Farm"}), 2);
}

TEST(Brigade, B20_HeRidesTwelveInchesOnceAMoveAndIsInNobodysWay) {
  Command battle(led_by("poor"));
  ASSERT_THAT(battle.move("Near", {20, 8}), Accepted());
  ASSERT_THAT(battle.ride({40, 8}), Accepted());
  EXPECT_EQ(battle.general(), (At{32, 8}.point()));
  EXPECT_THAT(battle.ride({33, 8}), RefusedUnder("B20", "has had his move"));
}

TEST(Brigade, B20_ABrigadeOfHisWithinFourInchesAddsOneToItsTests) {
  Command battle(led_by("poor").blue("Other", At{20, 3}));
  const auto modifiers_of = [&battle](std::string_view unit) {
    const View view = battle.view();
    return to_text(test_modifiers(view, house_rules_of<HouseRules>(view.layout().scenario()),
                                  battle.part(unit), false));
  };
  battle.put_general({20, 5.5});
  EXPECT_THAT(modifiers_of("Near"), HasSubstr("general"));
  EXPECT_THAT(modifiers_of("Other"), Not(HasSubstr("general")));
  battle.put_general({20, 5.4});
  EXPECT_THAT(modifiers_of("Near"), Not(HasSubstr("general")));
}

TEST(Brigade, B20_WhenTheEnemyReachesHimHeGoesToHisNearestBrigadeOrHisHomeEdge) {
  const auto where_he_goes = [](const Scene& scene) {
    Command battle(scene);
    battle.put_general({44, 40});
    battle.end_phase();
    EXPECT_THAT(battle.move("Austrian 1st", {44, 38, 180}), Accepted());
    return battle.general();
  };
  EXPECT_EQ(where_he_goes(led_by("poor").blue("Nearer", At{30, 20}, kHis)), (At{30, 18.5}.point()));
  EXPECT_EQ(where_he_goes(
                Scene()
                    .section("Town", {24, 24})
                    .army(kBlue, "commands = [{ name = 'Corps', general = { name = 'Wrede' } }]")
                    .red("Austrian 1st", At{44, 44, 180})
                    .blue("Garrison", In{"Town"}, kHis)),
            (At{44, 0.5}.point()));
}

TEST(Brigade, B20_HeIsSetDownClearOfHisTroops) {
  const Battle battle(led_by("poor").blue("Guns", At{20, 7.5}, "arm = 'battery'"), {1});
  const Point at = from_message(battle.state().get<pb::GeneralMarker>(kCorps).at());
  EXPECT_LT(at.y, battle.centre("Near").y) << "he is behind them";
  for (const char* unit : {"Near", "Guns"})
    EXPECT_GE(distance(battle.view().rect_of(battle.part(unit)), at), inches(1)) << unit;
}

TEST(Brigade, B20_HeArrivesWithHisCommand) {
  Battle battle(
      Scene()
          .army(kBlue, "commands = [{ name = 'Corps', general = { name = 'Wrede' }, arrives = 1 }]")
          .red("Austrian 1st", At{44, 44, 180})
          .blue("Late", ToCome{}, kHis));
  EXPECT_EQ(battle.state().find<pb::GeneralMarker>(kCorps), nullptr);
  battle.end_phase();
  EXPECT_LE(distance(from_message(battle.state().get<pb::GeneralMarker>(kCorps).at()),
                     battle.centre("Late")),
            inches(2));
}

}  // namespace
}  // namespace garrison::brigade
