#include "server/record/table_sum.h"

#include <google/protobuf/io/coded_stream.h>

#include <algorithm>
#include <utility>

#include "server/record/ledger.h"
#include "server/record/updates.h"

namespace garrison::server {
namespace {

// A field's number, and then its wire type.
constexpr std::uint32_t kChangedPieceTag = pb::Update::kChangedFieldNumber << 3U | 2U;
constexpr std::uint32_t kPieceKeyTag = pb::Piece::kKeyFieldNumber << 3U;

}  // namespace

void TableSum::add(const pb::Entry& entry) {
  const auto is_dealt_with = [this](const pb::Fragment& fragment) {
    return fragment.kind() != pb::Fragment::KIND_TABLE ||
           !RoleSet(fragment.roles()).has(pb::ROLE_UMPIRE) || put_off(fragment.fields());
  };
  if (std::ranges::all_of(entry.fragments(), is_dealt_with)) return;
  // Any of its pieces that were put off are only put twice.
  state();
  const pb::Update update = decoded_update(pb::ROLE_UMPIRE, entry);
  if (update.has_view()) state_ = State(update.view().pieces());
  state_.apply(update.changed(), update.removed());
}

const State& TableSum::state() {
  for (const auto& [key, encoded] : std::exchange(latest_, {})) {
    auto piece = std::make_shared<pb::Piece>();
    if (!piece->ParseFromString(encoded)) throw DamagedLog("a piece cannot be decoded");
    state_.put(std::move(piece));
  }
  return state_;
}

bool TableSum::put_off(std::string_view fields) {
  while (!fields.empty()) {
    google::protobuf::io::CodedInputStream input(
        reinterpret_cast<const std::uint8_t*>(fields.data()), static_cast<int>(fields.size()));
    std::uint32_t size = 0;
    if (input.ReadTag() != kChangedPieceTag || !input.ReadVarint32(&size)) return false;
    fields.remove_prefix(input.CurrentPosition());
    std::uint32_t key = 0;
    if (size > fields.size() || input.ReadTag() != kPieceKeyTag || !input.ReadVarint32(&key)) {
      return false;
    }
    latest_[key] = fields.substr(0, size);
    fields.remove_prefix(size);
  }
  return true;
}

}  // namespace garrison::server
