#include "rules/scenario/file/screening.h"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "proto/limits.h"

namespace garrison {
namespace {

// The length of the string, quotes and all, with which the text begins.
std::size_t string_length(std::string_view text) {
  const char quote = text.front();
  const std::string triple(3, quote);
  const bool multiline = text.starts_with(triple);
  for (std::size_t at = multiline ? triple.size() : 1; at < text.size(); ++at) {
    if (text[at] == '\\' && quote == '"') {
      ++at;
    } else if (multiline && text.substr(at).starts_with(triple)) {
      // A quote or two may stand just inside the closing three.
      return text.find_first_not_of(quote, at);
    } else if (!multiline && (text[at] == quote || text[at] == '\n')) {
      return at + 1;
    }
  }
  return text.size();
}

// The string, comment, word or single mark with which the text begins.
std::string_view first_token(std::string_view text) {
  if (text.front() == '"' || text.front() == '\'') return text.substr(0, string_length(text));
  if (text.front() == '#') return text.substr(0, text.find('\n'));
  return text.substr(0, std::max<std::size_t>(text.find_first_of("\"'#=,[]{}+- \t\n"), 1));
}

}  // namespace

std::optional<pb::ScenarioProblem> screen_toml(std::string_view text) {
  pb::ScenarioProblem problem;
  problem.set_line(1);
  std::ptrdiff_t dots = 0;
  while (!text.empty()) {
    const std::string_view token = first_token(text);
    text.remove_prefix(token.size());
    problem.set_line(problem.line() + std::ranges::count(token, '\n'));
    if (token.find_first_of("\"'#") == 0) continue;

    dots = token.find_first_of("=,\n") == 0 ? 0 : dots + std::ranges::count(token, '.');
    if (dots > limits::kDotsInAKey) {
      problem.set_text(fmt::format("a key may hold {} full stops at most", limits::kDotsInAKey));
      return problem;
    }
    if ((token.starts_with("0x") || token.starts_with("0X")) &&
        token.find_first_of("pP") != std::string_view::npos) {
      problem.set_text("this is not TOML: a hexadecimal number must be whole");
      return problem;
    }
  }
  return std::nullopt;
}

}  // namespace garrison
