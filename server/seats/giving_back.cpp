#include "server/seats/giving_back.h"

#include "base/crypto.h"
#include "base/result.h"
#include "proto/limits.h"
#include "server/access/credentials.h"
#include "server/links/link.h"
#include "server/seats/new_link.h"
#include "server/talk/notices.h"

namespace garrison::server {
namespace {

// It is made from the cancelled key, so that its holder can ask again if the answer is lost.
std::string secret_of_new_link(const std::string& key, std::uint32_t number) {
  return to_token(
      hmac_sha256(key, fmt::format("link {}", number)).substr(0, kLinkSecretCharacters));
}

bool has_been_given_back(const pb::GiveBack& message, const LoadedMatch& loaded) {
  const Role role = message.role();
  const std::uint32_t number = loaded.log_state.progress(role).new_links;
  return !seat_of(loaded.log_state.info(), role).claimed() &&
         check_link(loaded.secrets, role, secret_of_new_link(message.key(), number));
}

// Whoever leaves must know no secret that still matters. Those that a fork starts with can be seen
// in the match that it came from.
Result<> check_not_begun(const LogState& log_state, Side side) {
  const State& state = log_state.state();
  const bool yet_to_deploy = state.status().phase() == pb::PHASE_DEPLOYMENT && state.awaits(side);
  const bool unplayed_fork =
      !log_state.info().forked_from().empty() && log_state.progress(role_of(side)).orders == 0;
  if (!log_state.ended() && (yet_to_deploy || unplayed_fork)) return {};
  return refuse(pb::Refusal::CODE_ILLEGAL,
                "a seat can be given back only before it deploys; after that, the umpire or the "
                "host can give it a new link");
}

}  // namespace

Result<> give_seat_back(const pb::GiveBack& message, Draft& draft) {
  const LoadedMatch& loaded = draft.loaded();
  const Role role = message.role();
  const std::optional<Side> side = side_of(role);
  if (!side) return refuse(pb::Refusal::CODE_FORBIDDEN, "only a player's seat can be given back");
  if (has_been_given_back(message, loaded)) return {};
  GARRISON_TRY(check_key(loaded.secrets, role, message.key()));
  GARRISON_TRY(check_not_begun(loaded.log_state, *side));
  const std::uint32_t new_links = loaded.log_state.progress(role).new_links;
  if (new_links >= limits::kTimesGivenBack) {
    return refuse(pb::Refusal::CODE_LIMIT, "a seat can change hands {} times by being given back",
                  limits::kTimesGivenBack);
  }

  const bool has_deployed = loaded.log_state.state().status().phase() != pb::PHASE_DEPLOYMENT;
  pb::Notice notice = notice_saying(
      fmt::format("{} gives the seat back, having been shown its briefing{}. It has a new link.",
                  speaker(loaded, role), has_deployed ? " and its hidden troops" : ""));
  notice.mutable_given_back();
  draft.entry().mutable_given_back();
  give_new_link(role, secret_of_new_link(message.key(), new_links + 1), draft);
  draft.tell(kEveryone, notice);
  return {};
}

pb::ServerMessage link_of_seat_given_back(const pb::GiveBack& message, const LogState& log_state,
                                          const std::string& base) {
  const Role role = message.role();
  const Link link{.base = base,
                  .match = log_state.info().id(),
                  .role = role,
                  .secret = secret_of_new_link(message.key(), log_state.progress(role).new_links)};
  pb::ServerMessage answer;
  pb::Links& links = *answer.mutable_new_links();
  *(role == pb::ROLE_RED ? links.mutable_red() : links.mutable_blue()) = to_text(link);
  return answer;
}

}  // namespace garrison::server
