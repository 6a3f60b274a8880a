#include "rules/skirmish/buildings/passages.h"

#include "rules/skirmish/buildings/capacity.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/structures.h"

namespace garrison::skirmish {
namespace {

template <typename Test>
std::vector<UnitId> units_that(const SkirmishPosition& table, const Test& test) {
  std::vector<UnitId> units;
  for (const pb::Unit& unit : table.layout.scenario().units()) {
    if (test(unit)) units.push_back(id_of(unit));
  }
  return units;
}

Passage passage_at(const SkirmishPosition& table, const SectionOpening& opening) {
  const auto passes = [&](const pb::Unit& unit) {
    const pb::Profile& troops = unit.skirmish();
    return opening.fits(troops) && !troops.weapon().has_machine() &&
           can_be_in(table, opening.section, troops) &&
           (!opening.is_inner() || can_be_in(table, opening.beyond, troops)) &&
           (!opening.is_way_up() || opening.is_flown_to(troops) ||
            (opening.spec->takes_ladder() && troops.ladders() > 0));
  };
  return {opening.section,
          opening.beyond,
          opening.at,
          opening.outward,
          units_that(table, passes),
          opening.spec->has_barred() ? enemy_of(opening.spec->owner()) : pb::SIDE_UNSPECIFIED};
}

// S26, S27, S32: through the gate, through a breach or overhead. Each is a passage on both sides of
// the rampart.
void add_ways_across(const SkirmishPosition& table, const pb::Section& section,
                     std::vector<Passage>& passages) {
  const Rect rect = from_message(section.shape());
  const auto add = [&](const auto& passes, Side barred_against) {
    for (const pb::Face face : {pb::FACE_FRONT, pb::FACE_REAR})
      passages.push_back({id_of(section),
                          {},
                          rect.point_off_face(face),
                          rect.outward(face),
                          units_that(table, passes),
                          barred_against});
  };
  add([](const pb::Unit& unit) { return unit.skirmish().flies(); }, pb::SIDE_UNSPECIFIED);
  for (const Side side : kSides) {
    add(
        [&](const pb::Unit& unit) {
          return unit.side() == side && can_destroy(unit, section.skirmish().structure(),
                                                    StructureKind::kWalls, table.house);
        },
        side);
  }
  if (!section.has_gateway()) return;
  add([](const pb::Unit&) { return true; },
      enemy_of(table.opening(OpeningId{section.gateway().gate()}).owner()));
}

}  // namespace

std::vector<Passage> passages_of(const SkirmishPosition& table) {
  std::vector<Passage> passages;
  for (const pb::Opening& spec : table.layout.scenario().openings()) {
    const auto opening = opening_of(table, SectionId{spec.section()}, OpeningId{spec.id()});
    if (opening && opening->may_be_passed()) passages.push_back(passage_at(table, *opening));
  }
  for (const pb::Section& section : table.layout.scenario().sections()) {
    if (section.rampart() != 0) add_ways_across(table, section, passages);
  }
  return passages;
}

}  // namespace garrison::skirmish
