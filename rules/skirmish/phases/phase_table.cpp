#include "rules/skirmish/phases/phase_table.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "rules/skirmish/assault/post_guards_order.h"
#include "rules/skirmish/assault/push_in_order.h"
#include "rules/skirmish/assault/redistribute_and_withdraw_orders.h"
#include "rules/skirmish/charges/batter_order.h"
#include "rules/skirmish/charges/charge_order.h"
#include "rules/skirmish/charges/charge_suggestions.h"
#include "rules/skirmish/charges/react_order.h"
#include "rules/skirmish/destruction/fight_fire_order.h"
#include "rules/skirmish/ground_plan/advance_order.h"
#include "rules/skirmish/ground_plan/advance_suggestions.h"
#include "rules/skirmish/ground_plan/place_models_order.h"
#include "rules/skirmish/magic/cast_order.h"
#include "rules/skirmish/morale/rally.h"
#include "rules/skirmish/movement/go_in_order.h"
#include "rules/skirmish/movement/go_in_suggestions.h"
#include "rules/skirmish/movement/go_out_and_through_orders.h"
#include "rules/skirmish/movement/group_orders.h"
#include "rules/skirmish/movement/join_order.h"
#include "rules/skirmish/movement/move_order.h"
#include "rules/skirmish/phases/combat_phase.h"
#include "rules/skirmish/phases/end_phase_order.h"
#include "rules/skirmish/phases/follow_up_order.h"
#include "rules/skirmish/shooting/shoot_order.h"

namespace garrison::skirmish {
namespace {

// Judges one field of an order, with the `judge` that is declared in that order's own header.
template <auto kField>
Judged judge_field(const SkirmishView& view, const pb::Order& order) {
  return judge(view, (order.*kField)());
}

constexpr std::array kChargesOrders{
    OrderRow{pb::Order::kCharge, judge_field<&pb::Order::charge>},
    OrderRow{pb::Order::kBatter, judge_field<&pb::Order::batter>},
    OrderRow{pb::Order::kEndPhase, judge_field<&pb::Order::end_phase>},
};
constexpr std::array kMovementOrders{
    OrderRow{pb::Order::kMove, judge_field<&pb::Order::move>},
    OrderRow{pb::Order::kMoveTogether, judge_field<&pb::Order::move_together>},
    OrderRow{pb::Order::kArrive, judge_field<&pb::Order::arrive>},
    OrderRow{pb::Order::kGoIn, judge_field<&pb::Order::go_in>},
    OrderRow{pb::Order::kGoOut, judge_field<&pb::Order::go_out>},
    OrderRow{pb::Order::kGoThrough, judge_field<&pb::Order::go_through>},
    OrderRow{pb::Order::kJoinPart, judge_field<&pb::Order::join_part>},
    OrderRow{pb::Order::kRedistribute, judge_field<&pb::Order::redistribute>},
    OrderRow{pb::Order::kPostGuards, judge_field<&pb::Order::post_guards>},
    OrderRow{pb::Order::kWithdraw, judge_field<&pb::Order::withdraw>},
    OrderRow{pb::Order::kPushIn, judge_field<&pb::Order::push_in>},
    OrderRow{pb::Order::kAdvance, judge_field<&pb::Order::advance>},
    OrderRow{pb::Order::kEndPhase, judge_field<&pb::Order::end_phase>},
};
constexpr std::array kShootingOrders{
    OrderRow{pb::Order::kShoot, judge_field<&pb::Order::shoot>},
    OrderRow{pb::Order::kCast, judge_field<&pb::Order::cast>},
    OrderRow{pb::Order::kFightFire, judge_field<&pb::Order::fight_fire>},
    OrderRow{pb::Order::kEndPhase, judge_field<&pb::Order::end_phase>},
};
constexpr std::array kReactionOrders{
    OrderRow{pb::Order::kReact, judge_field<&pb::Order::react>},
};
constexpr std::array kPlacingOrders{
    OrderRow{pb::Order::kPlaceModels, judge_field<&pb::Order::place_models>},
};
constexpr std::array kStormingOrders{
    OrderRow{pb::Order::kAdvance, judge_field<&pb::Order::advance>},
};
constexpr std::array kFollowUpOrders{
    OrderRow{pb::Order::kFollowUp, judge_field<&pb::Order::follow_up>},
};

void suggest_part_charges(const SkirmishView& view, const pb::Part& part, Random& /*random*/,
                          pb::Options& options) {
  suggest_charges(view, part, options);
  suggest_battering(view, part, options);
}

void suggest_part_moves(const SkirmishView& view, const pb::Part& part, Random& random,
                        pb::Options& options) {
  if (part.host() == 0) suggest_joining(view, part, options);
  suggest_going_in(view, part, random, options);
  suggest_moves(view, part, options);
  suggest_going_through(view, part, options);
  suggest_going_out(view, part, options);
  suggest_redistributing_and_withdrawing(view, part, options);
  if (part.host() != 0) suggest_joining(view, part, options);
}

void suggest_part_shots(const SkirmishView& view, const pb::Part& part, Random& /*random*/,
                        pb::Options& options) {
  suggest_fighting_fires(view, part, options);
  suggest_spells(view, part, options);
  suggest_shots(view, part, options);
}

// Rearranging the openings could go on for ever, so it comes after ending the phase.
void suggest_side_moves(const SkirmishView& view, pb::Options& options) {
  suggest_arrival(view, options);
  for (const pb::Assault& assault : view.all<pb::Assault>()) {
    suggest_pushing_in(view, assault, options);
    suggest_advances(view, assault, options);
  }
  suggest_ending_phase(view, options);
  for (const pb::Assault& assault : view.all<pb::Assault>()) suggest_guards(view, assault, options);
  for (const PartId id : view.pieces.parts_of(view.side)) {
    suggest_redistributing_and_withdrawing(view, view.part(id), options);
  }
}

// The section that a question is about.
SectionId section_asked_about(const SkirmishPosition& position) {
  return SectionId{position.turn().section()};
}

void suggest_storming(const SkirmishView& view, pb::Options& options) {
  suggest_advances(view, view.get<pb::Assault>(section_asked_about(view)), options);
}

std::string reaction_prompt(const SkirmishPosition& position) {
  const pb::DeclaredCharge& charge = position.turn().charge();
  const SectionId section{charge.target().section()};
  // S28: one charge may be answered at several sections of a rampart.
  const bool is_at_rampart =
      section != SectionId::kNone && position.layout.section(section).rampart() != 0;
  return "answer the charge of " + position.name(UnitId{charge.chargers().unit()}) +
         (is_at_rampart ? " at " + position.name(section) : "");
}

std::string placing_prompt(const SkirmishPosition& position) {
  return "place their models on the plan of " + position.name(section_asked_about(position));
}

std::string storming_prompt(const SkirmishPosition& position) {
  return "come into " + position.name(section_asked_about(position));
}

std::string follow_up_prompt(const SkirmishPosition& position) {
  const SectionId section = section_asked_about(position);
  return section == SectionId::kNone ? "say who pursues"
                                     : "say who moves into " + position.name(section);
}

constexpr auto kPhaseRows = std::to_array<PhaseRow>({
    {.phase = pb::PHASE_RALLY,
     .kind = PhaseKind::kAutomatic,
     .rule = "S3",
     .name = "rally",
     .begin = rally,
     .next = pb::PHASE_CHARGES},

    {.phase = pb::PHASE_CHARGES,
     .kind = PhaseKind::kOrders,
     .rule = "S3",
     .name = "charges",
     .prompt = [](const SkirmishPosition&) -> std::string { return "declare charges"; },
     .stage = pb::SkirmishTurn::STAGE_CHARGES,
     .next = pb::PHASE_MOVEMENT,
     .orders = kChargesOrders,
     .suggest_for_part = suggest_part_charges,
     .suggest_for_side = suggest_ending_phase,
     .choices = {can_charge, why_no_charge, might_charge_unseen}},

    {.phase = pb::PHASE_MOVEMENT,
     .kind = PhaseKind::kOrders,
     .rule = "S3",
     .name = "movement",
     .prompt = [](const SkirmishPosition&) -> std::string { return "move"; },
     .stage = pb::SkirmishTurn::STAGE_MOVEMENT,
     .next = pb::PHASE_SHOOTING,
     .orders = kMovementOrders,
     .suggest_for_part = suggest_part_moves,
     .suggest_for_side = suggest_side_moves,
     .choices = {can_move, why_no_move, might_move_unseen, /*asks_during_assault=*/true}},

    {.phase = pb::PHASE_SHOOTING,
     .kind = PhaseKind::kOrders,
     .rule = "S3",
     .name = "shooting",
     .prompt = [](const SkirmishPosition&) -> std::string { return "shoot"; },
     .stage = pb::SkirmishTurn::STAGE_SHOOTING,
     .next = pb::PHASE_COMBAT,
     .orders = kShootingOrders,
     .suggest_for_part = suggest_part_shots,
     .suggest_for_side = suggest_ending_phase,
     .choices = {can_shoot, why_no_shot, might_shoot_unseen}},

    {.phase = pb::PHASE_COMBAT,
     .kind = PhaseKind::kAutomatic,
     .rule = "S3",
     .name = "combat",
     .stage = pb::SkirmishTurn::STAGE_COMBAT,
     .begin = begin_combat_phase},

    {.phase = pb::PHASE_REACTION,
     .kind = PhaseKind::kQuestion,
     .rule = "S14",
     .name = "reaction",
     .prompt = reaction_prompt,
     .orders = kReactionOrders,
     .suggest_for_side = suggest_reactions},

    {.phase = pb::PHASE_PLACING,
     .kind = PhaseKind::kQuestion,
     .rule = "S17",
     .name = "placing",
     .prompt = placing_prompt,
     .orders = kPlacingOrders,
     .suggest_for_side = suggest_placing},

    {.phase = pb::PHASE_STORMING,
     .kind = PhaseKind::kQuestion,
     .rule = "S17",
     .name = "storming",
     .prompt = storming_prompt,
     .orders = kStormingOrders,
     .suggest_for_side = suggest_storming},

    {.phase = pb::PHASE_FOLLOW_UP,
     .kind = PhaseKind::kQuestion,
     .rule = "S20",
     .name = "follow-up",
     .prompt = follow_up_prompt,
     .orders = kFollowUpOrders,
     .suggest_for_side = suggest_following_up},
});

}  // namespace

const OrderRow* PhaseRow::find_order(pb::Order::KindCase order) const {
  const auto found = std::ranges::find(orders, order, &OrderRow::kind);
  return found != orders.end() ? &*found : nullptr;
}

std::span<const PhaseRow> phase_rows() {
  return kPhaseRows;
}

const PhaseRow* find_phase(pb::Phase phase) {
  const auto found = std::ranges::find(kPhaseRows, phase, &PhaseRow::phase);
  return found != kPhaseRows.end() ? &*found : nullptr;
}

const PhaseRow& phase_row(pb::Phase phase) {
  if (const PhaseRow* row = find_phase(phase)) return *row;
  throw std::logic_error("the skirmish rules have no such phase");
}

const PhaseRow& phase_row(pb::SkirmishTurn::Stage stage) {
  const auto found = std::ranges::find(kPhaseRows, stage, &PhaseRow::stage);
  if (found == kPhaseRows.end()) throw std::logic_error("a skirmish turn has no such stage");
  return *found;
}

const PhaseRow& current_phase(const SkirmishPosition& position) {
  return phase_row(position.status().phase());
}

void announce(SkirmishResolution& resolution, const PhaseRow& row) {
  const Side side = resolution.mover();
  resolution.shared.begin_phase(resolution.status().turn(), side, row.phase, {row.rule, side},
                                resolution.words("{}: {}.", resolution.name(side), row.name));
}

}  // namespace garrison::skirmish
