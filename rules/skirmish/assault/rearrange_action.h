#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

#include "rules/skirmish/actions/skirmish_action.h"
#include "rules/skirmish/assault/assault_progress.h"
#include "rules/skirmish/assault/attackers.h"
#include "rules/skirmish/assault/combatants_at_section.h"
#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/combat/round_odds.h"
#include "rules/skirmish/movement/parties.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/state/skirmish_view.h"
#include "rules/skirmish/troops/unit_text.h"

namespace garrison::skirmish {

// Either side's new arrangement of its models at the openings.
struct RearrangeAction final : SkirmishAction {
  pb::Assault after;
  // The attacking part that is rearranged; none when guards are posted.
  PartId part{};
  std::vector<Party> parties;

  void preview(const SkirmishView& view, pb::Preview& preview) const override {
    const std::string change =
        part == PartId::kNone ? "Post the guards" : unit_does(view, view.part(part), "regroup");
    preview.set_summary(fmt::format("{}. At {}: {}.", change, view.name(SectionId{after.section()}),
                                    fronts_text(view, after)));
    add_round_odds(view, combat_at(view, after), preview);
  }

  void resolve(SkirmishResolution& resolution) const override {
    const SectionId section{after.section()};
    resolution.edit_assault(section) = after;
    if (part != PartId::kNone) move_up_to_opening(resolution, part, parties, nullptr);
    tell_fronts(resolution, section, resolution.mover(), "S15");
  }
};

}  // namespace garrison::skirmish
