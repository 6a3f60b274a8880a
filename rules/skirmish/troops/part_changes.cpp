#include "rules/skirmish/troops/part_changes.h"

#include <algorithm>
#include <utility>

#include "base/lists.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/troops/formation.h"
#include "rules/skirmish/troops/leaders.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/skirmish/troops/splitting_and_joining.h"
#include "rules/table/movement/part_changes.h"

namespace garrison::skirmish {

pb::Part split_off(SkirmishResolution& resolution, PartId id, int models) {
  pb::Part& from = resolution.edit(id);
  pb::Part taken = detach(from, models);
  if (from.models() == 0) {
    resolution.remove<pb::Part>(id);
  } else {
    close_ranks(resolution, from);
  }
  return taken;
}

PartId put_in_open(SkirmishResolution& resolution, pb::Part models, const Rect& footprint) {
  const PartId id = resolution.free_id(unit_of(models));
  if (is_inside(models)) forget_indoors(models);
  models.set_id(raw(id));
  models.clear_section();
  models.clear_host();
  *models.mutable_footprint() = to_message(footprint);
  resolution.edit(id) = std::move(models);
  return id;
}

PartId put_inside(SkirmishResolution& resolution, pb::Part models, SectionId section) {
  const PartId id = inside_id(unit_of(models), section);
  models.mutable_skirmish()->clear_left_sections();
  pb::Part& part = resolution.edit(id);
  part.set_id(raw(id));
  part.set_unit(models.unit());
  part.set_side(models.side());
  part.set_section(raw(section));
  absorb(resolution, part, models);
  resolution.shared.set_secrecy<pb::Part>(id, models.side());
  return id;
}

pb::Event& move_in_open(SkirmishResolution& resolution, PartId id, const Rect& footprint,
                        const Route& route, pb::Moved::Manner manner, std::string_view rule,
                        std::string sentence) {
  resolution.edit_state(id).clear_battering();
  pb::Part& part = resolution.edit(id);
  part.clear_host();
  *part.mutable_footprint() = to_message(footprint);
  bring_leaders_along(resolution, id);
  return move_part(resolution.shared, id, footprint, route, manner, rule, std::move(sentence));
}

void break_contacts(SkirmishResolution& resolution, PartId id) {
  if (!is_in_contact(resolution.part(id))) return;
  for (const auto& contact : resolution.part(id).skirmish().contacts()) {
    erase_from(*resolution.edit_state(PartId{contact.part()}).mutable_contacts(),
               [id](const auto& theirs) { return theirs.part() == raw(id); });
  }
  resolution.edit_state(id).clear_contacts();
}

}  // namespace garrison::skirmish
