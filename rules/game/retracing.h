#pragma once

#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "garrison/v1/update.pb.h"
#include "rules/table/dice/random.h"
#include "rules/table/state/resolution.h"

// Steps for the updates that the first release stored, which recorded none. They are worked out
// from what one role was told, so they can hold no secret, and no order is judged and no die
// rolled. An event of a later kind always has its step on record, and needs no code here.
namespace garrison {

class Game;

// One role's table, being brought from before an update to after it, an event at a time. A rule
// set applies what each event states. What it leaves unstated is filled in from the update's
// result, as soon as no later event is about that unit or section.
class Retracing {
 public:
  Retracing(const Game& game, Role role, const State& before, const pb::Update& update);

  // The update's `steps`, encoded.
  std::string steps() &&;

  // The rest is for the rule sets.

  [[nodiscard]] Resolution& table() { return table_; }
  [[nodiscard]] const State& result() const { return result_; }
  [[nodiscard]] bool may_know(Side side) const { return garrison::may_know(role_, side); }
  [[nodiscard]] bool is_first_event() const { return index_ == 0; }
  [[nodiscard]] std::span<const pb::Event> later_events() const {
    return std::span(events_).subspan(index_ + 1);
  }
  // The standing section in whose middle the event is placed, if any.
  [[nodiscard]] SectionId section_at(const pb::Event& event) const;

  // Makes the pieces that pass the test as they are in the result.
  template <typename Test>
  void settle(const Test& test) {
    for (const Change& change : changes_between(State(table_), result_)) {
      const pb::Piece* settled = result_.with_key(change.key);
      const pb::Piece* piece = settled != nullptr ? settled : table_.with_key(change.key);
      if (piece != nullptr && test(*piece)) settle_piece(change.key);
    }
  }

 private:
  // The units and sections that an event is about.
  struct Subjects {
    std::set<std::uint32_t> units;
    std::set<std::uint32_t> sections;
  };

  void apply_shared(const pb::Event& event);
  void settle_subjects();
  void settle_piece(std::uint32_t key);

  const Game& game_;
  Role role_;
  SeededDice unused_dice_{0};
  Resolution table_;
  State result_;
  std::vector<pb::Event> events_;
  // One for each event.
  std::vector<Subjects> subjects_;
  std::size_t index_ = 0;
};

}  // namespace garrison
