#include "rules/skirmish/assault/push_in_order.h"

#include <fmt/core.h>

#include "rules/skirmish/assault/assault_progress.h"
#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/movement/announcements.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::skirmish {
namespace {

struct PushInAction final : SkirmishAction {
  SectionId section{};

  void preview(const SkirmishView& view, pb::Preview& preview) const override {
    preview.set_summary(
        fmt::format("Push into {}. The enemy sets out all that he has there on its plan, and then "
                    "the attackers come in.",
                    view.name(section)));
  }

  void resolve(SkirmishResolution& resolution) const override {
    if (resolution.holds(section, enemy_of(resolution.mover()))) {
      break_in(resolution, section);
    } else {
      tell_found_empty(resolution, resolution.mover(), section, kPublic);
      take_section(resolution, section);
    }
  }
};

}  // namespace

Judged judge(const SkirmishView& view, const pb::PushIn& order) {
  const Result<const pb::Assault*> assault = named_assault(view, order.section());
  GARRISON_TRY(assault);
  if ((*assault)->attacker() != view.side) return refuse("S16", "only the attacker pushes in");
  if ((*assault)->has_plan()) return refuse("S17", "there is a plan already: advance on to it");
  if (!can_push_in(view, **assault)) {
    return refuse("S16", "nobody can pass: an opening must be won or unguarded, and big enough");
  }
  PushInAction action;
  action.section = SectionId{order.section()};
  return accept(action);
}

void suggest_pushing_in(const SkirmishView& view, const pb::Assault& assault,
                        pb::Options& options) {
  if (assault.attacker() != view.side || assault.has_plan() || !can_push_in(view, assault)) return;
  const SectionId section{assault.section()};
  add_option(options, "Push into " + view.name(section), target_of(section))
      .mutable_push_in()
      ->set_section(assault.section());
}

}  // namespace garrison::skirmish
