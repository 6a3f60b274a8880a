#pragma once

#include <string>
#include <string_view>

#include "garrison/v1/log.pb.h"
#include "rules/table/vocabulary.h"
#include "server/record/match_log.h"

// Who may come in. Only hashes of secrets and keys are kept, and they are compared in constant
// time.
namespace garrison::server {

// At five bits a character.
inline constexpr std::size_t kLinkSecretCharacters = 26;

std::string hash_of_secret(std::string_view secret);

// The secret of the role's link, claimed or not.
Result<> check_link(const pb::Secrets& secrets, Role role, std::string_view secret);
// The seat's key or, for a spectator, the link's secret.
Result<> check_key(const pb::Secrets& secrets, Role role, std::string_view key);
Result<> check_link_or_key(const pb::Secrets& secrets, Role role, std::string_view either);

// Anyone may look back over a listed match; an unlisted one takes any of its links or keys.
Result<> check_may_look_back(const MatchLog& log, std::string_view either);

}  // namespace garrison::server
