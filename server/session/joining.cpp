#include "server/session/joining.h"

#include <optional>
#include <utility>

#include "rules/table/victory/standings.h"
#include "server/access/credentials.h"
#include "server/jobs/store_jobs.h"
#include "server/notifications/destinations.h"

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
  [[nodiscard]] Detail detail() const { return detail_asked_by(join()); }
  [[nodiscard]] const LogState& log_state() const { return match_->loaded().log_state; }
  [[nodiscard]] const Progress& progress() const { return log_state().progress(join().role()); }

  // Finds which seat the key opens, too.
  Result<> check_admission() {
    GARRISON_TRY(match_->check_available());
    const Result<SeatId> opened = check_key(match_->loaded().secrets, join().role(), join().key());
    GARRISON_TRY(opened);
    seat_ = *opened;
    GARRISON_TRY(check_client_can_play(*match_, *request_));
    const bool watching = join().role() == pb::ROLE_SPECTATOR;
    const std::size_t most = watching ? limits::kSpectators : limits::kConnectionsPerSeat;
    if (match_->audience().count(seat_) < most) return {};
    return refuse(pb::Refusal::CODE_LIMIT, "a {} may have {} {}", watching ? "match" : "seat", most,
                  watching ? "spectators" : "connections");
  }

  bool admissible() {
    const Result<> admitted = check_admission();
    if (!admitted) request_->answer(Refused(admitted.error()));
    return admitted.has_value();
  }

  // Each role's reads wait only for each other, so a crowd of spectators holds up no player.
  template <typename Job, typename Read>
  void read(Job job, void (Joining::*then)(const Read&)) {
    read_log(
        match_->store(), match_->id(),
        [job, connection = request_->connection()](const MatchLog& log) -> Result<Read> {
          if (connection.expired()) return connection_ended();
          return job(log);
        },
        [self = shared_from_this(), then](const Result<Read>& found) {
          found ? (*self.*then)(*found) : self->fail(found.error());
        },
        join().role());
  }

  // A page stops at what the match has taken in, though the disk may be an entry ahead.
  void read_page(void (Joining::*then)(const UpdatePage&)) {
    const bool only_digest = !watcher_ && join().want_snapshot();
    read([reader = seat_, after = sent_seq_, last = only_digest ? sent_seq_ : progress().seq,
          detail = detail()](const MatchLog& log) { return log.page(reader, after, last, detail); },
         then);
  }

  void fail(const pb::Refusal& refusal) {
    request_->answer(Refused(refusal));
    if (watcher_ && watcher_->peer != nullptr) {
      watcher_->peer->close(CloseCode::kServerError, refusal.text());
    }
  }

  void seat(const UpdatePage& page) {
    diverged_ =
        sent_seq_ > 0 && (page.digest_before.empty() || page.digest_before != join().last_digest());
    if (!diverged_ && !join().want_snapshot()) {
      answer(std::nullopt, page);
    } else if (const auto restored_at = log_state().restored_at();
               restored_at && !join().want_snapshot()) {
      // The snapshot is from before the restore, so that any client is sent the notice of it.
      read([restored_at](const MatchLog& log) { return log.add_up(*restored_at); },
           &Joining::seat_at);
    } else {
      seat_at(log_state());
    }
  }

  void seat_at(const LogState& moment) {
    const Progress& then = moment.progress(join().role());
    pb::Snapshot snapshot;
    snapshot.set_seq(then.seq);
    snapshot.set_digest(then.digest);
    const Game& game = *match_->loaded().game;
    const View view = game.view(moment.state(), join().role());
    *snapshot.mutable_view() = view.to_message();
    if (join().want_points()) *snapshot.mutable_points() = Standings(view, game.rules()).since({});
    *snapshot.mutable_match() = moment.info();
    snapshot.set_undoable(moment.undoable_by(seat_));
    for (const Side side : kSides) {
      if (!may_know(seat_.role, side)) continue;
      if (moment.team(side).side() == side) *snapshot.add_teams() = moment.team(side);
      if (moment.standing_orders(side).side() == side)
        *snapshot.add_standing_orders() = moment.standing_orders(side);
    }
    if (moment.ended()) snapshot.set_last_hash(moment.last_hash());
    sent_seq_ = then.seq;
    answer(std::move(snapshot), {});
  }

  void answer(std::optional<pb::Snapshot> snapshot, const UpdatePage& first_page) {
    const std::shared_ptr<Session> session = session_.lock();
    // The key may have been cancelled while the log was read.
    if (!session || !admissible()) return;
    pb::ServerMessage message;
    pb::Joined& joined = *message.mutable_joined();
    joined.set_role(join().role());
    joined.set_seq(progress().seq);
    joined.set_diverged(diverged_);
    joined.set_mate(seat_.mate);
    joined.set_acted_seq(log_state().seat_progress(seat_).acted_seq);
    if (snapshot) *joined.mutable_snapshot() = std::move(*snapshot);
    request_->answer(message);
    const pb::Secrets& secrets = match_->loaded().secrets;
    const pb::Secrets::Door& door = door_of(secrets, seat_);
    watcher_ = session->sit(match_, seat_);
    if (hash_of_secret(join().key()) == door.list_key_hash())
      watcher_->list_key_hash = door.list_key_hash();
    watcher_->detail = detail();
    if (log_state().clocks().has_clocks())
      session->peer().send(match_->clocks().SerializeAsString());
    if (!door.dropped().empty())
      session->peer().send(notification_settings_of(door).SerializeAsString());
    if (!secrets.rematch().empty())
      session->peer().send(rematch_offered_message().SerializeAsString());
    send(first_page);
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
  SeatId seat_;
  WatcherPtr watcher_;
  std::uint32_t sent_seq_;
  bool diverged_ = false;
};

}  // namespace

Result<> check_client_can_play(const Match& match, const Request& request) {
  const std::uint32_t least = match.loaded().game->layout().scenario().least_protocol();
  if (least <= request.protocol()) return {};
  return refuse(
      pb::Refusal::CODE_VERSION,
      "this match uses rules that your client does not know, such as hills, arrivals or cavalry; "
      "update the client to one that speaks version {} of the protocol, or open the link in a "
      "browser",
      least);
}

void inspect_match(const Match& match, BackgroundJobs& jobs, const RequestPtr& request) {
  const pb::Inspect& inspect = request->message().inspect();
  const auto& [game, log_state, secrets] = match.loaded();
  const Result<SeatId> seat = check_link_or_key(secrets, inspect.role(), inspect.secret());
  if (!seat) {
    request->answer(Refused(seat.error()));
    return;
  }
  // Which of a team is asked a question is a secret, and others may have seen the link.
  const bool awaited =
      log_state.awaits(*seat) && check_key(secrets, inspect.role(), inspect.secret());
  const auto invite = [game = game, info = log_state.info(), status = log_state.state().status(),
                       mate = seat->mate, awaited, has_rematch = !secrets.rematch().empty(),
                       clocks = match.clocks().clocks(),
                       connection = request->connection()]() -> Result<std::string> {
    if (connection.expired()) return connection_ended();
    pb::ServerMessage message;
    pb::Invitation& invitation = *message.mutable_invitation();
    *invitation.mutable_match() = info;
    *invitation.mutable_scenario() = game->layout().scenario();
    *invitation.mutable_status() = status;
    invitation.set_mate(mate);
    invitation.set_awaited(awaited);
    invitation.set_rematch_offered(has_rematch);
    if (info.clock_seconds() > 0) *invitation.mutable_clocks() = clocks;
    return message.SerializeAsString();
  };
  const auto answer = [request](const Result<std::string>& frame) {
    request->answer_encoded(frame);
  };
  // In the match's own lane, a crowd that opens a link would hold up the players' orders.
  match.is_costly() ? jobs.run("invitations to " + match.lane(), invite, answer) : answer(invite());
}

void join_match(std::weak_ptr<Session> session, const std::shared_ptr<Match>& match,
                const RequestPtr& request) {
  std::make_shared<Joining>(std::move(session), match, request)->begin();
}

}  // namespace garrison::server
