#include "rules/table/state/state.h"

#include <algorithm>

namespace garrison {
namespace {

// Pieces hold no maps, so within one process equal pieces encode alike.
bool same_piece(const pb::Piece& a, const pb::Piece& b) {
  const std::size_t size = a.ByteSizeLong();
  if (size != b.ByteSizeLong()) return false;
  std::vector<std::uint8_t> both(2 * size);
  std::uint8_t* const middle = a.SerializeWithCachedSizesToArray(both.data());
  return std::equal(both.data(), middle, middle, b.SerializeWithCachedSizesToArray(middle));
}

RoleSet audience(const SharedPiece& piece) {
  return piece ? RoleSet::knowing(piece->secret_of()) : RoleSet{};
}

void add_changes(const SharedPiece& was, const SharedPiece& now, std::vector<Change>& changes) {
  if (was && now && same_piece(*was, *now)) return;
  if (now) changes.push_back({audience(now), now->key(), now});
  const RoleSet losing_sight = audience(was).without(audience(now));
  if (!losing_sight.empty()) changes.push_back({losing_sight, was->key(), nullptr});
}

}  // namespace

void State::apply(const PieceList& changed, const KeyList& removed) {
  for (const std::uint32_t key : removed) erase(key);
  for (const pb::Piece& piece : changed) put(std::make_shared<const pb::Piece>(piece));
}

void State::apply(std::span<const Change> changes) {
  for (const auto& [told, key, piece] : changes) {
    if (told.has(pb::ROLE_UMPIRE)) piece ? put(piece) : erase(key);
  }
}

void State::apply(const pb::Update::Step& step, const Pieces& result) {
  apply(step.changed(), step.removed());
  for (const SharedPiece& piece : result.pieces()) {
    if (std::ranges::count(step.settled(), piece->key()) > 0) put(piece);
  }
}

std::vector<Change> changes_between(const State& before, const State& after) {
  constexpr std::size_t kUsualCount = 8;
  std::vector<Change> changes;
  changes.reserve(kUsualCount);
  auto was = before.pieces();
  auto now = after.pieces();
  const SharedPiece none;
  while (true) {
    // Most pieces are the very same, and need not be read.
    const auto alike = std::ranges::mismatch(was, now);
    was = {alike.in1, was.end()};
    now = {alike.in2, now.end()};
    if (was.empty() && now.empty()) return changes;
    const bool in_before = now.empty() || (!was.empty() && was[0]->key() <= now[0]->key());
    const bool in_after = was.empty() || (!now.empty() && now[0]->key() <= was[0]->key());
    add_changes(in_before ? was[0] : none, in_after ? now[0] : none, changes);
    if (in_before) was = was.subspan(1);
    if (in_after) now = now.subspan(1);
  }
}

}  // namespace garrison
