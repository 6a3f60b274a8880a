#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "clients/cli/console/console.h"
#include "clients/cli/parsing/words.h"
#include "rules/table/state/view.h"

namespace garrison::cli {

// Something that can be typed at a prompt.
struct PromptCommand {
  // The heading under which the help lists the command.
  std::string_view group;
  std::string_view name;
  // What follows the name; a line for each way of putting it.
  std::string_view usage;
  std::string_view help;
  std::function<void(Words&)> run;
  std::string_view example;
  // Set for a command that came after the first release, so that a word cut short goes on meaning
  // the older command that it has always meant.
  bool gives_way = false;
};

// The commands that one prompt understands, with their help and their completion.
class PromptCommands {
 public:
  // Begins with one command, `help`.
  explicit PromptCommands(Console& console);
  PromptCommands(const PromptCommands&) = delete;
  PromptCommands& operator=(const PromptCommands&) = delete;
  ~PromptCommands() = default;

  void add(PromptCommand command) { commands_.push_back(std::move(command)); }
  // Adds a sentence to the end of the help.
  void add_note(const std::string& note) { notes_.emplace_back(note); }

  [[nodiscard]] bool has(const std::string& word) const { return !starting(word).empty(); }
  // The command with that name, or the start of it. Throws `ParseError`.
  [[nodiscard]] const PromptCommand& named(const std::string& word) const;
  // Runs the command that the line begins with, and prints any `ParseError`.
  void run_line(Words line) const;
  // Completes a command, a word of its usage, or the name of anything in the view.
  [[nodiscard]] Completion complete(const std::string& line, const View& view) const;

 private:
  [[nodiscard]] std::vector<const PromptCommand*> starting(const std::string& word) const;
  // The list that `help` prints; in brief, only the names.
  [[nodiscard]] Text overview(bool in_brief) const;

  Console& console_;
  std::vector<PromptCommand> commands_;
  Text notes_;
};

}  // namespace garrison::cli
