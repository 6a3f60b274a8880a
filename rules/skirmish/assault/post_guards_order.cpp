#include "rules/skirmish/assault/post_guards_order.h"

#include <fmt/core.h>

#include <utility>
#include <vector>

#include "rules/skirmish/actions/options.h"
#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/assault/guards.h"
#include "rules/skirmish/assault/rearrange_action.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::skirmish {
namespace {

GuardChoice guard_choice_in(const SkirmishView& view, const pb::Assault& assault) {
  std::vector<OpeningId> openings;
  for (const bool attacked : {true, false}) {
    for (const pb::Front& front : assault.fronts()) {
      if (front.attackers().empty() != attacked) openings.push_back(OpeningId{front.opening()});
    }
  }
  return {view, SectionId{assault.section()}, view.side, openings, GuardChoice::Posted::kStandDown};
}

}  // namespace

Judged judge(const SkirmishView& view, const pb::PostGuards& order) {
  const Result<const pb::Assault*> assault = named_assault(view, order.section());
  GARRISON_TRY(assault);
  if ((*assault)->attacker() == view.side) return refuse("S15", "only the defender posts guards");
  if ((*assault)->has_plan()) {
    return refuse("S17", "on a plan, a model guards an opening by standing at it");
  }
  const Result<std::vector<pb::Guard>> guards =
      guard_choice_in(view, **assault).check(order.guards());
  GARRISON_TRY(guards);
  RearrangeAction action;
  action.after = **assault;
  for (pb::Front& front : *action.after.mutable_fronts()) front.clear_guards();
  add_guards(action.after, *guards);
  return accept(std::move(action));
}

void suggest_guards(const SkirmishView& view, const pb::Assault& assault, pb::Options& options) {
  const SectionId section{assault.section()};
  if (assault.attacker() == view.side || assault.has_plan() || !view.holds(section, view.side)) {
    return;
  }
  const GuardChoice room = guard_choice_in(view, assault);
  const std::vector<pb::Guard> guards = room.suggest();
  pb::Option& option = propose(
      options, fmt::format("Guard {} with {}", view.name(section), guards_text(view, guards)),
      target_of(section));
  pb::PostGuards& order = *option.mutable_order()->mutable_post_guards();
  order.set_section(assault.section());
  order.mutable_guards()->Add(guards.begin(), guards.end());
  room.describe(option);
}

}  // namespace garrison::skirmish
