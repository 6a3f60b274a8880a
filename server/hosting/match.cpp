#include "server/hosting/match.h"

#include <utility>

#include "server/hosting/background.h"
#include "server/hosting/proposals.h"

namespace garrison::server {

Match::Match(Environment& environment, Record record)
    : environment_(environment), record_(std::move(record)) {}

Result<> Match::check_available() const {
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

void Match::begin_turn() {
  const Turn& turn = turns_.front();
  if (turn.from && turn.from->dismissed) return;
  Draft draft(record_, turn.role(), environment_.now().time_ms);
  const Result<> verdict =
      check_available().and_then([&] { return propose(turn.request->message(), draft); });
  if (!verdict) {
    turn.request->answer(Refused(verdict.error()));
  } else if (draft.empty()) {
    confirm();
  } else {
    commit(std::move(draft).finish());
  }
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
            self->turns_.front().request->answer(
                refuse(pb::Refusal::CODE_NOT_CONFIRMED,
                       "not confirmed: the server could not write to its disk; send it again"));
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
  if (const std::optional<pb::Entry>& entry = pending.entry) {
    record_.ledger.add(*entry, std::move(pending.hash), std::move(pending.state));
    audience_.tell(*entry);
    if (entry->has_claimed()) log_info("match {}: {} is claimed", id(), name_of(entry->author()));
    if (entry->ends_match()) log_info("match {} is over", id());
  }
  confirm();
}

void Match::confirm() {
  const Turn& turn = turns_.front();
  turn.request->answer(confirmation(turn.request->message(), record_, turn.role()));
}

void Match::set_aside(std::string_view why) {
  log_error("match {} is set aside: {}", id(), why);
  set_aside_ = true;
  const pb::Refusal refusal = check_available().error();
  turns_.front().request->answer(Refused(refusal));
  for (const Role role : kRoles) audience_.dismiss(role, refusal, CloseCode::kServerError);
}

}  // namespace garrison::server
