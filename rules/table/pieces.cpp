#include "rules/table/pieces.h"

#include <algorithm>

namespace garrison {
namespace {

template <typename Vector>
auto first_from(Vector& pieces, std::uint32_t key) {
  return std::partition_point(pieces.begin(), pieces.end(),
                              [key](const SharedPiece& piece) { return piece->key() < key; });
}

}  // namespace

bool Pieces::awaits(Side side) const {
  const auto& awaited = status().awaited();
  return std::find(awaited.begin(), awaited.end(), side) != awaited.end();
}

const pb::Piece* Pieces::with_key(std::uint32_t key) const {
  const auto found = first_from(pieces_, key);
  return found != pieces_.end() && (*found)->key() == key ? found->get() : nullptr;
}

void Pieces::put(SharedPiece piece) {
  const auto place = first_from(pieces_, piece->key());
  if (place != pieces_.end() && (*place)->key() == piece->key()) {
    *place = std::move(piece);
  } else {
    pieces_.insert(place, std::move(piece));
  }
}

void Pieces::erase(std::uint32_t key) {
  const auto found = first_from(pieces_, key);
  if (found != pieces_.end() && (*found)->key() == key) pieces_.erase(found);
}

std::span<const SharedPiece> Pieces::of_kind(std::uint32_t tag) const {
  return {first_from(pieces_, tag << kIdBits), first_from(pieces_, (tag + 1) << kIdBits)};
}

}  // namespace garrison
