#include "rules/table/view.h"

namespace garrison {

View::View(const Table& table, const Pieces& truth, Role role) : table_(&table), role_(role) {
  pieces_.reserve(truth.pieces().size());
  for (const SharedPiece& piece : truth.pieces()) {
    if (may_know(role, piece->secret_of())) pieces_.push_back(piece);
  }
}

pb::View View::to_message() const {
  pb::View view;
  view.set_role(role_);
  *view.mutable_scenario() = table_->scenario();
  for (const SharedPiece& piece : pieces_) *view.add_pieces() = *piece;
  return view;
}

}  // namespace garrison
