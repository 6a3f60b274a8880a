#include "tests/fuzz/targets/frames_seeds.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "tests/fuzz/support/openings.h"
#include "tests/fuzz/targets/stage.h"

namespace garrison::fuzz {
namespace {

using server::message_from;

// Writes down what is sent to a match, as it is played.
class Rehearsal {
 public:
  explicit Rehearsal(std::size_t start) : stage_(start), script_{.opening = start} {}

  server::HostedMatch& match() { return stage_.match(); }
  [[nodiscard]] std::string script() const { return script_.encode(); }

  // Without a role, from the stranger.
  void send(Role role, const pb::ClientMessage& message) {
    const auto sender = static_cast<int>(std::ranges::find(kRoles, role) - kRoles.begin());
    script_.lines.push_back({.sender = sender, .frame = message.SerializeAsString()});
    stage_.perform(script_.lines.back());
  }

  void play(int orders, bool with_advice) {
    for (; orders > 0 && !match().is_over(); --orders) {
      const Side side = match().awaited();
      const pb::Order order = match().choose(side);
      if (with_advice) {
        pb::ClientMessage preview;
        *preview.mutable_ask_preview()->mutable_order() = order;
        send(role_of(side), preview);
        const std::vector<PartId> parts = match().view(role_of(side)).parts_of(side);
        const PartId part = parts.empty() ? PartId::kNone : parts.back();
        send(role_of(side), message_from(fmt::format("ask_options {{ part: {} }}", raw(part))));
      }
      send(role_of(side), match().prepare(side, order));
    }
  }

 private:
  Stage stage_;
  Script script_;
};

std::string script_of_acts(std::size_t start) {
  Rehearsal rehearsal(start);
  rehearsal.play(1, false);
  rehearsal.send(pb::ROLE_RED, server::say_message("12345678", "Good luck"));
  for (const char* act : {"undo {}", "ask_take_back { to_seq: 6 }", "claim_on_time {}"}) {
    rehearsal.send(pb::ROLE_RED, message_from(fmt::format("do_act {{ act {{ {} }} }}", act)));
  }
  rehearsal.send(pb::ROLE_BLUE,
                 message_from("do_act { act { answer_take_back { agree: true } } }"));
  rehearsal.send(pb::ROLE_BLUE, message_from("add_nonce { nonce: 'another nonce' }"));
  rehearsal.send(pb::ROLE_UMPIRE, message_from("ask_new_links {}"));
  rehearsal.play(2, false);
  return rehearsal.script();
}

constexpr std::array kRulings{"whisper { to: SIDE_RED line: 'Look north' }",
                              "reveal { section: 1 to: SIDE_BLUE }",
                              "correct { part: 1000 models: 2 }",
                              "correct_damage { section: 1 points_lost: 2 }",
                              "move_part { part: 1000 at { x: 900 y: 900 } }",
                              "move_part { part: 2000 section: 2 }",
                              "roll_dice { count: 2 sides: 6 shown_to: SHOWN_TO_UMPIRE }",
                              "add_turns { turns: 1 }",
                              "reason: 'Valour' award_points { side: SIDE_RED points: 2 }",
                              "adjust_clock { side: SIDE_RED seconds: 60 }",
                              "bring_back { unit: 1 section: 1 }",
                              "reschedule { unit: 7 turn: 5 }",
                              "correct_command { command: 1 points: 2 }",
                              "correct { part: 3000 formation: FORMATION_SQUARE }",
                              "correct_damage { section: 2 burning: true }",
                              "correct_damage { opening: 3 ladder: true }",
                              "end_phase_for { side: SIDE_BLUE }",
                              "rewind { to_seq: 6 }",
                              "pause { paused: false }"};

// A script has room for only half of them.
std::string script_of_rulings(std::size_t start, std::size_t first) {
  Rehearsal rehearsal(start);
  rehearsal.play(1, false);
  for (std::size_t index = first; index < kRulings.size(); index += 2) {
    const std::string ruling = fmt::format("ruling {{ {} }}", kRulings.at(index));
    rehearsal.send(pb::ROLE_UMPIRE,
                   message_from(fmt::format("ask_ruling_preview {{ {} }}", ruling)));
    rehearsal.send(pb::ROLE_UMPIRE, message_from(fmt::format("do_act {{ act {{ {} }} }}", ruling)));
  }
  rehearsal.play(2, false);
  return rehearsal.script();
}

std::string script_of_hints(std::size_t start) {
  Rehearsal rehearsal(start);
  const Side side = rehearsal.match().awaited();
  for (int hints = 0;
       hints < 2 && !rehearsal.match().is_over() && rehearsal.match().awaited() == side; ++hints) {
    rehearsal.send(role_of(side), message_from("ask_hint {}"));
    rehearsal.play(1, false);
  }
  return rehearsal.script();
}

std::string script_of_the_editor(std::size_t start) {
  Rehearsal rehearsal(start);
  for (const char* request :
       {"hello { version: 2 }", "list_scenarios {}", "read_catalogue {}",
        "check_scenario { file: 'title = 1' }", "test_balance { file: 'title = 1' games: 1 }"})
    rehearsal.send({}, message_from(request));
  return rehearsal.script();
}

std::string script_of_the_lobby(std::size_t start) {
  Rehearsal rehearsal(start);
  const server::Link link = rehearsal.match().link(pb::ROLE_RED);
  rehearsal.send({}, server::claim_message(link, "A name"));
  rehearsal.send({}, server::join_message(link));
  rehearsal.send({}, server::history_message(link.match, link.role, server::key_for(link)));
  rehearsal.play(2, false);
  rehearsal.send(pb::ROLE_RED, rehearsal.match().prepare(kRed, server::concession()));
  for (const char* request :
       {"ping {{}}", "list_matches {{}}", "export_match {{ match: '{}' }}",
        "export_match {{ match: '{}' report: true }}", "review_match {{ match: '{}' key: '{}' }}",
        "export_match {{ match: '{}' report: true reviewed: true }}",
        "inspect {{ match: '{}' role: ROLE_RED secret: '{}' }}",
        "give_back {{ match: '{}' role: ROLE_RED key: '{}' }}",
        "create_match {{ fork {{ match: '{}' role: ROLE_RED seq: 7 }} clock_seconds: 60 }}",
        "create_match {{ stock: 'crossroads' computer {{ side: SIDE_RED }} }}"}) {
    rehearsal.send({}, message_from(fmt::format(fmt::runtime(request), link.match, link.secret)));
  }
  return rehearsal.script();
}

std::string script_of_a_club(std::size_t start) {
  Rehearsal rehearsal(start);
  const server::Link link = rehearsal.match().link(pb::ROLE_RED);
  const auto send_all = [&](Role role, std::initializer_list<const char*> requests) {
    for (const char* request : requests) {
      rehearsal.send(role, message_from(fmt::format(fmt::runtime(request), link.match,
                                                    server::key_for(link))));
    }
  };
  send_all(
      pb::ROLE_RED,
      {"do_act {{ act {{ hand_out {{ mate: 1 units: 1 commands: 1 }} }} }}",
       "do_act {{ act {{ set_standing_orders {{ orders {{ charged: CHARGED_HOLD }} }} }} }}",
       "give_order {{ own_troops: true order {{ end_phase {{}} }} }}",
       "do_act {{ act {{ not_ready {{}} }} }}",
       "do_act {{ act {{ seat_computer {{ mate: 1 }} }} }}", "ask_options {{ own_troops: true }}",
       "say_privately {{ id: 'a sketch' said {{ among: AMONG_SIDE sketch {{ points {{}} }} }} }}"});
  send_all({}, {"set_notifications {{ match: '{}' role: ROLE_RED key: '{}' add {{ url: "
                "'https://ntfy.example/a' }} }}",
                "keep_seat {{ match: '{0}' role: ROLE_RED key: '{1}' list_secret: '{1}' }}"});
  rehearsal.play(2, false);
  rehearsal.send(pb::ROLE_RED, rehearsal.match().prepare(kRed, server::concession()));
  send_all({},
           {"rematch {{ match: '{}' role: ROLE_RED key: '{}' }}",
            "open_seat {{ match: '{}' role: ROLE_RED secret: '{}' }}", "list_open_seats {{}}",
            "read_seat_list {{ list_secret: '{1}' }}", "close_seat_list {{ list_secret: '{1}' }}",
            "list_matches {{ player: 'red' scenario: 'town' from_ms: 1 }}",
            "create_match {{ stock: 'hamlet' blue_players: 3 deadline_seconds: 60 }}"});
  return rehearsal.script();
}

std::string script_of_the_host(std::size_t start) {
  Rehearsal rehearsal(start);
  for (const char* request :
       {"rule_as_host {{ match: '{}' id: 'the first' ruling {{ reseat {{ side: SIDE_RED }} }} }}",
        "rule_as_host {{ match: '{}' id: 'the second' ruling {{ end_match {{}} }} }}",
        "import_match {{ content: 'Garrison match' last: true }}",
        "delete_match {{ match: '{}' }}"}) {
    pb::ClientMessage message =
        message_from(fmt::format(fmt::runtime(request), rehearsal.match().id()));
    message.set_host_key(std::string(kHostKey));
    rehearsal.send({}, message);
    rehearsal.send(pb::ROLE_BLUE, message_from("do_act { act { undo {} } }"));
  }
  return rehearsal.script();
}

}  // namespace

std::vector<std::string> frames_seeds() {
  std::vector<std::string> seeds;
  for (std::size_t start = 0; start < opening_count(); ++start) {
    if (has_computer(start)) {
      seeds.push_back(script_of_hints(start));
      continue;
    }
    const bool with_advice = start % 2 == 1;
    Rehearsal rehearsal(start);
    rehearsal.play(with_advice ? 3 : 8, with_advice);
    seeds.push_back(rehearsal.script());
    const std::size_t moment = start % kMomentsPerScenario;
    if (moment == 0) seeds.push_back(script_of_the_lobby(start));
    if (moment == 1) seeds.push_back(script_of_the_host(start));
    if (has_team(start)) seeds.push_back(script_of_a_club(start));
    if (moment == 3) seeds.push_back(script_of_acts(start));
    if (moment == 5 || moment == 6) seeds.push_back(script_of_rulings(start, moment - 5));
  }
  seeds.push_back(script_of_the_editor(0));
  return seeds;
}

}  // namespace garrison::fuzz
