#include "rules/skirmish/showing.h"

#include <algorithm>
#include <vector>

#include "rules/skirmish/buildings.h"
#include "rules/table/sightings.h"

namespace garrison::skirmish {
namespace {

std::vector<ShootersId> in_view(const Field& field, SectionId section, std::uint32_t unit) {
  std::vector<ShootersId> found;
  for (const pb::Shooters& seen : field.board.all<pb::Shooters>()) {
    if (seen.section() == raw(section) && seen.unit() == unit)
      found.push_back(ShootersId{seen.id()});
  }
  return found;
}

template <typename Test>
void forget_units(Battle& battle, SightingId id, const Test& is_forgotten) {
  auto& units = *battle.play.edit<pb::Sighting>(id).mutable_units();
  units.erase(std::remove_if(units.begin(), units.end(), is_forgotten), units.end());
}

// Where troops can slip away through an inner doorway, a new sighting must not vouch for an old
// one.
void forget_what_may_have_changed(Battle& battle, SectionId section, Side side) {
  const pb::Sighting* old = sighting_of(battle.board, section, side);
  if (old == nullptr || old->turn() == battle.board.status().turn() ||
      battle.assault(section) != nullptr ||
      std::ranges::none_of(portals_of(battle, section), &Portal::is_inner)) {
    return;
  }
  forget_units(battle, sighting_id(section, side), [&](const pb::Sighting::Seen& seen) {
    return in_view(battle, section, seen.unit()).empty();
  });
}

// S7: a barred door goes to the side that is seen to hold its section alone.
void claim_barriers(Battle& battle, SectionId section, Side side) {
  if (battle.plan(section) != nullptr) return;
  for (const Portal& portal : portals_of(battle, section)) {
    if (!is_shut_to(battle, portal.id, side)) continue;
    pb::Barrier& barrier = battle.play.edit<pb::Barrier>(portal.id);
    barrier.set_owner(side);
    pb::Event event = event_of("S7", side, portal.at);
    *event.mutable_barrier_changed()->mutable_barrier() = barrier;
    battle.tell(std::move(event), "{} now hold the bar of {}.", battle.name(side),
                name_of(battle, portal));
  }
}

}  // namespace

void show_unit(Battle& battle, SectionId section, UnitId unit, int at_least) {
  show_held(battle, section, battle.table.unit(unit).side());
  sight_unit(battle.play, section, unit, at_least);
}

void show_held(Battle& battle, SectionId section, Side side) {
  forget_what_may_have_changed(battle, section, side);
  sight_held(battle.play, section, side);
  // Only a plan lets both sides be inside at once.
  if (battle.plan(section) == nullptr && is_seen_held(battle.board, section, enemy_of(side))) {
    show_empty(battle, section, enemy_of(side));
  }
  claim_barriers(battle, section, side);
}

void show_empty(Battle& battle, SectionId section, Side side) {
  sight_empty(battle.play, section, side);
}

void show_all(Battle& battle, SectionId section, Side side) {
  show_empty(battle, section, side);
  for (const PartId id : battle.parts_in(section, side)) {
    show_unit(battle, section, unit_of(battle.part(id)), models_of(battle.part(id)));
  }
}

void show_gone(Battle& battle, SectionId section, UnitId unit, int models) {
  const SightingId id = sighting_id(section, battle.table.unit(unit).side());
  if (!battle.board.get_or_blank<pb::Sighting>(id).held()) return;
  pb::Sighting& sighting = battle.play.edit<pb::Sighting>(id);
  forget_units(battle, id, [&](const pb::Sighting::Seen& seen) {
    return seen.unit() == raw(unit) && std::cmp_less_equal(seen.at_least(), models);
  });
  for (pb::Sighting::Seen& seen : *sighting.mutable_units()) {
    if (seen.unit() == raw(unit)) seen.set_at_least(seen.at_least() - models);
  }
  // Whether anyone is left is now unknown.
  if (sighting.units().empty() && battle.assault(section) == nullptr) {
    battle.play.remove<pb::Sighting>(id);
  }
}

void take_from_view(Battle& battle, const pb::Part& part, int models, ShootersId first) {
  std::vector<ShootersId> places = in_view(battle, section_of(part), part.unit());
  std::ranges::stable_partition(places, [first](ShootersId id) { return id == first; });
  for (const ShootersId id : places) {
    if (models == 0) return;
    pb::Shooters& seen = battle.play.edit<pb::Shooters>(id);
    const int taken = std::min(models, models_of(seen));
    models -= taken;
    seen.set_models(seen.models() - taken);
    if (seen.models() == 0) battle.play.remove<pb::Shooters>(id);
  }
}

}  // namespace garrison::skirmish
