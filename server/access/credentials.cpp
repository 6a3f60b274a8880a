#include "server/access/credentials.h"

#include "base/crypto.h"
#include "base/result.h"
#include "server/match_log/roles.h"

namespace garrison::server {
namespace {

Result<const pb::Secrets::Door*> credential_of(const pb::Secrets& secrets, Role role) {
  if (!is_role(role)) {
    return refuse(pb::Refusal::CODE_MALFORMED, "the role must be red, blue, umpire or spectator");
  }
  if (const pb::Secrets::Door* credential = for_role(secrets.doors(), role)) return credential;
  return refuse(pb::Refusal::CODE_WRONG_LINK, "this match has no {} link", name_of(role));
}

}  // namespace

// Secrets and keys are long and random, so a plain hash hides them.
std::string hash_of_secret(std::string_view secret) {
  return sha256({secret});
}

Result<> check_link(const pb::Secrets& secrets, Role role, std::string_view secret) {
  const auto credential = credential_of(secrets, role);
  if (!credential) return Refused(credential.error());
  if (same_secret((*credential)->link_hash(), hash_of_secret(secret))) return {};
  return refuse(pb::Refusal::CODE_WRONG_LINK,
                "that is not this match's {} link; it may have been cut short, or replaced",
                name_of(role));
}

Result<> check_key(const pb::Secrets& secrets, Role role, std::string_view key) {
  if (role == pb::ROLE_SPECTATOR) return check_link(secrets, role, key);
  const auto credential = credential_of(secrets, role);
  if (!credential) return Refused(credential.error());
  if (same_secret((*credential)->key_hash(), hash_of_secret(key))) return {};
  return refuse(pb::Refusal::CODE_WRONG_LINK, "that key does not open the {} seat", name_of(role));
}

Result<> check_link_or_key(const pb::Secrets& secrets, Role role, std::string_view either) {
  return check_key(secrets, role, either) ? Result<>{} : check_link(secrets, role, either);
}

Result<> check_may_replay(const MatchLog& log, std::string_view either) {
  if (log.stored().listing.listed) return {};
  const pb::Secrets secrets = log.secrets();
  for (const Role role : kRoles) {
    if (check_link_or_key(secrets, role, either)) return {};
  }
  return refuse(pb::Refusal::CODE_FORBIDDEN, "the match is unlisted, so only its links reach it");
}

}  // namespace garrison::server
