#include "clients/cli/seat/attendance.h"

#include <fmt/core.h>

#include "clients/cli/display/story.h"

namespace garrison::cli {

Attendance::Attendance(const SeatRequest& request)
    : console_(request.json ? Console::Use::kBesideJson : Console::Use::kConverse),
      narrator_(console_, request.json),
      session_(request.link, request.name, narrator_),
      verbs_(console_) {
  add_table_talk();
  add_lookups(verbs_, console_, *this);
}

void Attendance::run() {
  narrator_.open(session_);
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
    narrator_.close(session_);
  } else {
    console_.print({"The match goes on. The same command brings you back to it."});
  }
}

void Attendance::take(const Words& line) {
  if (!line.done()) verbs_.obey(line);
}

Completion Attendance::complete(const std::string& line) const {
  return verbs_.complete(line, view());
}

bool Attendance::await_news() {
  if (!view().is_over()) wait_for(kNoDescriptor);
  return !view().is_over();
}

bool Attendance::confirm(const std::string& question, bool enter_agrees) {
  if (!console_.is_interactive()) return true;
  const std::optional<std::string> line = console_.read(
      {.text = question + (enter_agrees ? " [Y/n] " : " [y/N] "),
       .wait = [this](int input) { return wait_for(input); },
       .panel =
           [this] {
             return draw_panel(view(), picture(), {}, console_.size(), console_.unread_rows())
                 .value_or(Text{});
           }});
  if (!line) return false;
  Words answer(*line);
  const bool agreed = answer.done() ? enter_agrees : answer.accept({"y", "yes"});
  if (!agreed) console_.print({{"Not done.", Ink::kFaint}});
  return agreed;
}

bool Attendance::report(const Result<>& result) {
  if (!result) console_.print({{result.error().text(), Ink::kWarning}});
  return result.has_value();
}

void Attendance::act(const pb::Act& act) {
  const Result<std::string> link = session_.act(act, session_.known().seq());
  if (!link) {
    report(Refused(link.error()));
  } else if (!link->empty()) {
    console_.print({"Send the player this link:"});
    console_.print_whole({*link, Ink::kTyped});
  }
}

Text Attendance::status() const {
  Text text{status_line(view()).join("  ", hindrance())};
  if (const std::optional<pb::Clocks> clocks = session_.clocks()) {
    text[0] = Line(time_left(clocks->red_ms()), Ink::kRed)
                  .join(" ", {time_left(clocks->blue_ms()), Ink::kBlue})
                  .join("  ", text[0]);
    const std::optional<Side> side = side_of(view().role());
    if (side && (*side == kRed ? clocks->blue_ms() : clocks->red_ms()) == 0) {
      text.emplace_back("Your opponent is out of time; `claim` takes the win.", Ink::kWarning);
    }
  }
  if (const pb::MatchInfo& match = session_.known().match(); match.has_take_back()) {
    const bool is_for_us = side_of(view().role()) && match.take_back().asked_by() != view().role();
    append(text, Line(match.take_back().text() + (is_for_us ? " `agree` or `refuse`?" : ""),
                      Ink::kWarning)
                     .wrapped(console_.size().columns));
  }
  return text;
}

Line Attendance::hindrance() const {
  if (!session_.trouble().empty())
    return {"(not connected: " + session_.trouble() + ")", Ink::kWarning};
  if (session_.known().match().paused()) return {"(paused by the umpire)", Ink::kWarning};
  if (session_.known().is_held_up()) return {"(once both players have joined)", Ink::kWarning};
  Line absent;
  for (const int side : view().status().awaited()) {
    const Role role = role_of(static_cast<Side>(side));
    if (role != view().role() && std::ranges::count(session_.presence().seats(), role) == 0) {
      absent.join(" ", {fmt::format("({} is away)", name_of(role)), Ink::kFaint});
    }
  }
  return absent;
}

bool Attendance::prints_pictures() const {
  return !console_.is_interactive() && !narrator_.speaks_json();
}

void Attendance::add_table_talk() {
  constexpr std::string_view kGroup = "At the table";
  if (view().role() != pb::ROLE_SPECTATOR) {
    verbs_.add({kGroup, "say", "WORDS", "Chat; everyone can read it",
                [this](Words& words) { report(session_.say(words.rest())); }});
    verbs_.add({kGroup, "moments", "[COUNT]", "List the moments that play could be taken back to",
                [this](Words& words) {
                  constexpr std::uint32_t kUsualCount = 15;
                  console_.print(narrator_.moments().list(
                      words.accept_number().value_or(kUsualCount), console_.size().columns));
                }});
    verbs_.add({kGroup, "link", "",
                "Show this seat's private link, for a browser or another machine", [this](Words&) {
                  console_.print({"Whoever has this link has your seat, so send it to nobody:"});
                  console_.print_whole({to_text(session_.seat()), Ink::kTyped});
                }});
  }
  verbs_.add({kGroup, "who", "", "Show who holds each seat, and who is here", [this](Words&) {
                console_.print(
                    seating(view().table(), session_.known().match(), &session_.presence()));
              }});
  verbs_.add(
      {kGroup, "quit", "", "Leave for now; the match waits", [this](Words&) { leaving_ = true; }});
}

void Attendance::catch_up() {
  // Asking for options may itself bring more updates.
  while (edition_seen_ != session_.known().edition() && !view().is_over()) {
    edition_seen_ = session_.known().edition();
    table_changed();
  }
}

Console::Wake Attendance::wait_for(int input) {
  constexpr std::chrono::milliseconds kTick{500};
  const bool ticks =
      console_.is_interactive() && !session_.clocks().value_or(pb::Clocks{}).running().empty();
  const bool has_input = session_.wait(input, ticks ? kTick : kForever);
  catch_up();
  if (view().is_over()) return Console::Wake::kGiveUp;
  return has_input ? Console::Wake::kInput : Console::Wake::kOther;
}

Text Attendance::panel() {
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

void Attendance::take_line(const std::string& line) {
  const Words words(line);
  const bool only_unfolds = std::exchange(folded_, false) && words.done();
  const std::uint32_t seq = session_.known().seq();
  reading_ = false;
  try {
    if (!only_unfolds) take(words);
  } catch (const Unclear& error) {
    console_.print({{error.what(), Ink::kWarning}});
  }
  reading_ = !words.done() && seq == session_.known().seq();
}

// Someone who only watches needs no keyboard, but a player can do nothing without one.
void Attendance::end_of_input() {
  leaving_ = console_.is_interactive() || side_of(view().role()).has_value();
  while (!leaving_ && await_news()) {
  }
}

}  // namespace garrison::cli
