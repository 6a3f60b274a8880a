#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "clients/cli/parsing/words.h"
#include "clients/cli/text/text_block.h"
#include "garrison/v1/wire.pb.h"
#include "rules/table/state/state.h"

namespace garrison::cli {

// The updates that changed the table, which are what play can be taken back to.
class Moments {
 public:
  void note(const pb::Update& update);
  // Forgets all that was noted, which was not the server's record.
  void start_over(const pb::Snapshot& snapshot);

  // The last `count` moments, each with its number.
  [[nodiscard]] Text list(std::size_t count, int columns) const;
  // The moment at which the turn began; for a turn that was played again, the latest such.
  [[nodiscard]] std::optional<std::uint32_t> start_of_turn(std::uint32_t turn) const;
  // Reads "14" or "turn 3". Throws `ParseError`.
  [[nodiscard]] std::uint32_t read(Words& words) const;
  // The moment just before this seat's last order. Throws `ParseError`.
  [[nodiscard]] std::uint32_t before_own_last() const;
  // Where the latest request to take back would go.
  [[nodiscard]] std::uint32_t asked_for() const { return asked_for_; }

  // The table once that update had come; null if it is not known.
  [[nodiscard]] const State* table_at(std::uint32_t seq) const;
  // The updates whose play has since been undone, taken back or rewound.
  [[nodiscard]] std::set<std::uint32_t> undone() const;
  // Tells of the play that going back to that update would undo.
  [[nodiscard]] Text undone_by_going_to(std::uint32_t seq, int columns) const;

 private:
  struct Moment {
    std::uint32_t seq = 0;
    bool is_own_order = false;
    Text story;
    State table;
    // For a rewind or take-back, the update that it went back to.
    std::optional<std::uint32_t> back_to;
    // For an undo, whose it was.
    std::optional<SeatId> undo_by;
    // For an order, whose it was: unspecified if no event says.
    std::optional<Side> order_by;
    // In a team, the player who gave the order, if this role was told.
    std::optional<Mate> ordering_mate;
  };

  // The moments that had not been undone once that update had come.
  [[nodiscard]] std::set<std::uint32_t> standing_at(std::uint32_t seq) const;

  std::vector<Moment> moments_;
  std::uint32_t asked_for_ = 0;
};

}  // namespace garrison::cli
