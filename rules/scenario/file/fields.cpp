#include "rules/scenario/file/fields.h"

#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "base/text.h"
#include "base/unicode.h"
#include "proto/limits.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison {
namespace {

using Kind = FileValue::Kind;

// More problems than this would only bury the first.
constexpr std::size_t kMostProblems = 50;
constexpr Length kLongest = inches(2 * limits::kTableInches);
constexpr Length kShortest{25};

bool is_scalar(const FileValue& value) {
  return value.kind == Kind::kText || value.kind == Kind::kNumber || value.kind == Kind::kFlag;
}

// The file's own words, made safe to show.
std::string excerpt(std::string_view text) {
  const bool showable = text.size() <= limits::kNameCharacters && !has_control_characters(text);
  return showable ? fmt::format("\"{}\"", text) : "what is there";
}

std::optional<int> whole_number(const FileValue& value) {
  const auto hundredths = is_scalar(value) ? parse_inches(value.text) : std::nullopt;
  if (!hundredths || hundredths->hundredths % 100 != 0) return std::nullopt;
  return hundredths->hundredths / 100;
}

// The Levenshtein distance between two words.
std::size_t edits_between(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t index = 1; index <= b.size(); ++index) {
      const std::size_t substituted = diagonal + (letter == b[index - 1] ? 0 : 1);
      diagonal =
          std::exchange(row[index], std::min({substituted, row[index] + 1, row[index - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

Fields::Fields(const FileValue& table, std::string subject, ScenarioProblems& problems)
    : table_(table), subject_(std::move(subject)), problems_(problems) {}

void Fields::complain(const FileValue& value, std::string_view problem) {
  if (problems_.size() >= kMostProblems) return;
  pb::ScenarioProblem& added = problems_.emplace_back();
  added.set_line(value.line);
  added.set_text(subject_.empty() ? std::string(problem)
                                  : fmt::format("{}: {}", subject_, problem));
  if (at_) *added.mutable_at() = to_message(*at_);
}

void Fields::complain(std::string_view key, std::string_view problem) {
  const FileValue* value = find(key);
  complain(value != nullptr ? *value : table_, problem);
}

void Fields::complain_at(int line, std::string_view problem) {
  complain(FileValue{.line = line}, problem);
}

const FileValue* Fields::find(std::string_view key) const {
  const std::string wanted = folded(key);
  for (const FileValue& item : table_.items) {
    if (folded(item.key) == wanted) return &item;
  }
  return nullptr;
}

const FileValue* Fields::take(std::string_view key, bool required) {
  known_.emplace_back(key);
  const FileValue* value = find(key);
  if (value == nullptr && required) complain(table_, fmt::format("`{}` is missing", key));
  return value;
}

bool Fields::has(std::string_view key) const {
  return find(key) != nullptr;
}

bool Fields::has_table(std::string_view key) const {
  return has(key) && find(key)->kind == Kind::kTable;
}

std::vector<std::string> Fields::keys() const {
  std::vector<std::string> keys;
  keys.reserve(table_.items.size());
  for (const FileValue& item : table_.items) keys.push_back(item.key);
  return keys;
}

std::string Fields::checked_text(const FileValue& value, std::size_t most, bool multiline) {
  std::string text = boost::trim_copy_if(value.text, boost::is_any_of(" \t\n"));
  if (!is_scalar(value) || (text.empty() && !multiline)) {
    complain(value, "some text in quotes is needed here");
  } else if (has_control_characters(text, multiline)) {
    complain(value, "text may not hold control characters, nor a name a line break");
  } else if (count_characters(text) > most) {
    complain(value, fmt::format("this text may be {} characters at most", most));
  } else {
    return text;
  }
  return "";
}

std::string Fields::name(std::string_view key, std::optional<std::string_view> fallback) {
  const FileValue* value = take(key, !fallback);
  return value != nullptr ? checked_text(*value, limits::kNameCharacters, false)
                          : std::string(fallback.value_or(""));
}

std::vector<std::string> Fields::names(std::string_view key) {
  const FileValue* value = take(key, false);
  std::vector<std::string> names;
  if (value == nullptr) return names;
  for (const FileValue& item :
       value->kind == Kind::kList ? std::span(value->items) : std::span(value, 1)) {
    names.push_back(checked_text(item, limits::kNameCharacters, false));
  }
  return names;
}

std::string Fields::prose(std::string_view key) {
  const FileValue* value = take(key, false);
  return value != nullptr ? checked_text(*value, limits::kProseCharacters, true) : "";
}

int Fields::number(std::string_view key, int least, int most, std::optional<int> fallback) {
  if (const FileValue* value = take(key, !fallback)) {
    const auto number = whole_number(*value);
    if (number && *number >= least && *number <= most) return *number;
    complain(*value, fmt::format("`{}` must be a whole number from {} to {}, not {}", key, least,
                                 most, excerpt(value->text)));
  }
  return fallback.value_or(least);
}

Length Fields::length(std::string_view key, Length least, Length most,
                      std::optional<Length> fallback) {
  if (const FileValue* value = take(key, !fallback)) {
    const auto length = is_scalar(*value) ? parse_inches(value->text) : std::nullopt;
    if (length && *length >= least && *length <= most) return *length;
    complain(*value,
             fmt::format("`{}` must be from {} to {}, to two decimal places at most, not {}", key,
                         to_text(least), to_text(most), excerpt(value->text)));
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
    for (std::size_t index = 0; index < choices.size(); ++index) {
      if (folded(choices[index]) == folded(value->text)) return index;
    }
    const std::vector<std::string> words(choices.begin(), choices.end());
    complain(*value, fmt::format("`{}` must be {}, not {}", key, listed(words, "or"),
                                 excerpt(value->text)));
  }
  return fallback.value_or(0);
}

Point Fields::point(std::string_view key) {
  if (const FileValue* value = take(key, true)) {
    if (value->kind == Kind::kList && value->items.size() == 2) {
      const auto x = parse_inches(value->items[0].text);
      const auto y = parse_inches(value->items[1].text);
      if (x && y && std::max({*x, -*x, *y, -*y}) <= kLongest) return {x->hundredths, y->hundredths};
    }
    complain(*value,
             fmt::format("`{}` must be two lengths in inches, such as [12, 6.5], each {} at "
                         "most and to two decimal places",
                         key, to_text(kLongest)));
  }
  return {100, 100};
}

int Fields::angle(std::string_view key, int fallback) {
  const FileValue* value = take(key, false);
  if (value == nullptr) return fallback;
  if (const auto degrees = whole_number(*value)) return normal_angle(*degrees);
  for (int degrees = 0; degrees < 360; degrees += 45) {
    if (folded(compass_point(degrees)) == folded(value->text)) return degrees;
  }
  complain(*value, fmt::format("`{}` must be whole degrees or a point of the compass, not {}", key,
                               excerpt(value->text)));
  return fallback;
}

Rect Fields::area() {
  const std::size_t problems_before = problems_.size();
  Rect rect;
  if (has("from") || has("to")) {
    const Point from = point("from");
    const Point to = point("to");
    const Point middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
    rect = has("width") ? Rect{middle, length("width", kShortest, kLongest), distance(from, to),
                               bearing(from, to)}
                        : Rect{middle, {std::abs(to.x - from.x)}, {std::abs(to.y - from.y)}};
  } else {
    const Point centre = point("at");
    const Point size = point("size");
    rect = {centre, {size.x}, {size.y}, angle("angle")};
  }
  locate(rect.centre);
  if (std::min(rect.width, rect.depth) < kShortest || std::max(rect.width, rect.depth) > kLongest) {
    if (problems_.size() == problems_before) {
      complain("size", fmt::format("each side must be from {} to {} long", to_text(kShortest),
                                   to_text(kLongest)));
    }
    rect.width = rect.depth = inches(1);
  }
  return rect;
}

void Fields::each(std::string_view key, std::string_view subject, int most,
                  const std::function<void(Fields&)>& read) {
  const FileValue* value = take(key, false);
  if (value == nullptr) return;
  const auto tables = value->kind == Kind::kList ? std::span(value->items) : std::span(value, 1);
  if (std::ssize(tables) > most) {
    complain(tables[most],
             fmt::format("`{}` may have {} entries at most, not {}", key, most, tables.size()));
    return;
  }
  for (const FileValue& table : tables) {
    if (table.kind != Kind::kTable) {
      complain(table, fmt::format("`{}` must be a table of keys and values", key));
      continue;
    }
    Fields fields(table, std::string(subject), problems_);
    fields.at_ = at_;
    read(fields);
    fields.complain_of_unread_keys();
  }
}

void Fields::complain_of_unread_keys() {
  for (const FileValue& item : table_.items) {
    if (problems_.size() >= kMostProblems) return;
    if (std::ranges::count(known_, item.key) > 0 && find(item.key) == &item) continue;
    const std::string key = folded(item.key.substr(0, limits::kNameCharacters));
    const auto edits = [&](const std::string& known) { return edits_between(key, folded(known)); };
    const auto nearest =
        std::min_element(known_.begin(), known_.end(),
                         [&](const auto& a, const auto& b) { return edits(a) < edits(b); });
    if (nearest == known_.end() || edits(*nearest) > 2) {
      complain(item, fmt::format("the key {} means nothing here", excerpt(item.key)));
    } else if (edits(*nearest) > 0) {
      complain(item, fmt::format("the key {} means nothing here; is it `{}`?", excerpt(item.key),
                                 *nearest));
    } else if (find(item.key) != &item) {
      complain(item, fmt::format("`{}` is given twice", *nearest));
    }
  }
}

}  // namespace garrison
