#include "rules/coaching/review.h"

#include "rules/coaching/review_samples.h"
#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using Verdict = pb::Review::TurningPoint;

constexpr ReviewEffort kQuickReview{.games = 16, .work_of_a_hint = kUsualEffort / 200};

// A match of one turn, played by hand and written down for its review. Blue goes first.
class ReviewedBattle : public brigade::Battle {
 public:
  explicit ReviewedBattle(Scene scene) : Battle(scene.turns(1)) { write_down({}); }

  void order(const pb::Order& given, const Rolls& rolls = {}) {
    const PlayedStep step{.kind = PlayedStep::Kind::kOrder,
                          .side = state().status().side(),
                          .phase = state().status().phase(),
                          .order = given,
                          .rolled_dice = !rolls.empty()};
    EXPECT_EQ(give(given, rolls), "");
    write_down(step);
  }

  void end_go(const Rolls& rolls = {}) {
    pb::Order end;
    end.mutable_end_phase();
    order(end, rolls);
  }

  void walk_into(std::string_view house) {
    pb::Order enter;
    enter.mutable_enter_section()->set_part(part("Foot").id());
    enter.mutable_enter_section()->set_section(raw(section(house)));
    order(enter);
  }

  [[nodiscard]] pb::Review review(const ReviewEffort& effort = kQuickReview) const {
    return review_of(game(), steps, effort, [](int) { return true; }).value();
  }

  std::vector<PlayedStep> steps;

 private:
  void write_down(PlayedStep step) {
    *step.told.mutable_view() = view().to_message();
    step.told.mutable_events()->Add(events().begin(), events().end());
    step.seqs.set_umpire_seq(steps.size() + 1);
    steps.push_back(std::move(step));
  }
};

constexpr std::string_view kPrize = "size = [4, 4], points = 2";

Scene empty_house() {
  return Scene().section("House", {24, 12}, kPrize).blue("Foot", At{24, 7}).red("Far", At{4, 44});
}

ReviewedBattle house_left_empty() {
  ReviewedBattle battle(empty_house());
  battle.end_go();
  battle.end_go();
  return battle;
}

TEST(Review, APrizeLeftForTheTakingIsABadChoice) {
  const ReviewedBattle battle = house_left_empty();
  const pb::Review review = battle.review();
  ASSERT_EQ(review.moments_size(), 3);
  EXPECT_GT(review.moments(0).blue(), 0.9);
  EXPECT_EQ(review.moments(2).red() + review.moments(2).blue(), 0);

  ASSERT_EQ(review.turning_points_size(), 1);
  const Verdict& point = review.turning_points(0);
  EXPECT_EQ(point.cause(), Verdict::CAUSE_CHOICE);
  EXPECT_EQ(point.side(), kBlue);
  EXPECT_LT(point.by_choice(), -0.4);
  EXPECT_EQ(point.by_dice(), 0);
  EXPECT_THAT(point.heading(), HasSubstr("Turn 1: a costly choice by"));
  EXPECT_THAT(point.text(), AllOf(HasSubstr("gave no orders"), HasSubstr("to 50%")));
  EXPECT_FALSE(point.agrees());
  ASSERT_FALSE(point.instead().empty());
  EXPECT_EQ(ReviewedBattle(empty_house()).give(point.instead(0).order()), "");
}

TEST(Review, SoundPlayWithNoLuckHasNoTurningPoint) {
  ReviewedBattle battle(empty_house());
  battle.walk_into("House");
  battle.end_go();
  battle.end_go();
  const pb::Review review = battle.review();
  EXPECT_THAT(review.turning_points(), testing::IsEmpty());
  EXPECT_EQ(review.moments().rbegin()->blue(), 1);
}

TEST(Review, ASoundAttackThatFailsIsBadDice) {
  ReviewedBattle battle(Scene()
                            .section("House", {24, 12}, kPrize)
                            .blue("Foot", At{24, 8}, "class = 'A'")
                            .blue("Guards", At{19, 12, 90}, "class = 'A'")
                            .red("Militia", In{"House"}, "class = 'C'"));
  battle.order(battle.attack_order("Foot", "House", brigade::kSouth));
  battle.order(battle.attack_order("Guards", "House", brigade::kWest));
  battle.end_go({1, 1, 1, 1});
  battle.end_go();

  const pb::Review review = battle.review();
  ASSERT_EQ(review.turning_points_size(), 1);
  const Verdict& point = review.turning_points(0);
  EXPECT_EQ(point.cause(), Verdict::CAUSE_DICE);
  EXPECT_LT(point.by_dice(), -0.5);
  EXPECT_GT(point.by_choice(), -0.2);
  EXPECT_THAT(point.heading(), HasSubstr("bad dice"));
  EXPECT_THAT(point.text(), testing::ContainsRegex("Combats won .*: . of ., where the average is"));
}

// The bots try one house or the other, so a player who picks the wrong one does worse in one case
// at least.
TEST(Review, WalkingIntoAGarrisonThatCouldHaveBeenElsewhereIsNoBadChoice) {
  std::vector<Verdict::Cause> causes;
  for (const std::string held : {"West", "East"}) {
    ReviewedBattle battle(Scene()
                              .section("West", {20.5, 12}, kPrize)
                              .section("East", {27.5, 12}, kPrize)
                              .section("Camp", {4, 4}, "size = [4, 4], points = 1")
                              .blue("Foot", At{24, 7}, "class = 'C'")
                              .blue("Cooks", In{"Camp"})
                              .red("Guard", In{held}, "class = 'A'"));
    battle.walk_into(held);
    battle.end_go();
    battle.end_go();
    const pb::Review review = battle.review({.games = 32, .work_of_a_hint = 1});
    for (const Verdict& point : review.turning_points()) causes.push_back(point.cause());
  }
  EXPECT_THAT(causes,
              AllOf(testing::Not(testing::IsEmpty()), testing::Each(Verdict::CAUSE_SECRET)));
}

TEST(Review, RepeatsExactly) {
  const ReviewedBattle battle = house_left_empty();
  EXPECT_EQ(battle.review().DebugString(), battle.review().DebugString());
}

TEST(Review, PlaysFewerGamesWithLessWork) {
  const pb::Review review =
      house_left_empty().review({.games = 1000, .work = kWorkInASecond / 100});
  EXPECT_LT(review.games(), 1000);
  EXPECT_EQ(review.moments_size(), 3);
}

TEST(Review, TellsItsProgressAndCanBeGivenUp) {
  const ReviewedBattle battle = house_left_empty();
  std::vector<int> told;
  const auto until = [&told](int most) {
    told.clear();
    return [&told, most](int percent) { return told.emplace_back(percent) < most; };
  };
  EXPECT_TRUE(review_of(battle.game(), battle.steps, kQuickReview, until(100)));
  EXPECT_TRUE(std::ranges::is_sorted(told));
  EXPECT_GT(told.back(), 90);

  EXPECT_FALSE(review_of(battle.game(), battle.steps, kQuickReview, until(10)));
  EXPECT_EQ(std::ranges::count_if(told, [](int percent) { return percent >= 10; }), 1);
}

TEST(Review, LeavesOutAPositionThatTheRulesCannotPlayOnFrom) {
  ReviewedBattle battle = house_left_empty();
  for (pb::Piece& piece : *battle.steps.at(1).told.mutable_view()->mutable_pieces()) {
    if (piece.has_part()) piece.mutable_part()->set_section(99);
  }
  const pb::Review review = battle.review();
  ASSERT_EQ(review.moments_size(), 2);
  EXPECT_EQ(review.moments(1).umpire_seq(), 3);
}

TEST(Review, AFewGamesThatAllAgreeAreStillNotSure) {
  const auto wins = [](std::size_t count, Side side) {
    WinChances chances;
    chances[side] = 1;
    return Samples(count, chances);
  };
  EXPECT_FALSE(shift_between(wins(1, kRed), wins(1, kBlue), kRed).is_clear());
  EXPECT_TRUE(shift_between(wins(8, kRed), wins(8, kBlue), kRed).is_clear());
  EXPECT_FALSE(shift_between(wins(8, kRed), wins(8, kRed), kRed).is_clear());
}

}  // namespace
}  // namespace garrison
