#pragma once

#include "rules/table/pieces.h"
#include "rules/table/table.h"

namespace garrison {

// What one role knows. It holds no piece that the role may not know, so whatever takes only a
// View (legality, options, previews, odds, bots) cannot read a secret.
class View : public Pieces {
 public:
  // The one function that turns the true state into a role's view.
  View(const Table& table, const Pieces& truth, Role role);

  [[nodiscard]] const Table& table() const { return *table_; }
  [[nodiscard]] Role role() const { return role_; }
  // Only for a player's view.
  [[nodiscard]] Side side() const { return side_of(role_).value(); }

  [[nodiscard]] pb::View to_message() const;

 private:
  const Table* table_;
  Role role_;
};

}  // namespace garrison
