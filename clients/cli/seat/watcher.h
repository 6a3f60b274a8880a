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
  void add_umpire_commands();
  [[nodiscard]] pb::Ruling read(const RulingForm& form, const Words& words) const;
  void rule(const pb::Ruling& ruling);
  // Prints what the ruling would do. Returns false if it would be refused.
  bool preview(const pb::Ruling& ruling);
  void look_as(Words& words);
  void print_new_links();
  void table_changed() override;
  void updated() override;
  [[nodiscard]] Text footer() const override;
  [[nodiscard]] Text garrisons() const;

  std::vector<RulingForm> forms_;
  // The links from reseats that are yet to be claimed, which stay under the map.
  pb::Links new_links_;
  // What was last printed of the garrisons and the map, for when there is no panel to show them.
  Text garrisons_printed_;
  std::optional<std::uint32_t> turn_drawn_;
};

}  // namespace garrison::cli
