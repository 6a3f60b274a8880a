#include "clients/cli/connection/knowledge.h"

#include <algorithm>

#include "clients/cli/failure.h"

namespace garrison::cli {

void Knowledge::apply(const pb::Update& update) {
  if (update.has_view()) replace(update.view());
  if (update.has_match()) {
    const bool was_held_up = is_held_up();
    match_ = update.match();
    if (is_held_up() != was_held_up) ++edition_;
  }
  if (!update.changed().empty() || !update.removed().empty()) {
    const Role role = view().role();
    state_.apply(update.changed(), update.removed());
    view_.emplace(*table_, state_, role);
    ++edition_;
  }
  note_place(update);
}

void Knowledge::apply(const pb::Snapshot& snapshot) {
  replace(snapshot.view());
  match_ = snapshot.match();
  note_place(snapshot);
}

bool Knowledge::is_held_up() const {
  const auto has_yet_to_join = [](const pb::Seat& seat) {
    return side_of(seat.role()) && seat.nonce().empty();
  };
  return match_.paused() ||
         (view().status().turn() > 0 && std::ranges::any_of(match_.seats(), has_yet_to_join));
}

const View& Knowledge::view() const {
  if (!view_) throw Failure("the match's updates do not begin with a view of the table");
  return *view_;
}

void Knowledge::replace(const pb::View& view) {
  table_ = std::make_shared<const Table>(view.scenario());
  state_ = State(view.pieces());
  view_.emplace(*table_, state_, view.role());
  ++edition_;
}

const pb::Seat* seat_of(const pb::MatchInfo& match, Role role) {
  const auto found = std::ranges::find(match.seats(), role, &pb::Seat::role);
  return found != match.seats().end() ? &*found : nullptr;
}

}  // namespace garrison::cli
