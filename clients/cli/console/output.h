#pragma once

#include <cstdio>
#include <string>
#include <string_view>

#include "clients/cli/text/text_block.h"

namespace garrison::cli {

// Standard output or standard error, and what it can show.
class Output {
 public:
  explicit Output(std::FILE* file = stdout);

  [[nodiscard]] std::FILE* file() const { return file_; }
  // Whether the output is a terminal that can move its cursor.
  [[nodiscard]] bool is_terminal() const { return terminal_; }
  // The window's size; for a file or pipe, $COLUMNS by $LINES or else a roomy default.
  [[nodiscard]] Size size() const;
  // The width for a listing: in a file or pipe, wide enough that each row stays on one line.
  [[nodiscard]] int table_columns() const;

  // Prints the text, wrapped to a terminal's width.
  void print(const Text& text) const;
  // Prints the line unwrapped, so that a link can be copied whole.
  void print_whole(const Line& line) const;
  // Throws if the bytes cannot be written.
  void write(std::string_view bytes) const;
  [[nodiscard]] std::string render(const Text& text) const;

 private:
  std::FILE* file_;
  bool terminal_;
  bool colour_;
};

}  // namespace garrison::cli
