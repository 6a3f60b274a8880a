#include "server/seats/new_link.h"

#include "server/access/credentials.h"

namespace garrison::server {

void give_new_link(Role role, std::string_view secret, Draft& draft) {
  auto& credential = *for_role(*draft.edit_secrets().mutable_doors(), role);
  credential.set_link_hash(hash_of_secret(secret));
  credential.clear_key_hash();
  pb::Seat& seat = *for_role(*draft.edit_info().mutable_seats(), role);
  seat.set_claimed(false);
  seat.clear_name();
  seat.clear_bot();
}

}  // namespace garrison::server
