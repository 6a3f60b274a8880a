#include "rules/search/trials.h"

#include <algorithm>
#include <cmath>

#include "rules/bots/rough_measures.h"
#include "rules/search/worlds.h"

namespace garrison {
namespace {

// A longer game has so much more luck in it that it tells less than an estimate does.
constexpr int kGoesAhead = 3;
// The end itself is worth a little more luck.
constexpr int kGoesToTheEnd = 4;
// Troops are still far apart a few goes after deploying.
constexpr int kGoesAheadOfDeployment = 8;
// On a small table, or near the end, a game costs little. More of them would tell little more.
constexpr std::int64_t kLeastWorkOfAGame = 1600;
constexpr double kShareThatIsClear = 0.1;

int goes_to_play(const View& view) {
  if (view.status().turn() == 0) return kGoesAheadOfDeployment;
  return goes_left(view, kRed) + goes_left(view, kBlue) <= kGoesToTheEnd ? kToTheEnd : kGoesAhead;
}

double points_at_stake(const pb::Scenario& scenario) {
  double points = 0;
  for (const pb::Section& section : scenario.sections()) points += stake_of(section);
  for (const pb::Objective& objective : scenario.objectives()) points += stake_of(objective);
  for (const pb::Unit& unit : scenario.units())
    points += unit.points() + army_in(scenario, unit.side()).exit().points();
  return points;
}

}  // namespace

Trials::Trials(const Game& game, const View& view, LookAhead& look_ahead, std::int64_t work,
               Random& random)
    : game_(game),
      view_(view),
      look_ahead_(look_ahead),
      random_(random),
      first_work_(look_ahead.work()),
      last_work_(first_work_ + work),
      most_games_(std::max<std::int64_t>(work / kLeastWorkOfAGame, 1)),
      goes_(goes_to_play(view)),
      clear_lead_(std::max(points_at_stake(game.layout().scenario()) * kShareThatIsClear, 1.0)) {}

bool Trials::next_world() {
  if (!has_work_left() || games_ >= most_games_) return false;
  world_ = draw_world(game_, view_, random_);
  luck_ = random_.next();

  return world_.has_value();
}

double Trials::value_of(const Course& course) {
  ++games_;
  const double lead =
      look_ahead_.red_lead(world_.value(), luck_, goes_, course) * (view_.side() == kRed ? 1 : -1);
  return lead / (std::abs(lead) + clear_lead_);
}

double Trials::progress() const {
  return std::max(static_cast<double>(look_ahead_.work() - first_work_) /
                      static_cast<double>(last_work_ - first_work_),
                  static_cast<double>(games_) / static_cast<double>(most_games_));
}

}  // namespace garrison
