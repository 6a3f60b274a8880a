#include "server/seats/seat_claims.h"

#include <algorithm>

#include "base/crypto.h"
#include "base/result.h"
#include "proto/limits.h"
#include "server/access/credentials.h"
#include "server/links/link.h"
#include "server/talk/notices.h"
#include "server/talk/user_text.h"

namespace garrison::server {
namespace {

// A key of 22 characters holds 128 bits.
constexpr std::size_t kShortestKey = 22;
constexpr std::size_t kLongestKey = 128;
constexpr std::size_t kShortestNonce = 16;
constexpr std::size_t kLongestNonce = 64;

Result<> check_claim(const pb::Claim& claim, const pb::Secrets& secrets) {
  GARRISON_TRY(check_link(secrets, claim.role(), claim.secret()));
  if (claim.role() == pb::ROLE_SPECTATOR) {
    return refuse(pb::Refusal::CODE_FORBIDDEN, "a spectator's link is not claimed; just join");
  }
  const std::string& key = claim.key();
  if (!is_token(key) || key.size() < kShortestKey || key.size() > kLongestKey) {
    return refuse(pb::Refusal::CODE_MALFORMED,
                  "a key is {} to {} letters, digits, hyphens and underscores", kShortestKey,
                  kLongestKey);
  }
  if (key == claim.secret()) {
    return refuse(pb::Refusal::CODE_MALFORMED, "the key must not be the link's own secret");
  }
  return {};
}

void announce_claim(const pb::Claim& claim, const std::string& name, Draft& draft) {
  pb::Seat& seat = *for_role(*draft.edit_info().mutable_seats(), claim.role());
  seat.set_claimed(true);
  seat.set_name(name);

  const std::optional<Side> side = side_of(claim.role());
  const std::string which = side ? fmt::format("{} seat ({})", name_of(claim.role()),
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
  GARRISON_TRY(check_claim(claim, loaded.secrets));
  Result<std::string> name = cleaned_text("a name", claim.name(), limits::kNameCharacters);
  GARRISON_TRY(name);
  const std::string& bound = for_role(loaded.secrets.doors(), claim.role())->key_hash();
  if (!bound.empty()) {
    if (same_secret(bound, hash_of_secret(claim.key()))) return {};
    return refuse(pb::Refusal::CODE_ALREADY_CLAIMED,
                  "the {} link has been claimed already; if that was you, use the seat's private "
                  "link from where you claimed it",
                  name_of(claim.role()));
  }
  for_role(*draft.edit_secrets().mutable_doors(), claim.role())
      ->set_key_hash(hash_of_secret(claim.key()));
  // A finished match takes no more entries. Its secrets are lifted, so nobody need be told.
  if (!loaded.log_state.ended()) announce_claim(claim, *name, draft);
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
  for_role(*draft.edit_info().mutable_seats(), draft.author())->set_nonce(nonce);
  pb::Notice notice =
      notice_saying(fmt::format("{} shook the dice.", speaker(draft.loaded(), draft.author())));
  notice.mutable_nonce_added();
  draft.tell(kEveryone, notice);
  return {};
}

bool has_claimed_seat(const pb::Secrets& secrets) {
  return std::ranges::any_of(secrets.doors(), [](const pb::Secrets::Door& credential) {
    return !credential.key_hash().empty();
  });
}

bool is_unjoined(const LogState& log_state, const pb::Secrets& secrets) {
  // The first entry, perhaps the computer's nonce, and one for each restore. A claim that a reseat
  // has since cancelled would make two more.
  const auto most_entries = static_cast<std::uint32_t>(2 + log_state.info().fresh_dice_size());
  return log_state.length() <= most_entries && !has_claimed_seat(secrets);
}

}  // namespace garrison::server
