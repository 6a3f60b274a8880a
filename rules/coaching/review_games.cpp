#include "rules/coaching/review_games.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <stdexcept>
#include <utility>

#include "rules/search/worlds.h"
#include "rules/table/victory/standings.h"

namespace garrison {
namespace {

double points_at_stake_in(const Game& game) {
  const pb::Points points =
      Standings(game.view(game.opening(), pb::ROLE_UMPIRE), game.rules()).since({});
  return std::max(1, points.red().most() + points.blue().most());
}

WinChances win_for(Side winner) {
  return {winner == kRed ? 1.0 : 0.0, winner == kBlue ? 1.0 : 0.0};
}

// Other dice may ask other questions, so each order waits for the phase in which it was given.
class OrdersToRepeat {
 public:
  explicit OrdersToRepeat(const ReviewGames::Case& what) {
    for (const PlayedStep& step : what.script) {
      if (step.kind != PlayedStep::Kind::kOrder) continue;
      if (what.only_of != pb::SIDE_UNSPECIFIED && step.side != what.only_of) continue;
      std::deque<const pb::Order*>& orders = waiting_[{step.side, step.phase}];
      if (step.order.has_deploy()) orders.clear();
      orders.push_back(&step.order);
    }
  }

  [[nodiscard]] bool empty() const { return waiting_.empty(); }

  // Both sides may be awaited at once, and one that has orders waiting goes first.
  [[nodiscard]] Side next_side(const State& state) const {
    for (const Side side : kSides) {
      if (state.awaits(side) && waiting_.contains({side, state.status().phase()})) return side;
    }
    return state.awaits(kRed) ? kRed : kBlue;
  }

  // Null if there is none.
  const pb::Order* take(Side side, pb::Phase phase) {
    const auto found = waiting_.find({side, phase});
    if (found == waiting_.end()) return nullptr;
    const pb::Order* order = found->second.front();
    found->second.pop_front();
    if (found->second.empty()) waiting_.erase(found);
    return order;
  }

 private:
  std::map<std::pair<Side, pb::Phase>, std::deque<const pb::Order*>> waiting_;
};

}  // namespace

ReviewGames::ReviewGames(const Game& game)
    : game_(game), ahead_(game), points_at_stake_(points_at_stake_in(game)) {}

std::optional<WinChances> ReviewGames::play(const Case& what, std::uint64_t seed) {
  // The three draws are made in every case, so that cases differ in nothing else.
  Random seeds(seed);
  Random for_world(seeds.next());
  const std::uint64_t for_script = seeds.next();
  const std::uint64_t for_the_rest = seeds.next();
  try {
    std::optional<State> world = *what.start;
    if (what.as_known_to != pb::SIDE_UNSPECIFIED) {
      other_work_ += work_of_a_go_;
      world = draw_world(game_, game_.view(*what.start, role_of(what.as_known_to)), for_world);
    }
    if (!world) return std::nullopt;
    return play_on(after_script(*std::move(world), what, for_script), what.until, for_the_rest);
  } catch (const std::exception&) {
    // Earlier rules, or an umpire, may have left a position that today's rules cannot go on from.
    return std::nullopt;
  }
}

void ReviewGames::try_out(std::span<const State* const> positions) {
  constexpr int kGoesTried = 2;
  std::int64_t in_goes = 0;
  std::int64_t goes = 0;
  std::int64_t in_opening = 0;
  for (const State* start : positions) {
    const int go = go_number(game_.layout(), *start);
    const std::int64_t before = work();
    play({.start = start, .until = go + kGoesTried}, 0);
    if (go == 0) {
      in_opening = std::max(in_opening, work() - before);
    } else {
      in_goes += work() - before;
      goes += std::min(kGoesTried, goes_left(*start));
    }
  }
  // The opening is the deployment and one go.
  work_of_a_go_ = std::max<std::int64_t>(1, goes > 0 ? in_goes / goes : in_opening / 2);
  work_of_deploying_ = std::max<std::int64_t>(0, in_opening - work_of_a_go_);
}

std::int64_t ReviewGames::work_of(const State& start, int goes) const {
  const bool deploys = start.status().phase() == pb::PHASE_DEPLOYMENT;
  return (deploys ? work_of_deploying_ : 0) + (std::min(goes, goes_left(start)) * work_of_a_go_);
}

int ReviewGames::goes_left(const State& state) const {
  if (state.is_over()) return 0;
  const int last_go = 2 * static_cast<int>(game_.view(state, pb::ROLE_UMPIRE).last_turn());
  return std::max(1, last_go + 1 - go_number(game_.layout(), state));
}

State ReviewGames::after_script(State state, const Case& what, std::uint64_t seed) {
  OrdersToRepeat script(what);
  if (script.empty()) return state;
  other_work_ += work_of_a_go_;
  SeededDice dice(seed);
  const int go = go_number(game_.layout(), state);
  int given = 0;
  while (!script.empty() && !state.is_over() && go_number(game_.layout(), state) == go) {
    demand_turn_can_end(given++);
    const Side side = script.next_side(state);
    const View view = game_.view(state, role_of(side));
    const pb::Order* repeated = script.take(side, state.status().phase());
    Result<Step> step = game_.play_silently(
        State(state), view, repeated != nullptr ? *repeated : ahead_.usual_order(view, seed), dice);
    if (!step && repeated == nullptr) throw std::logic_error(step.error().text());
    if (step) state = std::move(step->state);
  }
  return state;
}

std::optional<WinChances> ReviewGames::play_on(State state, int until, std::uint64_t seed) {
  if (state.is_over()) {
    const pb::Outcome& outcome = state.status().outcome();
    if (outcome.cause() == pb::Outcome::CAUSE_SET_ASIDE) return std::nullopt;
    return win_for(outcome.winner());
  }
  const int go = go_number(game_.layout(), state);
  const int left = goes_left(state);
  if (until == kToTheEnd || until >= go + left) {
    const double lead = ahead_.red_lead(std::move(state), seed);
    return WinChances{lead > 0 ? 1.0 : 0.0, lead < 0 ? 1.0 : 0.0};
  }
  // A lead is the less safe, the more of the match is still to be played.
  constexpr double kSpreadOfAWholeMatch = 0.1;
  const double unplayed = static_cast<double>(go + left - until) / (go + left);
  const double spread = kSpreadOfAWholeMatch * points_at_stake_ * std::sqrt(unplayed);
  const double lead = ahead_.red_lead(std::move(state), seed, until - std::max(go, 1));
  const double red = (1 + (lead / std::sqrt((lead * lead) + (spread * spread)))) / 2;
  return WinChances{red, 1 - red};
}

}  // namespace garrison
