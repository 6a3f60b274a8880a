#include "rules/table/state.h"

#include <string>

namespace garrison {
namespace {

// Pieces hold no maps, so within one process equal pieces encode alike.
bool same_piece(const SharedPiece& a, const SharedPiece& b) {
  if (a == b) return true;
  return a->ByteSizeLong() == b->ByteSizeLong() && a->SerializeAsString() == b->SerializeAsString();
}

RoleSet audience(const SharedPiece& piece) {
  return piece ? RoleSet::knowing(piece->secret_of()) : RoleSet{};
}

void add_changes(const SharedPiece& was, const SharedPiece& now, std::vector<Change>& changes) {
  if (was && now && same_piece(was, now)) return;
  if (now) changes.push_back({audience(now), now->key(), now});
  const RoleSet losing_sight = audience(was).without(audience(now));
  if (!losing_sight.empty()) changes.push_back({losing_sight, was->key(), nullptr});
}

}  // namespace

void State::apply(const PieceList& changed, const KeyList& removed) {
  for (const std::uint32_t key : removed) erase(key);
  for (const pb::Piece& piece : changed) put(std::make_shared<const pb::Piece>(piece));
}

std::vector<Change> changes_between(const State& before, const State& after) {
  constexpr std::size_t kUsualCount = 8;
  std::vector<Change> changes;
  changes.reserve(kUsualCount);
  auto was = before.pieces();
  auto now = after.pieces();
  const SharedPiece none;
  while (!was.empty() || !now.empty()) {
    const bool in_before = now.empty() || (!was.empty() && was[0]->key() <= now[0]->key());
    const bool in_after = was.empty() || (!now.empty() && now[0]->key() <= was[0]->key());
    add_changes(in_before ? was[0] : none, in_after ? now[0] : none, changes);
    if (in_before) was = was.subspan(1);
    if (in_after) now = now.subspan(1);
  }
  return changes;
}

}  // namespace garrison
