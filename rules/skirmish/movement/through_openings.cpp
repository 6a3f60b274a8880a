#include "rules/skirmish/movement/through_openings.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "rules/skirmish/actions/options.h"
#include "rules/skirmish/buildings/sightings.h"
#include "rules/skirmish/movement/announcements.h"
#include "rules/skirmish/movement/move_legality.h"
#include "rules/skirmish/troops/casualties.h"
#include "rules/skirmish/troops/part_changes.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/skirmish/troops/splitting_and_joining.h"
#include "rules/skirmish/troops/unit_text.h"

namespace garrison::skirmish {
namespace {

enum class Exit { kByDoorway, kToTheOpen };

// S5, S8: takes models off a part inside, first those who are fresh and not at an opening. Any
// others have done the one thing that does not stop them going: come in, if they go by a doorway,
// or passed a doorway, if they go out. That count goes with them.
pb::Part take_from_inside(SkirmishResolution& resolution, PartId from, int models, Exit exit) {
  const pb::Part before = resolution.part(from);
  const pb::SkirmishPart::Counts& had = before.skirmish().counts();
  const int fresh = spare_models(resolution, before, had.moved());
  pb::Part going = split_off(resolution, from, models);
  // On a plan, each model says for itself whether it has moved.
  if (models <= fresh || models == models_of(before) ||
      resolution.plan(section_of(before)) != nullptr) {
    return going;
  }
  const std::uint32_t used = std::min<std::uint32_t>(models - fresh, had.moved());
  const std::uint32_t staying = before.models() - models;
  const auto less = [staying](std::uint32_t count, std::uint32_t gone) {
    return std::min(count - std::min(count, gone), staying);
  };
  pb::SkirmishPart::Counts& rest = *resolution.edit_state(from).mutable_counts();
  rest.set_moved(less(had.moved(), used));
  if (exit == Exit::kToTheOpen) {
    rest.set_passed(less(had.passed(), used));
    return going;
  }
  const std::uint32_t walked = had.moved() - std::min(had.moved(), had.ran());
  rest.set_entered(less(had.entered(), used));
  rest.set_ran(less(had.ran(), used - std::min(used, walked)));
  going.mutable_skirmish()->mutable_counts()->set_entered(had.entered() - rest.entered());
  going.mutable_skirmish()->mutable_counts()->set_ran(had.ran() - rest.ran());
  return going;
}

}  // namespace

void bring_inside(SkirmishResolution& resolution, PartId from, int models, SectionId section,
                  Pace pace) {
  pb::Part going = in_open(resolution.part(from))
                       ? split_off(resolution, from, models)
                       : take_from_inside(resolution, from, models, Exit::kByDoorway);
  pb::SkirmishPart::Counts& counts = *going.mutable_skirmish()->mutable_counts();
  counts.set_moved(models);
  if (pace != Pace::kWalking) counts.set_ran(models);
  // Chargers go no farther in this turn, by a door or by a doorway.
  if (in_open(going) || pace == Pace::kCharging) counts.set_entered(models);
  if (!in_open(going) || pace == Pace::kCharging) counts.set_passed(models);
  put_inside(resolution, std::move(going), section);
}

void slip_through(SkirmishResolution& resolution, PartId from, const Party& party, Pace pace) {
  const pb::Part part = resolution.part(from);
  bring_inside(resolution, from, party.models, party.opening.beyond, pace);
  pb::Event event = event_of("S5", part.side(), party.opening.at, part.side());
  event.mutable_divided()->set_unit(part.unit());
  *event.mutable_divided()->add_openings() = share_of(party.opening.id, party.models);
  resolution.tell(std::move(event), "From {} into {}, unseen: {}.",
                  resolution.name(party.opening.section), resolution.name(party.opening.beyond),
                  models_text(resolution, unit_of(part), party.models));
}

void spend_move_inside(SkirmishResolution& resolution, PartId id) {
  const std::uint32_t models = resolution.part(id).models();
  pb::SkirmishPart::Counts& counts = *resolution.edit_state(id).mutable_counts();
  counts.set_moved(models);
  counts.set_entered(models);
  counts.set_passed(models);
}

std::optional<pb::Part> stepped_out(const SkirmishPosition& position, pb::Part models,
                                    const SectionOpening& opening, Stance stance) {
  const WantedSpot wanted = facing_out(position, models, opening.at, opening.outward);
  const std::optional<Rect> spot = spot_near(position, models, wanted, stance);
  if (!spot) return std::nullopt;
  forget_indoors(models);
  models.set_id(raw(position.free_id(unit_of(models))));
  models.clear_section();
  *models.mutable_footprint() = to_message(*spot);

  // The foremost models have gone as far as the block is deep.
  const Length spent = distance(Shape(*spot), opening.at) + spot->depth;
  pb::SkirmishPart& state = *models.mutable_skirmish();
  state.set_spent(spent.hundredths);
  state.set_move_over(loose_move_left(position, models) <= Length{});
  state.add_left_sections(raw(opening.section));
  state.mutable_counts()->set_left(models.models());
  state.mutable_counts()->set_moved(models.models());
  // S5, H3: if any of the models could have passed a doorway, all count as having done so.
  if (std::ranges::any_of(openings_of(position, opening.section), &SectionOpening::is_inner)) {
    state.mutable_counts()->set_passed(models.models());
  }
  if (spent > move_of(position.profile(models))) state.mutable_counts()->set_ran(models.models());
  return models;
}

PartId bring_outside(SkirmishResolution& resolution, PartId from, int models,
                     const SectionOpening& opening, Stance stance) {
  pb::Part inside = resolution.part(from);
  const std::optional<pb::Part> outside =
      stepped_out(resolution, detach(inside, models), opening, stance);
  if (!outside) {
    remove_casualties(resolution, from, models, "T5");
    return PartId::kNone;
  }
  take_from_inside(resolution, from, models, Exit::kToTheOpen);
  const UnitId unit = unit_of(*outside);
  show_gone(resolution, opening.section, unit, models);
  const PartId id = put_in_open(resolution, *outside, footprint_of(*outside));
  pb::Event event = event_of("S8", outside->side(), opening.at);
  event.mutable_left()->set_unit(raw(unit));
  event.mutable_left()->set_section(raw(opening.section));
  resolution.tell(std::move(event), "Out by {}: {}.", name_of(resolution, opening),
                  models_text(resolution, unit, models));
  return id;
}

PartId leave_section(SkirmishResolution& resolution, PartId from, const Party& party, int seen,
                     Pace pace) {
  const SectionOpening& opening = party.opening;
  if (!opening.is_inner()) {
    return bring_outside(resolution, from, party.models, opening, Stance::kClear);
  }
  const UnitId unit = unit_of(resolution.part(from));
  bring_inside(resolution, from, party.models, opening.beyond, pace);
  show_gone(resolution, opening.section, unit, seen);
  announce_entry(resolution, unit, {opening.beyond}, nullptr);
  show_unit(resolution, opening.beyond, unit, seen);
  resolution.amend_step();
  return inside_id(unit, opening.beyond);
}

}  // namespace garrison::skirmish
