#include "rules/skirmish/troops/deployment.h"

#include <algorithm>
#include <cstdint>

#include "rules/skirmish/buildings/capacity.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/troops/formation.h"
#include "rules/skirmish/troops/leaders.h"
#include "rules/skirmish/troops/parts.h"

namespace garrison::skirmish {
namespace {

Result<> check_garrison(const SkirmishPosition& view, const pb::Part& part,
                        const std::vector<pb::Part>& placed) {
  const SectionId section = section_of(part);
  const pb::SkirmishSection& spec = view.section(section);
  if (has_machine(part) && !spec.bears_machine()) {
    return refuse("S23", "a war machine can be deployed in the open, or on the parapet of a tower");
  }
  int room = static_cast<int>(spec.capacity());
  for (const pb::Part& other : placed) {
    if (section_of(other) != section) continue;
    room -= models_of(other) * bulk_of(view.profile(other), view.house);
    if (has_machine(part) && has_machine(other)) {
      return refuse("S23", "the parapet of {} bears only one machine", view.name(section));
    }
  }
  return check_fit(view, section, view.profile(part), models_of(part), room);
}

Result<> form_up(const SkirmishPosition& view, const pb::Placement& placement, pb::Part& part) {
  const std::uint32_t usual = usual_files(view, part);
  const std::uint32_t whole = view.layout.unit(unit_of(part)).models();
  const bool chosen = placement.has_files() && !has_machine(part);
  part.mutable_skirmish()->set_files(chosen ? std::min(placement.files(), whole) : usual);
  const Rect footprint = footprint_at(view, part, from_message(placement.at()), placement.facing());
  *part.mutable_footprint() = to_message(footprint);
  if (is_loose(part) && !may_be_loose(view, part, footprint)) {
    return too_far_to_be_loose(view, part);
  }
  return {};
}

}  // namespace

Result<pb::Part> part_placed(const SkirmishView& view, const pb::Placement& placement,
                             const std::vector<pb::Part>& placed) {
  const pb::Unit& unit = view.layout.unit(UnitId{placement.unit()});
  const SectionId section{placement.section()};
  pb::Part part;
  part.set_id(raw(placement.has_at() ? part_id(id_of(unit)) : inside_id(id_of(unit), section)));
  part.set_unit(unit.id());
  part.set_side(unit.side());
  part.set_models(placement.models());
  part.set_section(raw(section));
  if (std::ranges::count(placed, part.id(), &pb::Part::id) > 0) {
    return refuse("S2", "{} can have one part in each section, and one in the open", unit.name());
  }
  pb::SkirmishPart& state = *part.mutable_skirmish();
  state.set_machine(unit.skirmish().weapon().has_machine());
  if (state.machine() && placement.models() != unit.models()) {
    return refuse("S23", "the crew of {} must all be with it", unit.name());
  }
  if (std::ranges::count(placed, unit.id(), &pb::Part::unit) == 0) {
    state.set_ram(unit.skirmish().ram());
    state.set_ladders(unit.skirmish().ladders());
  }
  // S31: in the open a leader takes his place in his unit, wherever he was put.
  const auto host =
      std::ranges::find(placed, raw(part_id(UnitId{unit.skirmish().joins()})), &pb::Part::id);
  if (placement.has_at() && host != placed.end()) return standing_with(view, part, *host);
  GARRISON_TRY(placement.has_at() ? form_up(view, placement, part)
                                  : check_garrison(view, part, placed));
  return part;
}

}  // namespace garrison::skirmish
