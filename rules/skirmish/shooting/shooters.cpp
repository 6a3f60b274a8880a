#include "rules/skirmish/shooting/shooters.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "proto/limits.h"
#include "rules/skirmish/actions/options.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/sightings.h"
#include "rules/skirmish/shooting/sight_and_cover.h"
#include "rules/skirmish/troops/formation.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/skirmish/troops/unit_text.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison::skirmish {
namespace {

pb::Shooters& put_in_view(SkirmishResolution& resolution, const pb::Part& part, OpeningId opening) {
  constexpr std::uint32_t kUnits = 2 * limits::kUnitsPerSide + 1;
  constexpr std::uint32_t kOpenings = limits::kSections * limits::kOpeningsPerSection;
  const std::uint32_t place =
      opening != OpeningId::kNone ? raw(opening) : kOpenings + part.section();
  const ShootersId id{place * kUnits + part.unit()};
  pb::Shooters& seen = resolution.edit<pb::Shooters>(id);
  seen.set_id(raw(id));
  seen.set_unit(part.unit());
  seen.set_side(part.side());
  seen.set_section(part.section());
  seen.set_opening(raw(opening));
  return seen;
}

// S26, S28: those at a rampart's steps, gateway or ladder places shoot from its parapet.
bool is_for_shooting(const pb::Opening& opening) {
  return opening.kind() != pb::Opening::KIND_STEPS && opening.kind() != pb::Opening::KIND_GATEWAY &&
         opening.kind() != pb::Opening::KIND_PARAPET;
}

Result<ReadyShooters> crew_of(const SkirmishPosition& position, const pb::Part& part) {
  const pb::SkirmishPart& state = part.skirmish();
  if (!state.machine()) {
    return refuse("S23", "{}: the crew have lost their machine", position.name(part));
  }
  if (state.counts().moved() > 0) return refuse("S23", "a war machine moves or shoots, not both");
  if (state.jammed_in_turn() == position.status().turn()) {
    return refuse("S23", "{} misfired, and loses this shot", position.name(part));
  }
  if (spare_models(position, part) == 0) return refuse("S10", "the whole crew is on guard");
  return ReadyShooters{1, 1};
}

}  // namespace

Result<> check_free_to_shoot(const SkirmishPosition& position, const pb::Part& part) {
  if (is_fleeing(part)) return refuse("S20", "{} fleeing", unit_does(position, part, "are"));
  if (in_open(part) ? is_in_combat(position, part) : position.plan(section_of(part)) != nullptr) {
    return refuse("S10", "{} in combat, and cannot shoot", unit_does(position, part, "are"));
  }
  if (part.skirmish().has_battering()) {
    return refuse("S24", "{} busy battering", unit_does(position, part, "are"));
  }
  if (part.skirmish().counts().shot() == part.models()) {
    return refuse("S10", "{} shot in this turn", unit_does(position, part, "have"));
  }
  return {};
}

Result<ReadyShooters> ready_shooters_of(const SkirmishPosition& position, const pb::Part& part) {
  const pb::Profile& profile = position.profile(part);
  const pb::SkirmishPart::Counts& counts = part.skirmish().counts();
  const std::string& name = position.name(part);
  if (!profile.has_weapon()) {
    return refuse("S10", "{} no missile weapon", unit_does(position, part, "have"));
  }
  GARRISON_TRY(check_free_to_shoot(position, part));
  if (profile.weapon().has_machine()) return crew_of(position, part);

  const bool move_or_shoot = profile.weapon().move_or_shoot();
  const std::uint32_t too_hasty = move_or_shoot ? counts.moved() : counts.ran();
  const int able =
      std::min(spare_models(position, part, counts.shot() + too_hasty), front_rank(part));
  if (able > 0) {
    return ReadyShooters{
        able, std::min(able, spare_models(position, part, counts.shot() + counts.moved()))};
  }
  if (too_hasty == 0) return refuse("S10", "all of {} have shot or are at an opening", name);
  if (move_or_shoot) {
    return refuse("S10", "a {} cannot shoot after moving", profile.weapon().name());
  }
  return refuse("S4", "{} moved more than {}, and cannot shoot", name, to_text(move_of(profile)));
}

bool is_fought_over(const SkirmishPosition& position, SectionId section, OpeningId id,
                    Side holder) {
  const std::optional<SectionOpening> opening = opening_of(position, section, id);
  return position.plan(section) != nullptr || (opening && has_enemy_at(position, *opening, holder));
}

Result<FiringPlace> firing_place_of(const SkirmishPosition& position, const pb::Part& part,
                                    OpeningId id) {
  if (in_open(part)) return FiringPlace{viewpoint_of(position, part)};
  const SectionId section = section_of(part);
  if (id == OpeningId::kNone) {
    if (position.section(section).parapet()) {
      return FiringPlace{viewpoint_on_walls(position, section)};
    }
    return refuse("S12", "{} has no parapet: name an opening", position.name(section));
  }
  if (has_machine(part)) return refuse("S23", "the machine shoots from the parapet");
  const Result<SectionOpening> opening = named_opening(position, section, raw(id));
  GARRISON_TRY(opening);
  if (opening->is_inner()) return refuse("S7", "nobody shoots through an inner doorway");
  if (!is_for_shooting(*opening->spec))
    return refuse("S12", "shoot from the parapet, and not from {}", name_of(position, *opening));
  if (is_barred(position, id)) {
    return refuse("S7", "{} is barred, and cannot be shot through", name_of(position, *opening));
  }
  if (is_fought_over(position, section, id, part.side())) {
    return refuse("S10", "the enemy is at {}", name_of(position, *opening));
  }
  return FiringPlace{viewpoint_of(position, *opening), id};
}

std::vector<FiringPlace> firing_places_of(const SkirmishPosition& position, const pb::Part& part) {
  std::vector<FiringPlace> places;
  if (const Result<FiringPlace> place = firing_place_of(position, part, OpeningId::kNone)) {
    places.push_back(*place);
  }
  if (in_open(part)) return places;
  for (const std::uint32_t id : position.section(section_of(part)).openings()) {
    if (!is_for_shooting(position.opening(OpeningId{id}))) continue;
    if (const Result<FiringPlace> place = firing_place_of(position, part, OpeningId{id})) {
      places.push_back(*place);
    }
  }
  return places;
}

int room_to_shoot(const SkirmishPosition& position, const FiringPlace& place) {
  if (place.opening == OpeningId::kNone) return limits::kModelsPerUnit;
  int room = position.house.shooters_per_opening;
  for (const pb::Share& used : position.turn().shots_from()) {
    if (used.opening() == raw(place.opening)) room -= static_cast<int>(used.models());
  }
  return room;
}

void note_shot(SkirmishResolution& resolution, PartId id, OpeningId opening, int models) {
  const pb::Part part = resolution.part(id);
  const bool all_at_once = in_open(part) || has_machine(part);
  const std::uint32_t shot = all_at_once ? part.models() : part.skirmish().counts().shot() + models;
  resolution.edit_state(id).mutable_counts()->set_shot(shot);
  if (all_at_once) return;

  // This may be told, and the step that tells it must not yet count the shooters (H7).
  show_held(resolution, section_of(part), part.side());

  if (opening != OpeningId::kNone) {
    *resolution.edit_turn().add_shots_from() = share_of(opening, models);
  }
  show_unit(resolution, section_of(part), unit_of(part), static_cast<int>(shot));
  if (part.side() != resolution.mover()) return;
  pb::Shooters& seen = put_in_view(resolution, part, opening);
  seen.set_models(seen.models() + models);
}

void hide_shooters(SkirmishResolution& resolution, Side side) {
  std::vector<ShootersId> ducking;
  for (const pb::Shooters& seen : resolution.all<pb::Shooters>()) {
    if (seen.side() == side && !seen.machine()) ducking.push_back(ShootersId{seen.id()});
  }
  for (const ShootersId id : ducking) resolution.remove<pb::Shooters>(id);
}

void show_machines(SkirmishResolution& resolution) {
  std::vector<pb::Part> crews;
  for (const pb::Part& part : resolution.parts()) {
    if (has_machine(part) && !in_open(part)) crews.push_back(part);
  }
  for (const pb::Part& crew : crews) {
    pb::Shooters& seen = put_in_view(resolution, crew, OpeningId::kNone);
    seen.set_models(crew.models());
    seen.set_machine(true);
    show_unit(resolution, section_of(crew), unit_of(crew), models_of(crew));
  }
}

}  // namespace garrison::skirmish
