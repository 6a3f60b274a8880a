#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "garrison/v1/scenario.pb.h"
#include "rules/table/geometry/geometry.h"

namespace garrison {

using ScenarioProblems = std::vector<pb::ScenarioProblem>;

// One value of a TOML file, apart from the library that parsed it.
struct FileValue {
  enum class Kind { kText, kNumber, kFlag, kList, kTable, kOther };
  Kind kind = Kind::kOther;
  int line = 0;
  // The value's key within its table, as written.
  std::string key;
  // The spelling of a text, a number or a flag.
  std::string text;
  // The contents of a list or a table, in the file's order.
  std::vector<FileValue> items;
};

// One table of a scenario file, read forgivingly: keys and words are compared `folded`, and a
// number may be in quotes. A value that is missing or wrong adds a problem, with its line, and
// reads as something harmless, so that one pass finds every mistake.
class Fields {
 public:
  Fields(const FileValue& table, std::string subject, ScenarioProblems& problems);

  // Names the table in problems from here on: `section "Church"`.
  void set_subject(std::string subject) { subject_ = std::move(subject); }
  // Marks problems from here on at this point of the battlefield.
  void locate(Point at) { at_ = at; }
  // Adds a problem at the key's line, or at the table's line if the key is missing.
  void complain(std::string_view key, std::string_view problem);

  // Adds a problem at a given line, for an inner table whose fault shows only after it has been
  // read.
  void complain_at(int line, std::string_view problem);

  [[nodiscard]] bool has(std::string_view key) const;
  [[nodiscard]] bool has_table(std::string_view key) const;
  [[nodiscard]] std::vector<std::string> keys() const;
  [[nodiscard]] int line() const { return table_.line; }

  // Each of the following reads one key. Where a fallback can be left out, the key is then
  // required.
  std::string name(std::string_view key, std::optional<std::string_view> fallback = {});
  // A list of names, or one by itself.
  std::vector<std::string> names(std::string_view key);
  // Optional text that may run over several lines.
  std::string prose(std::string_view key);
  int number(std::string_view key, int least, int most, std::optional<int> fallback = {});
  Length length(std::string_view key, Length least, Length most,
                std::optional<Length> fallback = {});
  bool flag(std::string_view key, bool fallback);
  // The index of the word among the choices.
  std::size_t choice(std::string_view key, std::span<const std::string_view> choices,
                     std::optional<std::size_t> fallback = {});
  // A point written [x, y], in inches.
  Point point(std::string_view key);
  // An angle written in degrees, or as a point of the compass.
  int angle(std::string_view key, int fallback = 0);
  // A rectangle written as `at`, `size` and perhaps `angle`; as opposite corners `from` and `to`;
  // or as the ends `from` and `to` of a strip and its `width`.
  Rect area();

  // Reads the table, or each of the list of tables, under a key, if it is there. Any key that
  // `read` leaves unread is a problem.
  void each(std::string_view key, std::string_view subject, int most,
            const std::function<void(Fields&)>& read);
  void complain_of_unread_keys();

 private:
  [[nodiscard]] const FileValue* find(std::string_view key) const;
  const FileValue* take(std::string_view key, bool required);
  void complain(const FileValue& value, std::string_view problem);
  std::string checked_text(const FileValue& value, std::size_t most, bool multiline);

  const FileValue& table_;
  std::string subject_;
  std::optional<Point> at_;
  ScenarioProblems& problems_;
  // The keys that were asked for, to suggest in place of a misspelt one.
  std::vector<std::string> known_;
};

}  // namespace garrison
