#include "server/match_log/lazy_state.h"

#include <google/protobuf/io/coded_stream.h>

#include <algorithm>
#include <utility>

#include "server/match_log/log_state.h"
#include "server/match_log/updates.h"

namespace garrison::server {
namespace {

// A field's number, and then its wire type.
constexpr std::uint32_t kChangedPieceTag = pb::Update::kChangedFieldNumber << 3U | 2U;
constexpr std::uint32_t kPieceKeyTag = pb::Piece::kKeyFieldNumber << 3U;

}  // namespace

void LazyState::add(const pb::Entry& entry) {
  const auto is_deferred = [this](const pb::Fragment& fragment) {
    return fragment.kind() != pb::Fragment::KIND_TABLE ||
           !RoleSet(fragment.roles()).has(pb::ROLE_UMPIRE) || defer(fragment.fields());
  };
  if (std::ranges::all_of(entry.fragments(), is_deferred)) return;
  // The entry is applied whole. Any of its pieces that were deferred already are harmlessly put
  // twice.
  state();
  const pb::Update update = decoded_update(pb::ROLE_UMPIRE, entry);
  if (update.has_view()) state_ = State(update.view().pieces());
  state_.apply(update.changed(), update.removed());
}

const State& LazyState::state() {
  for (const auto& [key, encoded] : std::exchange(latest_, {})) {
    auto piece = std::make_shared<pb::Piece>();
    if (!piece->ParseFromString(encoded)) throw DamagedLog("a piece cannot be decoded");
    state_.put(std::move(piece));
  }
  return state_;
}

bool LazyState::defer(std::string_view fields) {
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
