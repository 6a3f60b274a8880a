#include "server/hosting/match.h"

#include <utility>

#include "server/hosting/acts.h"
#include "server/hosting/background.h"
#include "server/hosting/cost.h"
#include "server/hosting/proposals.h"

namespace garrison::server {

Match::Match(Environment& environment, Sideline& sideline, Record record)
    : environment_(environment),
      sideline_(sideline),
      record_(std::move(record)),
      costly_(may_be_costly(record_.ledger.info())) {}

pb::ServerMessage Match::clocks() const {
  pb::ServerMessage message;
  *message.mutable_clocks() = clocks_at(record_.ledger.clocks(), environment_.now().uptime_ms);
  return message;
}

Result<> Match::check_available() const {
  if (erasing_) return refuse(pb::Refusal::CODE_UNAVAILABLE, "the match is being deleted");
  if (!set_aside_) return {};
  return refuse(pb::Refusal::CODE_UNAVAILABLE,
                "the match was set aside after an error; nothing is lost, so join again");
}

template <typename Stage>
void Match::carry_on(const Stage& stage) {
  const auto attempt = [this](const auto& step) {
    busy_ = false;
    try {
      step();
    } catch (const std::exception& error) {
      set_aside(error.what());
    }
    if (busy_) return;
    pending_.reset();
    turns_.pop_front();
  };
  attempt(stage);
  while (!busy_ && !turns_.empty()) attempt([this] { begin_turn(); });
}

void Match::submit(RequestPtr request, WatcherPtr from) {
  turns_.push_back({.request = std::move(request), .from = std::move(from)});
  if (!busy_) carry_on([this] { begin_turn(); });
}

void Match::consult(const RequestPtr& request, Role role, Question question) {
  if (!costly_) {
    const Moment began = environment_.now();
    request->answer(question(request->message(), record_, role));
    note_time_since(began);
    return;
  }
  // The record is copied, for the match goes on meanwhile.
  sideline_.run(
      lane(),
      [question, role, message = request->message(), record = record_,
       asker = request->asker()]() -> Result<std::string> {
        if (asker.expired()) return asker_has_gone();
        return question(message, record, role).map([](const pb::ServerMessage& answer) {
          return answer.SerializeAsString();
        });
      },
      [request](const Result<std::string>& frame) {
        frame ? request->answer_encoded(*frame) : request->answer(Refused(frame.error()));
      });
}

void Match::begin_turn(const Past* past) {
  const Turn& turn = turns_.front();
  if (turn.from && turn.from->dismissed) return;
  const Moment now = environment_.now();
  if (const Result<> available = check_available(); !available) {
    turn.request->answer(Refused(available.error()));
  } else if (costly_) {
    draft_aside(now, past);
  } else {
    follow(draft_turn(turn.request->message(), turn.role(), now, past));
    note_time_since(now);
  }
}

Result<Match::Drafted> Match::draft_turn(const pb::ClientMessage& message, Role role, Moment now,
                                         const Past* past) const {
  Draft draft(record_, role, now, past);
  GARRISON_TRY(propose(message, draft));
  if (draft.wanted() || draft.empty()) return Drafted{.wanted = draft.wanted()};
  return Drafted{.pending = std::move(draft).finish()};
}

// The turn is kept meanwhile, so the other thread can read the record and the message in place.
void Match::draft_aside(Moment now, const Past* past) {
  const Turn& turn = turns_.front();
  sideline_.run(
      lane(),
      [this, &message = turn.request->message(), role = turn.role(), now,
       recalled = past != nullptr ? std::optional(*past) : std::nullopt] {
        return Result<Result<Drafted>>(
            tl::in_place, draft_turn(message, role, now, recalled ? &*recalled : nullptr));
      },
      [self = shared_from_this()](Result<Result<Drafted>> drafted) {
        self->carry_on([&] {
          if (!drafted) throw std::runtime_error("an entry could not be drafted");
          self->follow(self->check_available().and_then([&] { return std::move(*drafted); }));
        });
      });
  busy_ = true;
}

void Match::follow(Result<Drafted> drafted) {
  if (!drafted) {
    turns_.front().request->answer(Refused(drafted.error()));
  } else if (drafted->wanted) {
    recall(*drafted->wanted);
  } else if (drafted->pending) {
    commit(std::move(*drafted->pending));
  } else {
    confirm();
  }
}

// For a stock scenario that play has brought to a costly position.
void Match::note_time_since(Moment began) {
  if (environment_.now().uptime_ms - began.uptime_ms >= kLongestInPlace.count()) costly_ = true;
}

// The turn is kept meanwhile, so the record cannot change before the entry is drafted again.
void Match::recall(Place place) {
  with_log(
      store(), id(), [place](const MatchLog& log) { return look_back(log, place); },
      [self = shared_from_this()](const Result<Past>& past) {
        self->carry_on([&] {
          if (!past) throw DamagedLog("an earlier entry cannot be read");
          self->begin_turn(&*past);
        });
      });
  busy_ = true;
}

void Match::commit(Pending pending) {
  store().write(
      std::move(pending_.emplace(std::move(pending)).write),
      [self = shared_from_this()](const persistence::WriteFailure& failure) {
        self->carry_on([&] { failure ? self->look_after_failure(*failure) : self->adopt(); });
      });
  busy_ = true;
}

// A commit that reports failure may have reached the disk all the same, so the disk is asked.
void Match::look_after_failure(std::string_view failure) {
  log_error("match {}: a write failed: {}", id(), failure);
  with_log(
      store(), id(), [](const MatchLog& log) { return Result<std::uint32_t>(log.stored().length); },
      [self = shared_from_this()](const Result<std::uint32_t>& length) {
        self->carry_on([&] {
          if (!length) throw DamagedLog("it cannot be read back");
          if (*length == self->record_.ledger.length()) {
            self->turns_.front().request->answer(not_confirmed());
          } else {
            self->adopt();
          }
        });
      });
  busy_ = true;
}

void Match::adopt() {
  Pending& pending = pending_.value();
  if (pending.secrets) record_.secrets = std::move(*pending.secrets);
  if (pending.entry) {
    const pb::Entry& entry = **pending.entry;
    record_.ledger.add(entry, std::move(pending.hash), pending.changes);
    tell(entry);
  }
  confirm();
}

void Match::tell(const pb::Entry& entry) {
  if (const pb::Ruling& ruling = entry.act().ruling(); ruling.has_reseat()) {
    const Refused why =
        refuse(pb::Refusal::CODE_WRONG_LINK, "the {} has given this seat a new link",
               ruling.by_host() ? "host" : "umpire");
    audience_.dismiss(role_reseated(ruling.reseat()), why.value(), CloseCode::kPolicy);
  }
  audience_.tell(entry, record_.ledger.last_hash());
  if (entry.has_clocks()) audience_.tell_all(clocks());
  account_for(entry);
}

void Match::account_for(const pb::Entry& entry) {
  if (entry.has_order()) ++environment_.counters.orders;
  if (entry.has_order() && environment_.log_orders) {
    log_info("match {}: {} orders {}", id(), name_of(entry.author()),
             entry.order().ShortDebugString());
  }
  if (entry.has_claimed()) log_info("match {}: {} is claimed", id(), name_of(entry.author()));
  if (entry.act().ruling().by_host()) log_info("match {}: the host makes a ruling", id());
  if (entry.ends_match()) {
    ++environment_.counters.matches_finished;
    log_info("match {} is over", id());
  }
}

void Match::confirm() {
  const Turn& turn = turns_.front();
  turn.request->answer(
      confirmation(turn.request->message(), record_, turn.role(), environment_.public_url));
}

void Match::set_aside(std::string_view why) {
  log_error("match {} is set aside: {}", id(), why);
  ++environment_.counters.matches_set_aside;
  set_aside_ = true;
  const pb::Refusal refusal = check_available().error();
  turns_.front().request->answer(Refused(refusal));
  for (const Role role : kRoles) audience_.dismiss(role, refusal, CloseCode::kServerError);
}

void Match::end_erasing(bool erased) {
  erasing_ = erased;
  if (!erased) return;
  set_aside_ = true;
  const Refused why = refuse(pb::Refusal::CODE_NOT_FOUND, "the host has deleted this match");
  for (const Role role : kRoles) audience_.dismiss(role, why.value(), CloseCode::kPolicy);
}

}  // namespace garrison::server
