#include "rules/skirmish/charges/charge_contact.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "rules/skirmish/buildings/sections.h"
#include "rules/skirmish/movement/approaches.h"
#include "rules/skirmish/movement/standing_room.h"
#include "rules/skirmish/troops/formation.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/table/sight/cover.h"

namespace garrison::skirmish {
namespace {

pb::SkirmishPart::Contact& add_contact(pb::Part& part, std::uint32_t enemy, pb::Face face) {
  pb::SkirmishPart::Contact& contact = *part.mutable_skirmish()->add_contacts();
  contact.set_part(enemy);
  contact.set_face(face);
  return contact;
}

// S26: troops that leave no room to pass are fought across the gateway, from its other mouth.
std::optional<Contact> contact_across_gateway(const SkirmishPosition& position,
                                              const pb::Part& chargers, const pb::Part& enemy,
                                              Approaches& approaches) {
  const Rect target = footprint_of(enemy);
  for (const SectionId section :
       sections_within(position, target, footprint_of(chargers).depth + inches(1))) {
    if (!blocks_gateway(position, enemy, section)) continue;
    const Rect way = from_message(position.layout.section(section).gateway().shape());
    const pb::Face mouth = way.ahead_of(target.centre) < Length{} ? pb::FACE_FRONT : pb::FACE_REAR;
    std::optional<Approach> approach = approaches.to(way.point_off_face(mouth), way.outward(mouth));
    const std::optional<Rect> spot =
        spot_to_attack(position, chargers, way.point_off_face(mouth), way.outward(mouth));
    if (approach && spot && within(*spot, way, kHalfInch))
      return Contact{std::move(approach->route), faces_toward(target, way.centre)[0], *spot,
                     chargers.skirmish().files()};
  }
  return std::nullopt;
}

}  // namespace

bool blocks_gateway(const SkirmishPosition& position, const pb::Part& troops, SectionId section) {
  // Any farther back, and chargers of a rank or two have room to come through.
  constexpr Length kMouth = inches(3);
  const pb::Section& spec = position.layout.section(section);
  return spec.has_gateway() &&
         position.get_or_blank<pb::Barrier>(OpeningId{spec.gateway().gate()}).broken() &&
         within(footprint_of(troops), from_message(spec.gateway().shape()), kMouth);
}

void make_contact(pb::Part& chargers, pb::Part& enemy, const Contact& contact) {
  chargers.mutable_skirmish()->set_files(contact.files);
  chargers.mutable_skirmish()->set_charged(true);
  pb::SkirmishPart::Contact& made = add_contact(chargers, enemy.id(), contact.face);
  made.set_from_below(contact.from_below);
  made.set_across_obstacle(contact.across_obstacle);
  add_contact(enemy, chargers.id(), pb::FACE_FRONT);
  enemy.mutable_skirmish()->clear_battering();
}

std::optional<Contact> contact_with(const SkirmishPosition& position, const pb::Part& chargers,
                                    const pb::Part& enemy, Length reach) {
  const Rect target = footprint_of(enemy);
  const Point from = footprint_of(chargers).centre;
  if (reach < Length{} || !within(footprint_of(chargers), target, reach)) return std::nullopt;
  const bool flies = can_take_wing(position, chargers);
  Approaches approaches(position, chargers, reach);
  for (const pb::Face face : faces_toward(target, from)) {
    std::optional<Approach> way =
        approaches.to(nearest_on_face(target, face, from), target.outward(face));
    if (!way) way = approaches.to(target.point_off_face(face), target.outward(face));
    if (!way) continue;
    const auto against_it = [&](const pb::Part& part) {
      return facing_in(position, part, target.point_off_face(face), target.outward(face)).footprint;
    };
    const pb::Part arriving = formed_unless_loose_allowed(position, chargers, against_it(chargers));
    const std::optional<Rect> spot =
        spot_near(position, arriving, {against_it(arriving), way->route.end()}, Stance::kAttacking);
    // Troops who cannot get to grips on this face try the next.
    if (spot && within(*spot, target, kHalfInch)) {
      return Contact{std::move(way->route),
                     face,
                     *spot,
                     arriving.skirmish().files(),
                     !flies && position.layout.ground().is_lower(from, target.centre),
                     !flies && is_behind_obstacle(position.layout, target, face)};
    }
  }
  return contact_across_gateway(position, chargers, enemy, approaches);
}

Combat combat_after(const SkirmishPosition& position, pb::Part chargers,
                    const std::vector<PartId>& leaders, PartId enemy, const Contact& contact) {
  std::vector<pb::Part> parts;
  for (const PartId id : linked_by_contact(position, enemy)) {
    parts.push_back(position.part(id));
    if (id == enemy) make_contact(chargers, parts.back(), contact);
  }
  parts = with_their_leaders(position, std::move(parts));
  for (const PartId id : leaders) parts.emplace_back(position.part(id)).set_host(chargers.id());
  parts.push_back(std::move(chargers));
  std::ranges::stable_sort(parts, {}, [](const pb::Part& part) {
    return std::pair(part.host(), part.host() != 0 ? 0 : part.id());
  });
  return combat_in_open(position, parts);
}

}  // namespace garrison::skirmish
