#include "server/session/joining.h"

#include <utility>

#include "server/access/credentials.h"
#include "server/jobs/store_jobs.h"

namespace garrison::server {
namespace {

// Brings one connection into a match and up to date.
class Joining : public std::enable_shared_from_this<Joining> {
 public:
  Joining(std::weak_ptr<Session> session, std::shared_ptr<Match> match, RequestPtr request)
      : session_(std::move(session)),
        match_(std::move(match)),
        request_(std::move(request)),
        sent_seq_(join().last_seq()) {}

  void begin() {
    if (!admissible()) return;
    if (sent_seq_ >= progress().seq) {
      seat(UpdatePage{.digest_before = sent_seq_ == progress().seq ? progress().digest : ""});
    } else if (sent_seq_ == 0 && join().want_snapshot()) {
      seat({});
    } else {
      read_page(&Joining::seat);
    }
  }

 private:
  [[nodiscard]] const pb::Join& join() const { return request_->message().join(); }
  [[nodiscard]] const Progress& progress() const {
    return match_->loaded().log_state.progress(join().role());
  }

  [[nodiscard]] Result<> check_admission() const {
    GARRISON_TRY(match_->check_available());
    GARRISON_TRY(check_key(match_->loaded().secrets, join().role(), join().key()));
    const bool watching = join().role() == pb::ROLE_SPECTATOR;
    const std::size_t most = watching ? limits::kSpectators : limits::kConnectionsPerSeat;
    if (match_->audience().count(join().role()) < most) return {};
    return refuse(pb::Refusal::CODE_LIMIT, "a {} may have {} {}", watching ? "match" : "seat", most,
                  watching ? "spectators" : "connections");
  }

  bool admissible() {
    const Result<> admitted = check_admission();
    if (!admitted) request_->answer(Refused(admitted.error()));
    return admitted.has_value();
  }

  // A page stops at what the match has taken in, though the disk may be an entry ahead.
  void read_page(void (Joining::*then)(const UpdatePage&)) {
    const bool only_digest = !watcher_ && join().want_snapshot();
    read_log(
        match_->store(), match_->id(),
        [role = join().role(), after = sent_seq_, last = only_digest ? sent_seq_ : progress().seq](
            const MatchLog& log) { return Result<UpdatePage>(log.page(role, after, last)); },
        [self = shared_from_this(), then](const Result<UpdatePage>& page) {
          page ? (*self.*then)(*page) : self->fail(page.error());
        });
  }

  void fail(const pb::Refusal& refusal) {
    request_->answer(Refused(refusal));
    if (watcher_ && watcher_->peer != nullptr) {
      watcher_->peer->close(CloseCode::kServerError, refusal.text());
    }
  }

  void seat(const UpdatePage& page) {
    const std::shared_ptr<Session> session = session_.lock();
    // The key may have been cancelled while the page was read.
    if (!session || !admissible()) return;
    pb::ServerMessage answer;
    pb::Joined& joined = *answer.mutable_joined();
    joined.set_role(join().role());
    joined.set_seq(progress().seq);
    joined.set_diverged(sent_seq_ > 0 &&
                        (page.digest_before.empty() || page.digest_before != join().last_digest()));
    if (joined.diverged() || join().want_snapshot()) {
      *joined.mutable_snapshot() = snapshot();
      sent_seq_ = progress().seq;
    }
    request_->answer(answer);
    watcher_ = session->sit(match_, join().role());
    if (match_->loaded().log_state.clocks().has_clocks())
      session->peer().send(match_->clocks().SerializeAsString());
    send(joined.has_snapshot() ? UpdatePage{} : page);
  }

  [[nodiscard]] pb::Snapshot snapshot() const {
    pb::Snapshot snapshot;
    snapshot.set_seq(progress().seq);
    snapshot.set_digest(progress().digest);
    *snapshot.mutable_view() = match_->loaded().view(join().role()).to_message();
    const LogState& log_state = match_->loaded().log_state;
    *snapshot.mutable_match() = log_state.info();
    snapshot.set_undoable(static_cast<std::uint32_t>(progress().undoable.size()));
    if (log_state.ended()) snapshot.set_last_hash(log_state.last_hash());
    return snapshot;
  }

  void send(const UpdatePage& page) {
    Peer* peer = watcher_->peer;
    if (peer == nullptr) return;
    for (const std::string& update : page.updates) peer->send(frame_for_update(update));
    sent_seq_ += static_cast<std::uint32_t>(page.updates.size());
    watcher_->caught_up = sent_seq_ == progress().seq;
    if (watcher_->caught_up) return;
    peer->when_drained([self = shared_from_this()] { self->read_page(&Joining::send); });
  }

  std::weak_ptr<Session> session_;
  std::shared_ptr<Match> match_;
  RequestPtr request_;
  WatcherPtr watcher_;
  std::uint32_t sent_seq_;
};

}  // namespace

Result<pb::ServerMessage> invitation_for(const pb::Inspect& inspect, const LoadedMatch& loaded) {
  GARRISON_TRY(check_link_or_key(loaded.secrets, inspect.role(), inspect.secret()));
  const View view = loaded.view(pb::ROLE_SPECTATOR);
  pb::ServerMessage answer;
  pb::Invitation& invitation = *answer.mutable_invitation();
  *invitation.mutable_match() = loaded.log_state.info();
  *invitation.mutable_scenario() = view.layout().scenario();
  *invitation.mutable_status() = view.status();
  return answer;
}

void join_match(std::weak_ptr<Session> session, const std::shared_ptr<Match>& match,
                const RequestPtr& request) {
  std::make_shared<Joining>(std::move(session), match, request)->begin();
}

}  // namespace garrison::server
