#pragma once

#include <cstdint>
#include <vector>

#include "clients/cli/parsing/words.h"
#include "clients/cli/text/text_block.h"
#include "garrison/v1/update.pb.h"

namespace garrison::cli {

// The updates that changed the table, which are what play can be taken back to.
class Moments {
 public:
  void note(const pb::Update& update);

  // The last `count` moments, each with its number.
  [[nodiscard]] Text list(std::size_t count, int columns) const;
  // The moment at which the turn began; for a turn that was played again, the latest such.
  [[nodiscard]] std::optional<std::uint32_t> start_of_turn(std::uint32_t turn) const;
  // Reads "14" or "turn 3". Throws `ParseError`.
  [[nodiscard]] std::uint32_t read(Words& words) const;
  // The moment just before this seat's last order. Throws `ParseError`.
  [[nodiscard]] std::uint32_t before_own_last() const;

 private:
  struct Moment {
    std::uint32_t seq = 0;
    std::uint32_t turn = 0;
    bool is_own_order = false;
    Line summary;
  };

  std::vector<Moment> moments_;
  std::uint32_t turn_ = 0;
};

}  // namespace garrison::cli
