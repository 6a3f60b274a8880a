#pragma once

#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace garrison::cli {

// Reads lines from a terminal with libedit, which gives editing keys and history. While it lives
// the terminal does not echo; there may be only one at a time.
class LineEditor {
 public:
  struct Hooks {
    // Blocks until a key can be read and returns true, or returns false to abandon the line.
    std::function<bool()> await_key;
    // For Tab: takes the line up to the cursor, and returns what is to replace it.
    std::function<std::string(const std::string&)> complete;
  };

  explicit LineEditor(std::FILE* output);
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;
  ~LineEditor();

  // Reads a line; none at the end of input, or if it was abandoned. Passes on what a hook throws.
  std::optional<std::string> read(const std::string& prompt, const std::string& start, Hooks hooks);

  // The columns from the start of the prompt to the cursor.
  [[nodiscard]] int columns_to_cursor() const;
  // Draws the prompt and the line afresh, with the cursor at the left of an empty row.
  void redraw();

  enum class TerminalChange : char { kNone, kResized, kResumed };
  // What has happened to the terminal since this was last asked.
  TerminalChange take_terminal_change();

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace garrison::cli
