#include "clients/cli/seat/live_loop.h"

#include <fmt/core.h>

#include "base/lists.h"
#include "clients/cli/display/match_setup.h"
#include "clients/cli/display/story.h"
#include "clients/cli/display/teams.h"
#include "clients/cli/seat/team_commands.h"

namespace garrison::cli {

LiveLoop::LiveLoop(const SeatRequest& request)
    : console_(request.json ? Console::Use::kBesideJson : Console::Use::kInteractive),
      printer_(console_, request.json),
      session_(request.link, request.name, printer_),
      commands_(console_) {
  add_seat_commands();
  add_lookups(commands_, console_, *this);
}

void LiveLoop::run() {
  printer_.print_opening(session_);
  const Console::Prompt prompt{
      .text = fmt::format("{}> ", name_of(view().role())),
      .wait = [this](int input) { return wait_for(input); },
      .panel = [this] { return panel(); },
      .complete = [this](const std::string& line) { return complete(line); }};
  for (catch_up(); !leaving_ && !view().is_over(); catch_up()) {
    if (const std::optional<std::string> line = console_.read(prompt)) {
      take_line(*line);
    } else {
      end_of_input();
    }
  }
  if (view().is_over()) {
    printer_.print_ending(session_);
  } else {
    console_.print({"The match goes on. The same command brings you back to it."});
  }
}

void LiveLoop::take(const Words& line) {
  if (!line.done()) commands_.run_line(line);
}

Completion LiveLoop::complete(const std::string& line) const {
  return commands_.complete(line, view());
}

bool LiveLoop::await_message() {
  if (!view().is_over()) wait_for(kNoDescriptor);
  return !view().is_over();
}

bool LiveLoop::confirm(const std::string& question, bool enter_agrees) {
  if (!console_.is_interactive()) return true;
  const std::optional<std::string> line = console_.read(
      {.text = question + (enter_agrees ? " [Y/n] " : " [y/N] "),
       .wait = [this](int input) { return wait_for(input); },
       .panel =
           [this] {
             if (!table_in_question_) {
               return draw_panel(view(), picture(), {}, console_.size(), console_.unread_rows())
                   .value_or(Text{});
             }
             const View then(view().layout(), *table_in_question_, view().role());
             return draw_panel(then, {}, {Line("Back to ").append(status_line(then))},
                               console_.size(), /*unread_rows=*/0)
                 .value_or(Text{});
           }});
  if (!line) return false;
  Words answer(*line);
  const bool agreed = answer.done() ? enter_agrees : answer.accept({"y", "yes"});
  if (!agreed) console_.print({{"Not done.", Style::kFaint}});
  return agreed;
}

bool LiveLoop::report(const Result<>& result) {
  if (!result) console_.print({{result.error().text(), Style::kWarning}});
  return result.has_value();
}

bool LiveLoop::confirm_going_back(const pb::Act& act) {
  const Moments& moments = printer_.moments();
  std::uint32_t seq =
      act.has_ruling() ? act.ruling().rewind().to_seq() : act.ask_take_back().to_seq();
  if (act.answer_take_back().agree() && session_.known().match().has_take_back())
    seq = moments.asked_for();
  const State* table = moments.table_at(seq);
  // The server refuses a moment that is not an earlier one, and says why.
  if (table == nullptr || table == moments.table_at(UINT32_MAX) || !console_.is_interactive())
    return true;
  console_.print(moments.undone_by_going_to(seq, console_.size().columns));
  table_in_question_ = *table;
  const bool agreed =
      confirm(act.has_ask_take_back() ? "Ask to go back to this?" : "Go back to this?");
  table_in_question_.reset();
  return agreed;
}

void LiveLoop::act(const pb::Act& act, std::uint32_t seen_seq) {
  if (!confirm_going_back(act)) return;
  const Result<std::string> link = session_.act(act, seen_seq);
  if (!link) {
    report(Refused(link.error()));
  } else if (!link->empty()) {
    console_.print({"Send the player this link:"});
    console_.print_whole({*link, Style::kTyped});
  }
}

Text LiveLoop::status() const {
  Text text{status_line(view()).join("  ", why_held_up())};
  if (const std::optional<pb::Clocks> clocks = session_.clocks()) {
    text[0] = Line(time_left(clocks->red_ms()), Style::kRed)
                  .join(" ", {time_left(clocks->blue_ms()), Style::kBlue})
                  .join("  ", text[0]);
    const std::optional<Side> side = side_of(view().role());
    if (side && (*side == kRed ? clocks->blue_ms() : clocks->red_ms()) == 0) {
      text.emplace_back("Your opponent is out of time; `claim` takes the win.", Style::kWarning);
    }
  }
  for (const Side side : kSides) {
    if (const Line players = awaited_players(session_.known(), side); !players.empty())
      text.push_back(players);
  }
  if (const pb::MatchInfo& match = session_.known().match(); match.has_take_back()) {
    const std::optional<Side> side = side_of(view().role());
    const bool is_for_us = side && match.take_back().asked_by() != view().role() &&
                           leader_of(match, *side) == session_.mate();
    append(text, Line(match.take_back().text() + (is_for_us ? " `agree` or `refuse`?" : ""),
                      Style::kWarning)
                     .wrapped(console_.size().columns));
  }
  return text;
}

Line LiveLoop::why_held_up() const {
  if (!session_.disconnect_cause().empty())
    return {"(not connected: " + session_.disconnect_cause() + ")", Style::kWarning};
  if (session_.known().match().paused()) return {"(paused by the umpire)", Style::kWarning};
  if (session_.known().is_held_up()) return {"(once both players have joined)", Style::kWarning};
  Line absent;
  for (const int side : view().status().awaited()) {
    const Role role = role_of(static_cast<Side>(side));
    if (role != view().role() && !contains(session_.presence().seats(), role)) {
      absent.join(" ", {fmt::format("({} is away)", name_of(role)), Style::kFaint});
    }
  }
  return absent;
}

bool LiveLoop::prints_pictures() const {
  return !console_.is_interactive() && !printer_.prints_json();
}

void LiveLoop::add_seat_commands() {
  constexpr std::string_view kGroup = "At the table";
  if (view().role() != pb::ROLE_SPECTATOR) {
    commands_.add({kGroup, "say", "WORDS", "Chat; everyone can read it",
                   [this](Words& words) { report(session_.say(words.rest())); }});
    add_private_talk({commands_, console_, session_});
    commands_.add({kGroup, "moments", "[COUNT]",
                   "List the moments that play could be taken back to", [this](Words& words) {
                     constexpr std::uint32_t kUsualCount = 15;
                     console_.print(printer_.moments().list(
                         words.accept_number().value_or(kUsualCount), console_.size().columns));
                   }});
    commands_.add({kGroup, "link", "",
                   "Show this seat's private link, for a browser or another machine",
                   [this](Words&) {
                     console_.print({"Whoever has this link has your seat, so send it to nobody:"});
                     console_.print_whole({to_text(session_.seat()), Style::kTyped});
                   }});
  }
  commands_.add({kGroup, "who", "", "Show who holds each seat, and who is here", [this](Words&) {
                   console_.print(
                       seating(view().layout(), session_.known().match(), &session_.presence()));
                 }});
  commands_.add(
      {kGroup, "quit", "", "Leave for now; the match waits", [this](Words&) { leaving_ = true; }});
}

void LiveLoop::catch_up() {
  // Asking for options may itself bring more updates.
  while (table_version_seen_ != session_.known().table_version() && !view().is_over()) {
    table_version_seen_ = session_.known().table_version();
    table_changed();
  }
  while (seq_seen_ != session_.known().seq()) {
    seq_seen_ = session_.known().seq();
    updated();
  }
}

Console::Wake LiveLoop::wait_for(int input) {
  constexpr std::chrono::milliseconds kTick{500};
  const bool ticks =
      console_.is_interactive() && !session_.clocks().value_or(pb::Clocks{}).running().empty();
  const bool has_input = session_.wait(input, ticks ? kTick : kForever);
  catch_up();
  if (view().is_over()) return Console::Wake::kGiveUp;
  return has_input ? Console::Wake::kInput : Console::Wake::kOther;
}

Text LiveLoop::panel() {
  const int unread = reading_ || is_awaited() ? console_.unread_rows() : 0;
  const std::optional<Text> whole =
      folded_ && reading_ ? std::nullopt
                          : draw_panel(view(), picture(), footer(), console_.size(), unread);
  folded_ = !whole;
  if (whole) return *whole;
  Text text = status();
  text.push_back(unfolding_hint());
  return text;
}

void LiveLoop::take_line(const std::string& line) {
  const Words words(line);
  const bool only_unfolds = std::exchange(folded_, false) && words.done();
  const std::uint32_t seq = session_.known().seq();
  reading_ = false;
  try {
    if (!only_unfolds) take(words);
  } catch (const ParseError& error) {
    console_.print({{error.what(), Style::kWarning}});
  }
  reading_ = !words.done() && seq == session_.known().seq();
}

// Someone who only watches needs no keyboard, but a player can do nothing without one.
void LiveLoop::end_of_input() {
  leaving_ = console_.is_interactive() || side_of(view().role()).has_value();
  while (!leaving_ && await_message()) {
  }
}

}  // namespace garrison::cli
