#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "garrison/v1/update.pb.h"
#include "rules/table/state/pieces.h"

namespace garrison {

struct Change;

// The true state of a match or, in a client, as much of it as the client has been told.
class State : public Pieces {
 public:
  using PieceList = google::protobuf::RepeatedPtrField<pb::Piece>;
  using KeyList = google::protobuf::RepeatedField<std::uint32_t>;

  State() = default;
  explicit State(Pieces pieces) : Pieces(std::move(pieces)) {}
  // The state that the pieces of a `pb::View` make.
  explicit State(const PieceList& pieces) { apply(pieces, {}); }

  // Takes in an update's changes. No rule runs, so a stored match loads under any later rules.
  void apply(const PieceList& changed, const KeyList& removed);
  // Takes in the changes that the umpire is told of.
  void apply(std::span<const Change> changes);
  // Takes in one of an update's steps. `result` is the table after the whole update.
  void apply(const pb::Update::Step& step, const Pieces& result);

  using Pieces::erase;
  using Pieces::put;
};

class RoleSet {
 public:
  constexpr RoleSet() = default;
  constexpr explicit RoleSet(std::uint32_t bits) : bits_(bits) {}

  static constexpr RoleSet only(Role role) { return RoleSet(1U << role); }
  // The roles that may know a piece or an event with this `secret_of`.
  static constexpr RoleSet knowing(Side secret_of) {
    RoleSet roles;
    for (const Role role : kRoles) {
      if (may_know(role, secret_of)) roles.bits_ |= only(role).bits_;
    }
    return roles;
  }

  [[nodiscard]] constexpr bool has(Role role) const { return (bits_ & only(role).bits_) != 0; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr RoleSet with(RoleSet other) const { return RoleSet(bits_ | other.bits_); }
  [[nodiscard]] constexpr RoleSet without(RoleSet other) const {
    return RoleSet(bits_ & ~other.bits_);
  }
  // Bit N stands for the role whose number is N.
  [[nodiscard]] constexpr std::uint32_t bits() const { return bits_; }
  friend constexpr bool operator==(RoleSet, RoleSet) = default;

 private:
  std::uint32_t bits_ = 0;
};

// One difference between two views, and the roles in whose views it is a difference.
struct Change {
  RoleSet told;
  std::uint32_t key = 0;
  // Null if the piece is gone from the views of `told`, whether removed or newly secret.
  SharedPiece piece;
};

// The differences between two states, in order of key. The ones that the umpire is told of turn
// `before` into `after`.
std::vector<Change> changes_between(const State& before, const State& after);

}  // namespace garrison
