#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "clients/cli/console/line_editor.h"
#include "clients/cli/console/output.h"

namespace garrison::cli {

// What Tab makes of a line.
struct Completion {
  std::string line;
  // The words that fit, which are listed if there is more than one.
  std::vector<std::string> choices;
};

// The conversation with a person. The transcript scrolls like any program's output. In a terminal a
// panel stands under it, above the prompt, and is redrawn in place, so that the scrollback holds
// the story and not a hundred old maps. With piped input there is only the transcript.
class Console {
 public:
  enum class Wake : char { kInput, kOther, kGiveUp };

  struct Prompt {
    std::string text;
    // Blocks until that descriptor is readable or something else happens. It may print.
    std::function<Wake(int input)> wait;
    std::function<Text()> panel;
    std::function<Completion(const std::string&)> complete;
  };

  enum class Use : char {
    kInteractive,
    kPrintOnly,
    // Standard output is kept for JSON, so words go to standard error.
    kBesideJson
  };

  explicit Console(Use use);

  // Whether a person is at the keyboard.
  [[nodiscard]] bool is_interactive() const { return editor_ != nullptr; }
  [[nodiscard]] Size size() const { return output_.size(); }
  // Rows of the transcript that the reader has not yet had time for.
  [[nodiscard]] int unread_rows() const { return unread_rows_; }

  void print(const Text& text);
  // Prints the line unwrapped, so that a link can be copied whole.
  void print_whole(const Line& line);
  void ring_bell();

  // The next line; empty at the end of input, or if the wait gave up.
  std::optional<std::string> read(const Prompt& prompt);
  // The next line will start out as this, ready to be edited.
  void offer(std::string line) { offered_ = std::move(line); }

 private:
  std::optional<std::string> read_piped(const Prompt& prompt);
  std::optional<std::string> read_typed(const Prompt& prompt);
  bool await_key(const Prompt& prompt);
  std::string complete(const Prompt& prompt, const std::string& line);
  [[nodiscard]] Text fitted(Text panel) const;
  void show(Text panel);
  // Shows the panel while a line is being edited.
  void repaint(Text panel);
  // The cursor is `prompt_rows` below the start of the prompt.
  void erase_panel(int prompt_rows);
  void hide();

  Output output_;
  std::unique_ptr<LineEditor> editor_;
  // The panel, for as long as it and the prompt are on the screen.
  std::optional<Text> panel_;
  std::string offered_;
  // Piped bytes that do not yet make a line.
  std::string pending_;
  bool input_ended_ = false;
  int unread_rows_ = 0;
  std::chrono::steady_clock::time_point last_print_;
};

}  // namespace garrison::cli
