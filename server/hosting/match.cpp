#include "server/hosting/match.h"

#include <utility>

#include "server/hosting/background.h"
#include "server/hosting/proposals.h"

namespace garrison::server {

Match::Match(Environment& environment, Record record)
    : environment_(environment), record_(std::move(record)) {}

pb::ServerMessage Match::clocks() const {
  pb::ServerMessage message;
  *message.mutable_clocks() = clocks_at(record_.ledger.clocks(), environment_.now().uptime_ms);
  return message;
}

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

void Match::begin_turn(const Past* past) {
  const Turn& turn = turns_.front();
  if (turn.from && turn.from->dismissed) return;
  Draft draft(record_, turn.role(), environment_.now(), past);
  const Result<> verdict =
      check_available().and_then([&] { return propose(turn.request->message(), draft); });
  if (!verdict) {
    turn.request->answer(Refused(verdict.error()));
  } else if (const std::optional<Place>& wanted = draft.wanted()) {
    recall(*wanted);
  } else if (draft.empty()) {
    confirm();
  } else {
    commit(std::move(draft).finish());
  }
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
    tell(*entry);
  }
  confirm();
}

void Match::tell(const pb::Entry& entry) {
  if (const pb::Ruling& ruling = entry.act().ruling(); ruling.has_reseat()) {
    const Refused why =
        refuse(pb::Refusal::CODE_WRONG_LINK, "the umpire has given this seat a new link");
    audience_.dismiss(role_of(ruling.reseat().side()), why.value(), CloseCode::kPolicy);
  }
  audience_.tell(entry, record_.ledger.last_hash());
  if (entry.has_clocks()) audience_.tell_all(clocks());
  if (entry.has_claimed()) log_info("match {}: {} is claimed", id(), name_of(entry.author()));
  if (entry.ends_match()) log_info("match {} is over", id());
}

void Match::confirm() {
  const Turn& turn = turns_.front();
  turn.request->answer(
      confirmation(turn.request->message(), record_, turn.role(), environment_.public_url));
}

void Match::set_aside(std::string_view why) {
  log_error("match {} is set aside: {}", id(), why);
  set_aside_ = true;
  const pb::Refusal refusal = check_available().error();
  turns_.front().request->answer(Refused(refusal));
  for (const Role role : kRoles) audience_.dismiss(role, refusal, CloseCode::kServerError);
}

}  // namespace garrison::server
