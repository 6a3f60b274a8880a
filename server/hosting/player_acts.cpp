#include <utility>

#include "rules/rulings/rulings.h"
#include "rules/rulings/undo.h"
#include "rules/table/refusal.h"
#include "server/hosting/acts.h"
#include "server/hosting/going_back.h"
#include "server/hosting/orders.h"
#include "server/hosting/seating.h"
#include "server/hosting/wording.h"

namespace garrison::server {
namespace {

constexpr auto kCannot = pb::Refusal::CODE_ILLEGAL;

// "Ann (red) " and then the deed.
pb::Notice notice_of_act(Draft& draft, std::string_view deed) {
  pb::Notice notice =
      notice_saying(fmt::format("{} {}", speaker(draft.record(), draft.author()), deed));
  *notice.mutable_act() = draft.entry().act();
  return notice;
}

Result<> undo_order(std::uint32_t seen_seq, Draft& draft) {
  const Ledger& ledger = draft.record().ledger;
  GARRISON_TRY(check_fresh(draft, seen_seq));
  const std::size_t undoable = ledger.progress(draft.author()).undoable.size();
  if (undoable == 0) {
    return refuse(kCannot,
                  "nothing can be undone past the phase's start, dice, an enemy order or news of a "
                  "section; ask your opponent to take it back");
  }
  const Past* past = draft.recall();
  if (past == nullptr) return {};
  // Whoever sees nothing change does not hear of it, so undoing a secret order is secret.
  const RoleSet told =
      draft.take({.state = rulings::undone(past->before, past->after, ledger.state())});
  draft.set_undoable(draft.author(), undoable - 1);
  draft.tell(told.with(RoleSet::knowing(side_of(draft.author()).value())),
             notice_of_act(draft, "undoes an order."));
  return {};
}

Result<> ask_take_back(const pb::Act::AskTakeBack& ask, Draft& draft) {
  if (draft.record().ledger.info().has_take_back()) {
    return refuse(kCannot, "a request to take back is waiting for its answer already");
  }
  GARRISON_TRY(check_earlier(draft, ask.to_seq()));
  const Past* past = draft.recall();
  if (past == nullptr) return {};
  const pb::Notice notice = notice_of_act(draft, "asks to take play back to " + described(*past));
  pb::TakeBack& request = *draft.edit_info().mutable_take_back();
  request.set_asked_by(draft.author());
  request.set_text(notice.text());
  tell_of_going_back(draft, notice, *past);
  return {};
}

Result<> answer_take_back(bool agree, std::uint32_t seen_seq, Draft& draft) {
  const Ledger& ledger = draft.record().ledger;
  if (!ledger.info().has_take_back()) return refuse(kCannot, "nobody is asking to take back");
  if (seen_seq < ledger.progress(draft.author()).asked_seq) {
    return refuse(pb::Refusal::CODE_STALE, "that is not the request that is waiting; look again");
  }
  const bool own = ledger.info().take_back().asked_by() == draft.author();
  if (own && agree) return refuse(kCannot, "it is for your opponent to agree");
  if (agree) {
    const Past* past = draft.recall();
    if (past == nullptr) return {};
    draft.start_from(past->after);
    draft.tell(kEveryone,
               notice_of_act(draft, "agrees, and play goes back to " + described(*past)));
  } else {
    draft.tell(kEveryone, notice_of_act(draft, own ? "no longer asks to take back."
                                                   : "does not agree to take back."));
  }
  draft.edit_info().clear_take_back();
  return {};
}

Result<> claim_on_time(Side side, Draft& draft) {
  const Record& record = draft.record();
  if (record.ledger.info().clock_seconds() == 0) return refuse(kCannot, "this match has no clocks");
  const pb::Clocks clocks = clocks_at(record.ledger.clocks(), draft.now().uptime_ms);
  if ((side == kRed ? clocks.blue_ms() : clocks.red_ms()) > 0) {
    return refuse(kCannot, "your opponent still has time");
  }
  draft.tell(kEveryone, notice_of_act(draft, "claims the match on time."));
  draft.take(rulings::out_of_time(*record.game, record.ledger.state(), enemy_of(side)));
  return {};
}

}  // namespace

Result<> act_as_player(const pb::DoAct& message, Draft& draft) {
  const pb::Act& act = message.act();
  const std::optional<Side> side = side_of(draft.author());
  if (!side)
    return refuse(pb::Refusal::CODE_FORBIDDEN, "that is for the players; the umpire rules");
  GARRISON_TRY(check_not_paused(draft));
  if (act.has_claim_on_time()) return claim_on_time(*side, draft);
  GARRISON_TRY(check_remarks_left(draft));
  if (act.has_undo()) return undo_order(message.seen_seq(), draft);
  if (act.has_ask_take_back()) return ask_take_back(act.ask_take_back(), draft);
  return answer_take_back(act.answer_take_back().agree(), message.seen_seq(), draft);
}

}  // namespace garrison::server
