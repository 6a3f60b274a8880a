#include "rules/skirmish/charging.h"

#include <algorithm>

#include "rules/skirmish/assault.h"
#include "rules/skirmish/nerve.h"
#include "rules/skirmish/showing.h"
#include "rules/skirmish/troops.h"
#include "rules/table/text.h"

namespace garrison::skirmish {
namespace {

void add_contact(pb::Part& part, std::uint32_t enemy, pb::Face face) {
  pb::SkirmishPart::Contact& contact = *part.mutable_skirmish()->add_contacts();
  contact.set_part(enemy);
  contact.set_face(face);
}

void make_contact(pb::Part& chargers, pb::Part& enemy, const Contact& contact) {
  chargers.mutable_skirmish()->set_files(contact.files);
  chargers.mutable_skirmish()->set_charged(true);
  add_contact(chargers, enemy.id(), contact.face);
  add_contact(enemy, chargers.id(), pb::FACE_FRONT);
  enemy.mutable_skirmish()->clear_battering();
}

// Losses to shooting on the way in must not put a charge that was in reach out of it.
Length reach_once_declared(const Field& field, const pb::Part& chargers) {
  return charge_reach(field, chargers) + footprint_of(chargers).width +
         footprint_of(chargers).depth;
}

void reach_troops(Battle& battle, PartId id, PartId enemy) {
  const pb::Part chargers = battle.part(id);
  const std::optional<Contact> contact =
      contact_with(battle, chargers, battle.part(enemy), reach_once_declared(battle, chargers));
  if (!contact) {
    run_on(battle, id, place_of(battle, battle.part(enemy)), move_of(battle.profile(chargers)),
           "S14", fmt::format("{} short.", doing(battle, chargers, "fall")));
    return;
  }
  const char* where = contact->face == pb::FACE_REAR ? " in the rear" : " in the flank";
  const bool plain = contact->face == pb::FACE_FRONT || is_loose(battle.part(enemy));
  battle.move(id, contact->spot, contact->route, pb::Moved::MANNER_ATTACK, "S14",
              fmt::format("{} with {}{}.", doing(battle, chargers, "close"),
                          battle.name(battle.part(enemy)), plain ? "" : where));
  make_contact(battle.edit(id), battle.edit(enemy), *contact);
}

// Those shot down on the way come out of the largest parties.
void thin(std::vector<Party>& parties, int models) {
  while (models_in(parties) > models)
    --std::ranges::max_element(parties, {}, &Party::models)->models;
  std::erase_if(parties, [](const Party& party) { return party.models == 0; });
}

void reach_section(Battle& battle, PartId id, const std::vector<Party>& parties) {
  const pb::Part& part = battle.part(id);
  if (!in_open(part)) return;
  const Portal& portal = std::ranges::max_element(parties, {}, &Party::models)->portal;
  const auto way = Approaches(battle, part, reach_once_declared(battle, part)).to(portal);
  close_up(battle, id, parties, way ? &way->route : nullptr);
}

// H5: the section was attacked on suspicion, and the attackers walk in.
void find_empty(Battle& battle, const pb::DeclaredCharge& charge) {
  const PartId id{charge.chargers().part()};
  const SectionId section{charge.target().section()};
  const std::vector<Party> parties = parties_of(battle, charge);
  reach_section(battle, id, parties);
  tell_found_empty(battle, battle.part(id).side(), section, kPublic);
  if (battle.assault(section) != nullptr) end_assault(battle, section);
  walk_in(battle, id, parties);
}

std::string target_text(const Field& field, const pb::DeclaredCharge& charge) {
  if (charge.target().has_part()) return field.name(field.part(PartId{charge.target().part()}));
  return fmt::format("{}, {}", field.name(SectionId{charge.target().section()}),
                     parties_text(parties_of(field, charge)));
}

Point target_point(const Field& field, const pb::Target& target) {
  return target.has_part() ? place_of(field, field.part(PartId{target.part()}))
                           : field.table.rect(SectionId{target.section()}).centre;
}

}  // namespace

Result<> check_can_charge(const Field& field, const pb::Part& part) {
  if (has_machine(part)) return refuse("S23", "a war machine cannot charge");
  return in_open(part) ? check_can_move(field, part) : check_can_quit(field, part);
}

Length charge_reach(const Field& field, const pb::Part& part) {
  return move_of(field.profile(part)) * field.house.charge_multiple -
         Length{part.skirmish().spent()};
}

std::optional<Contact> contact_with(const Field& field, const pb::Part& chargers,
                                    const pb::Part& enemy, Length reach) {
  const Rect target = footprint_of(enemy);
  const Point from = footprint_of(chargers).centre;
  if (reach < Length{} || !within(footprint_of(chargers), target, reach)) return std::nullopt;
  Approaches approaches(field, chargers, reach);
  for (const pb::Face face : faces_toward(target, from)) {
    std::optional<Approach> way =
        approaches.to(nearest_on_face(target, face, from), target.outward(face));
    if (!way) way = approaches.to(target.off(face), target.outward(face));
    if (!way) continue;
    const auto against_it = [&](const pb::Part& part) {
      return facing_in(field, part, target.off(face), target.outward(face));
    };
    const pb::Part arriving = formed_if_afield(field, chargers, against_it(chargers));
    const std::optional<Rect> spot =
        spot_near(field, arriving, against_it(arriving), Stance::kAttacking);
    // Troops who cannot get to grips on this face try the next.
    if (spot && within(*spot, target, kHalfInch))
      return Contact{std::move(way->route), face, *spot, arriving.skirmish().files()};
  }
  return std::nullopt;
}

Combat combat_after(const Field& field, pb::Part chargers, PartId enemy, const Contact& contact) {
  std::vector<pb::Part> parts;
  for (const PartId id : linked_by_contact(field, enemy)) {
    parts.push_back(field.part(id));
    if (id == enemy) make_contact(chargers, parts.back(), contact);
  }
  parts.push_back(std::move(chargers));
  std::ranges::sort(parts, {}, &pb::Part::id);
  return combat_in_open(field, parts);
}

void run_on(Battle& battle, PartId id, Point toward, Length most, std::string_view rule,
            std::string sentence) {
  const pb::Part part = battle.part(id);
  const Rect start = footprint_of(part);
  const Route route =
      Ways(battle.board, {part.side(), start.centre, most, is_loose(part)}).toward(toward);
  const pb::Part end =
      set_down(battle, part, route.end(), bearing(start.centre, toward)).value_or(part);
  battle.state(id).set_files(end.skirmish().files());
  battle.move(id, footprint_of(end), route, pb::Moved::MANNER_ATTACK, rule, std::move(sentence));
}

void spend_move_charging(Battle& battle, PartId id) {
  const std::uint32_t models = battle.part(id).models();
  pb::SkirmishPart& state = battle.state(id);
  state.set_move_over(true);
  state.clear_battering();
  state.mutable_counts()->set_moved(models);
  state.mutable_counts()->set_ran(models);
}

void declare(Battle& battle, const pb::DeclaredCharge& charge) {
  const pb::Part chargers = battle.part(PartId{charge.chargers().part()});
  const Side enemy = enemy_of(chargers.side());
  pb::Event event = event_of(charge.target().has_part() ? "S14" : "S15", chargers.side(),
                             target_point(battle, charge.target()));
  *event.mutable_charged() = charge;
  battle.tell(std::move(event), "{} {}.", doing(battle, chargers, "charge"),
              target_text(battle, charge));
  if (!in_open(chargers)) {
    show_unit(battle, section_of(chargers), unit_of(chargers), models_of(charge.chargers()));
  }

  const pb::Part* troops = battle.find(PartId{charge.target().part()});
  const SectionId section{charge.target().section()};
  if (troops == nullptr && !battle.holds(section, enemy)) {
    find_empty(battle, charge);
  } else if (troops != nullptr && is_fleeing(*troops)) {
    flee_from(battle, charge);
  } else if (troops != nullptr ? is_in_combat(battle, *troops) : battle.plan(section) != nullptr) {
    charge_home(battle, charge, {});
  } else {
    if (troops == nullptr) show_held(battle, section, enemy);
    *battle.edit_turn().mutable_charge() = charge;
    battle.await(enemy, pb::PHASE_REACTION, "answer the charge of " + battle.name(chargers));
  }
}

std::vector<Party> parties_of(const Field& field, const pb::DeclaredCharge& charge) {
  std::vector<Party> parties;
  for (const pb::Share& share : charge.openings()) {
    parties.push_back(
        {must(portal_of(field, SectionId{charge.target().section()}, OpeningId{share.opening()})),
         models_of(share)});
  }
  return parties;
}

void tell_reaction(Battle& battle, const pb::DeclaredCharge& charge, pb::Reacted::Kind kind) {
  const pb::Target& target = charge.target();
  pb::Event event = event_of("S14", enemy_of(battle.mover()), target_point(battle, target));
  event.mutable_reacted()->set_kind(kind);
  const pb::Part* troops = battle.find(PartId{target.part()});
  const auto verb = [&](std::string_view plural) {
    return troops != nullptr ? agreeing(battle, unit_of(*troops), plural) : std::string(plural);
  };
  std::string answer = verb(kind == pb::Reacted::KIND_FLED ? "take flight" : "hold");
  if (kind == pb::Reacted::KIND_STOOD_AND_SHOT) answer = verb("stand") + " and " + verb("shoot");
  battle.tell(std::move(event), "{} {}.",
              troops != nullptr ? battle.name(*troops)
                                : "the defenders of " + battle.name(SectionId{target.section()}),
              answer);
}

void charge_home(Battle& battle, const pb::DeclaredCharge& charge,
                 const std::vector<pb::Guard>& guards) {
  const PartId id{charge.chargers().part()};
  const pb::Part* chargers = battle.find(id);
  if (chargers == nullptr || is_fleeing(*chargers)) return;
  if (charge.target().has_part()) {
    reach_troops(battle, id, PartId{charge.target().part()});
    return;
  }
  std::vector<Party> parties = parties_of(battle, charge);
  thin(parties, models_of(*chargers));
  reach_section(battle, id, parties);
  join_assault(battle, id, SectionId{charge.target().section()}, parties, guards);
}

bool is_run_down(const Field& field, const pb::Part& chargers, const Rect& fled_to) {
  return within(footprint_of(chargers), fled_to, charge_reach(field, chargers));
}

void flee_from(Battle& battle, const pb::DeclaredCharge& charge) {
  const PartId id{charge.chargers().part()};
  const PartId enemy{charge.target().part()};
  const pb::Part chargers = battle.part(id);
  const Point stood = place_of(battle, battle.part(enemy));
  tell_reaction(battle, charge, pb::Reacted::KIND_FLED);
  flee(battle, enemy, bearing(place_of(battle, chargers), stood));

  const pb::Part* fled = battle.find(enemy);
  if (fled == nullptr || !is_run_down(battle, chargers, footprint_of(*fled))) {
    run_on(battle, id, stood, move_of(battle.profile(chargers)), "S14",
           fmt::format("{} short.", doing(battle, chargers, "fall")));
    return;
  }
  const Point caught_at = place_of(battle, *fled);
  const std::string sentence =
      fmt::format("{} down {}.", doing(battle, chargers, "run"), battle.name(*fled));
  battle.destroy(enemy, "S14");
  run_on(battle, id, caught_at, charge_reach(battle, chargers), "S14", sentence);
}

}  // namespace garrison::skirmish
