#include "rules/table/state/pieces.h"

#include <numeric>

namespace garrison {

Pieces::Pieces(std::vector<SharedPiece> pieces) : pieces_(std::move(pieces)) {
  for (const SharedPiece& piece : pieces_) ++starts_[kind_of(piece->key()) + 1];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

bool Pieces::awaits(Side side) const {
  const auto& awaited = status().awaited();
  return std::find(awaited.begin(), awaited.end(), side) != awaited.end();
}

void Pieces::prefetch() const {
  for (const SharedPiece& piece : pieces_) __builtin_prefetch(piece.get());
  for (const pb::Part& part : parts()) __builtin_prefetch(&part);
}

SharedPiece Pieces::put(SharedPiece piece) {
  const std::uint32_t key = piece->key();
  const std::size_t place = place_of(key);
  if (has_at(place, key)) return std::exchange(pieces_[place], std::move(piece));
  pieces_.insert(pieces_.begin() + static_cast<std::ptrdiff_t>(place), std::move(piece));
  for (std::uint32_t& start : std::span(starts_).subspan(kind_of(key) + 1)) ++start;
  return nullptr;
}

SharedPiece Pieces::erase(std::uint32_t key) {
  const std::size_t place = place_of(key);
  if (!has_at(place, key)) return nullptr;
  SharedPiece erased = std::move(pieces_[place]);
  pieces_.erase(pieces_.begin() + static_cast<std::ptrdiff_t>(place));
  for (std::uint32_t& start : std::span(starts_).subspan(kind_of(key) + 1)) --start;
  return erased;
}

std::size_t Pieces::place_of(std::uint32_t key) const {
  const std::span<const SharedPiece> same_kind = of_kind(kind_of(key));
  // A lambda is inlined, where `&pb::Piece::key` would be called through the pointer.
  const auto its_key = [](const SharedPiece& piece) { return piece->key(); };
  const auto found = std::ranges::lower_bound(same_kind, key, {}, its_key);
  return starts_[kind_of(key)] + (found - same_kind.begin());
}

}  // namespace garrison
