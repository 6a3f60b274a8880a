#include "rules/skirmish/phases/end_phase_order.h"

#include <fmt/core.h>

#include "rules/skirmish/movement/group_orders.h"
#include "rules/skirmish/phases/phase_table.h"
#include "rules/skirmish/phases/turn_sequence.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/table/arrivals/arrive_order.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::skirmish {
namespace {

bool is_movement(const SkirmishPosition& position) {
  return position.turn().stage() == pb::SkirmishTurn::STAGE_MOVEMENT;
}

struct EndPhaseAction final : SkirmishAction {
  void preview(const SkirmishView& view, pb::Preview& preview) const override {
    preview.set_summary(fmt::format("No more {} in this turn.", current_phase(view).name));
    if (is_movement(view)) *preview.mutable_summary() += arrivals_remark(view.shared());
  }

  void resolve(SkirmishResolution& resolution) const override {
    if (is_movement(resolution)) bring_on_the_rest(resolution);
    begin_next_phase(resolution);
  }
};

}  // namespace

Judged judge(const SkirmishView& /*view*/, const pb::EndPhase& /*order*/) {
  return accept(EndPhaseAction{});
}

void suggest_ending_phase(const SkirmishView& view, pb::Options& options) {
  add_option(options, fmt::format("End the {} phase", current_phase(view).name))
      .mutable_end_phase();
}

}  // namespace garrison::skirmish
