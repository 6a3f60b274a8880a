#include "rules/skirmish/buildings.h"

#include <algorithm>

#include "rules/table/refusal.h"
#include "rules/table/sightings.h"
#include "rules/table/text.h"

namespace garrison::skirmish {
namespace {

bool stands_inside(const Field& field, const std::optional<Portal>& portal, Side side) {
  const pb::Plan* plan = portal ? field.plan(portal->section) : nullptr;
  return plan != nullptr && std::ranges::any_of(plan->models(), [&](const pb::PlanModel& model) {
           return model.side() == side && square_of(model.square()) == portal->square;
         });
}

bool is_manned_by(const Field& field, SectionId section, OpeningId id, Side side) {
  const pb::Assault* assault = field.assault(section);
  if (assault == nullptr) return false;
  return std::ranges::any_of(assault->fronts(), [&](const pb::Front& front) {
    const auto& groups = side == assault->attacker() ? front.attackers() : front.guards();
    return front.opening() == raw(id) && !groups.empty();
  });
}

bool is_battered_by(const Field& field, OpeningId id, Side side) {
  if (!is_barred(field, id)) return false;
  for (const pb::Part& part : field.board.parts()) {
    if (part.side() == side && part.skirmish().battering().barrier() == raw(id)) return true;
  }
  return false;
}

std::string_view size_text(pb::Size size) {
  return size == pb::SIZE_LARGE ? "a large model" : "a monster";
}

}  // namespace

std::optional<Portal> portal_of(const Field& field, SectionId section, OpeningId id) {
  if (!field.has(id) || !field.stands(section)) return std::nullopt;
  const pb::Opening& opening = field.opening(id);
  const bool near_side = opening.section() == raw(section);
  if (!near_side && opening.leads_to() != raw(section)) return std::nullopt;
  const SectionId other{near_side ? opening.leads_to() : opening.section()};
  return Portal{.id = id,
                .opening = &opening,
                .section = section,
                .beyond = field.stands(other) ? other : SectionId::kNone,
                .at = from_message(opening.at()),
                .outward = normal_angle(opening.facing() + (near_side ? 0 : kAboutTurn)),
                .square = square_of(near_side ? opening.square() : opening.far_square())};
}

std::optional<Portal> outer_portal(const Field& field, OpeningId id) {
  if (!field.has(id)) return std::nullopt;
  for (const std::uint32_t section : {field.opening(id).section(), field.opening(id).leads_to()}) {
    const std::optional<Portal> portal = portal_of(field, SectionId{section}, id);
    if (portal && !portal->is_inner()) return portal;
  }
  return std::nullopt;
}

std::vector<Portal> portals_of(const Field& field, SectionId section) {
  std::vector<Portal> portals;
  for (const std::uint32_t id : field.layout(section).openings()) {
    if (const auto portal = portal_of(field, section, OpeningId{id})) portals.push_back(*portal);
  }
  return portals;
}

Result<Portal> named_portal(const Field& field, SectionId section, std::uint32_t id) {
  if (const auto portal = portal_of(field, section, OpeningId{id})) return *portal;
  return refuse("S7", "{} has no opening {}", field.name(section), id);
}

Result<Portal> named_outer_portal(const Field& field, std::uint32_t id) {
  if (const auto portal = outer_portal(field, OpeningId{id})) return *portal;
  return refuse("S7", "opening {} is not in the outside wall of a standing building", id);
}

Result<SectionId> named_section(const Field& field, std::uint32_t id) {
  const SectionId section{id};
  if (!field.table.has(section)) {
    return refuse(pb::Refusal::CODE_NOT_FOUND, "there is no section {}", id);
  }
  if (field.table.section(section).plain()) {
    return refuse("S9", "{} is only difficult ground", field.name(section));
  }
  if (!field.stands(section)) return refuse("S25", "{} is rubble", field.name(section));
  return section;
}

std::string name_of(const Field& field, const Portal& portal) {
  return name_of_place(field, portal.section, portal.id);
}

std::string name_of_place(const Field& field, SectionId section, OpeningId id) {
  return fmt::format("the {} of {}", id == OpeningId::kNone ? "parapet" : field.opening(id).name(),
                     field.name(section));
}

bool is_barred(const Field& field, OpeningId id) {
  const auto* barrier = field.board.find<pb::Barrier>(id);
  return barrier != nullptr && !barrier->broken();
}

bool is_shut_to(const Field& field, OpeningId id, Side side) {
  return is_barred(field, id) && field.board.get<pb::Barrier>(id).owner() != side;
}

Result<> check_way_through(const Field& field, const Portal& portal, Side side) {
  if (!portal.is_way_through()) {
    return refuse("S7", "{} is for shooting only", name_of(field, portal));
  }
  if (is_shut_to(field, portal.id, side)) {
    return refuse("S7", "{} is barred, and must be battered down", name_of(field, portal));
  }
  return {};
}

Result<> check_passable(const Field& field, const Portal& portal, const pb::Part& part) {
  GARRISON_TRY(check_way_through(field, portal, part.side()));
  if (!portal.fits(field.profile(part))) {
    return refuse("S7", "{} is too small for {}", name_of(field, portal),
                  size_text(field.profile(part).size()));
  }
  return {};
}

bool has_enemy_at(const Field& field, const Portal& portal, Side side) {
  const Side enemy = enemy_of(side);
  return is_manned_by(field, portal.section, portal.id, enemy) ||
         is_manned_by(field, portal.beyond, portal.id, enemy) ||
         stands_inside(field, portal, enemy) ||
         stands_inside(field, portal_of(field, portal.beyond, portal.id), enemy) ||
         is_battered_by(field, portal.id, enemy);
}

Result<> check_free(const Field& field, const Portal& portal, const pb::Part& part) {
  GARRISON_TRY(check_passable(field, portal, part));
  if (has_enemy_at(field, portal, part.side())) {
    return refuse("S8", "the enemy is at {}", name_of(field, portal));
  }
  return {};
}

int bulk_of(const pb::Profile& profile, const HouseRules& house) {
  if (profile.size() == pb::SIZE_MONSTER) return house.monster_counts_as;
  return profile.size() == pb::SIZE_LARGE ? house.large_counts_as : 1;
}

int room_left(const Field& field, SectionId section, Side side) {
  int room = static_cast<int>(field.layout(section).capacity());
  for (const pb::Part& part : field.board.parts()) {
    if (part.section() != raw(section) || part.side() != side) continue;
    room -= models_of(part) * bulk_of(field.profile(part), field.house);
  }
  return room;
}

int room_for(const Field& field, SectionId section, const pb::Part& part) {
  const pb::Profile& profile = field.profile(part);
  if (profile.size() > field.layout(section).largest()) return 0;
  return room_left(field, section, part.side()) / bulk_of(profile, field.house);
}

Result<> check_fit(const Field& field, SectionId section, const pb::Profile& profile, int models,
                   int room) {
  if (profile.size() > field.layout(section).largest()) {
    return refuse("S6", "{} is too small for {}", field.name(section), size_text(profile.size()));
  }
  if (const int most = room / bulk_of(profile, field.house); most < models) {
    return refuse("S6", "{} has room for {} more, not {}", field.name(section), most, models);
  }
  return {};
}

Result<> check_room(const Field& field, SectionId section, const pb::Part& part, int models) {
  return check_fit(field, section, field.profile(part), models,
                   room_left(field, section, part.side()));
}

bool is_held_against(const Field& field, SectionId section, Side side) {
  if (const pb::Assault* assault = field.assault(section)) return assault->attacker() == side;
  return is_seen_held(field.board, section, enemy_of(side)) && !field.holds(section, side) &&
         field.may_be_hiding(enemy_of(side));
}

Refused too_far_to_be_loose(const Field& field, const pb::Part& part) {
  return refuse("S4", "{} can be loose only within {} of a building, as can all but skirmishers",
                field.name(part), to_text(field.house.loose_near_building));
}

bool may_be_loose(const Field& field, const pb::Part& part, const Shape& footprint) {
  if (field.profile(part).skirmisher() || part.skirmish().machine()) return true;
  return !sections_within(field, footprint, field.house.loose_near_building).empty();
}

std::vector<SectionId> sections_within(const Field& field, const Shape& shape, Length range) {
  std::vector<SectionId> near;
  for (const pb::Section& section : field.table.scenario().sections()) {
    const SectionId id = id_of(section);
    if (within(field.table.shape(id), shape, range) && field.stands(id)) near.push_back(id);
  }
  return near;
}

bool same_building(const Field& field, SectionId a, SectionId b) {
  return field.table.section(a).building() == field.table.section(b).building();
}

}  // namespace garrison::skirmish
