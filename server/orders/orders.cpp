#include "server/orders/orders.h"

#include <algorithm>
#include <utility>

#include "base/bytes.h"
#include "base/crypto.h"
#include "base/result.h"
#include "proto/limits.h"
#include "rules/rulings/undo.h"

namespace garrison::server {
namespace {

Result<Side> player_side(Role role) {
  if (const std::optional<Side> side = side_of(role)) return *side;
  return refuse(pb::Refusal::CODE_FORBIDDEN, "only the two players give orders");
}

// Deployment rolls nothing until both sides are ready, so it need not wait for the enemy's nonce.
Result<> check_nonces(const LogState& log_state, Side side) {
  if (seat_of(log_state.info(), role_of(side)).nonce().empty()) {
    return refuse(pb::Refusal::CODE_NOT_READY, "add your nonce to the dice before giving orders");
  }
  const Side enemy = enemy_of(side);
  const bool enemy_deploying =
      log_state.state().status().phase() == pb::PHASE_DEPLOYMENT && log_state.state().awaits(enemy);
  if (!enemy_deploying && seat_of(log_state.info(), role_of(enemy)).nonce().empty()) {
    return refuse(pb::Refusal::CODE_NOT_READY, "play begins when {} has joined too",
                  name_of(role_of(enemy)));
  }
  return {};
}

Result<> check_may_order(const pb::GiveOrder& message, const Draft& draft, Side side) {
  if (message.order().has_concede()) return {};
  const LogState& log_state = draft.loaded().log_state;
  GARRISON_TRY(check_not_paused(draft));
  GARRISON_TRY(check_nonces(log_state, side));
  if (log_state.progress(draft.author()).orders >= limits::kOrdersPerPlayer) {
    return refuse(pb::Refusal::CODE_LIMIT, "a player may give {} orders in a match, and concede",
                  limits::kOrdersPerPlayer);
  }
  // A deployment is made unseen, so nothing that its sender has missed bears on it.
  return message.order().has_deploy() ? Result<>{} : check_fresh(draft, message.seen_seq());
}

}  // namespace

Result<> give_order(const pb::GiveOrder& message, Draft& draft) {
  draft.loaded().log_state.state().prefetch();
  const Result<Side> side = player_side(draft.author());
  GARRISON_TRY(side);
  GARRISON_TRY(check_may_order(message, draft, *side));
  pb::Order& order = *draft.entry().mutable_order();
  order = message.order();
  order.DiscardUnknownFields();

  const auto& [game, log_state, secrets] = draft.loaded();
  CommittedDice dice = draft.loaded().next_dice();
  Result<Step> step = game->play(log_state.state(), *side, order, dice);
  GARRISON_TRY(step);
  const auto is_seen = [&](const pb::Die& die) {
    return may_know(draft.author(), die.secret_of());
  };
  const bool undoable = std::ranges::none_of(dice.rolled(), is_seen) &&
                        rulings::can_be_undone(*game, log_state.state(), *step, *side);
  draft.take(std::move(*step), &dice);
  draft.set_undoable(draft.author(),
                     undoable ? log_state.progress(draft.author()).undoable.size() + 1 : 0);
  return {};
}

Result<pb::ServerMessage> options_for(const pb::AskOptions& ask, const LoadedMatch& loaded,
                                      Role role) {
  GARRISON_TRY(player_side(role));
  const View view = loaded.view(role);
  Random random =
      private_random(loaded, view, fmt::format("part {} draw {}", ask.part(), ask.draw()));
  pb::ServerMessage answer;
  *answer.mutable_options() = loaded.game->options(view, PartId{ask.part()}, random);
  return answer;
}

Result<pb::ServerMessage> preview_for(const pb::AskPreview& ask, const LoadedMatch& loaded,
                                      Role role) {
  GARRISON_TRY(player_side(role));
  pb::ServerMessage answer;
  *answer.mutable_preview() = loaded.game->preview(loaded.view(role), ask.order());
  return answer;
}

Random private_random(const LoadedMatch& loaded, const View& view, std::string_view purpose) {
  // Whoever had the seat before must not know what it is suggested now.
  const std::uint32_t holder = loaded.log_state.progress(view.role()).new_links;
  const std::string draw =
      fmt::format("{} {} turn {} {}", name_of(view.role()), holder, view.status().turn(), purpose);
  return Random(big_endian(hmac_sha256(loaded.secrets.private_seed(), draw).substr(0, 8)));
}

Result<> check_not_paused(const Draft& draft) {
  if (!draft.loaded().log_state.info().paused()) return {};
  return refuse(pb::Refusal::CODE_PAUSED, "the umpire has paused the match");
}

Result<> check_fresh(const Draft& draft, std::uint32_t seen_seq) {
  const Progress& progress = draft.loaded().log_state.progress(draft.author());
  if (seen_seq >= progress.table_seq && seen_seq <= progress.seq) return {};
  return refuse(pb::Refusal::CODE_STALE,
                "the table is not as you last saw it; look again before you go on");
}

}  // namespace garrison::server
