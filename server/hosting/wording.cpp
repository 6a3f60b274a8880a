#include "server/hosting/wording.h"

#include <utility>

#include "proto/limits.h"
#include "rules/table/refusal.h"
#include "rules/table/text.h"

namespace garrison::server {

std::string speaker(const Record& record, Role role) {
  const std::string& name = seat_of(record.ledger.info(), role).name();
  if (!name.empty()) return fmt::format("{} ({})", name, name_of(role));
  const std::optional<Side> side = side_of(role);
  return side ? fmt::format("{} ({})", record.game->table().name(*side), name_of(role)) : "Umpire";
}

pb::Notice notice_saying(std::string text) {
  pb::Notice notice;
  notice.set_text(std::move(text));
  return notice;
}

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
