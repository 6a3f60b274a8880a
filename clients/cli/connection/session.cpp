#include "clients/cli/connection/session.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/crypto.h"
#include "base/lists.h"
#include "clients/cli/connection/claiming.h"
#include "clients/cli/connection/history.h"
#include "proto/protocol_version.h"
#include "server/match_log/clocks.h"

namespace garrison::cli {
namespace {

constexpr std::size_t kIdBytes = 16;
constexpr std::size_t kNonceBytes = 32;
constexpr std::chrono::milliseconds kFirstPause{100};
constexpr std::chrono::milliseconds kLongestPause{2000};

// Whether the same request may succeed later.
bool is_temporary(const pb::Refusal& refusal) {
  return refusal.code() == pb::Refusal::CODE_NOT_CONFIRMED ||
         refusal.code() == pb::Refusal::CODE_UNAVAILABLE;
}

Result<> outcome_of(const pb::ServerMessage& answer) {
  if (answer.has_refusal()) return Refused(answer.refusal());
  return {};
}

void check_seed(const std::string& seed, const std::string& commitment) {
  if (to_hex(sha256({seed})) == commitment) return;
  throw Failure(fmt::format(
      "the dice cannot be trusted: the seed now published, {}, is not the one that the server "
      "committed to, whose SHA-256 is {}",
      to_hex(seed), commitment));
}

// After a restore, the number of the update that its author had seen may be another update's.
void make_stale(pb::ClientMessage& request) {
  if (request.has_give_order()) request.mutable_give_order()->clear_seen_seq();
  if (request.has_do_act()) request.mutable_do_act()->clear_seen_seq();
}

}  // namespace

Session::Session(server::Link link, std::string name, Listener& listener)
    : link_(std::move(link)),
      url_(or_fail(server::parse_url(link_.base))),
      seat_(link_),
      name_(std::move(name)),
      listener_(listener),
      connection_(connect_to(url_)) {
  try {
    take_seat();
  } catch (const Disconnected& cause) {
    lose(cause);
    stay_connected();
  }
}

std::optional<pb::Clocks> Session::clocks() const {
  if (!clocks_ || !connection_) return clocks_;
  pb::ClockReading received;
  *received.mutable_clocks() = *clocks_;
  const auto passed =
      std::chrono::floor<std::chrono::milliseconds>(Clock::now() - clocks_received_);
  return server::clocks_at(received, passed.count());
}

bool Session::is_to_play() const {
  const std::optional<Side> side = side_of(link_.role);
  if (!side || view().is_over() || !view().awaits(*side) || known_.is_held_up()) return false;
  return for_whole_side_ || !is_team(known_.match(), link_.role) ||
         contains(known_.team(*side).awaited(), mate_);
}

Result<> Session::give(const pb::Order& order, std::uint32_t seen_seq) {
  pb::ClientMessage request;
  request.mutable_give_order()->set_id(random_bytes(kIdBytes));
  request.mutable_give_order()->set_seen_seq(seen_seq);
  request.mutable_give_order()->set_own_troops(!for_whole_side_);
  *request.mutable_give_order()->mutable_order() = order;
  return outcome_of(ask(request));
}

Result<std::string> Session::act(const pb::Act& act, std::uint32_t seen_seq) {
  pb::ClientMessage request;
  request.mutable_do_act()->set_id(random_bytes(kIdBytes));
  request.mutable_do_act()->set_seen_seq(seen_seq);
  *request.mutable_do_act()->mutable_act() = act;
  const pb::ServerMessage answer = ask(request);
  return outcome_of(answer).map([&answer] { return answer.accepted().link(); });
}

Result<> Session::say(const std::string& line) {
  pb::ClientMessage request;
  request.mutable_say()->set_id(random_bytes(kIdBytes));
  request.mutable_say()->set_line(line);
  return outcome_of(ask(request));
}

Result<> Session::say_privately(const pb::Notice::Said& said) {
  pb::ClientMessage request;
  request.mutable_say_privately()->set_id(random_bytes(kIdBytes));
  *request.mutable_say_privately()->mutable_said() = said;
  return outcome_of(ask(request));
}

pb::Options Session::options(PartId part, std::uint32_t draw) {
  pb::ClientMessage request;
  request.mutable_ask_options()->set_part(raw(part));
  request.mutable_ask_options()->set_draw(draw);
  request.mutable_ask_options()->set_own_troops(!for_whole_side_);
  pb::ServerMessage answer = ask(request);
  pb::Options options = answer.options();
  if (answer.has_refusal()) *options.mutable_refusal() = answer.refusal();
  return options;
}

pb::Preview Session::preview(const pb::Order& order) {
  pb::ClientMessage request;
  *request.mutable_ask_preview()->mutable_order() = order;
  request.mutable_ask_preview()->set_own_troops(!for_whole_side_);
  pb::ServerMessage answer = ask(request);
  pb::Preview preview = answer.preview();
  if (answer.has_refusal()) *preview.mutable_refusal() = answer.refusal();
  return preview;
}

Result<pb::Hint> Session::hint() {
  stay_connected();
  if (connection_->protocol() < kProtocolOfCoaching)
    return refuse(pb::Refusal::CODE_VERSION, "that server is too old to give hints");
  pb::ClientMessage request;
  request.mutable_ask_hint();
  const pb::ServerMessage answer = ask(request);
  return outcome_of(answer).map([&answer] { return answer.hint(); });
}

pb::RulingPreview Session::preview(const pb::Ruling& ruling) {
  pb::ClientMessage request;
  *request.mutable_ask_ruling_preview()->mutable_ruling() = ruling;
  const pb::ServerMessage answer = ask(request);
  pb::RulingPreview preview = answer.ruling_preview();
  if (answer.has_refusal()) *preview.mutable_refusal() = answer.refusal();
  return preview;
}

pb::Links Session::new_links() {
  pb::ClientMessage request;
  request.mutable_ask_new_links();
  return ask(request).new_links();
}

Result<std::vector<pb::Update>> Session::updates_of(Role role) {
  pb::ReadHistory read;
  read.set_match(seat_.match);
  read.set_role(role);
  read.set_key(seat_.secret);
  return whole_history(read, [this](const pb::ClientMessage& request) { return ask(request); });
}

bool Session::wait(int input, std::chrono::milliseconds timeout) {
  if (!connection_) {
    const auto due = std::chrono::ceil<std::chrono::milliseconds>(next_attempt_ - Clock::now());
    if (due.count() > 0) {
      return wait_to_read(input, kNoDescriptor, timeout == kForever ? due : std::min(due, timeout));
    }
    reconnect();
    return false;
  }
  const bool has_input = wait_to_read(input, connection_->descriptor(), timeout);
  try {
    while (const std::optional<pb::ServerMessage> message = connection_->take())
      handle_message(*message);
  } catch (const Disconnected& cause) {
    lose(cause);
  }
  return has_input;
}

void Session::check_dice() const {
  const pb::MatchInfo& match = known_.match();
  check_seed(match.seed(), commitment_);
  for (int index = 0; index < std::ssize(fresh_commitments_); ++index) {
    check_seed(index < match.fresh_dice_size() ? match.fresh_dice(index).seed() : "",
               fresh_commitments_.at(index));
  }
}

pb::ServerMessage Session::ask(pb::ClientMessage request) {
  const int divergences = divergences_;
  while (true) {
    stay_connected();
    if (divergences_ != divergences) make_stale(request);
    try {
      return ask_once(request);
    } catch (const Disconnected& cause) {
      lose(cause);
    }
  }
}

pb::ServerMessage Session::ask_once(const pb::ClientMessage& request) {
  pb::ServerMessage answer = connection_->ask(
      request, [this](const pb::ServerMessage& message) { handle_message(message); });
  handle_message(answer);
  if (is_temporary(answer.refusal())) throw Disconnected(answer.refusal().text());
  // Only now is the server known to work, so only now do the pauses start again from the shortest.
  if (answer.has_accepted()) pause_ = {};
  return answer;
}

pb::ServerMessage Session::require(const pb::ClientMessage& request) {
  pb::ServerMessage answer = ask_once(request);
  or_fail(outcome_of(answer));
  return answer;
}

void Session::handle_message(const pb::ServerMessage& message) {
  if (message.has_update()) {
    if (message.update().seq() != known_.seq() + 1) throw Disconnected("an update went astray");
    known_.apply(message.update());
  }
  if (message.joined().has_snapshot()) {
    known_.apply(message.joined().snapshot());
    fresh_commitments_.clear();
  }
  note_fresh_commitments();
  if (message.has_presence()) presence_ = message.presence();
  if (message.has_clocks()) {
    clocks_ = message.clocks();
    clocks_received_ = Clock::now();
  }
  listener_.on_message(message);
}

void Session::note_fresh_commitments() {
  const auto& fresh = known_.match().fresh_dice();
  for (auto index = static_cast<int>(fresh_commitments_.size()); index < fresh.size(); ++index) {
    fresh_commitments_.push_back(to_hex(fresh[index].commitment()));
  }
}

// Each step may be repeated, which puts right whatever a restored backup has forgotten.
void Session::take_seat() {
  seat_ = claim_seat(link_, name_,
                     [this](const pb::ClientMessage& request) { return ask_once(request); });
  join();
  if (commitment_.empty()) {
    commitment_ = to_hex(known_.match().commitment());
    if (link_.role != pb::ROLE_SPECTATOR) {
      commitment_ = KeyStore::of_this_user().keep_commitment(link_.match, commitment_);
    }
  }
  if (commitment_ != to_hex(known_.match().commitment())) {
    throw Failure("the dice cannot be trusted: the server has changed its commitment to them");
  }
  if (side_of(link_.role) && !view().is_over()) add_nonce();
}

void Session::join() {
  pb::ClientMessage request;
  pb::Join& join = addressed(request.mutable_join(), seat_);
  join.set_key(seat_.secret);
  join.set_last_seq(known_.seq());
  join.set_last_digest(known_.digest());
  const pb::Joined joined = require(request).joined();
  mate_ = joined.mate();
  if (join.last_seq() == 0) acted_seq_ = joined.acted_seq();
  if (joined.diverged()) {
    ++divergences_;
    listener_.on_connection_news(
        "The server's record differs from what it told you before, as after a restored backup. "
        "This is the table as it has it now.");
  }
  while (known_.seq() < joined.seq()) handle_message(connection_->receive());
}

void Session::add_nonce() {
  if (!seat_of(known_.match(), link_.role).nonce().empty()) return;
  pb::ClientMessage request;
  request.mutable_add_nonce()->set_nonce(random_bytes(kNonceBytes));
  const pb::ServerMessage answer = ask_once(request);
  if (answer.refusal().code() != pb::Refusal::CODE_MATCH_OVER) or_fail(outcome_of(answer));
}

void Session::stay_connected() {
  while (!connection_) wait();
}

void Session::reconnect() {
  try {
    connection_ = std::make_unique<Connection>(url_);
    take_seat();
    disconnect_cause_.clear();
    listener_.on_connection_news("Connected again.");
  } catch (const Disconnected& cause) {
    lose(cause);
  }
}

void Session::lose(const Disconnected& cause) {
  clocks_ = clocks();
  connection_.reset();
  pause_ = std::clamp(pause_ * 2, kFirstPause, kLongestPause);
  next_attempt_ = Clock::now() + pause_;
  const bool is_news = disconnect_cause_.empty() && !(known_.seq() > 0 && view().is_over());
  disconnect_cause_ = cause.what();
  if (is_news)
    listener_.on_connection_news(
        fmt::format("Not connected: {}. Trying again; nothing is lost.", disconnect_cause_));
}

}  // namespace garrison::cli
