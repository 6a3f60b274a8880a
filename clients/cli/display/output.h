#pragma once

#include <google/protobuf/message.h>

#include <cstdio>
#include <string>
#include <string_view>

#include "clients/cli/display/layout.h"

namespace garrison::cli {

// Standard output or standard error, and what it can show.
class Output {
 public:
  explicit Output(std::FILE* file = stdout);

  [[nodiscard]] std::FILE* file() const { return file_; }
  // Whether it is a terminal that can move its cursor.
  [[nodiscard]] bool is_terminal() const { return terminal_; }
  // For a file or pipe, $COLUMNS by $LINES or else a roomy default.
  [[nodiscard]] Size size() const;
  // The width for a listing: in a file or pipe, wide enough that each row stays on one line.
  [[nodiscard]] int table_columns() const;

  // Wrapped to a terminal's width.
  void print(const Text& text) const;
  // Never wrapped, so that a link can be copied whole.
  void print_whole(const Line& line) const;
  // Throws if the bytes cannot be written.
  void write(std::string_view bytes) const;
  [[nodiscard]] std::string render(const Text& text) const;

 private:
  std::FILE* file_;
  bool terminal_;
  bool colour_;
};

enum class Defaults : bool { kLeftOut, kShown };

// On one line, in protobuf's JSON form.
std::string to_json(const google::protobuf::Message& message,
                    Defaults defaults = Defaults::kLeftOut);
std::string json_string(std::string_view text);
void print_json(const std::string& object);

// Empty if it is not set.
std::string environment(const char* name);

// "2026-03-14 19:05", in the local time zone.
std::string local_time(std::int64_t epoch_ms);

}  // namespace garrison::cli
