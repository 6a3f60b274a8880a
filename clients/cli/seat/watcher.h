#pragma once

#include "clients/cli/orders/rulings.h"
#include "clients/cli/seat/attendance.h"

namespace garrison::cli {

// The umpire or a spectator. The umpire has every section's garrison always in sight, and can rule.
class Watcher final : public Attendance {
 public:
  explicit Watcher(const SeatRequest& request);

  [[nodiscard]] Marks marks() const override;

 private:
  void rule(const RulingForm& form, const Words& words);
  void table_changed() override;
  [[nodiscard]] Text footer() const override;
  [[nodiscard]] Text garrisons() const;

  // What the transcript last showed, if it is the only place for them.
  Text garrisons_printed_;
  std::optional<std::uint32_t> turn_drawn_;
};

}  // namespace garrison::cli
