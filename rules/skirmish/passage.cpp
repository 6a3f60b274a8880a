#include "rules/skirmish/passage.h"

#include <algorithm>

#include "rules/skirmish/showing.h"
#include "rules/skirmish/troops.h"
#include "rules/table/sightings.h"
#include "rules/table/text.h"

namespace garrison::skirmish {
namespace {

enum class Exit { kByDoorway, kToTheOpen };

// S5, S8: takes models off a part inside, first those who are fresh and not at an opening. Any
// others have done the one thing that does not stop them going: come in, if they go by a doorway,
// or passed a doorway, if they go out. That count goes with them.
pb::Part take_from_inside(Battle& battle, PartId from, int models, Exit exit) {
  const pb::Part before = battle.part(from);
  const pb::SkirmishPart::Counts& had = before.skirmish().counts();
  const int fresh = spare_models(battle, before, had.moved());
  pb::Part going = battle.take(from, models);
  // On a plan, each model says for itself whether it has moved.
  if (models <= fresh || models == models_of(before) ||
      battle.plan(section_of(before)) != nullptr) {
    return going;
  }
  const std::uint32_t used = std::min<std::uint32_t>(models - fresh, had.moved());
  const std::uint32_t staying = before.models() - models;
  const auto less = [staying](std::uint32_t count, std::uint32_t gone) {
    return std::min(count - std::min(count, gone), staying);
  };
  pb::SkirmishPart::Counts& rest = *battle.state(from).mutable_counts();
  rest.set_moved(less(had.moved(), used));
  if (exit == Exit::kToTheOpen) {
    rest.set_passed(less(had.passed(), used));
    return going;
  }
  const std::uint32_t walked = had.moved() - std::min(had.moved(), had.ran());
  rest.set_entered(less(had.entered(), used));
  rest.set_ran(less(had.ran(), used - std::min(used, walked)));
  going.mutable_skirmish()->mutable_counts()->set_entered(had.entered() - rest.entered());
  going.mutable_skirmish()->mutable_counts()->set_ran(had.ran() - rest.ran());
  return going;
}

}  // namespace

int models_in(const std::vector<Party>& parties) {
  int models = 0;
  for (const Party& party : parties) models += party.models;
  return models;
}

std::string parties_text(const std::vector<Party>& parties) {
  std::vector<std::string> items;
  items.reserve(parties.size());
  for (const Party& party : parties) {
    items.push_back(fmt::format("{} by the {}", party.models, party.portal.opening->name()));
  }
  return listed(items);
}

Result<std::vector<Party>> named_parties(const Field& field, const Shares& shares,
                                         SectionId inside) {
  if (shares.empty()) return refuse(pb::Refusal::CODE_MALFORMED, "the order names no opening");
  std::vector<Party> parties;
  for (const pb::Share& share : shares) {
    const Result<Portal> portal = inside == SectionId::kNone
                                      ? named_outer_portal(field, share.opening())
                                      : named_portal(field, inside, share.opening());
    GARRISON_TRY(portal);
    const Result<int> models = named_count(share.models());
    GARRISON_TRY(models);
    if (std::ranges::any_of(parties, [&](const Party& p) { return p.portal.id == portal->id; })) {
      return refuse(pb::Refusal::CODE_MALFORMED, "{} is named twice", name_of(field, *portal));
    }
    parties.push_back({*portal, *models});
  }
  return parties;
}

Result<> check_can_move(const Field& field, const pb::Part& part) {
  if (!in_open(part))
    return refuse("S8", "{} inside, and must come out first", doing(field, part, "are"));
  if (is_fleeing(part))
    return refuse("S20", "{} fleeing, and cannot be given orders", doing(field, part, "are"));
  if (is_in_contact(part)) return refuse("S18", "{} locked in combat", doing(field, part, "are"));
  if (is_in_combat(field, part))
    return refuse("S15", "{} must withdraw from the assault first", field.name(part));
  if (part.skirmish().move_over())
    return refuse("S4", "{} moved in this turn", doing(field, part, "have"));
  return {};
}

pb::Part loosened(pb::Part part) {
  part.mutable_skirmish()->set_files(0);
  return part;
}

Length loose_move_left(const Field& field, const pb::Part& part) {
  return move_of(field.profile(part)) * field.house.march_multiple -
         Length{part.skirmish().spent()};
}

int free_to_enter(const Field& field, const pb::Part& part, SectionId section) {
  const bool came_out = std::ranges::any_of(part.skirmish().left_sections(), [&](std::uint32_t id) {
    return same_building(field, SectionId{id}, section);
  });
  return models_of(part) - (came_out ? static_cast<int>(part.skirmish().counts().left()) : 0);
}

Result<> check_free_to_enter(const Field& field, const pb::Part& part, SectionId section,
                             int models) {
  if (has_machine(part)) return refuse("S23", "a war machine cannot go indoors");
  if (models <= free_to_enter(field, part, section)) return {};
  return refuse("S8", "{} came out of {} in this turn, and cannot go back in", field.name(part),
                field.table.section(section).building());
}

Result<> check_can_quit(const Field& field, const pb::Part& part) {
  if (in_open(part)) return refuse("S8", "{} not inside", doing(field, part, "are"));
  if (has_machine(part)) return refuse("S23", "a machine on a tower stays there, with its crew");
  if (field.plan(section_of(part)) != nullptr) {
    return refuse("S17", "{} on the ground plan, and must move on it", doing(field, part, "are"));
  }
  return {};
}

Result<> check_can_walk_in(const Field& field, SectionId section, Side side) {
  if (is_held_against(field, section, side)) {
    return refuse("S8", "the enemy holds {}, which can only be charged", field.name(section));
  }
  if (field.plan(section) != nullptr) {
    return refuse("S17", "play in {} is on the ground plan: bring them on to it",
                  field.name(section));
  }
  return {};
}

Result<> check_way_on(const Field& field, const pb::Part& part, const Portal& doorway) {
  if (!doorway.is_inner())
    return refuse("S5", "{} is not an inner doorway", name_of(field, doorway));
  GARRISON_TRY(check_can_walk_in(field, doorway.beyond, part.side()));
  return check_free(field, doorway, part);
}

void bring_inside(Battle& battle, PartId from, int models, SectionId section, Pace pace) {
  pb::Part going = in_open(battle.part(from))
                       ? battle.take(from, models)
                       : take_from_inside(battle, from, models, Exit::kByDoorway);
  pb::SkirmishPart::Counts& counts = *going.mutable_skirmish()->mutable_counts();
  counts.set_moved(models);
  if (pace != Pace::kWalking) counts.set_ran(models);
  // Chargers go no farther in this turn, by a door or by a doorway.
  if (in_open(going) || pace == Pace::kCharging) counts.set_entered(models);
  if (!in_open(going) || pace == Pace::kCharging) counts.set_passed(models);
  battle.put_inside(std::move(going), section);
}

void slip_through(Battle& battle, PartId from, const Party& party, Pace pace) {
  const pb::Part part = battle.part(from);
  bring_inside(battle, from, party.models, party.portal.beyond, pace);
  pb::Event event = event_of("S5", part.side(), party.portal.at, part.side());
  event.mutable_divided()->set_unit(part.unit());
  *event.mutable_divided()->add_openings() = share_of(party.portal.id, party.models);
  battle.tell(std::move(event), "From {} into {}, unseen: {}.", battle.name(party.portal.section),
              battle.name(party.portal.beyond), models_text(battle, unit_of(part), party.models));
}

void spend_move_inside(Battle& battle, PartId id) {
  const std::uint32_t models = battle.part(id).models();
  pb::SkirmishPart::Counts& counts = *battle.state(id).mutable_counts();
  counts.set_moved(models);
  counts.set_entered(models);
  counts.set_passed(models);
}

std::optional<pb::Part> stepped_out(const Field& field, pb::Part models, const Portal& portal,
                                    Stance stance) {
  const Rect wanted = facing_out(field, models, portal.at, portal.outward);
  const std::optional<Rect> spot = spot_near(field, models, wanted, stance);
  if (!spot) return std::nullopt;
  forget_indoors(models);
  models.set_id(raw(field.free_id(unit_of(models))));
  models.clear_section();
  *models.mutable_footprint() = to_message(*spot);

  // The foremost of them have gone as far as the block is deep.
  const Length spent = distance(Shape(*spot), portal.at) + spot->depth;
  pb::SkirmishPart& state = *models.mutable_skirmish();
  state.set_spent(spent.hundredths);
  state.set_move_over(loose_move_left(field, models) <= Length{});
  state.add_left_sections(raw(portal.section));
  state.mutable_counts()->set_left(models.models());
  state.mutable_counts()->set_moved(models.models());
  // S5, H3: if any of them could have passed a doorway, all count as having done so.
  if (std::ranges::any_of(portals_of(field, portal.section), &Portal::is_inner)) {
    state.mutable_counts()->set_passed(models.models());
  }
  if (spent > move_of(field.profile(models))) state.mutable_counts()->set_ran(models.models());
  return models;
}

PartId bring_outside(Battle& battle, PartId from, int models, const Portal& portal, Stance stance) {
  pb::Part inside = battle.part(from);
  const std::optional<pb::Part> outside =
      stepped_out(battle, detach(inside, models), portal, stance);
  if (!outside) {
    battle.lose(from, models, "T5");
    return PartId::kNone;
  }
  take_from_inside(battle, from, models, Exit::kToTheOpen);
  const UnitId unit = unit_of(*outside);
  show_gone(battle, portal.section, unit, models);
  pb::Event event = event_of("S8", outside->side(), portal.at);
  event.mutable_left()->set_unit(raw(unit));
  event.mutable_left()->set_section(raw(portal.section));
  battle.tell(std::move(event), "Out by {}: {}.", name_of(battle, portal),
              models_text(battle, unit, models));
  return battle.put_in_open(*outside, footprint_of(*outside));
}

PartId quit_section(Battle& battle, PartId from, const Party& party, Pace pace) {
  const Portal& portal = party.portal;
  if (!portal.is_inner()) return bring_outside(battle, from, party.models, portal, Stance::kClear);
  const UnitId unit = unit_of(battle.part(from));
  bring_inside(battle, from, party.models, portal.beyond, pace);
  show_gone(battle, portal.section, unit, party.models);
  announce_entry(battle, unit, {portal.beyond}, nullptr);
  show_unit(battle, portal.beyond, unit, party.models);
  return inside_id(unit, portal.beyond);
}

void announce_entry(Battle& battle, UnitId unit, const std::vector<SectionId>& sections,
                    const Route* route) {
  const Side side = battle.table.unit(unit).side();
  pb::Event event = event_of("H3", side, battle.table.rect(sections.front()).centre);
  pb::Entered& entered = *event.mutable_entered();
  entered.set_unit(raw(unit));
  if (route != nullptr) *entered.mutable_route() = to_message(*route);
  std::vector<std::string> names;
  for (const SectionId section : sections) {
    entered.add_sections(raw(section));
    names.push_back(battle.name(section));
  }
  battle.tell(std::move(event), "{} into {}.", doing(battle, unit, "go"), listed(names));
  for (const SectionId section : sections) {
    show_empty(battle, section, enemy_of(side));
    show_unit(battle, section, unit, 0);
  }
}

void tell_found_empty(Battle& battle, Side side, SectionId section, Side secret_of) {
  pb::Event event = event_of("H5", side, battle.table.rect(section).centre, secret_of);
  event.mutable_found_empty()->set_section(raw(section));
  battle.tell(std::move(event), "{} is empty.", battle.name(section));
  if (secret_of == kPublic) show_empty(battle, section, enemy_of(side));
}

UnitId likeliest_garrison(const Field& field, SectionId section, Side enemy) {
  UnitId likeliest{};
  std::pair<bool, int> best{false, 0};
  for (const pb::Unit& unit : field.table.scenario().units()) {
    const int hidden = unit.side() == enemy ? field.unaccounted_for(id_of(unit)) : 0;
    const std::pair signs(is_named_in(field.board, section, enemy, id_of(unit)), hidden);
    if (hidden == 0 || signs <= best) continue;
    best = signs;
    likeliest = id_of(unit);
  }
  return likeliest;
}

void announce_halt(Battle& battle, Side side, UnitId unit, const Portal& portal, SectionId held) {
  pb::Event event = event_of("H5", side, portal.at);
  event.mutable_halted()->set_unit(raw(unit));
  event.mutable_halted()->set_section(raw(held));
  battle.tell(std::move(event), "{} is held: {} at the {}.", battle.name(held),
              unit == UnitId::kNone ? battle.name(side) + " halt" : doing(battle, unit, "halt"),
              portal.opening->name());
  show_held(battle, held, enemy_of(side));
}

}  // namespace garrison::skirmish
