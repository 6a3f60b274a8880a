#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include "garrison/v1/position.pb.h"
#include "rules/table/vocabulary.h"

namespace garrison {

// Ties a kind of piece to its field in `pb::Piece` and to the type of its id.
template <typename T>
struct PieceKind;

#define GARRISON_PIECE_KIND(Message, field, Case, IdType)                          \
  template <>                                                                      \
  struct PieceKind<pb::Message> {                                                  \
    using Id = IdType;                                                             \
    static constexpr std::uint32_t kTag = pb::Piece::Case;                         \
    static const pb::Message& in(const pb::Piece& piece) { return piece.field(); } \
    static pb::Message& in(pb::Piece& piece) { return *piece.mutable_##field(); }  \
  }

// The id of a piece that is the only one of its kind.
enum class SingletonId : std::uint32_t {};
enum class SightingId : std::uint32_t {};

GARRISON_PIECE_KIND(Status, status, kStatus, SingletonId);
GARRISON_PIECE_KIND(Briefing, briefing, kBriefing, Side);
GARRISON_PIECE_KIND(Timetable, timetable, kTimetable, Side);
GARRISON_PIECE_KIND(Losses, losses, kLosses, UnitId);
GARRISON_PIECE_KIND(Part, part, kPart, PartId);
GARRISON_PIECE_KIND(Sighting, sighting, kSighting, SightingId);
GARRISON_PIECE_KIND(Damage, damage, kDamage, SectionId);
GARRISON_PIECE_KIND(Adjustments, adjustments, kAdjustments, SingletonId);

template <typename T>
using IdOf = typename PieceKind<T>::Id;

// A key is an id with the piece's kind above it, so pieces sort by kind and then by id.
inline constexpr int kIdBits = 24;

template <typename T>
constexpr std::uint32_t key_of(IdOf<T> id) {
  // An id too large for a key can only be a client's mistake; it gets a key that no piece has.
  return raw(id) >> kIdBits == 0 ? PieceKind<T>::kTag << kIdBits | raw(id) : 0;
}

using SharedPiece = std::shared_ptr<const pb::Piece>;

// The pieces of one kind, in order of id.
template <typename T>
class PieceRange {
 public:
  struct Iterator {
    const SharedPiece* at;

    const T& operator*() const { return PieceKind<T>::in(**at); }
    Iterator& operator++() {
      ++at;
      return *this;
    }
    bool operator==(const Iterator&) const = default;
  };

  explicit PieceRange(std::span<const SharedPiece> pieces) : pieces_(pieces) {}
  [[nodiscard]] Iterator begin() const { return {pieces_.data()}; }
  [[nodiscard]] Iterator end() const { return {pieces_.data() + pieces_.size()}; }
  [[nodiscard]] bool empty() const { return pieces_.empty(); }

 private:
  std::span<const SharedPiece> pieces_;
};

// A set of pieces in order of key. Copies share the pieces, which never change, so a copy is cheap
// and two sets are compared mostly by address.
class Pieces {
 public:
  Pieces() = default;
  // The pieces must be in order of key.
  explicit Pieces(std::vector<SharedPiece> pieces);

  // Null if there is no such piece.
  template <typename T>
  [[nodiscard]] const T* find(IdOf<T> id = {}) const {
    const pb::Piece* piece = with_key(key_of<T>(id));
    return piece != nullptr ? &PieceKind<T>::in(*piece) : nullptr;
  }

  // A piece that must exist; throws if it does not.
  template <typename T>
  [[nodiscard]] const T& get(IdOf<T> id = {}) const {
    const T* found = find<T>(id);
    if (found == nullptr) throw std::logic_error("a piece that the rules rely on is missing");
    return *found;
  }

  // The piece or a blank one, for kinds whose absence means that nothing has happened yet.
  template <typename T>
  [[nodiscard]] const T& get_or_blank(IdOf<T> id = {}) const {
    const T* found = find<T>(id);
    return found != nullptr ? *found : T::default_instance();
  }

  // Every piece of a kind. Adding or removing any piece invalidates the range.
  template <typename T>
  [[nodiscard]] PieceRange<T> all() const {
    static_assert(PieceKind<T>::kTag < kKinds - 1);
    return PieceRange<T>(of_kind(PieceKind<T>::kTag));
  }

  template <typename T>
  [[nodiscard]] bool is_secret(IdOf<T> id = {}) const {
    const pb::Piece* piece = with_key(key_of<T>(id));
    return piece != nullptr && piece->secret_of() != kPublic;
  }

  [[nodiscard]] const pb::Status& status() const { return get<pb::Status>(); }
  [[nodiscard]] PieceRange<pb::Part> parts() const { return all<pb::Part>(); }
  [[nodiscard]] const pb::Part& part(PartId id) const { return get<pb::Part>(id); }
  [[nodiscard]] const pb::Losses& losses(UnitId id) const { return get_or_blank<pb::Losses>(id); }
  [[nodiscard]] bool is_over() const { return status().phase() == pb::PHASE_OVER; }
  [[nodiscard]] bool awaits(Side side) const;

  [[nodiscard]] const pb::Piece* with_key(std::uint32_t key) const {
    // Most kinds have no piece in most positions.
    if (of_kind(kind_of(key)).empty()) return nullptr;
    const std::size_t place = place_of(key);
    return has_at(place, key) ? pieces_[place].get() : nullptr;
  }
  [[nodiscard]] std::span<const SharedPiece> pieces() const { return pieces_; }

  // Loads the pieces into the processor's caches. On a busy server a match's pieces have left the
  // caches since its last order, and come back sooner together than one by one.
  void prefetch() const;

 protected:
  // Each gives back the piece that had the key, if any did.
  SharedPiece put(SharedPiece piece);
  SharedPiece erase(std::uint32_t key);

 private:
  // A kind is a field number of `pb::Piece`. The last kind also holds every higher number.
  static constexpr std::uint32_t kKinds = 32;
  static std::uint32_t kind_of(std::uint32_t key) { return std::min(key >> kIdBits, kKinds - 1); }

  [[nodiscard]] std::span<const SharedPiece> of_kind(std::uint32_t kind) const {
    return pieces().subspan(starts_[kind], starts_[kind + 1] - starts_[kind]);
  }
  // The index at which the piece with this key is, or would go.
  [[nodiscard]] std::size_t place_of(std::uint32_t key) const;
  [[nodiscard]] bool has_at(std::size_t place, std::uint32_t key) const {
    return place < starts_[kind_of(key) + 1] && pieces_[place]->key() == key;
  }

  std::vector<SharedPiece> pieces_;
  // Where each kind begins, so that a search reads no piece of another kind.
  std::array<std::uint32_t, kKinds + 1> starts_{};
};

}  // namespace garrison
