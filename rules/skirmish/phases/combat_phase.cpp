#include "rules/skirmish/phases/combat_phase.h"

#include <algorithm>
#include <vector>

#include "base/lists.h"
#include "rules/skirmish/assault/combatants_at_section.h"
#include "rules/skirmish/assault/fight_at_section.h"
#include "rules/skirmish/combat/combatants.h"
#include "rules/skirmish/combat/fight_in_open.h"
#include "rules/skirmish/destruction/battering.h"
#include "rules/skirmish/phases/phase_table.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::skirmish {
namespace {

void list_combats(SkirmishResolution& resolution) {
  std::vector<pb::Target> combats;
  for (const pb::Assault& assault : resolution.all<pb::Assault>()) {
    if (!combat_at(resolution, assault).posts.empty()) {
      combats.push_back(target_of(SectionId{assault.section()}));
    }
  }
  for (const pb::Part& part : resolution.parts()) {
    if (is_in_contact(part)) combats.push_back(target_of(id_of(part)));
  }
  resolution.edit_turn().mutable_combats()->Assign(combats.begin(), combats.end());
}

}  // namespace

void begin_combat_phase(SkirmishResolution& resolution) {
  list_combats(resolution);
  if (resolution.turn().combats().empty() && batterers_of(resolution, resolution.mover()).empty()) {
    return;
  }
  announce(resolution, phase_row(pb::PHASE_COMBAT));
  batter(resolution, resolution.mover());
}

void fight_next_combat(SkirmishResolution& resolution) {
  auto& combats = *resolution.edit_turn().mutable_combats();
  const pb::Target next = combats[0];
  combats.DeleteSubrange(0, 1);
  if (resolution.assault(SectionId{next.section()}) != nullptr) {
    fight_at_section(resolution, SectionId{next.section()});
  }
  const pb::Part* part = resolution.find(PartId{next.part()});
  if (part == nullptr || !is_in_contact(*part)) return;
  const std::vector<PartId> linked = linked_by_contact(resolution, id_of(*part));
  erase_from(combats,
             [&](const pb::Target& other) { return contains(linked, PartId{other.part()}); });
  fight_in_open(resolution, linked);
}

}  // namespace garrison::skirmish
