#include "rules/skirmish/ground_plan/advance_order.h"

#include <fmt/core.h>

#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "rules/skirmish/assault/assault_progress.h"
#include "rules/skirmish/assault/combatants_at_section.h"
#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/sightings.h"
#include "rules/skirmish/combat/round_odds.h"
#include "rules/skirmish/ground_plan/plan_steps.h"
#include "rules/skirmish/movement/announcements.h"
#include "rules/skirmish/movement/through_openings.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/troops/splitting_and_joining.h"

namespace garrison::skirmish {
namespace {

std::string steps_text(const pb::Advanced& advanced) {
  int in = 0;
  int out = 0;
  for (const pb::Advanced::Step& step : advanced.steps()) {
    in += step.in_by() != 0 ? 1 : 0;
    out += step.out_by() != 0 ? 1 : 0;
  }
  const int moving = advanced.steps_size() - in - out;
  std::vector<std::string> parts;
  if (moving > 0) parts.push_back(counted(moving, "model moves", "models move"));
  if (in > 0) parts.push_back(counted(in, "model comes in", "models come in"));
  if (out > 0) parts.push_back(counted(out, "model goes out", "models go out"));
  return listed(parts);
}

struct AdvanceAction final : SkirmishAction {
  Side side = kRed;
  pb::Assault after;
  pb::Advanced steps;
  std::vector<Transfer> coming;
  std::vector<Transfer> going;

  void preview(const SkirmishView& view, pb::Preview& preview) const override {
    preview.set_summary(fmt::format("In {}, {}.", view.name(section()), steps_text(steps)));
    add_round_odds(view, combat_at(view, after), preview);
  }

  void resolve(SkirmishResolution& resolution) const override {
    if (resolution.turn().section() != 0) resolution.edit_turn().clear_section();
    if (finds_way_out_held(resolution)) return;
    resolution.edit_assault(section()) = after;
    pb::Event event = event_of("S17", side, resolution.layout.rect(section()).centre);
    *event.mutable_advanced() = steps;
    resolution.tell(std::move(event), "{} in {}: {}.", resolution.name(side),
                    resolution.name(section()), steps_text(steps));
    for (const Transfer& out : going) take_out(resolution, out);
    for (const Transfer& in : coming) bring_in(resolution, in);
    if (!coming.empty() || !going.empty()) show_all(resolution, section(), side);
    resolution.amend_step();
  }

 private:
  [[nodiscard]] SectionId section() const { return SectionId{after.section()}; }

  // H5: if a doorway out leads to a held section, nobody moves, and the unit that tried the doorway
  // has used its move.
  bool finds_way_out_held(SkirmishResolution& resolution) const {
    for (const Transfer& out : going) {
      const SectionOpening& opening = out.party.opening;
      if (!opening.is_inner() || !resolution.holds(opening.beyond, enemy_of(side))) continue;
      const UnitId unit = unit_of(resolution.part(out.part));
      announce_halt(resolution, side, unit, opening, opening.beyond);
      for (pb::PlanModel& model :
           *resolution.edit_assault(section()).mutable_plan()->mutable_models()) {
        if (model.unit() == raw(unit)) model.set_moved(true);
      }
      return true;
    }
    return false;
  }

  static void take_out(SkirmishResolution& resolution, const Transfer& out) {
    const PartId id =
        leave_section(resolution, out.part, out.party, out.party.models, Pace::kWalking);
    if (id != PartId::kNone) add_wounds(resolution, resolution.edit(id), out.wounds);
  }

  void bring_in(SkirmishResolution& resolution, const Transfer& in) const {
    const pb::Part part = resolution.part(in.part);
    if (!in_open(part)) show_gone(resolution, section_of(part), unit_of(part), in.party.models);
    bring_inside(resolution, in.part, in.party.models, section(), Pace::kCharging);
    put_wounds_on_plan(resolution, inside_id(unit_of(part), section()));
  }
};

}  // namespace

Judged judge(const SkirmishView& view, const pb::Advance& order) {
  const Result<const pb::Assault*> assault = named_assault(view, order.section());
  GARRISON_TRY(assault);
  const SectionId section{order.section()};
  if (!(*assault)->has_plan()) {
    return refuse("S17", "play in {} is not on a ground plan", view.name(section));
  }
  if (view.status().phase() == pb::PHASE_STORMING && order.section() != view.turn().section()) {
    return refuse("S17", "first come into {}", view.name(SectionId{view.turn().section()}));
  }
  if (order.steps().empty()) return refuse("S17", "move at least one model");
  PlanSteps plan_steps(view, view.side, **assault);
  for (const pb::Advance::Step& step : order.steps()) GARRISON_TRY(plan_steps.take(step));
  GARRISON_TRY(plan_steps.check_whole());
  AdvanceAction action;
  action.side = view.side;
  action.after = plan_steps.outcome();
  action.steps = plan_steps.steps();
  action.coming = plan_steps.coming();
  action.going = plan_steps.going();
  return accept(std::move(action));
}

}  // namespace garrison::skirmish
