#include "rules/scenario/file/document.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/unicode.h"
#include "proto/limits.h"
#include "rules/scenario/file/screening.h"
#include "rules/scenario/file/toml.h"

namespace garrison {
namespace {

tl::unexpected<pb::ScenarioProblem> unreadable(std::size_t line, std::string text) {
  pb::ScenarioProblem problem;
  problem.set_line(line);
  problem.set_text(std::move(text));
  return tl::unexpected(std::move(problem));
}

FileValue to_value(const toml::node& node) {
  using Kind = FileValue::Kind;
  FileValue value{.line = static_cast<int>(node.source().begin.line)};
  if (const auto* table = node.as_table()) {
    value.kind = Kind::kTable;
    for (const auto& [key, item] : *table) value.items.emplace_back(to_value(item)).key = key.str();
    std::stable_sort(value.items.begin(), value.items.end(),
                     [](const FileValue& a, const FileValue& b) { return a.line < b.line; });
  } else if (const auto* list = node.as_array()) {
    value.kind = Kind::kList;
    for (const toml::node& item : *list) value.items.push_back(to_value(item));
  } else if (const auto* text = node.as_string()) {
    value.kind = Kind::kText;
    value.text = text->get();
  } else if (const auto* whole = node.as_integer()) {
    value.kind = Kind::kNumber;
    value.text = fmt::format("{}", whole->get());
  } else if (const auto* decimal = node.as_floating_point()) {
    // The shortest digits that read back the same are the ones that were typed.
    value.kind = Kind::kNumber;
    value.text = fmt::format("{}", decimal->get());
  } else if (const auto* flag = node.as_boolean()) {
    value.kind = Kind::kFlag;
    value.text = flag->get() ? "true" : "false";
  }
  return value;
}

// The parser's message, made safe to show: it quotes the offending byte, which may be anything.
std::string printable(std::string_view description) {
  std::string text(description);
  std::replace_if(
      text.begin(), text.end(), [](char letter) { return letter < ' ' || letter > '~'; }, '?');
  return text;
}

std::string_view curly_quote_hint(std::string_view text, std::size_t line) {
  for (; line > 1 && text.find('\n') != std::string_view::npos; --line) {
    text.remove_prefix(text.find('\n') + 1);
  }
  text = text.substr(0, text.find('\n'));
  for (const std::string_view quote : {"“", "”", "‘", "’"}) {
    if (text.find(quote) != std::string_view::npos) {
      return " (text goes between straight quotes, \"like this\", not curly ones)";
    }
  }
  return "";
}

}  // namespace

tl::expected<std::string, pb::ScenarioProblem> scenario_text(std::string_view file) {
  if (file.size() > limits::kScenarioBytes) {
    return unreadable(0, fmt::format("a scenario file may be {} KiB at most",
                                     limits::kScenarioBytes / limits::kKiB));
  }
  std::optional<std::string> text = plain_utf8(file);
  if (!text) {
    return unreadable(
        0,
        "the file is not in the encoding that its byte order mark names; save it again as UTF-8");
  }
  return std::move(*text);
}

tl::expected<FileValue, pb::ScenarioProblem> parse_document(std::string_view text) {
  if (std::optional<pb::ScenarioProblem> problem = screen_toml(text))
    return tl::unexpected(*problem);
  try {
    return to_value(toml::parse(text));
  } catch (const toml::parse_error& error) {
    const std::size_t line = error.source().begin.line;
    return unreadable(line, fmt::format("this is not TOML: {}{}", printable(error.description()),
                                        curly_quote_hint(text, line)));
  }
}

}  // namespace garrison
