#pragma once

#include <cstdint>
#include <vector>

#include "clients/cli/display/layout.h"
#include "clients/cli/orders/words.h"
#include "garrison/v1/update.pb.h"

namespace garrison::cli {

// The updates that changed the table, which are what play can be taken back to.
class Moments {
 public:
  void note(const pb::Update& update);

  // The last so many, each with its number.
  [[nodiscard]] Text list(std::size_t count, int columns) const;
  // Of a turn that was played over, the latest.
  [[nodiscard]] std::optional<std::uint32_t> start_of_turn(std::uint32_t turn) const;
  // Reads "14" or "turn 3". Throws `Unclear`.
  [[nodiscard]] std::uint32_t read(Words& words) const;
  // The table as it stood before this seat's last order. Throws `Unclear`.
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
