#include "server/talk/user_text.h"

#include "base/unicode.h"
#include "proto/limits.h"

namespace garrison::server {

Result<std::string> cleaned_text(std::string_view what, std::string_view text,
                                 std::size_t most_characters) {
  std::string line = plain_line(text);
  const std::size_t length = count_characters(line).value();
  if (length > most_characters) {
    return refuse(pb::Refusal::CODE_LIMIT, "{} may have {} characters, not {}", what,
                  most_characters, length);
  }
  return line;
}

Result<std::string> cleaned_line(std::string_view what, std::string_view text) {
  Result<std::string> line = cleaned_text(what, text, limits::kChatCharacters);
  if (line && line->find_first_not_of(' ') == std::string::npos) {
    return refuse(pb::Refusal::CODE_MALFORMED, "{} cannot be blank", what);
  }
  return line;
}

}  // namespace garrison::server
