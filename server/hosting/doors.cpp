#include "server/hosting/doors.h"

#include "persistence/seal.h"
#include "rules/table/refusal.h"
#include "server/crypto.h"
#include "server/record/roles.h"

namespace garrison::server {
namespace {

Result<const pb::Secrets::Door*> door_of(const pb::Secrets& secrets, Role role) {
  if (!is_role(role)) {
    return refuse(pb::Refusal::CODE_MALFORMED, "the role must be red, blue, umpire or spectator");
  }
  if (const pb::Secrets::Door* door = for_role(secrets.doors(), role)) return door;
  return refuse(pb::Refusal::CODE_WRONG_LINK, "this match has no {} link", name_of(role));
}

}  // namespace

// Secrets and keys are long and random, so a plain hash hides them.
std::string hash_of_secret(std::string_view secret) {
  return persistence::sha256({secret});
}

Result<> check_link(const pb::Secrets& secrets, Role role, std::string_view secret) {
  const auto door = door_of(secrets, role);
  if (!door) return Refused(door.error());
  if (same_secret((*door)->link_hash(), hash_of_secret(secret))) return {};
  return refuse(pb::Refusal::CODE_WRONG_LINK,
                "that is not this match's {} link; it may have been cut short, or replaced",
                name_of(role));
}

Result<> check_key(const pb::Secrets& secrets, Role role, std::string_view key) {
  if (role == pb::ROLE_SPECTATOR) return check_link(secrets, role, key);
  const auto door = door_of(secrets, role);
  if (!door) return Refused(door.error());
  if (same_secret((*door)->key_hash(), hash_of_secret(key))) return {};
  return refuse(pb::Refusal::CODE_WRONG_LINK, "that key does not open the {} seat", name_of(role));
}

Result<> check_link_or_key(const pb::Secrets& secrets, Role role, std::string_view either) {
  return check_key(secrets, role, either) ? Result<>{} : check_link(secrets, role, either);
}

Result<> check_may_look_back(const MatchLog& log, std::string_view either) {
  if (log.stored().listing.listed) return {};
  const pb::Secrets secrets = log.secrets();
  for (const Role role : kRoles) {
    if (check_link_or_key(secrets, role, either)) return {};
  }
  return refuse(pb::Refusal::CODE_FORBIDDEN, "the match is unlisted, so only its links reach it");
}

}  // namespace garrison::server
