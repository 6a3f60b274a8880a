#include "rules/scenario/file/fields.h"

#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "base/unicode.h"
#include "proto/limits.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison {
namespace {

// More problems than this would only bury the first.
constexpr std::size_t kMostProblems = 50;
constexpr Length kShortest{25};
// Far from any table, so that it touches nothing, and with room on its walls for any opening.
constexpr Rect kStandInArea{
    {-kLongestInAFile.hundredths, -kLongestInAFile.hundredths}, kLongestInAFile, kLongestInAFile};

}  // namespace

Fields::Fields(FileValue& table, std::string subject, Findings& findings)
    : table_(table), subject_(std::move(subject)), findings_(findings) {
  for (const FileValue& item : table_.items) {
    const bool misspelt = !item.meant_key.empty();
    keys_.push_back(word_form(misspelt ? item.meant_key : item.key));
    if (misspelt) faulty_.insert(item.meant_key);
  }
}

void Fields::add(ScenarioProblems& list, int line, std::string_view text) const {
  if (list.size() >= kMostProblems) return;
  pb::ScenarioProblem& added = list.emplace_back();
  added.set_line(line);
  added.set_text(subject_.empty() ? std::string(text) : fmt::format("{}: {}", subject_, text));
  if (at_) *added.mutable_at() = to_message(*at_);
}

void Fields::complain(std::string_view key, const FileValue& value, std::string_view problem) {
  if (faulty_.emplace(key).second) complain_at(value.line, problem);
}

void Fields::complain(std::string_view key, std::string_view problem) {
  const FileValue* value = find(key);
  complain(key, value != nullptr ? *value : table_, problem);
}

void Fields::complain_at(int line, std::string_view problem) {
  add(findings_.problems, line, problem);
}

void Fields::require(std::string_view key, std::string_view problem) {
  if (has(key)) return;
  missing_.push_back(findings_.problems.size());
  complain(key, problem);
}

void Fields::warn(std::string_view key, std::string_view warning) {
  warn_at(line_of(key), warning);
}

void Fields::warn_at(int line, std::string_view warning) {
  add(findings_.warnings, line, warning);
}

FileValue* Fields::find(std::string_view key) const {
  const auto found = std::ranges::find(keys_, folded(key));
  return found != keys_.end() ? &table_.items[found - keys_.begin()] : nullptr;
}

FileValue* Fields::take(std::string_view key, bool required) {
  known_.emplace_back(key);
  if (required) require(key, fmt::format("`{}` is missing", key));
  return find(key);
}

bool Fields::has(std::string_view key) const {
  return find(key) != nullptr;
}

bool Fields::gives(std::string_view key) {
  return take(key, false) != nullptr;
}

bool Fields::has_table(std::string_view key) const {
  return has(key) && find(key)->kind == FileValue::Kind::kTable;
}

int Fields::line_of(std::string_view key) const {
  return has(key) ? find(key)->line : table_.line;
}

std::string Fields::checked_text(std::string_view key, const FileValue& value, std::size_t most,
                                 bool multiline) {
  std::string text = boost::trim_copy_if(value.text, boost::is_any_of(" \t\n"));
  if (!is_scalar(value) || (text.empty() && !multiline)) {
    complain(key, value, "some text in quotes is needed here");
  } else if (has_control_characters(text, multiline)) {
    complain(key, value, "text may not hold control characters, nor a name a line break");
  } else if (count_characters(text) > most) {
    complain(key, value, fmt::format("this text may be {} characters at most", most));
  } else {
    return text;
  }
  return "";
}

std::string Fields::name(std::string_view key, std::optional<std::string_view> fallback) {
  const FileValue* value = take(key, !fallback);
  return value != nullptr ? checked_text(key, *value, limits::kNameCharacters, false)
                          : std::string(fallback.value_or(""));
}

std::vector<std::string> Fields::names(std::string_view key) {
  const FileValue* value = take(key, false);
  std::vector<std::string> names;
  if (value == nullptr) return names;
  for (const FileValue& item :
       value->kind == FileValue::Kind::kList ? std::span(value->items) : std::span(value, 1)) {
    names.push_back(checked_text(key, item, limits::kNameCharacters, false));
  }
  return names;
}

std::string Fields::prose(std::string_view key) {
  const FileValue* value = take(key, false);
  return value != nullptr ? checked_text(key, *value, limits::kProseCharacters, true) : "";
}

int Fields::number(std::string_view key, int least, int most, std::optional<int> fallback) {
  if (const FileValue* value = take(key, !fallback)) {
    const auto number = whole_number_in(*value);
    if (number && *number >= least && *number <= most) return *number;
    complain(key, fmt::format("`{}` must be a whole number from {} to {}, not {}", key, least, most,
                              showable_text(value->text)));
  }
  return fallback.value_or(least);
}

Length Fields::length(std::string_view key, Length least, Length most,
                      std::optional<Length> fallback) {
  if (const FileValue* value = take(key, !fallback)) {
    const auto length = length_in(*value);
    if (length && *length >= least && *length <= most) return *length;
    complain(key, fmt::format("`{}` must be from {} to {}, to two decimal places at most, not {}",
                              key, to_text(least), to_text(most), showable_text(value->text)));
  }
  return fallback.value_or(least);
}

bool Fields::flag(std::string_view key, bool fallback) {
  constexpr std::array<std::string_view, 4> kWords{"false", "true", "no", "yes"};
  return choice(key, kWords, fallback ? 1 : 0) % 2 == 1;
}

std::size_t Fields::choice(std::string_view key, std::span<const std::string_view> choices,
                           std::optional<std::size_t> fallback) {
  if (const FileValue* value = take(key, !fallback)) {
    const std::string word = word_form(value->text);
    for (std::size_t index = 0; index < choices.size(); ++index) {
      if (folded(choices[index]) == word) return index;
    }
    const std::vector<std::string> words(choices.begin(), choices.end());
    complain(key, fmt::format("`{}` must be {}, not {}", key, listed(words, "or"),
                              showable_text(value->text)));
  }
  return fallback.value_or(0);
}

Point Fields::point(std::string_view key) {
  if (const FileValue* value = take(key, true)) {
    if (const std::optional<Point> point = point_in(*value)) return *point;
    complain(key,
             fmt::format("`{}` must be two lengths, such as [12, 6.5] or [\"30 cm\", \"15 cm\"], "
                         "each {} at most and to two decimal places",
                         key, to_text(kLongestInAFile)));
  }
  return {100, 100};
}

std::vector<Point> Fields::points(std::string_view key, int least, int most) {
  const FileValue* value = take(key, true);
  if (value == nullptr) return {};
  std::vector<Point> points;
  for (const FileValue& item : value->items) {
    const std::optional<Point> point = point_in(item);
    if (!point) {
      complain(
          key, item,
          fmt::format("`{}` must be a list of points, such as [[0, 6], [12, 8.5], [20, 7]]", key));
      return {};
    }
    if (points.empty() || points.back() != *point) points.push_back(*point);
  }
  if (std::ssize(points) >= least && std::ssize(points) <= most) return points;
  complain(key, fmt::format("`{}` must have from {} to {} points, not {}", key, least, most,
                            points.size()));
  return {};
}

int Fields::angle(std::string_view key, int fallback) {
  const FileValue* value = take(key, false);
  if (value == nullptr) return fallback;
  if (const auto degrees = whole_number_in(*value)) return normal_angle(*degrees);
  for (int degrees = 0; degrees < 360; degrees += 45) {
    if (folded(compass_point(degrees)) == word_form(value->text)) return degrees;
  }
  complain(key, fmt::format("`{}` must be whole degrees or a point of the compass, not {}", key,
                            showable_text(value->text)));
  return fallback;
}

std::optional<Rect> Fields::given_area() {
  constexpr std::array<std::string_view, 6> kKeys{"at", "size", "angle", "from", "to", "width"};
  constexpr std::string_view kWays = "`at` and `size`, or `from` and `to`";
  const bool by_centre = has("at") || has("size");
  const bool by_ends = has("from") || has("to");
  if (by_centre == by_ends) {
    known_.insert(known_.end(), kKeys.begin(), kKeys.end());
    complain("at", by_centre ? fmt::format("give its place as {}, but not both", kWays)
                             : fmt::format("its place is missing: give {}", kWays));
    return std::nullopt;
  }
  Rect rect;
  if (by_ends) {
    const Point from = point("from");
    const Point to = point("to");
    const Point middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
    const Length width = length("width", kShortest, kLongestInAFile, Length{});
    rect = has("width") ? Rect{middle, width, distance(from, to), bearing(from, to)}
                        : Rect{middle, {std::abs(to.x - from.x)}, {std::abs(to.y - from.y)}};
  } else {
    const Point centre = point("at");
    const Point size = point("size");
    rect = {centre, {size.x}, {size.y}, angle("angle")};
  }
  const bool sound = std::ranges::all_of(kKeys, [this](auto key) { return is_sound(key); });
  return sound ? std::optional(rect) : std::nullopt;
}

Rect Fields::area() {
  if (const std::optional<Rect> rect = given_area()) {
    locate(rect->centre);
    const auto [shorter, longer] = std::minmax(rect->width, rect->depth);
    if (shorter >= kShortest && longer <= kLongestInAFile) return *rect;
    complain("size", fmt::format("each side must be from {} to {} long", to_text(kShortest),
                                 to_text(kLongestInAFile)));
  }
  faulty_.insert({"at", "size"});
  return kStandInArea;
}

bool Fields::each(std::string_view key, std::string_view subject, int most,
                  const std::function<void(Fields&)>& read) {
  FileValue* value = take(key, false);
  if (value == nullptr) return true;
  const auto tables =
      value->kind == FileValue::Kind::kList ? std::span(value->items) : std::span(value, 1);
  const auto stray = std::ranges::find_if(
      tables, [](const FileValue& item) { return item.kind != FileValue::Kind::kTable; });
  if (stray != tables.end()) {
    complain(key, *stray, fmt::format("`{}` must be a table of keys and values", key));
  }
  if (std::ssize(tables) > most) {
    complain(key, tables[most],
             fmt::format("`{}` may have {} entries at most, not {}", key, most, tables.size()));
    return false;
  }
  const std::size_t problems_before = findings_.problems.size();
  for (FileValue& table : tables) {
    if (table.kind != FileValue::Kind::kTable) continue;
    Fields fields(table, std::string(subject), findings_);
    fields.at_ = at_;
    read(fields);
    fields.complain_of_unread_keys();
  }
  if (findings_.problems.size() > problems_before) faulty_.emplace(key);
  return stray == tables.end();
}

// The known key that is nearest to an item's, if any is near. If that key is missing, and at least
// half right, the next reading takes the item for it.
std::string Fields::guess_at_key(std::size_t index) {
  const std::string key = keys_[index].substr(0, limits::kNameCharacters);
  const auto edits = [&](const std::string& known) { return edits_between(key, folded(known)); };
  const auto nearest = std::ranges::min_element(known_, {}, edits);
  if (nearest == known_.end() || edits(*nearest) > 2) return "";
  if (!has(*nearest) && 2 * edits(*nearest) <= nearest->size()) {
    table_.items[index].meant_key = *nearest;
    keys_[index] = folded(*nearest);
  }
  return *nearest;
}

void Fields::complain_of_unread_keys() {
  ScenarioProblems& problems = findings_.problems;
  for (std::size_t index = 0; index < keys_.size() && problems.size() < kMostProblems; ++index) {
    const FileValue& item = table_.items[index];
    const auto known = std::ranges::find(known_, keys_[index], folded);
    if (known != known_.end() && item.meant_key.empty()) {
      if (find(*known) != &item) complain_at(item.line, fmt::format("`{}` is given twice", *known));
      continue;
    }
    const std::string guess = item.meant_key.empty() ? guess_at_key(index) : item.meant_key;
    if (unread_keys_excused_ && item.meant_key.empty()) continue;
    const std::string problem =
        fmt::format("the key {} means nothing here{}", showable_text(item.key),
                    guess.empty() ? "" : fmt::format("; is it `{}`?", guess));
    if (missing_.size() == 1 && missing_.front() < problems.size() && item.meant_key.empty()) {
      // The missing key has probably been given under another name.
      pb::ScenarioProblem& missing = problems[missing_.front()];
      missing.set_text(fmt::format("{}, and {}", missing.text(), problem));
      missing.set_line(item.line);
      missing_.clear();
    } else {
      complain_at(item.line, problem);
    }
  }
}

}  // namespace garrison
