#pragma once

#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "garrison/v1/scenario.pb.h"
#include "rules/scenario/file/file_value.h"
#include "rules/table/geometry/geometry.h"

namespace garrison {

using ScenarioProblems = std::vector<pb::ScenarioProblem>;

// What reading a file has found. A warning does not stop the scenario from being played.
struct Findings {
  ScenarioProblems problems;
  ScenarioProblems warnings;
};

// One table of a scenario file, read forgivingly: keys and words match loosely, and a number may be
// in quotes. A value that is missing or wrong adds a problem, with its line, and reads as a
// harmless stand-in, so that every mistake is found at once.
//
// One fault gets one complaint. A key is complained of once, and a check that rests on some other
// key must ask whether that key `is_sound`.
class Fields {
 public:
  Fields(FileValue& table, std::string subject, Findings& findings);

  // Names the table in problems from here on: `section "Church"`.
  void set_subject(std::string subject) { subject_ = std::move(subject); }
  // Marks problems from here on at this point of the battlefield.
  void locate(Point at) { at_ = at; }
  // Adds a problem at the key's line, unless the key has one already.
  void complain(std::string_view key, std::string_view problem);
  // Adds a problem at a given line, whatever has been complained of.
  void complain_at(int line, std::string_view problem);
  // Adds the problem if the key is missing.
  void require(std::string_view key, std::string_view problem);
  // Adds a warning at the key's line.
  void warn(std::string_view key, std::string_view warning);
  void warn_at(int line, std::string_view warning);

  // Whether no fault has been found in the key, or in any table under it.
  [[nodiscard]] bool is_sound(std::string_view key) const { return !faulty_.contains(key); }
  [[nodiscard]] bool has(std::string_view key) const;
  // As `has`, for a key that is then read only if it is there.
  bool gives(std::string_view key);
  [[nodiscard]] bool has_table(std::string_view key) const;
  [[nodiscard]] int line() const { return table_.line; }
  // The key's line, or the table's if the key is missing.
  [[nodiscard]] int line_of(std::string_view key) const;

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
  // A point written [x, y].
  Point point(std::string_view key);
  // A list of `least` to `most` points. One that repeats the one before it is left out.
  std::vector<Point> points(std::string_view key, int least, int most);
  // An angle written in degrees, or as a point of the compass.
  int angle(std::string_view key, int fallback = 0);
  // A rectangle written as `at`, `size` and perhaps `angle`; as opposite corners `from` and `to`;
  // or as the ends `from` and `to` of a strip and its `width`. If any of these is at fault, neither
  // `at` nor `size` is sound.
  Rect area();

  // Reads the table, or each of the list of tables, under a key, if it is there. Any key that
  // `read` leaves unread is a problem. False if some entry could not be given to `read`.
  bool each(std::string_view key, std::string_view subject, int most,
            const std::function<void(Fields&)>& read);
  // For a table in which the key that decides what others belong is at fault.
  void excuse_unread_keys() { unread_keys_excused_ = true; }
  void complain_of_unread_keys();

 private:
  [[nodiscard]] FileValue* find(std::string_view key) const;
  FileValue* take(std::string_view key, bool required);
  void add(ScenarioProblems& list, int line, std::string_view text) const;
  void complain(std::string_view key, const FileValue& value, std::string_view problem);
  std::string checked_text(std::string_view key, const FileValue& value, std::size_t most,
                           bool multiline);
  std::optional<Rect> given_area();
  std::string guess_at_key(std::size_t index);

  FileValue& table_;
  std::string subject_;
  std::optional<Point> at_;
  Findings& findings_;
  // The key of each of the table's items, in the form in which keys are compared.
  std::vector<std::string> keys_;
  // The keys that were asked for, to suggest in place of a misspelt one.
  std::vector<std::string> known_;
  std::set<std::string, std::less<>> faulty_;
  // The places in `findings_.problems` of this table's missing keys.
  std::vector<std::size_t> missing_;
  bool unread_keys_excused_ = false;
};

}  // namespace garrison
