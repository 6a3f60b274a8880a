#include "server/coaching/hints.h"

#include <utility>

#include "proto/limits.h"
#include "rules/coaching/hint.h"
#include "rules/teams/team_bot.h"
#include "server/orders/orders.h"
#include "server/teams/team_play.h"

namespace garrison::server {
namespace {

constexpr std::int64_t kPlanKeptMs = std::chrono::milliseconds(std::chrono::hours(1)).count();

Result<> check_may_have_hint(const LogState& log_state, SeatId seat) {
  const std::optional<Side> side = side_of(seat.role);
  if (!side) return refuse(pb::Refusal::CODE_FORBIDDEN, "only players are given hints");
  if (log_state.ended()) return refuse(pb::Refusal::CODE_MATCH_OVER, "the match is over");
  if (!is_computers_side(log_state.info(), enemy_of(*side))) {
    return refuse(pb::Refusal::CODE_FORBIDDEN,
                  "hints are only for matches against the computer, and a person plays your enemy");
  }
  if (log_state.info().paused())
    return refuse(pb::Refusal::CODE_PAUSED, "the umpire has paused the match");
  if (log_state.awaits(seat)) return {};
  return refuse(pb::Refusal::CODE_OUT_OF_TURN, "play is not waiting for an order of yours");
}

// A hint as a bot's choice, so that it is fitted among team-mates' troops as the computer's is.
class HintedOrder final : public Bot {
 public:
  explicit HintedOrder(pb::Order order) : order_(std::move(order)) {}
  pb::Order choose(const Game& /*game*/, const View& /*view*/) override { return order_; }

 private:
  pb::Order order_;
};

// It holds nothing that the player does not know, but for a seed.
struct HintJob {
  std::shared_ptr<const Game> game;
  View view;
  pb::Team team;
  Random random;
  std::uint32_t seq = 0;
  std::int64_t effort = 0;
  std::shared_ptr<std::optional<Tactics>> plan;
  std::weak_ptr<void> connection;

  Result<pb::ServerMessage> operator()() const {
    if (connection.expired()) return connection_ended();
    Random draws = random;
    pb::ServerMessage answer;
    pb::Hint& hint = *answer.mutable_hint();
    try {
      hint = hint_for(*game, view, draws.next(), *plan, effort);
    } catch (const std::exception& error) {
      // A client would take the usual refusal for a passing fault, and ask again.
      log_error("the computer found no hint: {}", error.what());
      return refuse(pb::Refusal::CODE_NOT_FOUND, "the computer can find no order here");
    }
    HintedOrder hinted(hint.order());
    *hint.mutable_order() = choose_for_player(hinted, *game, view, team, draws);
    if (hint.order().has_deploy() && !same_bytes(hint.order(), hinted.choose(*game, view))) {
      hint.set_label("Place your troops as suggested.");
      hint.set_reason("Your team-mates have taken the ground that the computer would have chosen.");
    }
    hint.set_seq(seq);
    return answer;
  }

  static bool same_bytes(const pb::Order& one, const pb::Order& other) {
    return one.SerializeAsString() == other.SerializeAsString();
  }
};

}  // namespace

Result<> Hints::ask(const RequestPtr& request, const LoadedMatch& loaded, SeatId seat) {
  const LogState& log_state = loaded.log_state;
  GARRISON_TRY(check_may_have_hint(log_state, seat));
  const std::string lane = fmt::format("hints for {} {} in match {}", name_of(seat.role), seat.mate,
                                       log_state.info().id());
  if (searches_.unfinished(lane) > 0)
    return refuse(pb::Refusal::CODE_LIMIT, "the computer is still working on your last hint");
  GARRISON_TRY(count_one(lane));

  // A ruling or a take-back outdates a plan, and a seat's former holder must not know it.
  Asker& asker = askers_.at(lane);
  const Progress& progress = log_state.progress(seat.role);
  const std::pair now{progress.ruled_seq, progress.new_links};
  if (std::exchange(asker.planned_after, now) != now || !asker.plan)
    asker.plan = std::make_shared<std::optional<Tactics>>();

  const View view = view_for_orders(loaded, seat, /*own_troops=*/true);
  searches_.run(lane,
                HintJob{.game = loaded.game,
                        .view = view,
                        .team = log_state.team(view.side()),
                        .random = private_random(loaded, view, "hint"),
                        .seq = progress.seq,
                        .effort = environment_.search_effort,
                        .plan = asker.plan,
                        .connection = request->connection()},
                [request](const Result<pb::ServerMessage>& answer) { request->answer(answer); });
  return {};
}

Result<> Hints::count_one(const std::string& lane) {
  constexpr Rate kRate{.count = limits::kHintsPerMinute, .period = std::chrono::minutes(1)};
  const std::int64_t now_ms = environment_.now().steady_ms;
  std::erase_if(askers_,
                [&](const auto& seat) { return now_ms - seat.second.asked_ms > kPlanKeptMs; });
  Asker& asker = askers_[lane];
  asker.asked_ms = now_ms;
  RateLimiter& rate = asker.rate;
  if (!rate.has_one(kRate, now_ms))
    return refuse(pb::Refusal::CODE_LIMIT, "a player may ask for {} hints a minute", kRate.count);
  rate.use_one(kRate, now_ms);
  return {};
}

}  // namespace garrison::server
