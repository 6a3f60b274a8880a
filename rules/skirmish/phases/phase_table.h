#pragma once

#include <span>
#include <string>
#include <string_view>

#include "rules/skirmish/actions/skirmish_action.h"
#include "rules/skirmish/phases/phase_skipping.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/state/skirmish_view.h"
#include "rules/table/dice/random.h"

// S3: every phase of a turn, and every question that can interrupt one, as a row of one table.
// Judging, offering and the sequence of the turn all work from these rows.
namespace garrison::skirmish {

enum class PhaseKind {
  // A phase of the turn that the rules play through by themselves.
  kAutomatic,
  // A phase of the turn in which the moving side gives orders, unless it has nothing to do (H6).
  kOrders,
  // An interruption that takes one answer from either side, after which the turn goes on.
  kQuestion,
};

// One kind of order that a phase takes.
struct OrderRow {
  pb::Order::KindCase kind;
  Judged (*judge)(const SkirmishView& view, const pb::Order& order);
};

struct PhaseRow {
  pb::Phase phase;
  PhaseKind kind;
  std::string_view rule;
  // The phase in a sentence: "movement".
  std::string_view name;
  // What the awaited side is to do, to follow "Red to".
  std::string (*prompt)(const SkirmishPosition& position) = nullptr;

  // How the turn remembers the phase while a question interrupts it.
  pb::SkirmishTurn::Stage stage = pb::SkirmishTurn::STAGE_UNSPECIFIED;
  // What the rules do as the phase begins, if anything.
  void (*begin)(SkirmishResolution& resolution) = nullptr;
  // The phase that follows; unspecified for the last of a turn, and for a question.
  pb::Phase next = pb::PHASE_UNSPECIFIED;

  std::span<const OrderRow> orders;
  // Only a phase of `PhaseKind::kOrders` has options for a part.
  void (*suggest_for_part)(const SkirmishView& view, const pb::Part& part, Random& random,
                           pb::Options& options) = nullptr;
  // Clients take the first of the side's options as the default.
  void (*suggest_for_side)(const SkirmishView& view, pb::Options& options) = nullptr;
  // When a phase of `PhaseKind::kOrders` is skipped.
  PhaseChoices choices;

  // Null if the phase does not take that kind of order.
  [[nodiscard]] const OrderRow* find_order(pb::Order::KindCase order) const;
};

// The phases of a turn in order, and then the questions.
std::span<const PhaseRow> phase_rows();
// Null for a phase that is not part of a skirmish turn, such as deployment.
const PhaseRow* find_phase(pb::Phase phase);
const PhaseRow& phase_row(pb::Phase phase);
const PhaseRow& phase_row(pb::SkirmishTurn::Stage stage);
// The phase or question in which a side is awaited.
const PhaseRow& current_phase(const SkirmishPosition& position);

// Tells everyone that the phase begins.
void announce(SkirmishResolution& resolution, const PhaseRow& row);

}  // namespace garrison::skirmish
