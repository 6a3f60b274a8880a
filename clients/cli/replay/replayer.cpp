#include "clients/cli/replay/replayer.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "clients/cli/display/match_setup.h"
#include "clients/cli/display/scores_and_odds.h"
#include "clients/cli/display/section_tables.h"
#include "clients/cli/display/story.h"
#include "clients/cli/prompt/panel.h"
#include "clients/cli/registry/terminal_entries.h"
#include "clients/cli/replay/reviewing.h"
#include "clients/cli/system/descriptors.h"
#include "clients/cli/system/failure.h"

namespace garrison::cli {
namespace {

constexpr auto kStopNames = std::to_array<std::pair<std::string_view, Stop>>({
    {"order", Stop::kOrder},
    {"go", Stop::kGo},
    {"turn", Stop::kTurn},
    {"fight", Stop::kFight},
    {"reveal", Stop::kReveal},
});

}  // namespace

Replayer::Replayer(History history, const std::vector<pb::Update>& updates,
                   MatchFileSource match_file)
    : history_(std::move(history)),
      match_file_(std::move(match_file)),
      steps_(updates),
      match_(updates.front().match().id()),
      layout_(updates.front().view().scenario()),
      view_(layout_, steps_[0].table, updates.front().view().role()) {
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
  for (std::size_t index = 0; index <= at_; ++index) text.push_back(line_at(index));
  return text;
}

void Replayer::add_stepping() {
  const auto add = [this](std::string_view name, std::string_view usage, std::string_view help,
                          std::function<void(Words&)> run) {
    commands_.add({"Stepping", name, usage, help, std::move(run)});
  };
  constexpr std::string_view kHowFar = "[COUNT] [order | go | turn | fight | reveal]";
  add("next", kHowFar, "Go on, by default one step; Enter does the same",
      [this](Words& words) { go(words, /*forward=*/true); });
  add("back", kHowFar, "Go back", [this](Words& words) { go(words, /*forward=*/false); });
  add("turn", "[NUMBER]", "Go to the start of a turn, or of the next", [this](Words& words) {
    go_to_turn(words.done() ? view().status().turn() + 1 : words.number("a turn's number"));
  });
  add("start", "", "Go to the beginning", [this](Words&) { go_to(0); });
  add("end", "", "Go to the end", [this](Words&) { go_to(steps_.size() - 1); });
  add("skip", "", "Pass over play that was undone, or stop doing so", [this](Words&) {
    skipping_undone_ = !skipping_undone_;
    console_.print({skipping_undone_ ? "Undone play is passed over." : "Undone play is shown."});
  });
  add("as", "red | blue | umpire | spectator", "See the same moment as another role did",
      [this](Words& words) {
        const std::optional<Role> role = role_named(words.peek());
        if (!role) words.complain("a role");
        switch_role(*role);
      });
  add("fork", "", "Show how to play on from this moment", [this](Words&) { offer_fork(); });
  commands_.add({.group = "Stepping",
                 .name = "review",
                 .usage = "[NUMBER]",
                 .help = "Chart each side's chance of winning, or go to a turning point",
                 .run = [this](Words& words) { show_review(words); },
                 .gives_way = true});
  add("quit", "", "Leave", [this](Words&) { leaving_ = true; });
}

void Replayer::print_whole_match() {
  console_.print(story());
  while (at_ + 1 < steps_.size()) {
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
  const ReplayStep& step = steps_[at_];
  Text footer{Line(fmt::format("{} of {}, as {}. ", at_ + 1, steps_.size(), name_of(view().role())),
                   Style::kFaint)
                  .append(status_line(view()))};
  Line standing;
  const auto add_pair = [&standing](const std::string& label, const std::string& red,
                                    const std::string& blue) {
    standing.join(
        "  ", Line(label, Style::kFaint).add(red, Style::kRed).add(" ").add(blue, Style::kBlue));
  };
  if (step.points && view().status().turn() > 0 && !view().is_over()) {
    const auto figure = [](const pb::Points::Standing& total) {
      return std::to_string(total.points()) + (total.unsure() ? "?" : "");
    };
    add_pair("Points ", figure(step.points->red()), figure(step.points->blue()));
  }
  if (step.clocks)
    add_pair("Clocks ", time_left(step.clocks->red_ms()), time_left(step.clocks->blue_ms()));
  if (step.undone) standing.join("  ", {"This was later undone.", Style::kWarning});
  if (!standing.empty()) footer.push_back(standing);
  if (view().is_over())
    append(footer, indented(score_lines(view().layout(), view().status().outcome())));
  footer.push_back(Line("Enter", Style::kTyped)
                       .add(" goes on  ", Style::kFaint)
                       .add("back  turn  as  review  quit  help", Style::kTyped));
  std::optional<Point> focus;
  for (std::size_t index = at_; index > 0 && !focus; --index) {
    if (steps_[index].event.has_at()) focus = from_message(steps_[index].event.at());
  }
  const std::optional<Text> whole = draw_panel(view(), {.highlights = {.focus = focus}}, footer,
                                               console_.size(), console_.unread_rows());
  folded_ = !whole;
  return whole.value_or(Text{footer.front(), unfolding_hint()});
}

Line Replayer::line_at(std::size_t index) const {
  const ReplayStep& step = steps_[index];
  return step.undone ? Line(step.line.render(/*colour=*/false) + " (undone)", Style::kFaint)
                     : step.line;
}

void Replayer::go_to(std::size_t index) {
  at_ = index;
  view_ = View(layout_, steps_[index].table, view_.role());
  kept_moment_.reset();
}

void Replayer::go(Words& words, bool forward) {
  const std::uint32_t count = words.accept_number().value_or(1);
  const auto named = std::ranges::find_if(
      kStopNames, [&words](const auto& stop) { return words.accept({stop.first}); });
  const Stop stop = named != kStopNames.end() ? named->second : Stop::kStep;
  words.finish();
  for (std::uint32_t gone = 0; gone < count; ++gone) {
    const std::optional<std::size_t> next = nearest(stop, forward);
    if (!next && stop != Stop::kStep) {
      throw ParseError(
          fmt::format("There is no {} {}.", forward ? "later" : "earlier", named->first));
    }
    if (!next) return;
    go_to(*next);
    if (forward || stop != Stop::kStep) console_.print({line_at(at_)});
  }
}

std::optional<std::size_t> Replayer::nearest(Stop stop, bool forward) const {
  for (std::size_t index = at_; forward ? index + 1 < steps_.size() : index > 0;) {
    forward ? ++index : --index;
    if (steps_.is_stop(index, stop) && !(skipping_undone_ && steps_[index].undone)) return index;
  }
  return std::nullopt;
}

void Replayer::step_forward() {
  Words one_step("");
  go(one_step, /*forward=*/true);
}

void Replayer::go_to_turn(std::uint32_t turn) {
  if (turn <= view().status().turn()) go_to(0);
  while (view().status().turn() < turn && at_ + 1 < steps_.size()) {
    go_to(nearest(Stop::kTurn, /*forward=*/true).value_or(steps_.size() - 1));
  }
}

void Replayer::switch_role(Role role) {
  ReplayStep moment = kept_moment_.value_or(steps_[at_]);
  try {
    steps_ = ReplaySteps(history_(role));
  } catch (const std::runtime_error& error) {
    throw ParseError(error.what());
  }
  at_ = steps_.same_moment(moment);
  view_ = View(layout_, steps_[at_].table, role);
  kept_moment_ = std::move(moment);
}

// The panel shows the position that the command starts from, so the replay may first step back.
void Replayer::offer_fork() {
  const std::uint32_t seq = steps_.start_for(at_);
  if (seq != steps_[at_].seq) {
    console_.print({"Play cannot start here, so it starts just before this order."});
    if (const State* table = steps_.moments().table_at(seq)) {
      while (at_ > 0 && steps_[at_].seq > seq) go_to(at_ - 1);
      view_ = View(layout_, *table, view_.role());
    }
  }
  console_.print(steps_.moments().undone_by_going_to(seq, console_.size().columns));
  console_.print({"On a server that holds this match:"});
  console_.print_whole(
      {fmt::format("  garrison fork {} --as {} --at {}", match_, name_of(view().role()), seq),
       Style::kTyped});
}

void Replayer::show_review(Words& words) {
  if (words.done()) {
    console_.print(review_in_brief(review(), layout_, console_.size().columns));
    return;
  }
  const std::uint32_t number = words.number("a turning point's number");
  words.finish();
  if (number == 0 || std::cmp_greater(number, review().turning_points_size()))
    throw ParseError(fmt::format("There is no turning point {}; `review` lists them.", number));
  const pb::Review::TurningPoint& point = review().turning_points(static_cast<int>(number) - 1);
  const std::uint32_t seq = seq_for(point.before(), view().role());
  std::size_t index = 0;
  while (index + 1 < steps_.size() && steps_[index + 1].seq <= seq) ++index;
  go_to(index);
  console_.print(turning_point_in_full(point, layout_));
}

const pb::Review& Replayer::review() {
  if (review_) return *review_;
  if (!steps_[steps_.size() - 1].table.is_over())
    throw ParseError("A match can be reviewed once it is over.");
  try {
    return review_.emplace(or_fail(review_here(match_file_())));
  } catch (const std::runtime_error& error) {
    throw ParseError(error.what());
  }
}

}  // namespace garrison::cli
