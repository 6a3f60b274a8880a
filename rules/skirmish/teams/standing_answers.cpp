#include "rules/skirmish/teams/standing_answers.h"

#include <algorithm>

#include "rules/skirmish/phases/phase_table.h"
#include "rules/skirmish/teams/units_concerned.h"

namespace garrison::skirmish {
namespace {

using Standing = pb::StandingOrder;

// The unit's own settings, over the side's.
Standing standing_order_for(const pb::StandingOrders& orders, UnitId unit) {
  Standing merged;
  for (const Standing& order : orders.orders()) {
    if (order.unit() == 0 || order.unit() == raw(unit)) merged.MergeFrom(order);
  }
  return merged;
}

// H6: for all that the enemy knows, any of these is in the section. If only those who are there had
// a say, a quick answer would show who they are.
std::vector<UnitId> units_out_of_the_open(const SkirmishView& view) {
  std::vector<UnitId> units;
  for (const pb::Unit& unit : view.layout.scenario().units()) {
    if (unit.side() != view.side) continue;
    const pb::Losses& losses = view.pieces.losses(id_of(unit));
    const std::uint32_t known =
        losses.lost() + losses.exited() + models_in_open(view.pieces, id_of(unit));
    if (known < unit.models()) units.push_back(id_of(unit));
  }
  return units;
}

pb::Order reaction_among(const pb::Options& options, Standing::Charged charged) {
  // Only a garrison comes here without a setting, and then it does as is suggested.
  if (charged <= Standing::CHARGED_ASK) return options.options(0).order();
  const pb::React::Kind wanted = charged == Standing::CHARGED_FLEE ? pb::React::KIND_FLEE
                                 : charged == Standing::CHARGED_HOLD
                                     ? pb::React::KIND_HOLD
                                     : pb::React::KIND_STAND_AND_SHOOT;
  for (const pb::React::Kind kind : {wanted, pb::React::KIND_HOLD}) {
    for (const pb::Option& option : options.options()) {
      if (option.order().react().kind() == kind) return option.order();
    }
  }
  throw std::logic_error("troops that are charged cannot hold");
}

pb::Order standing_follow_up(const SkirmishView& view, const pb::StandingOrders& orders) {
  pb::Order order;
  pb::FollowUp& going = *order.mutable_follow_up();
  for (const std::uint32_t id : view.turn().winners()) {
    const Standing standing = standing_order_for(orders, unit_of(view.part(PartId{id})));
    if (standing.winning() == Standing::WINNING_FOLLOW_UP) going.add_parts(id);
  }
  return order;
}

}  // namespace

std::optional<pb::Order> standing_answer(const SkirmishView& view,
                                         const pb::StandingOrders& orders) {
  const std::vector<UnitId> asked = units_asked(view);
  if (asked.empty() || view.mover() == view.side) return std::nullopt;
  const pb::Phase phase = view.status().phase();
  const bool in_the_open = phase == pb::PHASE_REACTION && view.turn().charge().target().has_part();
  const auto is_settled = [&](UnitId unit) {
    const Standing standing = standing_order_for(orders, unit);
    if (phase == pb::PHASE_FOLLOW_UP) return standing.winning() > Standing::WINNING_ASK;
    if (in_the_open) return standing.charged() > Standing::CHARGED_ASK;
    return standing.indoors() > Standing::INDOORS_ASK;
  };
  // The enemy has seen who is charged in the open, who storms and who has won.
  const bool may_be_hidden =
      phase == pb::PHASE_PLACING || (phase == pb::PHASE_REACTION && !in_the_open);
  if (!std::ranges::all_of(may_be_hidden ? units_out_of_the_open(view) : asked, is_settled))
    return std::nullopt;

  if (phase == pb::PHASE_FOLLOW_UP) return standing_follow_up(view, orders);
  pb::Options options;
  current_phase(view).suggest_for_side(view, options);
  if (options.options().empty()) return std::nullopt;
  if (phase != pb::PHASE_REACTION) return options.options(0).order();
  return reaction_among(options, standing_order_for(orders, asked.front()).charged());
}

}  // namespace garrison::skirmish
