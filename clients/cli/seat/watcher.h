#pragma once

#include "clients/cli/rulings/ruling_forms.h"
#include "clients/cli/seat/live_loop.h"

namespace garrison::cli {

// The umpire or a spectator. The umpire has every section's garrison always in sight, and can rule.
class Watcher final : public LiveLoop {
 public:
  explicit Watcher(const SeatRequest& request);

  [[nodiscard]] Highlights highlights() const override;

 private:
  void rule(const RulingForm& form, const Words& words);
  void table_changed() override;
  [[nodiscard]] Text footer() const override;
  [[nodiscard]] Text garrisons() const;

  // What was last printed of the garrisons and the map, for when there is no panel to show them.
  Text garrisons_printed_;
  std::optional<std::uint32_t> turn_drawn_;
};

}  // namespace garrison::cli
