#include "server/talk/notices.h"

#include <fmt/core.h>

#include <utility>

namespace garrison::server {

std::string speaker(const LoadedMatch& loaded, Role role) {
  const std::string& name = seat_of(loaded.log_state.info(), role).name();
  if (!name.empty()) return fmt::format("{} ({})", name, name_of(role));
  const std::optional<Side> side = side_of(role);
  return side ? fmt::format("{} ({})", loaded.game->layout().name(*side), name_of(role)) : "Umpire";
}

pb::Notice notice_saying(std::string text) {
  pb::Notice notice;
  notice.set_text(std::move(text));
  return notice;
}

}  // namespace garrison::server
