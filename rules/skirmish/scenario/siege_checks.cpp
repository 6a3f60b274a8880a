#include "rules/skirmish/scenario/siege_checks.h"

#include <fmt/core.h>

#include <algorithm>

#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/scenario/openings_reader.h"
#include "rules/table/state/deployment_places.h"
#include "rules/table/state/layout.h"
#include "rules/table/state/with_id.h"

namespace garrison::skirmish {
namespace {

template <typename Test>
bool any_unit(const pb::Scenario& scenario, const Test& test) {
  return std::ranges::any_of(scenario.units(), test, &pb::Unit::skirmish);
}

// Evenly spaced along each outside wall. A rampart has them on its outer side only.
std::vector<OpeningDraft> places_on_parapet(const pb::Scenario& scenario,
                                            const pb::Section& section, const HouseRules& house) {
  const Rect rect = from_message(section.shape());
  std::vector<OpeningDraft> places;
  for (const pb::Face face : kFaces) {
    if (section.rampart() != 0 && face != pb::FACE_FRONT) continue;
    const int count =
        std::max(1, rect.length_of(face).hundredths / house.ladder_spacing.hundredths);
    for (int place = 0; place < count; ++place) {
      const Length offset = rect.length_of(face) * (2 * place + 1 - count) / (2 * count);
      if (has_room_outside(scenario, rect.point_off_face(face, {}, offset), rect.outward(face)))
        places.push_back(draft_in(section, pb::Opening::KIND_PARAPET, face, offset, "parapet"));
    }
  }
  return places;
}

bool can_get_past(const pb::Scenario& scenario, const pb::Unit& unit, const pb::Section& section,
                  const HouseRules& house) {
  const pb::Profile& troops = unit.skirmish();
  const auto gives_way = [&](std::uint32_t id) {
    const pb::Opening& opening = with_id(scenario.openings(), id);
    if (!opening.has_barred()) return opening.takes_ladder() && troops.ladders() > 0;
    return opening.owner() == unit.side() ||
           can_destroy(unit, opening.barred(), StructureKind::kBarrier, house);
  };
  return troops.flies() ||
         can_destroy(unit, section.skirmish().structure(), StructureKind::kWalls, house) ||
         std::ranges::any_of(section.skirmish().openings(), gives_way);
}

// Its doors may be a way in, which the checks of every scenario look into.
bool is_joined_to_a_building(const pb::Scenario& scenario, const pb::Rampart& rampart) {
  return std::ranges::any_of(scenario.openings(), [&](const pb::Opening& opening) {
    return opening.leads_to() != 0 &&
           with_id(scenario.sections(), opening.section()).rampart() == rampart.id() &&
           with_id(scenario.sections(), opening.leads_to()).rampart() == 0;
  });
}

}  // namespace

bool is_a_siege(const pb::Scenario& scenario) {
  return !scenario.ramparts().empty() || any_unit(scenario, [](const pb::Profile& troops) {
    return troops.ladders() > 0 || troops.torches() || troops.weapon().flaming() ||
           troops.has_hand_weapon() || troops.leader() || troops.standard() || troops.mounted() ||
           troops.flies() || troops.fearsome() || troops.wizard() > 0;
  });
}

void add_ways_up(Fields& file, pb::Scenario& scenario, const HouseRules& house) {
  const bool has_ladders =
      any_unit(scenario, [](const pb::Profile& troops) { return troops.ladders() > 0; });
  const bool has_flyers = any_unit(scenario, &pb::Profile::flies);
  const auto takes_ladders = [&](const pb::Section& section) {
    return has_ladders && std::cmp_less_equal(section.storeys(), house.ladder_storeys);
  };
  for (pb::Opening& opening : *scenario.mutable_openings()) {
    if (opening.kind() == pb::Opening::KIND_UPPER_WINDOW &&
        takes_ladders(with_id(scenario.sections(), opening.section())) &&
        has_room_outside(scenario, from_message(opening.at()), opening.facing()))
      opening.set_takes_ladder(true);
  }
  for (const pb::Section& section : scenario.sections()) {
    if (!section.skirmish().parapet() || (!has_flyers && !takes_ladders(section))) continue;
    for (OpeningDraft& draft : places_on_parapet(scenario, section, house)) {
      draft.opening.set_takes_ladder(takes_ladders(section));
      build_opening(file, std::move(draft), scenario);
    }
  }
}

void warn_of_hopeless_sieges(Fields& file, const pb::Scenario& scenario, const HouseRules& house,
                             std::span<const int> lines) {
  for (const Side side : kSides) {
    for (const Compound& compound : compounds_of(scenario, enemy_of(side))) {
      const auto gets_in = [&](const pb::Unit& unit) {
        return unit.side() == side &&
               std::ranges::any_of(compound.rampart->sections(), [&](std::uint32_t id) {
                 return can_get_past(scenario, unit, with_id(scenario.sections(), id), house);
               });
      };
      if (std::ranges::any_of(scenario.units(), gets_in) ||
          is_joined_to_a_building(scenario, *compound.rampart))
        continue;
      file.locate(compound.bounds().centre);
      file.warn_at(lines[compound.rampart->id() - 1],
                   fmt::format("rampart \"{}\": {} have no way in: no ladders that reach, no "
                               "flyer, and nothing that can break or burn it or a gate",
                               compound.rampart->name(), army_in(scenario, side).name()));
    }
  }
}

}  // namespace garrison::skirmish
