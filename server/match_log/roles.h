#pragma once

#include <array>

#include "garrison/v1/update.pb.h"
#include "rules/table/state/state.h"

namespace garrison::server {

inline constexpr RoleSet kEveryone = RoleSet::knowing(kPublic);

// One value for each role. Indexing throws for a number that is no role's.
template <typename T>
class ByRole {
 public:
  T& operator[](Role role) { return values_.at(role - 1); }
  const T& operator[](Role role) const { return values_.at(role - 1); }

 private:
  std::array<T, kRoles.size()> values_{};
};

// Enums accept unknown numbers, so one from outside is checked with this.
constexpr bool is_role(Role role) {
  return role >= pb::ROLE_RED && role <= pb::ROLE_SPECTATOR;
}

// The item in a list of seats, doors or deliveries that is for this role, or null.
template <typename List>
auto* for_role(List& list, Role role) {
  decltype(&*list.begin()) found = nullptr;
  for (auto& item : list) {
    if (item.role() == role) found = &item;
  }
  return found;
}

// The role's seat, which is blank if the role has none.
inline const pb::Seat& seat_of(const pb::MatchInfo& match, Role role) {
  const pb::Seat* seat = for_role(match.seats(), role);
  return seat != nullptr ? *seat : pb::Seat::default_instance();
}

inline bool has_both_nonces(const pb::MatchInfo& match) {
  return !seat_of(match, pb::ROLE_RED).nonce().empty() &&
         !seat_of(match, pb::ROLE_BLUE).nonce().empty();
}

}  // namespace garrison::server
