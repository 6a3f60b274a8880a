#include "server/talk/user_text.h"

#include "base/unicode.h"
#include "proto/limits.h"

namespace garrison::server {

Result<> check_text(std::string_view what, std::string_view text, std::size_t most_characters) {
  const std::optional<std::size_t> length = count_characters(text);
  if (!length || has_control_characters(text)) {
    return refuse(pb::Refusal::CODE_MALFORMED,
                  "{} must be one line of text, without control characters", what);
  }
  if (*length > most_characters) {
    return refuse(pb::Refusal::CODE_LIMIT, "{} may have {} characters, not {}", what,
                  most_characters, *length);
  }
  return {};
}

Result<> check_line(std::string_view what, std::string_view text) {
  if (text.find_first_not_of(' ') == std::string_view::npos) {
    return refuse(pb::Refusal::CODE_MALFORMED, "{} cannot be blank", what);
  }
  return check_text(what, text, limits::kChatCharacters);
}

}  // namespace garrison::server
