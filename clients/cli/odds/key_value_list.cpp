#include "clients/cli/odds/key_value_list.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <sstream>

#include "base/text.h"
#include "clients/cli/system/failure.h"

namespace garrison::cli {

KeyValueList::KeyValueList(std::string_view option, const std::string& text) : option_(option) {
  std::istringstream items(text);
  for (std::string item; std::getline(items, item, ',');) {
    const std::size_t equals = item.find('=');
    const std::string key = equals == std::string::npos ? "" : folded(item.substr(0, equals));
    if (!values_.emplace(key, item.substr(equals + 1)).second) {
      reject(fmt::format("'{}' says again what has been said", item));
    }
  }
}

int KeyValueList::number(const std::string& key, int fallback, int least, int most) {
  const std::optional<std::string> text = take(key);
  if (!text) return fallback;
  int value = 0;
  const auto [end, error] = std::from_chars(text->data(), text->data() + text->size(), value);
  if (error != std::errc{} || end != text->data() + text->size() || value < least || value > most) {
    reject(fmt::format("{} must be from {} to {}, not '{}'", key, least, most, *text));
  }
  return value;
}

int KeyValueList::die_score(const std::string& key, int fallback, int least, int most) {
  const auto given = values_.find(key);
  if (given != values_.end() && given->second.ends_with('+')) given->second.pop_back();
  return number(key, fallback, least, most);
}

std::optional<int> KeyValueList::choice(const std::string& key,
                                        const std::vector<std::string>& choices) {
  const std::optional<std::string> text = take(key);
  if (!text) return std::nullopt;
  const auto found = std::ranges::find(choices, folded(*text),
                                       [](const std::string& name) { return folded(name); });
  if (found == choices.end()) {
    reject(fmt::format("{} must be {}, not '{}'", key.empty() ? "a name" : key,
                       listed(choices, "or"), *text));
  }
  return static_cast<int>(found - choices.begin());
}

void KeyValueList::finish() const {
  if (values_.empty()) return;
  const auto& [key, value] = *values_.begin();
  reject(fmt::format("'{}' is not one of its keys, which are {}", key.empty() ? value : key,
                     listed(keys_asked_for_)));
}

void KeyValueList::reject(const std::string& why) const {
  throw BadInput(fmt::format("{}: {}", option_, why));
}

std::optional<std::string> KeyValueList::take(const std::string& key) {
  if (!key.empty()) keys_asked_for_.push_back(key);
  auto node = values_.extract(key);
  return node ? std::optional(std::move(node.mapped())) : std::nullopt;
}

}  // namespace garrison::cli
