#include "rules/skirmish/charges/charge_contact.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "rules/skirmish/movement/approaches.h"
#include "rules/skirmish/movement/standing_room.h"
#include "rules/skirmish/troops/formation.h"
#include "rules/table/sight/cover.h"

namespace garrison::skirmish {
namespace {

pb::SkirmishPart::Contact& add_contact(pb::Part& part, std::uint32_t enemy, pb::Face face) {
  pb::SkirmishPart::Contact& contact = *part.mutable_skirmish()->add_contacts();
  contact.set_part(enemy);
  contact.set_face(face);
  return contact;
}

}  // namespace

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
                     position.layout.ground().is_lower(from, target.centre),
                     is_behind_obstacle(position.layout, target, face)};
    }
  }
  return std::nullopt;
}

Combat combat_after(const SkirmishPosition& position, pb::Part chargers, PartId enemy,
                    const Contact& contact) {
  std::vector<pb::Part> parts;
  for (const PartId id : linked_by_contact(position, enemy)) {
    parts.push_back(position.part(id));
    if (id == enemy) make_contact(chargers, parts.back(), contact);
  }
  parts.push_back(std::move(chargers));
  std::ranges::sort(parts, {}, &pb::Part::id);
  return combat_in_open(position, parts);
}

}  // namespace garrison::skirmish
