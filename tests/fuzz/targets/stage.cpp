#include "tests/fuzz/targets/stage.h"

#include <algorithm>
#include <vector>

#include "server/archive/field_ranges.h"
#include "tests/fuzz/support/checks.h"
#include "tests/fuzz/support/openings.h"

namespace garrison::fuzz {
namespace {

using Manner = Script::Manner;

server::NewMatch with_players(std::size_t start) {
  server::NewMatch match = opening(start);
  if (has_team(start)) match.players.red = 2;
  if (has_computer(start) && match.start)
    match.bots[{role_of(enemy_of(match.start->status().awaited(0)))}] = "strong";
  return match;
}

}  // namespace

bool has_team(std::size_t start) {
  return start % kMomentsPerScenario == 2;
}

bool has_computer(std::size_t start) {
  return start % kMomentsPerScenario == 4;
}

Stage::Stage(std::size_t start) : match_(harness_, with_players(start)) {
  abort_on_protobuf_assertions();
  // One balance test takes as long as thousands of scripts.
  harness_.hold_bots(true);
  set_up_server();
}

void Stage::perform(const Script::Line& line) {
  server::Client& sender =
      line.sender == Script::kStranger ? stranger_ : match_.client(kRoles.at(line.sender));
  if (line.manner == Manner::kAfterRestart) restart();
  if (line.manner == Manner::kAfterReconnecting) {
    settle();
    sender.reconnect();
  }
  // A closed socket carries no more frames.
  if (sender.closed()) return;
  pb::ClientMessage message;
  if (!message.ParseFromString(line.frame)) {
    sender.post_frame(line.frame);
  } else if (message.has_join()) {
    join_as_another(message);
  } else {
    if (line.manner != Manner::kAsItIs) bring_up_to_date(message, sender);
    awaited_.emplace_back(&sender, sender.post(message));
  }
  if (line.manner != Manner::kHasty) settle();
}

Reach Stage::finish() {
  settle();
  if (harness_.store().reader().find(match_.id())) {
    demand_sound(match_.game(), harness_.log_state(match_.id()).state());
  }
  // Or the match's file would be taken for a forgery.
  server::FieldRanges ranges(match_.game().layout().scenario());
  for (const pb::Update& update : match_.client(pb::ROLE_UMPIRE).updates()) ranges.check(update);
  for (const Role role : kRoles) {
    for (const SharedPiece& piece : match_.client(role).state().pieces()) {
      demand(may_know(role, piece->secret_of()), "a role holds a secret piece");
    }
  }
  return reach_;
}

void Stage::set_up_server() {
  server::Environment& environment = harness_.service().environment();
  environment.access.host_key = kHostKey;
  environment.access.anyone_may_create = true;
  // A report may wait for its review, which therefore cannot be held with the balance tests.
  environment.review_effort = kTokenReview;
  environment.run_when_idle = [&environment](const std::string& lane, server::SlowJob job) {
    if (lane == "reviews") environment.run_in_background(lane, std::move(job));
  };
  environment.run_search = [&environment](const std::string& lane, server::SlowJob job) {
    if (lane.starts_with("hints")) environment.run_in_background(lane, std::move(job));
  };
}

void Stage::bring_up_to_date(pb::ClientMessage& message, const server::Client& sender) {
  const auto refresh = [&](auto& request) {
    request.set_id(match_.next_id(pb::ROLE_UMPIRE));
    request.set_seen_seq(sender.seq());
  };
  if (message.has_give_order()) refresh(*message.mutable_give_order());
  if (message.has_do_act()) refresh(*message.mutable_do_act());
}

// A test client throws at an update that does not follow its own, so this one hears none.
void Stage::join_as_another(const pb::ClientMessage& message) {
  server::Client joiner(harness_);
  settle();
  joiner.go_deaf(1);
  check_answer(joiner.ask(message));
}

void Stage::restart() {
  settle();
  harness_.restart();
  set_up_server();
  stranger_.reconnect();
  const std::vector<SeatId> seats = match_.seats();
  for (const SeatId seat : seats) match_.rejoin(seat);
  // The computer's role has no link to rejoin by, but a script may still send as it.
  for (const Role role : kRoles) {
    if (std::ranges::count(seats, SeatId{role}) == 0) match_.client(role).reconnect();
  }
}

void Stage::settle() {
  harness_.settle();
  for (const auto& [client, request] : std::exchange(awaited_, {})) {
    if (!client->closed()) check_answer(client->answer_to(request));
  }
}

void Stage::check_answer(const pb::ServerMessage& answer) {
  demand(answer.kind_case() != pb::ServerMessage::KIND_NOT_SET, "a request has no answer");
  const pb::Refusal& refusal = answer.refusal();
  demand(refusal.code() != pb::Refusal::CODE_UNAVAILABLE || refusal.text().ends_with("deleted"),
         refusal.text());
  if (answer.has_accepted()) reach_ = Reach::kAccepted;
}

}  // namespace garrison::fuzz
