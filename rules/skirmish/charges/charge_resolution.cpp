#include "rules/skirmish/charges/charge_resolution.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "rules/skirmish/assault/assault_progress.h"
#include "rules/skirmish/assault/attackers.h"
#include "rules/skirmish/assault/ladders.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/sightings.h"
#include "rules/skirmish/charges/charge_contact.h"
#include "rules/skirmish/charges/charge_legality.h"
#include "rules/skirmish/morale/flight.h"
#include "rules/skirmish/movement/announcements.h"
#include "rules/skirmish/movement/approaches.h"
#include "rules/skirmish/movement/run_on.h"
#include "rules/skirmish/movement/standing_room.h"
#include "rules/skirmish/troops/casualties.h"
#include "rules/skirmish/troops/formation.h"
#include "rules/skirmish/troops/leaders.h"
#include "rules/skirmish/troops/part_changes.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/skirmish/troops/splitting_and_joining.h"
#include "rules/skirmish/troops/unit_text.h"

namespace garrison::skirmish {
namespace {

// Losses to shooting on the way in must not put a charge that was in reach out of it.
Length reach_once_declared(const SkirmishPosition& position, const pb::Part& chargers) {
  return charge_reach(position, chargers) + footprint_of(chargers).width +
         footprint_of(chargers).depth;
}

void reach_troops(SkirmishResolution& resolution, PartId id, PartId enemy) {
  const pb::Part chargers = resolution.part(id);
  const std::optional<Contact> contact = contact_with(resolution, chargers, resolution.part(enemy),
                                                      reach_once_declared(resolution, chargers));
  if (!contact) {
    run_on(resolution, id, place_of(resolution, resolution.part(enemy)),
           move_of(resolution.profile(chargers)), "S14",
           resolution.words("{} short.", unit_does(resolution, chargers, "fall")));
    return;
  }
  const char* where = contact->face == pb::FACE_REAR ? " in the rear" : " in the flank";
  const bool plain = contact->face == pb::FACE_FRONT || is_loose(resolution.part(enemy));
  move_in_open(resolution, id, contact->spot, contact->route, pb::Moved::MANNER_ATTACK, "S14",
               resolution.words("{} with {}{}.", unit_does(resolution, chargers, "close"),
                                resolution.name(resolution.part(enemy)), plain ? "" : where));
  make_contact(resolution.edit(id), resolution.edit(enemy), *contact);
}

// Cuts the parties down to so many models, taking the losses from the largest.
void trim_parties(std::vector<Party>& parties, int models) {
  while (models_in(parties) > models) {
    --std::ranges::max_element(parties, {}, &Party::models)->models;
  }
  std::erase_if(parties, [](const Party& party) { return party.models == 0; });
}

// S28: while other sections are still to be charged, only these parties go, as a part of their own.
// Returns none if there is no room for them apart, or too few would be left.
PartId send_ahead(SkirmishResolution& resolution, const pb::Part& whole,
                  const pb::DeclaredCharge& charge, const std::vector<Party>& parties,
                  const Route& route) {
  if (models_in(parties) >= models_of(whole)) return PartId::kNone;
  const SectionOpening& opening = main_opening(parties);
  pb::Part rest = whole;
  pb::Part apart = detach(rest, models_in(parties));
  // Without the part's id, they count those who wait as in their way.
  apart.clear_id();
  const std::optional<Rect> spot = spot_to_attack(resolution, apart, opening.at, opening.outward);
  if (!spot) return PartId::kNone;

  const int ladders = ladders_needed(resolution, whole, parties);
  const PartId id =
      put_in_open(resolution, split_off(resolution, id_of(whole), models_in(parties)), *spot);
  resolution.edit_state(id).set_ladders(ladders);
  resolution.edit_state(id_of(whole)).set_ladders(whole.skirmish().ladders() - ladders);
  for (const pb::Group& leader : charge.leaders()) put_with(resolution, PartId{leader.part()}, id);
  move_in_open(resolution, id, *spot, route, pb::Moved::MANNER_ATTACK, "S28",
               resolution.words("Up to {}: {}.", resolution.name(opening.section),
                                models_text(resolution, unit_of(whole), models_in(parties))));
  return id;
}

// Brings what is left of the chargers to the wall, and sets their ladders.
Attackers reach_section(SkirmishResolution& resolution, const pb::DeclaredCharge& charge) {
  const pb::Part part = resolution.part(PartId{charge.chargers().part()});
  Attackers attackers{part, parties_of(resolution, charge), charge.leaders(),
                      is_below(resolution, part, SectionId{charge.target().section()})};
  std::vector<Party>& parties = attackers.parties;
  trim_parties(parties, models_of(part));
  if (!in_open(part)) return attackers;

  const SectionOpening& opening = main_opening(parties);
  const auto way = Approaches(resolution, part, reach_once_declared(resolution, part)).to(opening);
  const bool is_last = resolution.turn().charges_to_come().empty();
  PartId id =
      is_last || !way ? PartId::kNone : send_ahead(resolution, part, charge, parties, way->route);
  if (id == PartId::kNone) {
    id = id_of(part);
    if (!is_last) resolution.edit_turn().clear_charges_to_come();
    parties.front().models += models_of(part) - models_in(parties);
    move_up_to_opening(resolution, id, parties, way ? &way->route : nullptr);
  }
  set_ladders(resolution, id, parties);
  attackers.part = resolution.part(id);
  return attackers;
}

// Losses on the way in may have left nobody to set a ladder, and so nothing there to guard.
std::vector<pb::Guard> guards_still_needed(const SkirmishPosition& position,
                                           const Attackers& attackers,
                                           std::vector<pb::Guard> guards) {
  std::erase_if(guards, [&](const pb::Guard& guard) {
    return needs_ladder(position,
                        must(opening_of(position, attackers.section(), OpeningId{guard.opening()})),
                        position.profile(attackers.part));
  });
  return guards;
}

// H5: the section was attacked on suspicion, and the attackers walk in.
void find_empty(SkirmishResolution& resolution, const pb::DeclaredCharge& charge) {
  const Attackers attackers = reach_section(resolution, charge);
  const SectionId section = attackers.section();
  tell_found_empty(resolution, attackers.part.side(), section, kPublic);
  const bool was_fought_for = resolution.assault(section) != nullptr;
  if (was_fought_for) end_assault(resolution, section);
  walk_in(resolution, id_of(attackers.part), attackers.parties, attackers.leaders);
  if (was_fought_for) tell_who_took(resolution, section, resolution.mover());
}

std::string target_text(const SkirmishPosition& position, const pb::DeclaredCharge& charge) {
  if (charge.target().has_part()) {
    return position.name(position.part(PartId{charge.target().part()}));
  }
  return fmt::format("{}, {}", position.name(SectionId{charge.target().section()}),
                     parties_text(parties_of(position, charge)));
}

Point target_point(const SkirmishPosition& position, const pb::Target& target) {
  return target.has_part() ? place_of(position, position.part(PartId{target.part()}))
                           : position.layout.rect(SectionId{target.section()}).centre;
}

}  // namespace

void spend_move_charging(SkirmishResolution& resolution, PartId id) {
  const std::uint32_t models = resolution.part(id).models();
  pb::SkirmishPart& state = resolution.edit_state(id);
  state.set_move_over(true);
  state.clear_battering();
  state.mutable_counts()->set_moved(models);
  state.mutable_counts()->set_ran(models);
  bring_leaders_along(resolution, id);
}

void declare_charge(SkirmishResolution& resolution, const pb::DeclaredCharge& charge) {
  const pb::Part chargers = resolution.part(PartId{charge.chargers().part()});
  const Side enemy = enemy_of(chargers.side());
  pb::Event event = event_of(charge.target().has_part() ? "S14" : "S15", chargers.side(),
                             target_point(resolution, charge.target()));
  *event.mutable_charged() = charge;
  resolution.tell(std::move(event), "{} {}.", unit_does(resolution, chargers, "charge"),
                  target_text(resolution, charge));
  if (!in_open(chargers)) {
    show_unit(resolution, section_of(chargers), unit_of(chargers), models_of(charge.chargers()));
    for (const pb::Group& leader : charge.leaders())
      show_unit(resolution, section_of(chargers), UnitId{leader.unit()}, 1);
    resolution.amend_step();
  }

  const pb::Part* troops = resolution.find(PartId{charge.target().part()});
  const SectionId section{charge.target().section()};
  if (troops == nullptr && !resolution.holds(section, enemy)) {
    find_empty(resolution, charge);
  } else if (troops != nullptr && is_fleeing(*troops)) {
    flee_from_charge(resolution, charge);
  } else if (troops != nullptr ? is_in_combat(resolution, *troops)
                               : resolution.plan(section) != nullptr) {
    complete_charge(resolution, charge, {});
  } else {
    if (troops == nullptr) show_held(resolution, section, enemy);
    *resolution.edit_turn().mutable_charge() = charge;
    resolution.ask(enemy, pb::PHASE_REACTION);
  }
}

void declare_next_charge(SkirmishResolution& resolution) {
  auto& to_come = *resolution.edit_turn().mutable_charges_to_come();
  const pb::DeclaredCharge charge = to_come[0];
  const pb::Part* chargers = resolution.find(PartId{charge.chargers().part()});
  if (chargers == nullptr || is_fleeing(*chargers)) {
    to_come.Clear();
    return;
  }
  to_come.DeleteSubrange(0, 1);
  declare_charge(resolution, charge);
}

std::vector<Party> parties_of(const SkirmishPosition& position, const pb::DeclaredCharge& charge) {
  std::vector<Party> parties;
  for (const pb::Share& share : charge.openings()) {
    parties.push_back({must(opening_of(position, SectionId{charge.target().section()},
                                       OpeningId{share.opening()})),
                       models_of(share), share.with_leaders()});
  }
  return parties;
}

void tell_reaction(SkirmishResolution& resolution, const pb::DeclaredCharge& charge,
                   pb::Reacted::Kind kind) {
  const pb::Target& target = charge.target();
  pb::Event event = event_of("S14", enemy_of(resolution.mover()), target_point(resolution, target));
  event.mutable_reacted()->set_kind(kind);
  const pb::Part* troops = resolution.find(PartId{target.part()});
  const auto verb = [&](std::string_view plural) {
    return troops != nullptr ? verb_for(resolution, unit_of(*troops), plural) : std::string(plural);
  };
  std::string answer = verb(kind == pb::Reacted::KIND_FLED ? "take flight" : "hold");
  if (kind == pb::Reacted::KIND_STOOD_AND_SHOT) answer = verb("stand") + " and " + verb("shoot");
  resolution.tell(std::move(event), "{} {}.",
                  troops != nullptr
                      ? resolution.name(*troops)
                      : "the defenders of " + resolution.name(SectionId{target.section()}),
                  answer);
}

void complete_charge(SkirmishResolution& resolution, const pb::DeclaredCharge& charge,
                     const std::vector<pb::Guard>& guards) {
  const PartId id{charge.chargers().part()};
  const pb::Part* chargers = resolution.find(id);
  if (chargers == nullptr || is_fleeing(*chargers)) return;
  if (charge.target().has_part()) {
    reach_troops(resolution, id, PartId{charge.target().part()});
    return;
  }
  const Attackers attackers = reach_section(resolution, charge);
  join_assault(resolution, attackers, guards_still_needed(resolution, attackers, guards));
}

bool is_run_down(const SkirmishPosition& position, const pb::Part& chargers, const pb::Part& fled) {
  const Rect from = footprint_of(chargers);
  const Rect to = footprint_of(fled);
  const Length to_spare = charge_reach(position, chargers) - distance(from, to);
  if (to_spare < Length{}) return false;
  // Whatever the chargers must go round comes out of what they have to spare.
  RouteFinder routes(position.pieces, {.side = chargers.side(),
                                       .start = from.centre,
                                       .allowance = distance(from.centre, to.centre) + to_spare,
                                       .ignores_difficult_ground = true,
                                       .ignored = id_of(fled),
                                       .clearance = kTouching,
                                       .flies = can_take_wing(position, chargers)});
  return routes.to(to.centre).has_value();
}

void flee_from_charge(SkirmishResolution& resolution, const pb::DeclaredCharge& charge) {
  const PartId id{charge.chargers().part()};
  const PartId enemy{charge.target().part()};
  const pb::Part chargers = resolution.part(id);
  const Point stood = place_of(resolution, resolution.part(enemy));
  tell_reaction(resolution, charge, pb::Reacted::KIND_FLED);
  flee(resolution, enemy, bearing(place_of(resolution, chargers), stood));

  const pb::Part* fled = resolution.find(enemy);
  if (fled == nullptr || !is_run_down(resolution, chargers, *fled)) {
    run_on(resolution, id, stood, move_of(resolution.profile(chargers)), "S14",
           resolution.words("{} short.", unit_does(resolution, chargers, "fall")));
    return;
  }
  const Point caught_at = place_of(resolution, *fled);
  const std::string sentence = resolution.words(
      "{} down {}.", unit_does(resolution, chargers, "run"), resolution.name(*fled));
  destroy_part(resolution, enemy, "S14");
  run_on(resolution, id, caught_at, charge_reach(resolution, chargers), "S14", sentence);
}

}  // namespace garrison::skirmish
