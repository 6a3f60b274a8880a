#include "server/acts/new_links.h"

#include "base/result.h"
#include "server/access/credentials.h"
#include "server/acts/acts.h"
#include "server/links/link.h"

namespace garrison::server {

std::string link_made_by(const pb::DoAct& message, const LoadedMatch& loaded,
                         const std::string& base) {
  const pb::Ruling& ruling = message.act().ruling();
  if (!ruling.has_reseat()) return "";
  const Link link{.base = base,
                  .match = loaded.log_state.info().id(),
                  .role = role_reseated(ruling.reseat()),
                  .secret = new_link_secret(loaded.secrets, message)};
  return check_link(loaded.secrets, link.role, link.secret) ? to_text(link) : "";
}

Result<pb::ServerMessage> new_links_for(Role role, const LoadedMatch& loaded,
                                        const std::string& base) {
  if (role != pb::ROLE_UMPIRE) {
    return refuse(pb::Refusal::CODE_FORBIDDEN, "only the umpire is given a seat's new link");
  }
  const auto unclaimed_link = [&](Side side) -> std::string {
    const std::string& id = loaded.log_state.reseat_id(side);
    if (id.empty() || seat_of(loaded.log_state.info(), role_of(side)).claimed()) return "";
    pb::DoAct reseat;
    reseat.set_id(id);
    reseat.mutable_act()->mutable_ruling()->mutable_reseat()->set_side(side);
    return link_made_by(reseat, loaded, base);
  };
  pb::ServerMessage answer;
  answer.mutable_new_links()->set_red(unclaimed_link(kRed));
  answer.mutable_new_links()->set_blue(unclaimed_link(kBlue));
  return answer;
}

}  // namespace garrison::server
