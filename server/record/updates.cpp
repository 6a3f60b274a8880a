#include "server/record/updates.h"

#include "persistence/seal.h"
#include "server/record/encoding.h"

namespace garrison::server {
namespace {

// A digest guards against accidents, not forgery.
constexpr std::size_t kDigestBytes = 8;

void append_told(std::string& out, Role role, const pb::Entry& entry) {
  append_number(out, pb::Update::kTimeMsFieldNumber, static_cast<std::uint64_t>(entry.time_ms()));
  for (const pb::Fragment& fragment : entry.fragments()) {
    if (RoleSet(fragment.roles()).has(role)) out += fragment.fields();
  }
}

}  // namespace

std::string update_for(const pb::Delivery& delivery, const pb::Entry& entry) {
  std::string update;
  append_number(update, pb::Update::kSeqFieldNumber, delivery.seq());
  append_bytes(update, pb::Update::kDigestFieldNumber, delivery.digest());
  append_told(update, delivery.role(), entry);
  return update;
}

std::string next_digest(std::string_view previous, Role role, const pb::Entry& entry) {
  std::string told;
  append_told(told, role, entry);
  return persistence::sha256({previous, told}).substr(0, kDigestBytes);
}

}  // namespace garrison::server
