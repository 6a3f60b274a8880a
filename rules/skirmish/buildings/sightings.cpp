#include "rules/skirmish/buildings/sightings.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/lists.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/table/sight/sightings.h"

namespace garrison::skirmish {
namespace {

template <typename Test>
void forget_units(SkirmishResolution& resolution, SightingId id, const Test& is_forgotten) {
  erase_from(*resolution.edit<pb::Sighting>(id).mutable_units(), is_forgotten);
}

// Where troops can slip away through an inner doorway, a new sighting must not vouch for an old
// one.
void forget_what_may_have_changed(SkirmishResolution& resolution, SectionId section, Side side) {
  const pb::Sighting* old = sighting_of(resolution.pieces, section, side);
  if (old == nullptr || old->turn() == resolution.status().turn() ||
      std::ranges::none_of(openings_of(resolution, section), &SectionOpening::is_inner)) {
    return;
  }
  forget_units(resolution, sighting_id(section, side), [&](const pb::Sighting::Seen& seen) {
    const pb::Part* part = resolution.find(inside_id(UnitId{seen.unit()}, section));
    return part == nullptr || models_in_sight(resolution, *part) == 0;
  });
}

void note_held(SkirmishResolution& resolution, SectionId section, Side side) {
  forget_what_may_have_changed(resolution, section, side);
  record_seen_held(resolution.shared, section, side);
  // Only a plan lets both sides be inside at once.
  if (resolution.plan(section) == nullptr &&
      is_seen_held(resolution.pieces, section, enemy_of(side))) {
    show_empty(resolution, section, enemy_of(side));
  }
}

// S7: a barred door goes to the side that is seen to hold its section alone.
void claim_barriers(SkirmishResolution& resolution, SectionId section, Side side) {
  if (resolution.plan(section) != nullptr) return;
  for (const SectionOpening& opening : openings_of(resolution, section)) {
    if (!is_shut_to(resolution, opening.id, side)) continue;
    // The sighting that wins the bar belongs to the event before.
    resolution.amend_step();
    pb::Barrier& barrier = resolution.edit<pb::Barrier>(opening.id);
    barrier.set_owner(side);
    pb::Event event = event_of("S7", side, opening.at);
    *event.mutable_barrier_changed()->mutable_barrier() = barrier;
    resolution.tell(std::move(event), "{} now hold the bar of {}.", resolution.name(side),
                    name_of(resolution, opening));
  }
}

}  // namespace

void show_unit(SkirmishResolution& resolution, SectionId section, UnitId unit, int at_least) {
  show_unit(resolution, std::array{section}, unit, at_least);
}

void show_unit(SkirmishResolution& resolution, std::span<const SectionId> sections, UnitId unit,
               int at_least) {
  const Side side = resolution.layout.unit(unit).side();
  for (const SectionId section : sections) {
    note_held(resolution, section, side);
    record_seen_unit(resolution.shared, section, unit, at_least);
  }
  // Last, since it may tell an event, and all that was seen belongs to the one before.
  for (const SectionId section : sections) claim_barriers(resolution, section, side);
}

void show_held(SkirmishResolution& resolution, SectionId section, Side side) {
  note_held(resolution, section, side);
  claim_barriers(resolution, section, side);
}

void show_empty(SkirmishResolution& resolution, SectionId section, Side side) {
  record_seen_empty(resolution.shared, section, side);
}

void show_all(SkirmishResolution& resolution, SectionId section, Side side) {
  show_empty(resolution, section, side);
  for (const PartId id : resolution.parts_in(section, side)) {
    show_unit(resolution, section, unit_of(resolution.part(id)), models_of(resolution.part(id)));
  }
}

void show_gone(SkirmishResolution& resolution, SectionId section, UnitId unit, int models) {
  const SightingId id = sighting_id(section, resolution.layout.unit(unit).side());
  if (!resolution.get_or_blank<pb::Sighting>(id).held()) return;
  pb::Sighting& sighting = resolution.edit<pb::Sighting>(id);
  forget_units(resolution, id, [&](const pb::Sighting::Seen& seen) {
    return seen.unit() == raw(unit) && std::cmp_less_equal(seen.at_least(), models);
  });
  for (pb::Sighting::Seen& seen : *sighting.mutable_units()) {
    if (seen.unit() == raw(unit)) seen.set_at_least(seen.at_least() - models);
  }
  // Whether anyone is left is now unknown.
  if (sighting.units().empty() && resolution.assault(section) == nullptr) {
    resolution.remove<pb::Sighting>(id);
  }
}

void show_all_gone(SkirmishResolution& resolution, SectionId section, UnitId unit) {
  show_gone(resolution, section, unit, models_of(resolution.layout.unit(unit)));
}

int shooters_in_view(const SkirmishPosition& position, SectionId section, UnitId unit) {
  int models = 0;
  for (const pb::Shooters& seen : position.all<pb::Shooters>()) {
    if (seen.section() == raw(section) && seen.unit() == raw(unit)) models += models_of(seen);
  }
  return models;
}

int models_in_sight(const SkirmishPosition& position, const pb::Part& part) {
  if (position.plan(section_of(part)) != nullptr) return models_of(part);
  const int shooters = shooters_in_view(position, section_of(part), unit_of(part));
  // One who shot may have become a guard since.
  return std::max(shooters, models_at_openings(position, part));
}

void take_from_view(SkirmishResolution& resolution, const pb::Part& part, int models,
                    ShootersId first) {
  std::vector<ShootersId> places;
  for (const pb::Shooters& seen : resolution.all<pb::Shooters>()) {
    if (seen.section() == part.section() && seen.unit() == part.unit())
      places.push_back(ShootersId{seen.id()});
  }
  std::ranges::stable_partition(places, [first](ShootersId id) { return id == first; });
  for (const ShootersId id : places) {
    if (models == 0) return;
    pb::Shooters& seen = resolution.edit<pb::Shooters>(id);
    const int taken = std::min(models, models_of(seen));
    models -= taken;
    seen.set_models(seen.models() - taken);
    if (seen.models() == 0) resolution.remove<pb::Shooters>(id);
  }
}

UnitId likeliest_garrison(const SkirmishPosition& position, SectionId section, Side enemy) {
  UnitId likeliest{};
  std::pair<bool, int> best{false, 0};
  for (const pb::Unit& unit : position.layout.scenario().units()) {
    const int hidden = unit.side() == enemy ? position.unaccounted_for(id_of(unit)) : 0;
    const std::pair signs(is_named_in(position.pieces, section, enemy, id_of(unit)), hidden);
    if (hidden == 0 || signs <= best) continue;
    best = signs;
    likeliest = id_of(unit);
  }
  return likeliest;
}

}  // namespace garrison::skirmish
