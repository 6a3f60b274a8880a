#pragma once

#include <string>
#include <string_view>

#include "garrison/v1/log.pb.h"
#include "rules/table/vocabulary.h"
#include "server/match_log/match_log.h"

// Checking links and seat keys. Only their hashes are kept, and those are compared in constant
// time.
namespace garrison::server {

// 130 bits, at five to a character.
inline constexpr std::size_t kLinkSecretCharacters = 26;

std::string hash_of_secret(std::string_view secret);

// Passes if `secret` is that of the role's link, claimed or not.
Result<> check_link(const pb::Secrets& secrets, Role role, std::string_view secret);
// Passes if `key` is the seat's key or, for a spectator, the link's secret.
Result<> check_key(const pb::Secrets& secrets, Role role, std::string_view key);
Result<> check_link_or_key(const pb::Secrets& secrets, Role role, std::string_view either);

// Anyone may replay a listed match; an unlisted one takes any of its links or keys.
Result<> check_may_replay(const MatchLog& log, std::string_view either);

}  // namespace garrison::server
