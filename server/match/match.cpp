#include "server/match/match.h"

#include <utility>

#include "base/message_text.h"
#include "server/acts/acts.h"
#include "server/jobs/store_jobs.h"
#include "server/match/mutations.h"

namespace garrison::server {
namespace {

std::chrono::milliseconds time_between(Moment began, Moment ended) {
  return std::chrono::milliseconds(ended.steady_ms - began.steady_ms);
}

}  // namespace

Match::Match(Environment& environment, BackgroundJobs& background_jobs, LoadedMatch loaded)
    : environment_(environment),
      background_jobs_(background_jobs),
      loaded_(std::move(loaded)),
      offload_(loaded_.log_state.info()) {}

pb::ServerMessage Match::clocks() const {
  const Moment now = environment_.now();
  pb::ServerMessage message;
  *message.mutable_clocks() = clocks_at(loaded_.log_state.clocks(), now.uptime_ms);
  if (now.uptime_stands) message.mutable_clocks()->clear_running();
  return message;
}

Result<> Match::check_available() const {
  if (erasing_) return refuse(pb::Refusal::CODE_UNAVAILABLE, "the match is being deleted");
  if (!set_aside_) return {};
  return refuse(pb::Refusal::CODE_UNAVAILABLE,
                "the match was set aside after an error; nothing is lost, so join again");
}

template <typename Stage>
void Match::run_stage(const Stage& stage) {
  const auto attempt = [this](const auto& step) {
    busy_ = false;
    try {
      step();
    } catch (const std::exception& error) {
      set_aside(error.what());
    }
    if (busy_) return;
    pending_.reset();
    queue_.pop_front();
  };
  attempt(stage);
  while (!busy_ && !queue_.empty()) attempt([this] { begin_request(); });
}

// As `BackgroundJobs::run`. Only the job's own time counts as the match's cost, and not its wait.
template <typename Job, typename Done>
void Match::run_in_background(Job job, Done done) {
  const auto took = std::make_shared<std::chrono::milliseconds>();
  background_jobs_.run(
      lane(),
      [took, now = environment_.now, job = std::move(job)] {
        const Moment began = now();
        auto outcome = job();
        *took = time_between(began, now());
        return outcome;
      },
      [took, self = shared_from_this(), done = std::move(done)](auto&& outcome) {
        self->offload_.note_request(*took);
        done(std::forward<decltype(outcome)>(outcome));
      });
}

void Match::submit(RequestPtr request, WatcherPtr from) {
  queue_.push_back({.request = std::move(request), .from = std::move(from)});
  if (!busy_) run_stage([this] { begin_request(); });
}

void Match::answer_query(const RequestPtr& request, Role role, Query query) {
  if (!is_costly()) {
    const Moment began = environment_.now();
    request->answer(query(request->message(), loaded_, role, began));
    offload_.note_request(time_between(began, environment_.now()));
    return;
  }
  // The job gets a copy of the loaded match, since play goes on meanwhile.
  run_in_background(
      [query, role, message = request->message(), loaded = loaded_, now = environment_.now(),
       connection = request->connection()]() -> Result<std::string> {
        if (connection.expired()) return connection_ended();
        return query(message, loaded, role, now).map([](const pb::ServerMessage& answer) {
          return answer.SerializeAsString();
        });
      },
      [request](const Result<std::string>& frame) {
        frame ? request->answer_encoded(*frame) : request->answer(Refused(frame.error()));
      });
}

void Match::begin_request(const Past* past) {
  const QueuedRequest& queued = queue_.front();
  if (queued.from && queued.from->dismissed) return;
  const Moment now = environment_.now();
  if (const Result<> available = check_available(); !available) {
    queued.request->answer(Refused(available.error()));
  } else if (is_costly()) {
    draft_in_background(now, past);
  } else {
    act_on_draft(draft_entry(queued.request->message(), queued.role(), now, past));
    offload_.note_request(time_between(now, environment_.now()));
  }
}

Result<Match::Drafted> Match::draft_entry(const pb::ClientMessage& message, Role role, Moment now,
                                          const Past* past) const {
  Draft draft(loaded_, role, now, past);
  GARRISON_TRY(draft_mutation(message, draft));
  if (draft.wanted() || draft.empty()) return Drafted{.wanted = draft.wanted()};
  return Drafted{.pending = std::move(draft).finish()};
}

// The request stays first in the queue meanwhile, so the other thread can read the loaded match and
// the message without copying them.
void Match::draft_in_background(Moment now, const Past* past) {
  const QueuedRequest& queued = queue_.front();
  run_in_background(
      [this, &message = queued.request->message(), role = queued.role(), now,
       recalled = past != nullptr ? std::optional(*past) : std::nullopt] {
        return Result<Result<Drafted>>(
            tl::in_place, draft_entry(message, role, now, recalled ? &*recalled : nullptr));
      },
      [self = shared_from_this()](Result<Result<Drafted>> drafted) {
        self->run_stage([&] {
          if (!drafted) throw std::runtime_error("an entry could not be drafted");
          self->act_on_draft(self->check_available().and_then([&] { return std::move(*drafted); }));
        });
      });
  busy_ = true;
}

void Match::act_on_draft(Result<Drafted> drafted) {
  if (!drafted) {
    queue_.front().request->answer(Refused(drafted.error()));
  } else if (drafted->wanted) {
    fetch_past(*drafted->wanted);
  } else if (drafted->pending) {
    commit(std::move(*drafted->pending));
  } else {
    confirm();
  }
}

// The request stays first in the queue meanwhile, so the match cannot change before the entry is
// drafted again.
void Match::fetch_past(UpdateRef place) {
  read_log(
      store(), id(), [place](const MatchLog& log) { return look_back(log, place); },
      [self = shared_from_this()](const Result<Past>& past) {
        self->run_stage([&] {
          if (!past) throw DamagedLog("an earlier entry cannot be read");
          self->begin_request(&*past);
        });
      });
  busy_ = true;
}

void Match::commit(PendingChange pending) {
  store().write(std::move(pending_.emplace(std::move(pending)).write),
                [self = shared_from_this()](const persistence::WriteFailure& failure) {
                  self->run_stage([&] {
                    failure ? self->check_disk_after_failure(*failure) : self->apply_committed();
                  });
                });
  busy_ = true;
}

// A commit that reports failure may have reached the disk all the same, so the disk is asked.
void Match::check_disk_after_failure(std::string_view failure) {
  log_error("match {}: a write failed: {}", id(), failure);
  read_log(
      store(), id(), [](const MatchLog& log) { return Result<std::uint32_t>(log.stored().length); },
      [self = shared_from_this()](const Result<std::uint32_t>& length) {
        self->run_stage([&] {
          if (!length) throw DamagedLog("it cannot be read back");
          if (*length != self->loaded_.log_state.length() + 1) {
            self->queue_.front().request->answer(not_confirmed());
          } else {
            self->apply_committed();
          }
        });
      });
  busy_ = true;
}

void Match::apply_committed() {
  PendingChange& pending = pending_.value();
  if (pending.secrets) loaded_.secrets = std::move(*pending.secrets);
  if (pending.entry) {
    const pb::Entry& entry = **pending.entry;
    const State before = audience_.wants_points() ? loaded_.log_state.state() : State();
    loaded_.log_state.add(entry, std::move(pending.hash), pending.changes);
    tell(entry, before);
  }
  confirm();
}

void Match::tell(const pb::Entry& entry, const State& before) {
  if (const pb::Ruling& ruling = entry.act().ruling(); ruling.has_reseat()) {
    const Refused why =
        refuse(pb::Refusal::CODE_WRONG_LINK, "the {} has given this seat a new link",
               ruling.by_host() ? "host" : "umpire");
    audience_.dismiss(role_reseated(ruling.reseat()), why.value(), CloseCode::kPolicy);
  }
  if (entry.has_given_back()) {
    const Refused why = refuse(pb::Refusal::CODE_WRONG_LINK, "this seat has been given back");
    audience_.dismiss(entry.author(), why.value(), CloseCode::kPolicy);
  }
  audience_.tell(entry, loaded_.log_state.last_hash(), *loaded_.game, before);
  if (entry.has_clocks()) audience_.tell_all(clocks());
  log_and_count(entry);
}

void Match::log_and_count(const pb::Entry& entry) {
  if (entry.has_order()) ++environment_.counters.orders;
  if (entry.has_order() && environment_.log_orders) {
    log_info("match {}: {} orders {}", id(), name_of(entry.author()), message_text(entry.order()));
  }
  if (entry.has_claimed()) log_info("match {}: {} is claimed", id(), name_of(entry.author()));
  if (entry.has_given_back()) log_info("match {}: {} is given back", id(), name_of(entry.author()));
  if (entry.act().ruling().by_host()) log_info("match {}: the host makes a ruling", id());
  if (entry.ends_match()) {
    ++environment_.counters.matches_finished;
    log_info("match {} is over", id());
  }
}

void Match::confirm() {
  const QueuedRequest& queued = queue_.front();
  queued.request->answer(
      confirmation(queued.request->message(), loaded_, queued.role(), environment_.public_url));
}

void Match::set_aside(std::string_view why) {
  log_error("match {} is set aside: {}", id(), why);
  ++environment_.counters.matches_set_aside;
  set_aside_ = true;
  const pb::Refusal refusal = check_available().error();
  queue_.front().request->answer(Refused(refusal));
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
