#include "clients/cli/replay/replayer.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "clients/cli/display/match_setup.h"
#include "clients/cli/display/scores_and_odds.h"
#include "clients/cli/display/story.h"
#include "clients/cli/display/tables.h"
#include "clients/cli/prompt/panel.h"
#include "clients/cli/registry/terminal_entries.h"
#include "clients/cli/system/descriptors.h"
#include "clients/cli/system/failure.h"

namespace garrison::cli {

Replayer::Replayer(History history, Role role)
    : history_(std::move(history)), updates_(history_(role)) {
  if (updates_.empty()) throw Failure("the match has no updates");
  go_to(1);
  add_lookups(commands_, console_, *this);
  add_stepping();
}

void Replayer::run() {
  console_.print(introduction(view().layout().scenario()));
  console_.print(briefings(view()));
  console_.print({""});
  if (console_.is_interactive()) {
    take_commands();
  } else {
    print_whole_match();
  }
}

Text Replayer::story() const {
  Text text;
  for (const pb::Update& update : std::span(updates_).first(applied_))
    append(text, story_of(update));
  return text;
}

void Replayer::add_stepping() {
  const auto add = [this](std::string_view name, std::string_view usage, std::string_view help,
                          std::function<void(Words&)> run) {
    commands_.add({"Stepping", name, usage, help, std::move(run)});
  };
  add("next", "[STEPS]", "Go on; Enter does the same", [this](Words& words) {
    for (std::uint32_t steps = words.accept_number().value_or(1); steps > 0; --steps)
      step_forward();
  });
  add("back", "[STEPS]", "Go back", [this](Words& words) {
    go_to(applied_ - std::min<std::size_t>(words.accept_number().value_or(1), applied_ - 1));
  });
  add("turn", "[NUMBER]", "Go to the start of a turn, or of the next", [this](Words& words) {
    go_to_turn(words.done() ? view().status().turn() + 1 : words.number("a turn's number"));
  });
  add("start", "", "Go to the beginning", [this](Words&) { go_to(1); });
  add("end", "", "Go to the end", [this](Words&) { go_to(updates_.size()); });
  add("as", "red | blue | umpire | spectator", "See the same moment as another role did",
      [this](Words& words) {
        const std::optional<Role> role = role_named(words.peek());
        if (!role) words.complain("a role");
        switch_role(*role);
      });
  add("fork", "", "Show how to play on from this moment", [this](Words&) {
    console_.print({"On a server that holds this match:"});
    console_.print_whole({fmt::format("  garrison fork {} --as {} --at {}", known_.match().id(),
                                      name_of(view().role()), known_.seq()),
                          Style::kTyped});
  });
  add("quit", "", "Leave", [this](Words&) { leaving_ = true; });
}

void Replayer::print_whole_match() {
  console_.print(story());
  while (applied_ < updates_.size()) {
    const std::uint32_t turn = view().status().turn();
    step_forward();
    if (view().status().turn() == turn || view().is_over()) continue;
    console_.print(draw_map(view(), presentation_of(view()), console_.size()));
    console_.print(garrison_table(view(), presentation_of(view()), console_.size().columns));
  }
  console_.print(view().is_over() ? closing_screen(view(), console_.size())
                                  : Text{status_line(view())});
}

void Replayer::take_commands() {
  const Console::Prompt prompt{
      .text = "replay> ",
      .wait =
          [](int input) {
            return wait_to_read(input) ? Console::Wake::kInput : Console::Wake::kOther;
          },
      .panel = [this] { return panel(); },
      .complete = [this](const std::string& line) { return commands_.complete(line, view()); }};
  while (!leaving_) {
    const std::optional<std::string> line = console_.read(prompt);
    if (!line) return;
    if (const Words words(*line); !words.done()) {
      commands_.run_line(words);
    } else if (!folded_) {
      step_forward();
    }
  }
}

Text Replayer::panel() {
  Text footer{
      Line(fmt::format("{} of {}, as {}. ", applied_, updates_.size(), name_of(view().role())),
           Style::kFaint)
          .append(status_line(view()))};
  if (view().is_over())
    append(footer, indented(score_lines(view().layout(), view().status().outcome())));
  footer.push_back(Line("Enter", Style::kTyped)
                       .add(" goes on  ", Style::kFaint)
                       .add("back  turn  as  quit  help", Style::kTyped));
  const std::optional<Text> whole = draw_panel(view(), {.highlights = {.focus = last_event_at_}},
                                               footer, console_.size(), console_.unread_rows());
  folded_ = !whole;
  return whole.value_or(Text{footer.front(), unfolding_hint()});
}

void Replayer::go_to(std::size_t count) {
  if (count < applied_) {
    known_ = {};
    applied_ = 0;
  }
  for (; applied_ < count; ++applied_) {
    known_.apply(updates_[applied_]);
    last_event_at_ = last_event_place(updates_[applied_], last_event_at_);
  }
}

void Replayer::step_forward() {
  if (applied_ == updates_.size()) return;
  go_to(applied_ + 1);
  console_.print(story_of(updates_[applied_ - 1]));
}

void Replayer::go_to_turn(std::uint32_t turn) {
  if (turn <= view().status().turn()) go_to(1);
  while (view().status().turn() < turn && applied_ < updates_.size()) go_to(applied_ + 1);
}

// Each role counts its updates apart, so only the time says which go together.
void Replayer::switch_role(Role role) {
  const std::int64_t now = updates_[applied_ - 1].time_ms();
  try {
    updates_ = history_(role);
  } catch (const std::runtime_error& error) {
    throw ParseError(error.what());
  }
  const auto later = std::ranges::find_if(
      updates_, [now](const pb::Update& update) { return update.time_ms() > now; });
  known_ = {};
  applied_ = 0;
  go_to(static_cast<std::size_t>(later - updates_.begin()));
}

}  // namespace garrison::cli
