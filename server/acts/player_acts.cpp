#include <utility>

#include "base/result.h"
#include "rules/rulings/rulings.h"
#include "server/acts/acts.h"
#include "server/acts/rewind.h"
#include "server/by_turns/standing_orders.h"
#include "server/orders/freshness.h"
#include "server/orders/orders.h"
#include "server/talk/chat.h"
#include "server/talk/notices.h"
#include "server/teams/team_acts.h"
#include "server/teams/team_play.h"

namespace garrison::server {
namespace {

constexpr auto kCannot = pb::Refusal::CODE_ILLEGAL;

Result<> undo_order(std::uint32_t seen_seq, Draft& draft) {
  const LogState& log_state = draft.loaded().log_state;
  GARRISON_TRY(check_missed_only_orders(draft, seen_seq));
  if (log_state.undoable_by(draft.seat()) == 0) {
    return refuse(kCannot,
                  "nothing can be undone past the phase's start, dice, an enemy order or news of a "
                  "section; ask your opponent to take it back");
  }
  const Past* past = draft.past_entry();
  if (past == nullptr) return {};
  Result<State> undone = state_after_undo(*draft.loaded().game, log_state, draft.seat(), *past);
  GARRISON_TRY(undone);
  // Whoever sees nothing change does not hear of it, so undoing a secret order is secret.
  const RoleSet told = draft.take({.state = *std::move(undone)});
  draft.set_undoable(draft.author(), log_state.progress(draft.author()).undoable.size() - 1);
  draft.tell(told.with(RoleSet::knowing(side_of(draft.author()).value())),
             notice_of_act(draft, "undoes an order."));
  return {};
}

Result<> ask_take_back(const pb::Act::AskTakeBack& ask, Draft& draft) {
  if (draft.loaded().log_state.info().has_take_back()) {
    return refuse(kCannot, "a request to take back is waiting for its answer already");
  }
  GARRISON_TRY(check_earlier(draft, ask.to_seq()));
  const Past* past = draft.past_entry();
  if (past == nullptr) return {};
  GARRISON_TRY(check_may_return_to(*past, draft));
  const pb::Notice notice =
      notice_of_act(draft, "asks to take play back to " + moment_in_words(*past));
  pb::TakeBack& request = *draft.edit_info().mutable_take_back();
  request.set_asked_by(draft.author());
  request.set_text(notice.text());
  tell_of_rewind(draft, notice, *past);
  return {};
}

Result<> answer_take_back(bool agree, std::uint32_t seen_seq, Draft& draft) {
  const LogState& log_state = draft.loaded().log_state;
  if (!log_state.info().has_take_back()) return refuse(kCannot, "nobody is asking to take back");
  if (seen_seq < log_state.progress(draft.author()).asked_seq) {
    return refuse(pb::Refusal::CODE_STALE, "that is not the request that is waiting; look again");
  }
  const bool own = log_state.info().take_back().asked_by() == draft.author();
  if (own && agree) return refuse(kCannot, "it is for your opponent to agree");
  if (!own) GARRISON_TRY(check_is_leader(draft, "answer a request to take back"));
  if (agree) {
    const Past* past = draft.past_entry();
    if (past == nullptr) return {};
    // The request may have been made before the rules were corrected.
    GARRISON_TRY(check_may_return_to(*past, draft));
    draft.start_from(past->after);
    draft.tell(kEveryone,
               notice_of_act(draft, "agrees, and play goes back to " + moment_in_words(*past)));
  } else {
    draft.tell(kEveryone, notice_of_act(draft, own ? "no longer asks to take back."
                                                   : "does not agree to take back."));
  }
  draft.edit_info().clear_take_back();
  return {};
}

Result<> claim_on_time(Side side, Draft& draft) {
  const LoadedMatch& loaded = draft.loaded();
  if (loaded.log_state.info().clock_seconds() == 0)
    return refuse(kCannot, "this match has no clocks");
  const pb::Clocks clocks = clocks_at(loaded.log_state.clocks(), draft.now().uptime_ms);
  if (time_left_ms(clocks, enemy_of(side)) > 0) {
    return refuse(kCannot, "your opponent still has time");
  }
  draft.tell(kEveryone, notice_of_act(draft, "claims the match on time."));
  draft.take(rulings::out_of_time(*loaded.game, loaded.log_state.state(), enemy_of(side)));
  return {};
}

}  // namespace

Result<> act_as_player(const pb::DoAct& message, Draft& draft) {
  const pb::Act& act = message.act();
  const std::optional<Side> side = side_of(draft.author());
  if (!side)
    return refuse(pb::Refusal::CODE_FORBIDDEN, "that is for the players; the umpire rules");
  if (!act.has_claim_on_time()) GARRISON_TRY(check_remarks_left(draft));
  // These three leave the table alone, and a pause is a good time for them.
  if (act.has_hand_out()) return hand_out_troops(act.hand_out(), draft);
  if (act.has_seat_computer()) return seat_computer(act.seat_computer(), draft);
  if (act.has_set_standing_orders()) return set_standing_orders(act.set_standing_orders(), draft);

  GARRISON_TRY(check_not_paused(draft));
  if (act.has_claim_on_time()) return claim_on_time(*side, draft);
  if (act.has_not_ready()) return declare_not_ready(draft);
  if (act.has_undo()) return undo_order(message.seen_seq(), draft);
  if (act.has_ask_take_back()) return ask_take_back(act.ask_take_back(), draft);
  return answer_take_back(act.answer_take_back().agree(), message.seen_seq(), draft);
}

}  // namespace garrison::server
