#pragma once

#include "rules/table/board.h"

namespace garrison {

// What one role knows. It holds no piece that the role may not know, so whatever takes only a
// View (legality, options, previews, odds, bots) cannot read a secret.
class View : public Board {
 public:
  // The one function that turns the true state into a role's view.
  View(const Table& table, const Pieces& truth, Role role);

  [[nodiscard]] Role role() const { return role_; }
  // Only for a player's view.
  [[nodiscard]] Side side() const { return side_of(role_).value(); }

  // For an id that came in an order.
  [[nodiscard]] Result<const pb::Part*> own_part(std::uint32_t id) const;
  [[nodiscard]] Result<const pb::Part*> enemy_in_the_open(std::uint32_t id) const;
  [[nodiscard]] Result<SectionId> standing_section(std::uint32_t id) const;

  [[nodiscard]] pb::View to_message() const;

 private:
  Role role_;
};

}  // namespace garrison
