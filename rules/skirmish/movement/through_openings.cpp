#include "rules/skirmish/movement/through_openings.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/text.h"
#include "rules/skirmish/actions/options.h"
#include "rules/skirmish/buildings/capacity.h"
#include "rules/skirmish/buildings/sightings.h"
#include "rules/skirmish/movement/announcements.h"
#include "rules/skirmish/movement/move_legality.h"
#include "rules/skirmish/troops/casualties.h"
#include "rules/skirmish/troops/leaders.h"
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

void tell_left(SkirmishResolution& resolution, PartId id, const SectionOpening& opening) {
  const pb::Part& part = resolution.part(id);
  show_gone(resolution, opening.section, unit_of(part), models_of(part));
  pb::Event event = event_of("S8", part.side(), opening.at);
  event.mutable_left()->set_unit(part.unit());
  event.mutable_left()->set_section(raw(opening.section));
  resolution.tell(std::move(event), "Out by {}: {}.", name_of(resolution, opening),
                  models_text(resolution, unit_of(part), models_of(part)));
}

}  // namespace

std::vector<PartId> leaders_going(const SkirmishPosition& position, const pb::Part& part,
                                  const Party& party) {
  if (!party.with_leaders) return {};
  const SectionOpening& opening = party.opening;
  const SectionId into = opening.section == section_of(part) ? opening.beyond : opening.section;
  std::vector<PartId> leaders = position.leaders_with(part);
  std::erase_if(leaders, [&](PartId id) {
    const pb::Part& leader = position.part(id);
    if (!opening.fits(position.profile(leader)) ||
        (into != SectionId::kNone && !can_be_in(position, into, position.profile(leader))))
      return true;
    if (in_open(leader)) return needs_ladder(position, opening, position.profile(leader));
    return spare_models(position, leader,
                        into != SectionId::kNone ? leader.skirmish().counts().passed()
                                                 : kept_inside(position, leader)) == 0;
  });
  return leaders;
}

std::string leaders_text(const SkirmishPosition& position, const pb::Part& part,
                         const std::vector<Party>& parties) {
  const auto party = std::ranges::find_if(parties, &Party::with_leaders);
  std::string text;
  for (const PartId id : position.leaders_with(part)) {
    const bool goes =
        party != parties.end() && std::ranges::count(leaders_going(position, part, *party), id) > 0;
    text += fmt::format(
        " {} {}.", position.name(position.part(id)),
        goes ? "goes with those at " + name_of(position, party->opening) : "stays behind");
  }
  return text;
}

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
  const UnitId unit_joined = unit_in_id(PartId{going.host()});
  const PartId id = put_inside(resolution, std::move(going), section);
  if (unit_joined != UnitId::kNone)
    resolution.edit(id).set_host(raw(inside_id(unit_joined, section)));
}

void slip_through(SkirmishResolution& resolution, PartId from, const Party& party, Pace pace) {
  const pb::Part part = resolution.part(from);
  std::vector<std::string> names{models_text(resolution, unit_of(part), party.models)};
  const std::vector<PartId> leaders = leaders_going(resolution, part, party);
  bring_inside(resolution, from, party.models, party.opening.beyond, pace);
  for (const PartId leader : leaders) {
    names.push_back(resolution.name(resolution.part(leader)));
    bring_inside(resolution, leader, 1, party.opening.beyond, pace);
  }
  pb::Event event = event_of("S5", part.side(), party.opening.at, part.side());
  event.mutable_divided()->set_unit(part.unit());
  *event.mutable_divided()->add_openings() = share_of(party.opening.id, party.models);
  resolution.tell(std::move(event), "From {} into {}, unseen: {}.",
                  resolution.name(party.opening.section), resolution.name(party.opening.beyond),
                  listed(names));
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
  models.clear_host();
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

PartId bring_outside(SkirmishResolution& resolution, PartId from, const Party& party,
                     Stance stance) {
  const SectionOpening& opening = party.opening;
  pb::Part inside = resolution.part(from);
  const std::vector<PartId> leaders = leaders_going(resolution, inside, party);
  const std::optional<pb::Part> outside =
      stepped_out(resolution, detach(inside, party.models), opening, stance);
  if (!outside) {
    remove_casualties(resolution, from, party.models, "T5");
    return PartId::kNone;
  }
  take_from_inside(resolution, from, party.models, Exit::kToTheOpen);
  const PartId id = put_in_open(resolution, *outside, footprint_of(*outside));
  tell_left(resolution, id, opening);
  for (const PartId leader : leaders) follow_outside(resolution, leader, id, opening);
  return id;
}

void follow_outside(SkirmishResolution& resolution, PartId leader, PartId host,
                    const SectionOpening& opening) {
  const PartId id = put_in_open(resolution, split_off(resolution, leader, 1),
                                footprint_of(resolution.part(host)));
  put_with(resolution, id, host);
  resolution.edit_state(id).add_left_sections(raw(opening.section));
  resolution.edit_state(id).mutable_counts()->set_left(1);
  tell_left(resolution, id, opening);
}

PartId leave_section(SkirmishResolution& resolution, PartId from, const Party& party, int seen,
                     Pace pace) {
  const SectionOpening& opening = party.opening;
  if (!opening.is_inner()) {
    return bring_outside(resolution, from, party, Stance::kClear);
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
