#include "tests/server/support/twin_acts.h"

#include <fmt/core.h>

#include "rules/rulings/rulings.h"

namespace garrison::server {

namespace {

// The twins must be given the same open orders, and troops are told to shoot only if they can.
pb::React::Kind reaction_suggested(HostedMatch& match) {
  Random random(0);
  return rulings::order_on_behalf(match.game(), match.view(role_of(match.awaited())), random)
      .value_or(pb::Order())
      .react()
      .kind();
}

}  // namespace

void TwinActs::meddle() {
  if (matches_[0]->is_over()) return;
  Seqs& now = moments_.emplace_back();
  for (const Role role : kRoles) {
    for (const int twin : {0, 1}) now.at(twin)[role] = matches_.at(twin)->client(role).seq();
  }
  const int lot = random_.between(1, 14);
  if (lot <= 2) {
    for (HostedMatch* match : matches_) match->act(viewer_, "undo {}");
  } else if (lot == 3) {
    go_back(random_.pick(kRoles), random_.pick(moments_));
  } else if (lot == 4) {
    correct_in_the_open();
  } else if (lot == 5) {
    rule_on_a_secret();
  } else if (lot == 6) {
    rule_from_the_desk();
  }
}

void TwinActs::arrange_in_private() {
  HostedMatch& first = *matches_[0];
  if (first.is_over()) return;
  const Side enemy = viewer_ == pb::ROLE_RED ? kBlue : kRed;
  const SeatId mate(role_of(enemy), 1);
  const View truth = first.view(pb::ROLE_UMPIRE);
  const std::vector<PartId> parts = truth.parts_of(enemy);
  if (parts.empty()) return;
  const pb::Part& part = truth.part(random_.pick(parts));
  switch (random_.between(1, 8)) {
    case 1:
      first.say_privately(mate,
                          "among: AMONG_SIDE line: 'left' sketch { points { x: 100 y: 100 } }");
      break;
    case 2:
      first.say_privately(mate, "among: AMONG_UMPIRE_AND_PLAYER line: 'may I?'");
      first.say_privately(
          pb::ROLE_UMPIRE,
          fmt::format("among: AMONG_SIDE to {{ role: {} }} line: 'no'", pb::Role_Name(mate.role)));
      break;
    case 3:
      // Who has the troops in the open is seen when they are given an order.
      for (HostedMatch* match : matches_)
        match->act(mate.role,
                   fmt::format("hand_out {{ mate: {} units: {} }}", part.id() % 2, part.unit()));
      break;
    case 4:
      if (first.client(mate).team(enemy).unready_size() > 1 &&
          first.client(mate).team(enemy).awaited_size() > 1) {
        pb::Order ready;
        ready.mutable_end_phase();
        first.give_own(mate, ready);
      }
      break;
    case 5:
      // These differ but answer nothing, so the twins stay in step.
      for (HostedMatch* match : matches_) {
        match->act(mate.role,
                   fmt::format("set_standing_orders {{ orders {{ unit: {} {} }} }}", part.unit(),
                               match == &first ? "charged: CHARGED_ASK" : "winning: WINNING_ASK"));
      }
      break;
    case 6:
      // These answer for some troops and not others, and must not show which are where.
      for (HostedMatch* match : matches_) {
        if (match->awaited() != enemy || truth.status().side() == enemy)
          match->act(
              mate.role,
              fmt::format(
                  "set_standing_orders {{ orders {{ unit: {} indoors: INDOORS_AS_SUGGESTED }} }}",
                  part.unit()));
      }
      break;
    default:
      for (HostedMatch* match : matches_) match->say(mate, "your move");
  }
}

void TwinActs::go_back(Role asker, const Seqs& moment) {
  const bool react_alike = reaction_suggested(*matches_[0]) == reaction_suggested(*matches_[1]);
  for (const int twin : {0, 1}) {
    HostedMatch& match = *matches_.at(twin);
    // So that there is something to go back over, whether or not there were secret orders.
    if (react_alike) match.rule("end_phase_for { side: " + pb::Side_Name(match.awaited()) + " }");
    if (const std::optional<Side> side = side_of(asker)) {
      match.act(asker, fmt::format("ask_take_back {{ to_seq: {} }}", moment.at(twin)[asker]));
      match.act(role_of(enemy_of(*side)), "answer_take_back { agree: true }");
    } else {
      match.rule(fmt::format("rewind {{ to_seq: {} }}", moment.at(twin)[pb::ROLE_UMPIRE]));
    }
  }
}

void TwinActs::correct_in_the_open() {
  std::vector<pb::Part> parts;
  for (const pb::Part& part : matches_[0]->client(pb::ROLE_SPECTATOR).state().parts())
    parts.push_back(part);
  if (parts.empty()) return;
  const pb::Part& part = random_.pick(parts);
  const std::string ruling =
      fmt::format("correct {{ part: {} models: {} }}", part.id(), part.models() - 1);
  for (HostedMatch* match : matches_) match->rule(ruling);
}

// Only the first match has the secret roll, of which the viewer may know nothing at all.
void TwinActs::rule_from_the_desk() {
  matches_[0]->rule("roll_dice { count: 3 sides: 6 shown_to: SHOWN_TO_UMPIRE }");
  const std::vector<std::string> rulings{
      "roll_dice { count: 2 sides: 6 shown_to: SHOWN_TO_EVERYONE }",
      "roll_dice { count: 2 sides: 6 shown_to: SHOWN_TO_RED }",
      "reason: 'valour' award_points { side: SIDE_BLUE points: 1 }", "add_turns { turns: 1 }"};
  const std::string& ruling = random_.pick(rulings);
  for (HostedMatch* match : matches_) match->rule(ruling);
}

// The two rulings differ, and the viewer may know only that there was one.
void TwinActs::rule_on_a_secret() {
  const Side side = viewer_ == pb::ROLE_RED ? kBlue : kRed;
  for (HostedMatch* match : matches_) {
    const View truth = match->view(pb::ROLE_UMPIRE);
    std::string ruling;
    for (const PartId id : truth.parts_of(side)) {
      if (!truth.is_hidden(truth.part(id)) || !random_.chance(50)) continue;
      ruling = fmt::format("move_part {{ part: {} section: {} }}", raw(id),
                           random_.between(1, truth.layout().scenario().sections_size()));
    }
    if (match->rule(ruling).has_accepted()) continue;
    match->rule(
        fmt::format("whisper {{ to: {} line: '{}' }}", pb::Side_Name(side), random_.next()));
  }
}

}  // namespace garrison::server
