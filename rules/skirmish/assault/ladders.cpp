#include "rules/skirmish/assault/ladders.h"

#include <algorithm>

#include "base/lists.h"
#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/dice/attack_dice.h"
#include "rules/skirmish/troops/casualties.h"
#include "rules/skirmish/troops/groups.h"
#include "rules/skirmish/troops/unit_text.h"

namespace garrison::skirmish {
namespace {

using Change = pb::LadderChanged;

pb::Event ladder_event(const SkirmishPosition& position, Change::Kind kind, Side side,
                       const std::vector<OpeningId>& openings, std::uint32_t unit) {
  const pb::Opening& first = position.opening(openings.front());
  pb::Event event = event_of("S28", side, from_message(first.at()));
  Change& change = *event.mutable_ladder_changed();
  change.set_kind(kind);
  change.set_section(first.section());
  change.set_unit(unit);
  for (const OpeningId opening : openings) change.add_openings(raw(opening));
  return event;
}

std::string ladders_text(const std::vector<OpeningId>& openings) {
  return openings.size() == 1 ? "a ladder" : fmt::format("{} ladders", openings.size());
}

Attacks fall_of(const pb::Profile& climber, const HouseRules& house) {
  return {.to_wound = to_wound(house.ladder_fall_strength, climber.toughness(), house),
          .to_save = to_save(climber.save(), house.ladder_fall_strength, 0, house)};
}

}  // namespace

int ladders_needed(const SkirmishPosition& position, const pb::Part& part,
                   const std::vector<Party>& parties) {
  return static_cast<int>(std::ranges::count_if(parties, [&](const Party& party) {
    return needs_ladder(position, party.opening, position.profile(part));
  }));
}

void set_ladders(SkirmishResolution& resolution, PartId id, const std::vector<Party>& parties) {
  const pb::Part part = resolution.part(id);
  std::vector<OpeningId> openings;
  for (const Party& party : parties) {
    if (!needs_ladder(resolution, party.opening, resolution.profile(part))) continue;
    openings.push_back(party.opening.id);
    pb::Ladder& ladder = resolution.edit<pb::Ladder>(party.opening.id);
    ladder.set_opening(raw(party.opening.id));
    ladder.set_side(part.side());
  }
  if (openings.empty()) return;
  resolution.edit_state(id).set_ladders(part.skirmish().ladders() - openings.size());
  const SectionId section = parties.front().opening.section;
  resolution.tell(ladder_event(resolution, Change::KIND_SET, part.side(), openings, part.unit()),
                  "{} {} against {}.", unit_does(resolution, part, "set"), ladders_text(openings),
                  resolution.name(section));
}

std::vector<OpeningId> ladders_to_take_up(const SkirmishPosition& position,
                                          const pb::Assault& assault, PartId id) {
  std::vector<OpeningId> openings;
  const pb::Part& part = position.part(id);
  if (assault.has_plan() || position.profile(part).ladders() == 0) return openings;
  const auto is_theirs = [&](const pb::Group& group) {
    return group.part() == raw(id) || position.part(PartId{group.part()}).host() == raw(id);
  };
  for (const pb::Front& front : assault.fronts()) {
    if (has_ladder(position, OpeningId{front.opening()}) && !front.attackers().empty() &&
        std::ranges::all_of(front.attackers(), is_theirs))
      openings.push_back(OpeningId{front.opening()});
  }
  return openings;
}

void take_up_ladders(SkirmishResolution& resolution, PartId id, SectionId section,
                     const std::vector<OpeningId>& openings) {
  if (openings.empty()) return;
  for (const OpeningId opening : openings) remove_ladder(resolution, opening);
  const pb::Part part = resolution.part(id);
  resolution.edit_state(id).set_ladders(part.skirmish().ladders() + openings.size());
  resolution.tell(
      ladder_event(resolution, Change::KIND_TAKEN_UP, part.side(), openings, part.unit()),
      "{} {} away from {}.", unit_does(resolution, part, "take"), ladders_text(openings),
      resolution.name(section));
}

void try_to_throw_ladder_down(SkirmishResolution& resolution, const pb::Assault& before) {
  const pb::Front* fought = nullptr;
  for (const pb::Front& front : before.fronts()) {
    if (front.by_ladder() && !front.guards().empty() &&
        models_in(front.attackers()) > (fought != nullptr ? models_in(fought->attackers()) : 0))
      fought = &front;
  }
  if (fought == nullptr) return;
  const SectionId section{before.section()};
  const OpeningId opening{fought->opening()};
  const Side guards = enemy_of(before.attacker());
  pb::Event event = ladder_event(resolution, Change::KIND_STAYS, guards, {opening}, 0);
  Change& change = *event.mutable_ladder_changed();
  change.set_needs(resolution.house.ladder_falls_on);
  RecordingDice dice(resolution.shared.dice(), event);
  const std::string place = name_of_place(resolution, section, opening);
  if (!rolls_at_least(change.needs(), dice.thrown_by(guards, "ladder"))) {
    resolution.tell(std::move(event),
                    "The guards heave at the ladder to {}, needing {}, and it stays up.", place,
                    resolution.house.ladder_falls_on);
    return;
  }

  change.set_kind(Change::KIND_THROWN_DOWN);
  const Groups& waiting = find_front(*resolution.assault(section), opening)->attackers();
  if (waiting.empty()) {
    remove_ladder(resolution, opening);
    resolution.tell(std::move(event), "The guards throw down the ladder to {}.", place);
    return;
  }
  const pb::Part climber = resolution.part(PartId{waiting[0].part()});
  Victims victim{1, resolution.profile(climber).wounds(),
                 static_cast<int>(climber.skirmish().wounds())};
  const pb::Tally tally = *change.mutable_tally() =
      resolve(fall_of(resolution.profile(climber), resolution.house), guards, victim, dice);
  change.set_unit(climber.unit());
  pb::Assault& assault = resolution.edit_assault(section);
  add_models(*front_at(assault, opening).mutable_attackers(), group_of(climber, 0),
             -victim.slain());
  assault.set_attackers_slain(assault.attackers_slain() + victim.slain());
  resolution.edit_state(id_of(climber)).set_wounds(victim.wounds_carried());
  remove_ladder(resolution, opening);
  resolution.tell(std::move(event), "The guards throw down the ladder to {}, and {} with it: {}.",
                  place, models_text(resolution, unit_of(climber), 1), wounds_text(tally));
  remove_casualties(resolution, id_of(climber), victim.slain(), "S28");
}

void throw_ladders_down(SkirmishResolution& resolution, SectionId section, Side garrison) {
  const std::vector<OpeningId> openings = ladders_at(resolution, section);
  if (openings.empty()) return;
  for (const OpeningId opening : openings) remove_ladder(resolution, opening);
  resolution.tell(ladder_event(resolution, Change::KIND_THROWN_DOWN, garrison, openings, 0),
                  "The garrison of {} throws down {}.", resolution.name(section),
                  ladders_text(openings));
}

void remove_ladder(SkirmishResolution& resolution, OpeningId opening) {
  resolution.remove<pb::Ladder>(opening);
  const SectionId section{resolution.opening(opening).section()};
  const pb::Front* front = find_front(resolution.get_or_blank<pb::Assault>(section), opening);
  if (front == nullptr) return;
  const Groups waiting = front->attackers();
  auto& fronts = *resolution.edit_assault(section).mutable_fronts();
  erase_from(fronts, [opening](const pb::Front& each) { return each.opening() == raw(opening); });
  for (const pb::Group& group : waiting) {
    const std::uint32_t host = resolution.part(PartId{group.part()}).host();
    const auto other = std::ranges::find_if(fronts, [&](const pb::Front& each) {
      return models_in(each.attackers(), PartId{host != 0 ? host : group.part()}) > 0;
    });
    if (other != fronts.end()) add_models(*other->mutable_attackers(), group, models_of(group));
  }
}

std::vector<OpeningId> ladders_at(const SkirmishPosition& position, SectionId section) {
  std::vector<OpeningId> openings;
  for (const pb::Ladder& ladder : position.all<pb::Ladder>()) {
    if (position.opening(OpeningId{ladder.opening()}).section() == raw(section))
      openings.push_back(OpeningId{ladder.opening()});
  }
  return openings;
}

}  // namespace garrison::skirmish
