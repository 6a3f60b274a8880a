#include "server/hosting/orders.h"

#include <utility>

#include "proto/limits.h"
#include "rules/table/refusal.h"
#include "server/crypto.h"

namespace garrison::server {
namespace {

Result<Side> player_side(Role role) {
  if (const std::optional<Side> side = side_of(role)) return *side;
  return refuse(pb::Refusal::CODE_FORBIDDEN, "only the two players give orders");
}

// Deployment rolls nothing until both sides are ready, so it need not wait for the enemy's nonce.
Result<> check_nonces(const Ledger& ledger, Side side) {
  if (seat_of(ledger.info(), role_of(side)).nonce().empty()) {
    return refuse(pb::Refusal::CODE_NOT_READY, "add your nonce to the dice before giving orders");
  }
  const Side enemy = enemy_of(side);
  const bool enemy_deploying =
      ledger.state().status().phase() == pb::PHASE_DEPLOYMENT && ledger.state().awaits(enemy);
  if (!enemy_deploying && seat_of(ledger.info(), role_of(enemy)).nonce().empty()) {
    return refuse(pb::Refusal::CODE_NOT_READY, "play begins when {} has joined too",
                  name_of(role_of(enemy)));
  }
  return {};
}

Result<> check_may_order(const pb::GiveOrder& message, const Draft& draft, Side side) {
  if (message.order().has_concede()) return {};
  const Ledger& ledger = draft.record().ledger;
  GARRISON_TRY(check_nonces(ledger, side));
  // A deployment is made unseen, so nothing that its sender has missed bears on it.
  return message.order().has_deploy() ? Result<>{} : check_fresh(draft, message.seen_seq());
}

// The enemy knows the scenario and will learn the dice seed, but can never work this out.
Random suggestions_for(const pb::AskOptions& ask, const Record& record, const View& view) {
  const std::string draw = fmt::format("suggest {} {} {} {}", name_of(view.role()),
                                       view.status().turn(), ask.part(), ask.draw());
  return Random(big_endian(hmac_sha256(record.secrets.private_seed(), draw).substr(0, 8)));
}

}  // namespace

Result<> give_order(const pb::GiveOrder& message, Draft& draft) {
  const Result<Side> side = player_side(draft.author());
  if (!side) return Refused(side.error());
  if (message.order().kind_case() == pb::Order::KIND_NOT_SET) {
    return refuse(pb::Refusal::CODE_MALFORMED, "the order is empty, or of an unknown kind");
  }
  GARRISON_TRY(check_may_order(message, draft, *side));

  const auto& [game, ledger, secrets] = draft.record();
  pb::Order& order = *draft.entry().mutable_order();
  order = message.order();
  order.DiscardUnknownFields();
  CommittedDice dice(secrets.dice_seed(), ledger.info(), ledger.dice());
  // Checked first, for a refusal that hung on what the dice did would give them away.
  if (!order.has_concede() && ledger.progress(draft.author()).orders >= limits::kOrdersPerPlayer) {
    return refuse(pb::Refusal::CODE_LIMIT, "a player may give {} orders in a match, and concede",
                  limits::kOrdersPerPlayer);
  }
  Result<Step> step = game->play(ledger.state(), *side, order, dice);
  if (!step) return Refused(std::move(step).error());
  draft.entry().mutable_dice()->Swap(&dice.rolled());
  draft.take(std::move(*step));
  return {};
}

Result<pb::ServerMessage> options_for(const pb::AskOptions& ask, const Record& record, Role role) {
  GARRISON_TRY(player_side(role));
  const View view = record.view(role);
  Random random = suggestions_for(ask, record, view);
  pb::ServerMessage answer;
  *answer.mutable_options() = record.game->options(view, PartId{ask.part()}, random);
  return answer;
}

Result<pb::ServerMessage> preview_for(const pb::AskPreview& ask, const Record& record, Role role) {
  GARRISON_TRY(player_side(role));
  pb::ServerMessage answer;
  *answer.mutable_preview() = record.game->preview(record.view(role), ask.order());
  return answer;
}

Result<> check_fresh(const Draft& draft, std::uint32_t seen_seq) {
  const Progress& progress = draft.record().ledger.progress(draft.author());
  if (seen_seq >= progress.table_seq && seen_seq <= progress.seq) return {};
  return refuse(pb::Refusal::CODE_STALE,
                "the table is not as you last saw it; look again before you go on");
}

}  // namespace garrison::server
