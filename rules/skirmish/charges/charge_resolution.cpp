#include "rules/skirmish/charges/charge_resolution.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "rules/skirmish/assault/assault_progress.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/sightings.h"
#include "rules/skirmish/charges/charge_contact.h"
#include "rules/skirmish/charges/charge_legality.h"
#include "rules/skirmish/morale/flight.h"
#include "rules/skirmish/movement/announcements.h"
#include "rules/skirmish/movement/approaches.h"
#include "rules/skirmish/movement/run_on.h"
#include "rules/skirmish/troops/casualties.h"
#include "rules/skirmish/troops/formation.h"
#include "rules/skirmish/troops/part_changes.h"
#include "rules/skirmish/troops/parts.h"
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
           fmt::format("{} short.", unit_does(resolution, chargers, "fall")));
    return;
  }
  const char* where = contact->face == pb::FACE_REAR ? " in the rear" : " in the flank";
  const bool plain = contact->face == pb::FACE_FRONT || is_loose(resolution.part(enemy));
  move_in_open(resolution, id, contact->spot, contact->route, pb::Moved::MANNER_ATTACK, "S14",
               fmt::format("{} with {}{}.", unit_does(resolution, chargers, "close"),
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

void reach_section(SkirmishResolution& resolution, PartId id, const std::vector<Party>& parties) {
  const pb::Part& part = resolution.part(id);
  if (!in_open(part)) return;
  const SectionOpening& opening = std::ranges::max_element(parties, {}, &Party::models)->opening;
  const auto way = Approaches(resolution, part, reach_once_declared(resolution, part)).to(opening);
  move_up_to_opening(resolution, id, parties, way ? &way->route : nullptr);
}

// H5: the section was attacked on suspicion, and the attackers walk in.
void find_empty(SkirmishResolution& resolution, const pb::DeclaredCharge& charge) {
  const PartId id{charge.chargers().part()};
  const SectionId section{charge.target().section()};
  const std::vector<Party> parties = parties_of(resolution, charge);
  reach_section(resolution, id, parties);
  tell_found_empty(resolution, resolution.part(id).side(), section, kPublic);
  const bool was_fought_for = resolution.assault(section) != nullptr;
  if (was_fought_for) end_assault(resolution, section);
  walk_in(resolution, id, parties);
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

std::vector<Party> parties_of(const SkirmishPosition& position, const pb::DeclaredCharge& charge) {
  std::vector<Party> parties;
  for (const pb::Share& share : charge.openings()) {
    parties.push_back({must(opening_of(position, SectionId{charge.target().section()},
                                       OpeningId{share.opening()})),
                       models_of(share)});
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
  std::vector<Party> parties = parties_of(resolution, charge);
  trim_parties(parties, models_of(*chargers));
  const SectionId section{charge.target().section()};
  const bool from_below = is_below(resolution, *chargers, section);
  reach_section(resolution, id, parties);
  join_assault(resolution, id, section, parties, guards, from_below);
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
                                       .clearance = kTouching});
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
           fmt::format("{} short.", unit_does(resolution, chargers, "fall")));
    return;
  }
  const Point caught_at = place_of(resolution, *fled);
  const std::string sentence =
      fmt::format("{} down {}.", unit_does(resolution, chargers, "run"), resolution.name(*fled));
  destroy_part(resolution, enemy, "S14");
  run_on(resolution, id, caught_at, charge_reach(resolution, chargers), "S14", sentence);
}

}  // namespace garrison::skirmish
