#include "rules/coaching/hint.h"

#include "tests/rules/support/fixture.h"
#include "tests/rules/support/random_play.h"
#include "tests/rules/support/stock.h"

namespace garrison {
namespace {

using testing::HasSubstr;

constexpr std::int64_t kLittleWork = kUsualEffort / 100;

Fixture empty_town() {
  return Scene()
      .turns(1)
      .section("Town", {24, 24}, "size = [4, 4], points = { red = 2, blue = 3 }")
      .red("Austrians", At{44, 44})
      .blue("Bavarians", At{24, 18})
      .start();
}

TEST(Hints, NameTheOrderItsPurposeAndWhatIsAtStake) {
  const Fixture match = empty_town();
  std::optional<Tactics> plan;
  const pb::Hint hint = hint_for(match.game(), match.view(kBlue), 1, plan, kLittleWork);
  EXPECT_EQ(hint.order().enter_section().section(), raw(match.section("Town")));
  EXPECT_THAT(hint.label(), testing::AllOf(HasSubstr("Bavarians"), HasSubstr("Town")));
  EXPECT_EQ(hint.reason(),
            "Town seems to be empty, and can be had without a fight. Town is worth 3 points to "
            "Blue and 2 to the enemy.");
}

TEST(Hints, KeepToThePlanOfTheGosFirst) {
  const Fixture match = empty_town();
  const View view = match.view(kBlue);
  const Directive fall_back{view.parts_of(kBlue).front(), Directive::Kind::kFallBack};
  std::optional<Tactics> plan = Tactics{.directives = {fall_back}, .turn = 1};
  EXPECT_FALSE(hint_for(match.game(), view, 1, plan, kLittleWork).order().has_enter_section());
  plan = Tactics{.directives = {fall_back}, .turn = 7};
  EXPECT_TRUE(hint_for(match.game(), view, 1, plan, kLittleWork).order().has_enter_section());
  EXPECT_EQ(plan.value_or(Tactics{}).turn, 1);
}

TEST(Hints, NeverLeaveABrigadeWaitingBesideAnEmptyPrize) {
  const Fixture match = empty_town();
  const View view = match.view(kBlue);
  std::optional<Tactics> plan =
      Tactics{.directives = {{view.parts_of(kBlue).front(), Directive::Kind::kStay}}, .turn = 1};
  EXPECT_TRUE(hint_for(match.game(), view, 1, plan, kLittleWork).order().has_enter_section());
}

class HintsAnywhere : public testing::TestWithParam<std::string> {};

TEST_P(HintsAnywhere, AreLegalAndExplained) {
  const auto game = stock_game(GetParam());
  Tally tally;
  const std::vector<State> states = play_with_bots(*game, "smart", 2, tally);
  for (std::size_t moment = 0; moment + 1 < states.size();
       moment += states.size() / 3 / kEffort + 1) {
    const View view = game->view(states[moment], role_of(states[moment].status().awaited(0)));
    const std::vector<pb::Hint> hints = hints_for_the_go(*game, view, moment, 3, kLittleWork);
    EXPECT_TRUE(game->check(view, hints.at(0).order())) << moment;
    for (const pb::Hint& hint : hints) {
      EXPECT_THAT(hint.label(), testing::EndsWith("."));
      EXPECT_THAT(hint.reason(),
                  testing::AllOf(testing::EndsWith("."), testing::Not(HasSubstr("{")),
                                 testing::Not(HasSubstr(" ."))));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Stock, HintsAnywhere, short_stock_scenarios(), as_test_name);

}  // namespace

}  // namespace garrison
