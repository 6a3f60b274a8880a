// S17: moves on a ground plan. The rules' own suggestion closes with the enemy everywhere; the bot
// keeps those of its steps that serve it.
#include <algorithm>
#include <limits>

#include "rules/bots/skirmish/decisions.h"
#include "rules/skirmish/orders.h"

namespace garrison::skirmish::bot {
namespace {

int steps_to_the_enemy(const Appraisal& now, const pb::Plan& plan, const pb::Square& from) {
  int fewest = std::numeric_limits<int>::max();
  for (const pb::PlanModel& model : plan.models()) {
    if (model.side() != now.side)
      fewest = std::min(fewest, steps_between(square_of(from), square_of(model.square())));
  }
  return fewest;
}

// A weaker garrison gains by every round in which it is not brought to blows.
bool wants_blows(const Appraisal& now, const pb::Assault& assault) {
  if (assault.attacker() == now.side) return true;
  Force ours;
  for (const pb::PlanModel& model : assault.plan().models()) {
    if (model.side() == now.side) ours += now.force_of(UnitId{model.unit()}, 1);
  }
  return ours.might >= now.site(SectionId{assault.section()}).garrison.might;
}

// Defenders in other rooms come to help only if the campaign can spare them.
int models_sent(std::span<const Errand> errands, SectionId section, std::uint32_t part) {
  const auto sent = std::ranges::find_if(errands, [&](const Errand& errand) {
    return errand.part->id() == part && errand.inroad.next == section;
  });
  return sent == errands.end() ? 0 : sent->models;
}

std::optional<pb::Order> advance(const Appraisal& now, const pb::Assault& assault,
                                 std::span<const Errand> errands) {
  pb::Options options;
  suggest_advances(now, assault, options);
  if (options.options().empty()) return std::nullopt;
  const bool presses = wants_blows(now, assault);
  pb::Order order;
  order.mutable_advance()->set_section(assault.section());
  auto& steps = *order.mutable_advance()->mutable_steps();
  const auto serves = [&](const pb::Advance::Step& step) {
    if (!step.has_arrival()) {
      return presses && step.has_to() &&
             steps_to_the_enemy(now, assault.plan(), step.to()) <
                 steps_to_the_enemy(now, assault.plan(), step.from());
    }
    const std::uint32_t part = step.arrival().part();
    const auto come = std::ranges::count_if(
        steps, [part](const pb::Advance::Step& taken) { return taken.arrival().part() == part; });
    return assault.attacker() == now.side ||
           come < models_sent(errands, SectionId{assault.section()}, part);
  };
  for (const pb::Advance::Step& step : options.options(0).order().advance().steps()) {
    if (serves(step)) *steps.Add() = step;
  }
  return steps.empty() ? std::nullopt : now.if_legal(order);
}

}  // namespace

std::optional<pb::Order> next_on_a_plan(const Appraisal& now, std::span<const Errand> errands) {
  for (const pb::Assault& assault : now.view.all<pb::Assault>()) {
    if (!assault.has_plan()) continue;
    if (auto order = advance(now, assault, errands)) return order;
  }
  return std::nullopt;
}

}  // namespace garrison::skirmish::bot
