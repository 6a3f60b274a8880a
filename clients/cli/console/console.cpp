#include "clients/cli/console/console.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/unicode.h"
#include "clients/cli/system/failure.h"
#include "clients/cli/text/printable.h"
#include "proto/limits.h"

namespace garrison::cli {
namespace {

constexpr std::chrono::seconds kTimeToRead{2};

// A job in the background would be stopped if it touched the keyboard.
bool is_in_background() {
  const pid_t foreground = tcgetpgrp(STDIN_FILENO);
  return foreground >= 0 && foreground != getpgrp();
}

int rows_taken(int width, int columns) {
  return std::max(width - 1, 0) / columns + 1;
}

}  // namespace

Console::Console(Use use)
    : output_(use == Use::kBesideJson ? stderr : stdout), input_ended_(is_in_background()) {
  if (use == Use::kInteractive && !input_ended_ && output_.is_terminal() &&
      isatty(STDIN_FILENO) != 0) {
    editor_ = std::make_unique<LineEditor>(output_.file());
  }
}

void Console::print(const Text& text) {
  if (text.empty()) return;
  hide();
  const Text lines = output_.is_terminal() ? wrapped(text, size().columns) : text;
  const auto now = std::chrono::steady_clock::now();
  if (now - std::exchange(last_print_, now) > kTimeToRead) unread_rows_ = 0;
  unread_rows_ += static_cast<int>(lines.size());
  output_.write(output_.render(lines));
}

void Console::print_whole(const Line& line) {
  hide();
  unread_rows_ += rows_taken(line.width(), size().columns);
  output_.print_whole(line);
}

void Console::ring_bell() {
  if (is_interactive()) output_.write("\a");
}

std::optional<std::string> Console::read(const Prompt& prompt) {
  std::optional<std::string> line = is_interactive() ? read_typed(prompt) : read_piped(prompt);
  unread_rows_ = 0;
  if (!line) return line;
  // Whatever was typed or piped is shown to others, and must be text.
  line = plain_line(*line);
  if (!line->empty()) print({Line(prompt.text, Style::kFaint).add(*line, Style::kTyped)});
  return line;
}

std::optional<std::string> Console::read_piped(const Prompt& prompt) {
  while (pending_.find('\n') == std::string::npos && !input_ended_) {
    const Wake wake = prompt.wait(STDIN_FILENO);
    if (wake == Wake::kGiveUp) return std::nullopt;
    if (wake == Wake::kOther) continue;
    std::array<char, BUFSIZ> bytes{};
    const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
    input_ended_ = count <= 0;
    if (count > 0) pending_.append(bytes.data(), static_cast<std::size_t>(count));
    if (pending_.size() > limits::kClientFrameBytes) throw BadInput("a line of input is too long");
  }
  if (pending_.empty()) return std::nullopt;
  const std::size_t end = std::min(pending_.find('\n'), pending_.size());
  std::string line = pending_.substr(0, end);
  pending_.erase(0, end + 1);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

std::optional<std::string> Console::read_typed(const Prompt& prompt) {
  show(fitted(prompt.panel()));
  const std::optional<std::string> line = editor_->read(
      prompt.text, printable(std::exchange(offered_, "")),
      {.await_key = [&] { return await_key(prompt); },
       .complete = [&](const std::string& typed) { return complete(prompt, typed); }});
  if (line) {
    erase_panel(Line(prompt.text + *line).width() / size().columns + 1);
  } else {
    hide();
  }
  return line;
}

bool Console::await_key(const Prompt& prompt) {
  for (Wake wake = panel_ ? Wake::kInput : Wake::kOther; wake != Wake::kGiveUp;) {
    const LineEditor::TerminalChange change = editor_->take_terminal_change();
    if (change == LineEditor::TerminalChange::kResumed) panel_.reset();
    if (change == LineEditor::TerminalChange::kResized) hide();
    if (wake == Wake::kOther || !panel_) {
      repaint(fitted(prompt.panel()));
    }
    wake = prompt.wait(STDIN_FILENO);
    // libedit must find its line on the screen when it takes a key.
    if (wake == Wake::kInput && panel_) return true;
  }
  return false;
}

std::string Console::complete(const Prompt& prompt, const std::string& line) {
  const Completion completion = prompt.complete ? prompt.complete(line) : Completion{line};
  if (completion.choices.size() > 1 && completion.line == line) {
    print({{fmt::to_string(fmt::join(completion.choices, "   ")), Style::kFaint}});
  }
  if (!panel_) repaint(fitted(prompt.panel()));
  return printable(completion.line);
}

// Rows that scrolled off the top could not be erased.
Text Console::fitted(Text panel) const {
  const auto most = static_cast<std::size_t>(std::max(size().rows - 2, 1));
  if (panel.size() > most)
    panel.erase(panel.begin(), panel.end() - static_cast<std::ptrdiff_t>(most));
  for (Line& line : panel) line = line.cut_to(size().columns);
  return panel;
}

void Console::show(Text panel) {
  output_.write("\r" + output_.render(panel));
  panel_ = std::move(panel);
}

void Console::repaint(Text panel) {
  if (!panel_ || panel_->size() != panel.size()) {
    hide();
    show(std::move(panel));
    editor_->redraw();
    return;
  }
  // Only the rows that differ, so that a running clock does not make the map flicker.
  const auto below = static_cast<std::size_t>(editor_->columns_to_cursor() / size().columns);
  for (std::size_t row = 0; row < panel.size(); ++row) {
    if (panel[row] == (*panel_)[row]) continue;
    output_.write(fmt::format("\0337\033[{}A\r\033[K{}\0338", below + panel.size() - row,
                              output_.render({panel[row]})));
  }
  panel_ = std::move(panel);
}

void Console::erase_panel(int prompt_rows) {
  if (!panel_) return;
  int rows = prompt_rows;
  // A window that has been narrowed will have wrapped what was drawn in it.
  for (const Line& line : *panel_)
    rows += rows_taken(Line(line.render(false)).width(), size().columns);
  output_.write(rows > 0 ? fmt::format("\r\x1b[{}A\x1b[J", rows) : "\r\x1b[J");
  panel_.reset();
}

void Console::hide() {
  if (panel_) erase_panel(editor_->columns_to_cursor() / size().columns);
}

}  // namespace garrison::cli
