#include "server/seats/seat_claims.h"

#include <algorithm>

#include "base/crypto.h"
#include "base/result.h"
#include "proto/limits.h"
#include "server/access/credentials.h"
#include "server/talk/notices.h"
#include "server/talk/user_text.h"

namespace garrison::server {
namespace {

constexpr std::size_t kShortestNonce = 16;
constexpr std::size_t kLongestNonce = 64;

Result<SeatId> check_claim(const pb::Claim& claim, const pb::Secrets& secrets) {
  Result<SeatId> seat = check_link(secrets, claim.role(), claim.secret());
  GARRISON_TRY(seat);
  if (claim.role() == pb::ROLE_SPECTATOR) {
    return refuse(pb::Refusal::CODE_FORBIDDEN, "a spectator's link is not claimed; just join");
  }
  GARRISON_TRY(check_is_random_key("a key", claim.key()));
  if (claim.key() == claim.secret()) {
    return refuse(pb::Refusal::CODE_MALFORMED, "the key must not be the link's own secret");
  }
  if (check_key(secrets, claim.role(), claim.key()).value_or(*seat) != *seat) {
    return refuse(pb::Refusal::CODE_MALFORMED,
                  "that key opens another seat of this side; each needs its own");
  }
  return seat;
}

void announce_claim(const std::string& name, Draft& draft) {
  const SeatId id = draft.seat();
  pb::Seat& seat = edit_seat(draft.edit_info(), id);
  seat.set_claimed(true);
  seat.set_name(name);
  seat.clear_bot();

  const std::optional<Side> side = side_of(id.role);
  const std::string number =
      is_team(draft.info(), id.role) ? fmt::format(" no. {}", id.mate + 1) : "";
  const std::string which = side ? fmt::format("{} seat{} ({})", name_of(id.role), number,
                                               draft.loaded().game->layout().name(*side))
                                 : "umpire's seat";
  pb::Notice notice =
      notice_saying(name.empty() ? fmt::format("The {} is taken.", which)
                                 : fmt::format("The {} is taken by {}.", which, name));
  notice.mutable_claimed()->set_name(name);
  *draft.entry().mutable_claimed() = notice.claimed();
  draft.tell(kEveryone, notice);
}

}  // namespace

Result<> claim_seat(const pb::Claim& claim, Draft& draft) {
  const LoadedMatch& loaded = draft.loaded();
  const Result<SeatId> seat = check_claim(claim, loaded.secrets);
  GARRISON_TRY(seat);
  draft.set_author(*seat);
  Result<std::string> name = cleaned_text("a name", claim.name(), limits::kNameCharacters);
  GARRISON_TRY(name);
  const std::string& bound = door_of(loaded.secrets, *seat).key_hash();
  if (!bound.empty()) {
    if (same_secret(bound, hash_of_secret(claim.key()))) return {};
    return refuse(pb::Refusal::CODE_ALREADY_CLAIMED,
                  "the {} link has been claimed already; if that was you, use the seat's private "
                  "link from where you claimed it",
                  name_of(claim.role()));
  }
  pb::Secrets::Door& door = edit_door(draft.edit_secrets(), *seat);
  door.set_key_hash(hash_of_secret(claim.key()));
  door.clear_open_secret();
  // A finished match takes no more entries. Its secrets are lifted, so nobody need be told.
  if (!loaded.log_state.ended()) announce_claim(*name, draft);
  return {};
}

Result<> add_nonce(const pb::AddNonce& message, Draft& draft) {
  if (!side_of(draft.author())) {
    return refuse(pb::Refusal::CODE_FORBIDDEN, "only the players add to the dice");
  }
  const std::string& nonce = message.nonce();
  if (nonce.size() < kShortestNonce || nonce.size() > kLongestNonce) {
    return refuse(pb::Refusal::CODE_MALFORMED, "a nonce is {} to {} random bytes, not {}",
                  kShortestNonce, kLongestNonce, nonce.size());
  }
  const LogState& log_state = draft.loaded().log_state;
  if (log_state.ended() || !seat_of(log_state.info(), draft.author()).nonce().empty()) return {};

  draft.entry().set_nonce(nonce);
  edit_seat(draft.edit_info(), draft.author()).set_nonce(nonce);
  pb::Notice notice =
      notice_saying(fmt::format("{} shook the dice.", speaker(draft.loaded(), draft.seat())));
  notice.mutable_nonce_added();
  draft.tell(kEveryone, notice);
  return {};
}

bool has_claimed_seat(const pb::Secrets& secrets) {
  return std::ranges::any_of(
      secrets.doors(), [](const pb::Secrets::Door& door) { return !door.key_hash().empty(); });
}

bool is_unjoined(const LogState& log_state, const pb::Secrets& secrets) {
  // The first entry, perhaps the computer's nonce, and one for each restore. A claim that a reseat
  // has since cancelled would make two more.
  const auto most_entries = static_cast<std::uint32_t>(2 + log_state.info().fresh_dice_size());
  return log_state.length() <= most_entries && !has_claimed_seat(secrets);
}

}  // namespace garrison::server
