#include "server/match/match.h"

#include <utility>

#include "base/message_text.h"
#include "server/access/credentials.h"
#include "server/by_turns/due_work.h"
#include "server/jobs/store_jobs.h"
#include "server/match/computer_player.h"
#include "server/match/following_up.h"
#include "server/match/mutations.h"
#include "server/notifications/destinations.h"
#include "server/teams/team_play.h"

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
      offload_(loaded_.log_state.info()),
      audience_(!loaded_.log_state.info().mates().empty()) {}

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

void Match::submit_own(OwnChange change, persistence::Task done) {
  queue_.push_back({.request = own_request(
                        {}, [post = environment_.post, done = std::move(done)] { post(done); }),
                    .own_change = std::move(change)});
  if (!busy_) run_stage([this] { begin_request(); });
}

void Match::do_due_work() {
  std::optional<QueuedRequest> due = due_request();
  if (!due) return;
  queue_.push_back(*std::move(due));
  if (!busy_) run_stage([this] { begin_request(); });
}

std::optional<Match::QueuedRequest> Match::due_request() {
  if (due_work_queued_ || !has_due_work(loaded_, environment_.now())) return std::nullopt;
  due_work_queued_ = true;
  return QueuedRequest{
      .request = own_request({}, [] {}), .own_change = draft_due_work, .is_due_work = true};
}

void Match::answer_query(const RequestPtr& request, SeatId seat, Query query) {
  if (!is_costly()) {
    const Moment began = environment_.now();
    request->answer(query(request->message(), loaded_, seat, began));
    offload_.note_request(time_between(began, environment_.now()));
    return;
  }
  // The job gets a copy of the loaded match, since play goes on meanwhile.
  run_in_background(
      [query, seat, message = request->message(), loaded = loaded_, now = environment_.now(),
       connection = request->connection()]() -> Result<std::string> {
        if (connection.expired()) return connection_ended();
        return query(message, loaded, seat, now).map([](const pb::ServerMessage& answer) {
          return answer.SerializeAsString();
        });
      },
      [request](const Result<std::string>& frame) { request->answer_encoded(frame); });
}

void Match::begin_request(const Past* past) {
  const QueuedRequest& queued = queue_.front();
  if (queued.from && queued.from->dismissed) return;
  if (queued.is_due_work) due_work_queued_ = false;
  const Moment now = environment_.now();
  if (const Result<> available = check_available(); !available) {
    queued.request->answer(Refused(available.error()));
  } else if (is_costly()) {
    draft_in_background(now, past);
  } else {
    act_on_draft(draft_entry(queued, now, past));
    offload_.note_request(time_between(now, environment_.now()));
  }
}

Result<Match::Drafted> Match::draft_entry(const QueuedRequest& queued, Moment now,
                                          const Past* past) const {
  Draft draft(loaded_, queued.seat(), now, past);
  GARRISON_TRY(queued.own_change ? queued.own_change(draft)
                                 : draft_mutation(queued.request->message(), draft));
  if (!draft.wanted()) follow_teams(draft);
  if (draft.wanted() || draft.empty()) return Drafted{.wanted = draft.wanted()};
  return Drafted{.pending = finish_with_follow_up(std::move(draft),
                                                  environment_.notifications.send != nullptr)};
}

// The request stays first in the queue meanwhile, so the other thread can read the loaded match and
// the message without copying them.
void Match::draft_in_background(Moment now, const Past* past) {
  const QueuedRequest& queued = queue_.front();
  run_in_background(
      [this, &queued, now, recalled = past != nullptr ? std::optional(*past) : std::nullopt] {
        return Result<Result<Drafted>>(tl::in_place,
                                       draft_entry(queued, now, recalled ? &*recalled : nullptr));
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
  const bool notifies = !pending.write.notifications.empty();
  store().write(std::move(pending_.emplace(std::move(pending)).write),
                [self = shared_from_this(), notifies](const persistence::WriteFailure& failure) {
                  if (notifies) self->environment_.on_notifications_queued();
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
  if (pending.secrets) loaded_.secrets.Swap(&*pending.secrets);
  if (pending.entry) {
    const pb::Entry& entry = **pending.entry;
    const State before = audience_.wants_points() ? loaded_.log_state.state() : State();
    loaded_.log_state.add(entry, std::move(pending.hash), pending.changes);
    tell(entry, before);
  }
  if (pending.secrets) tell_of_secrets(*pending.secrets);
  confirm();
  // It goes next, so that nobody's order meets a question that is as good as answered.
  if (std::optional<QueuedRequest> due = due_request())
    queue_.insert(std::next(queue_.begin()), *std::move(due));
}

void Match::tell(const pb::Entry& entry, const State& before) {
  if (const pb::Ruling& ruling = entry.act().ruling(); ruling.has_reseat()) {
    const Refused why =
        refuse(pb::Refusal::CODE_WRONG_LINK, "the {} has given this seat a new link",
               ruling.by_host() ? "host" : "umpire");
    audience_.dismiss(seat_reseated(ruling.reseat()), why.value(), CloseCode::kPolicy);
  }
  if (entry.has_given_back()) {
    const Refused why = refuse(pb::Refusal::CODE_WRONG_LINK, "this seat has been given back");
    audience_.dismiss(author_of(entry), why.value(), CloseCode::kPolicy);
  }
  if (entry.has_claimed()) {
    // Only the computer can be in a seat that was not yet claimed.
    const Refused why = refuse(pb::Refusal::CODE_WRONG_LINK, "this seat has been claimed");
    audience_.dismiss(author_of(entry), why.value(), CloseCode::kPolicy);
  }
  if (entry.act().has_seat_computer())
    environment_.post([self = shared_from_this()] { seat_computers(self->environment_, self); });
  audience_.tell(entry, loaded_.log_state.last_hash(), *loaded_.game, before);
  if (entry.has_clocks()) audience_.tell_all(clocks());
  log_and_count(entry);
}

void Match::tell_of_secrets(const pb::Secrets& before) {
  const auto has_lost_key = [this](const Watcher& watcher) {
    return !watcher.list_key_hash.empty() &&
           watcher.list_key_hash != door_of(loaded_.secrets, watcher.seat).list_key_hash();
  };
  const Refused why = refuse(pb::Refusal::CODE_WRONG_LINK,
                             "the link to your seats has been replaced; open the new one");
  audience_.dismiss(has_lost_key, why.value(), CloseCode::kPolicy);
  for (const pb::Secrets::Door& door : loaded_.secrets.doors()) {
    if (door.dropped_size() > door_of(before, seat_in(door)).dropped_size())
      audience_.tell_seat(seat_in(door), notification_settings_of(door));
  }
  if (before.rematch() != loaded_.secrets.rematch()) audience_.tell_all(rematch_offered_message());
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
      confirmation(queued.request->message(), loaded_, queued.seat(), environment_.public_url));
}

void Match::set_aside(std::string_view why) {
  log_error("match {} is set aside: {}", id(), why);
  ++environment_.counters.matches_set_aside;
  set_aside_ = true;
  const pb::Refusal refusal = check_available().error();
  queue_.front().request->answer(Refused(refusal));
  audience_.dismiss_all(refusal, CloseCode::kServerError);
}

void Match::end_erasing(bool erased) {
  erasing_ = erased;
  if (!erased) return;
  set_aside_ = true;
  const Refused why = refuse(pb::Refusal::CODE_NOT_FOUND, "the host has deleted this match");
  audience_.dismiss_all(why.value(), CloseCode::kPolicy);
}

}  // namespace garrison::server
