#include "rules/skirmish/assault/assault_progress.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>

#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/assault/guards.h"
#include "rules/skirmish/assault/ladders.h"
#include "rules/skirmish/buildings/capacity.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/sightings.h"
#include "rules/skirmish/movement/announcements.h"
#include "rules/skirmish/movement/approaches.h"
#include "rules/skirmish/movement/standing_room.h"
#include "rules/skirmish/movement/through_openings.h"
#include "rules/skirmish/troops/formation.h"
#include "rules/skirmish/troops/groups.h"
#include "rules/skirmish/troops/part_changes.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/skirmish/troops/splitting_and_joining.h"
#include "rules/skirmish/troops/unit_text.h"
#include "rules/table/sight/sightings.h"

namespace garrison::skirmish {
namespace {

using Turned = pb::AssaultTurned;

bool can_go_on_attacking(const SkirmishPosition& position, const pb::Part& part) {
  if (const pb::Part* host = position.host_of(part); host != nullptr && is_in_contact(*host))
    return false;
  if (in_open(part)) return !is_fleeing(part) && !is_in_contact(part);
  return position.plan(section_of(part)) == nullptr;
}

// How many of a group at an opening are no longer there.
int missing_from(const SkirmishPosition& position, const pb::Group& group, bool attacking) {
  const pb::Part* part = position.find(PartId{group.part()});
  if (part == nullptr || (attacking && !can_go_on_attacking(position, *part))) {
    return models_of(group);
  }
  return std::clamp(models_at_openings(position, *part) - models_of(*part), 0, models_of(group));
}

bool is_settled(const SkirmishPosition& position, SectionId section) {
  const auto are_there = [&position](const Groups& groups, bool attacking) {
    return std::ranges::all_of(groups, [&](const pb::Group& group) {
      return missing_from(position, group, attacking) == 0;
    });
  };
  return std::ranges::all_of(position.assault(section)->fronts(), [&](const pb::Front& front) {
    return are_there(front.attackers(), true) && are_there(front.guards(), false);
  });
}

// Hands the wounds and moves of the models on a plan back to their parts.
void put_plan_away(SkirmishResolution& resolution, SectionId section, const pb::Plan& plan) {
  std::map<PartId, std::uint32_t> moved;
  for (const pb::PlanModel& model : plan.models()) {
    const PartId id = inside_id(UnitId{model.unit()}, section);
    add_wounds(resolution, resolution.edit(id), static_cast<int>(model.wounds()));
    moved[id] += model.moved() ? 1 : 0;
  }
  for (const auto& [id, models] : moved) {
    if (models == 0) continue;
    pb::SkirmishPart::Counts& counts = *resolution.edit_state(id).mutable_counts();
    counts.set_moved(std::max(counts.moved(), models));
    counts.set_entered(std::max(counts.entered(), models));
    counts.set_passed(std::max(counts.passed(), models));
  }
}

void step_back(SkirmishResolution& resolution, PartId id, SectionId section) {
  pb::Assault& assault = resolution.edit_assault(section);
  const int models = attackers_of(assault, id);
  assault.set_attackers_began(assault.attackers_began() - models);
  remove_attackers(assault, id);
  // Only standing at the inner doorway kept this turn's chargers from acting again.
  if (!in_open(resolution.part(id)) &&
      std::ranges::count(assault.charged_units(), resolution.part(id).unit()) > 0)
    mark_turn_used(resolution.edit(id), models);
}

std::vector<PartId> able_to_move_in(const SkirmishPosition& position, const pb::Assault& assault) {
  std::vector<PartId> able = attacking_parts(assault);
  std::erase_if(able, [&](PartId id) {
    return std::ranges::none_of(assault.fronts(), [&](const pb::Front& front) {
      const pb::Group group = group_of(position.part(id), models_in(front.attackers(), id));
      return able_to_enter(position, opening_at(position, assault, front), group) > 0;
    });
  });
  return able;
}

}  // namespace

void add_to_fronts(const SkirmishPosition& position, const Attackers& attackers,
                   pb::Assault& assault) {
  const auto add_leaders_at = [&](const SectionOpening& opening) {
    for (const pb::Group& leader : attackers.leaders) {
      const pb::Profile& profile = position.profile(UnitId{leader.unit()});
      // One who cannot climb waits with the troops, and does not fight.
      if (!opening.is_way_up() ||
          (opening.fits(profile) &&
           (opening.is_flown_to(profile) || front_at(assault, opening.id).by_ladder())))
        add_models(*front_at(assault, opening.id).mutable_attackers(), leader, 1);
    }
  };
  const auto led = std::ranges::find_if(attackers.parties, &Party::with_leaders);
  for (auto party = attackers.parties.begin(); party != attackers.parties.end(); ++party) {
    const SectionOpening& opening = party->opening;
    if (opening.is_way_up() && !opening.is_flown_to(position.profile(attackers.part)))
      front_at(assault, opening.id).set_by_ladder(true);
    if (party == led) add_leaders_at(opening);
    add_models(*front_at(assault, opening.id).mutable_attackers(), group_of(attackers.part, 0),
               party->models);
  }
  if (led == attackers.parties.end()) add_leaders_at(attackers.parties.front().opening);
  if (assault.has_plan()) note_guards_on_plan(position, assault, GuardCheck::kAfresh);
}

pb::Assault with_attackers(const SkirmishPosition& position, const Attackers& attackers) {
  pb::Assault assault = position.get_or_blank<pb::Assault>(attackers.section());
  assault.set_from_below(attackers.from_below && (assault.section() == 0 || assault.from_below()));
  assault.set_section(raw(attackers.section()));
  assault.set_attacker(attackers.part.side());
  assault.set_attackers_began(assault.attackers_began() + models_in(attackers.parties));
  assault.add_charged_units(attackers.part.unit());
  add_to_fronts(position, attackers, assault);
  for (const pb::Group& leader : attackers.leaders) {
    assault.set_attackers_began(assault.attackers_began() +
                                attackers_of(assault, PartId{leader.part()}));
    assault.add_charged_units(leader.unit());
  }
  return assault;
}

bool is_below(const SkirmishPosition& position, const pb::Part& part, SectionId section) {
  return in_open(part) && !can_take_wing(position, part) &&
         position.layout.ground().is_lower(footprint_of(part).centre,
                                           position.layout.rect(section).centre);
}

std::optional<Route> way_round_to(const SkirmishPosition& position, const pb::Part& part,
                                  const SectionOpening& opening) {
  // Room to go round the other sections of a large building too.
  const Length reach =
      distance(footprint_of(part), opening.at) + position.house.longest_section * 6;
  std::optional<Approach> way = Approaches(position, loosened(part), reach).to(opening);
  return way ? std::optional(std::move(way->route)) : std::nullopt;
}

void move_up_to_opening(SkirmishResolution& resolution, PartId id,
                        const std::vector<Party>& parties, const Route* route) {
  const pb::Part part = resolution.part(id);
  if (!in_open(part)) return;
  const SectionOpening& opening = main_opening(parties);
  const std::optional<Rect> spot = spot_to_attack(resolution, part, opening.at, opening.outward);
  if (!spot || spot == footprint_of(part)) return;
  const std::optional<Route> way =
      route != nullptr ? std::optional(*route) : way_round_to(resolution, part, opening);
  if (!way) return;
  move_in_open(resolution, id, *spot, *way, pb::Moved::MANNER_ATTACK, "S15",
               resolution.words("{} {}.", unit_does(resolution, part, "reach"),
                                name_of(resolution, opening)));
}

void join_assault(SkirmishResolution& resolution, const Attackers& attackers,
                  const std::vector<pb::Guard>& guards) {
  const Side side = attackers.part.side();
  const SectionId section = attackers.section();
  if (resolution.assault(section) == nullptr) {
    pb::Muster& muster = resolution.edit<pb::Muster>(section);
    muster.set_section(raw(section));
    muster.set_models(resolution.models_in(section, enemy_of(side)));
    resolution.shared.set_secrecy<pb::Muster>(section, enemy_of(side));
  }
  pb::Assault assault = with_attackers(resolution, attackers);
  add_guards(assault, guards);
  resolution.edit_assault(section) = assault;
  tell_fronts(resolution, section, enemy_of(side), "S15");
  if (can_push_in(resolution, assault)) break_in(resolution, section);
}

void tell_fronts(SkirmishResolution& resolution, SectionId section, Side side,
                 std::string_view rule) {
  const pb::Assault& assault = resolution.get<pb::Assault>(section);
  pb::Event event = event_of(rule, side, resolution.layout.rect(section).centre);
  event.mutable_manned()->set_section(raw(section));
  *event.mutable_manned()->mutable_fronts() = assault.fronts();
  resolution.tell(std::move(event), "At {}: {}.", resolution.name(section),
                  fronts_text(resolution, assault));

  for (const auto& [unit, models] : guards_by_unit(assault.fronts()))
    show_unit(resolution, section, unit, models);
  resolution.amend_step();
}

void tell_assault_change(SkirmishResolution& resolution, SectionId section, Turned::Kind kind) {
  const Side attacker = resolution.get<pb::Assault>(section).attacker();
  pb::Event event = event_of(kind == Turned::KIND_OPENINGS_WON ? "S16" : "S17", attacker,
                             resolution.layout.rect(section).centre);
  event.mutable_assault_turned()->set_section(raw(section));
  event.mutable_assault_turned()->set_kind(kind);
  const char* sentence = "{} are no longer attacking {}.";
  if (kind == Turned::KIND_OPENINGS_WON) {
    sentence = "{} have won the openings of {}, and may push in.";
  }
  if (kind == Turned::KIND_BROKEN_INTO) sentence = "{} break into {}.";
  if (kind == Turned::KIND_TAKEN) sentence = "{} have cleared {}.";
  resolution.tell(std::move(event), fmt::runtime(sentence), resolution.name(attacker),
                  resolution.name(section));
}

void break_in(SkirmishResolution& resolution, SectionId section) {
  const Side attacker = resolution.get<pb::Assault>(section).attacker();
  resolution.edit_turn().set_section(raw(section));
  if (resolution.plan(section) != nullptr) {
    resolution.ask(attacker, pb::PHASE_STORMING);
    return;
  }
  tell_assault_change(resolution, section, Turned::KIND_BROKEN_INTO);
  resolution.ask(enemy_of(attacker), pb::PHASE_PLACING);
}

void put_wounds_on_plan(SkirmishResolution& resolution, PartId id) {
  const pb::Part& part = resolution.part(id);
  if (part.skirmish().wounds() == 0) return;
  pb::PlanModel* last = nullptr;
  for (pb::PlanModel& model :
       *resolution.edit_assault(section_of(part)).mutable_plan()->mutable_models()) {
    if (model.unit() == part.unit()) last = &model;
  }
  if (last != nullptr) last->set_wounds(std::max(last->wounds(), part.skirmish().wounds()));
  resolution.edit_state(id).clear_wounds();
}

void withdraw(SkirmishResolution& resolution, PartId id, SectionId section, std::string_view rule,
              std::string_view how) {
  for (const PartId leader : resolution.leaders_with(resolution.part(id)))
    step_back(resolution, leader, section);
  step_back(resolution, id, section);
  const pb::Part& part = resolution.part(id);
  pb::Event event = event_of(rule, part.side(), resolution.layout.rect(section).centre);
  event.mutable_withdrew()->set_unit(part.unit());
  event.mutable_withdrew()->set_section(raw(section));
  resolution.tell(std::move(event), "{} {}.", unit_does(resolution, part, how),
                  resolution.name(section));
}

void take_section(SkirmishResolution& resolution, SectionId section) {
  settle_fronts(resolution, section);
  const pb::Assault& assault = resolution.get<pb::Assault>(section);
  tell_assault_change(resolution, section, Turned::KIND_TAKEN);
  show_empty(resolution, section, enemy_of(assault.attacker()));
  resolution.amend_step();
  const std::vector<PartId> winners = able_to_move_in(resolution, assault);
  if (winners.empty()) {
    const Side attacker = assault.attacker();
    end_assault(resolution, section);
    tell_who_took(resolution, section, attacker);
    return;
  }
  resolution.edit_turn().set_section(raw(section));
  for (const PartId id : winners) resolution.edit_turn().add_winners(raw(id));
  resolution.ask(assault.attacker(), pb::PHASE_FOLLOW_UP);
}

void tell_who_took(SkirmishResolution& resolution, SectionId section, Side attacker) {
  if (!resolution.holds(section, attacker)) {
    tell_left_empty(resolution.shared, "S17", section);
    return;
  }
  tell_holder(
      resolution.shared, "S17", section, attacker,
      resolution.words("{} now hold {}.", resolution.name(attacker), resolution.name(section)));
}

void end_failed_assault(SkirmishResolution& resolution, SectionId section, bool garrison_seen) {
  const Side defender = enemy_of(resolution.get<pb::Assault>(section).attacker());
  tell_assault_change(resolution, section, Turned::KIND_ENDED);
  end_assault(resolution, section);
  tell_holder(resolution.shared, "S17", section, defender,
              resolution.words("{} {} {}.", resolution.name(defender),
                               garrison_seen ? "still hold" : "were last seen holding",
                               resolution.name(section)));
  if (garrison_seen) throw_ladders_down(resolution, section);
}

void walk_in(SkirmishResolution& resolution, PartId id, const std::vector<Party>& parties,
             const Groups& leaders) {
  const SectionId section = parties.front().opening.section;
  const pb::Part part = resolution.part(id);
  int models = 0;
  for (const Party& party : parties) {
    models += party.opening.fits(resolution.profile(part)) ? party.models : 0;
  }
  models = std::min(models, room_for(resolution, section, part));
  if (models == 0) return;
  bring_inside(resolution, id, models, section, Pace::kCharging);
  if (!in_open(part)) show_gone(resolution, section_of(part), unit_of(part), models);
  announce_entry(resolution, unit_of(part), {section}, nullptr);

  // Unless he was to go first, a leader stays with any who find no room.
  const auto led = std::ranges::find_if(parties, &Party::with_leaders);
  if (led == parties.end() && models < models_in(parties)) return;
  const SectionOpening& opening = (led != parties.end() ? *led : parties.front()).opening;
  for (const pb::Group& leader : leaders) {
    if (!needs_ladder(resolution, opening, resolution.profile(UnitId{leader.unit()})))
      walk_in(resolution, PartId{leader.part()}, {{opening, 1}});
  }
}

void end_assault(SkirmishResolution& resolution, SectionId section) {
  const pb::Assault assault = resolution.get<pb::Assault>(section);
  resolution.remove<pb::Assault>(section);
  resolution.remove<pb::Muster>(section);
  if (!assault.has_plan()) return;
  put_plan_away(resolution, section, assault.plan());
  for (const Side side : kSides) show_all(resolution, section, side);
}

void settle_fronts(SkirmishResolution& resolution, SectionId section) {
  if (resolution.plan(section) == nullptr && is_settled(resolution, section)) return;
  const auto fronts = resolution.get<pb::Assault>(section).fronts();
  for (int i = 0; i < fronts.size(); ++i) {
    for (const bool attacking : {true, false}) {
      const pb::Front& front = fronts[i];
      for (const pb::Group& group : attacking ? front.attackers() : front.guards()) {
        const int missing = missing_from(resolution, group, attacking);
        if (missing == 0) continue;
        pb::Front& changed = *resolution.edit_assault(section).mutable_fronts(i);
        add_models(attacking ? *changed.mutable_attackers() : *changed.mutable_guards(), group,
                   -missing);
      }
    }
  }
  if (resolution.plan(section) != nullptr) {
    note_guards_on_plan(resolution, resolution.edit_assault(section));
  }
}

std::vector<SectionId> assaulted_sections(const SkirmishPosition& position) {
  std::vector<SectionId> sections;
  for (const pb::Assault& assault : position.all<pb::Assault>()) {
    sections.push_back(SectionId{assault.section()});
  }
  return sections;
}

void settle_assaults(SkirmishResolution& resolution) {
  const std::vector<SectionId> sections = assaulted_sections(resolution);
  for (const SectionId section : sections) settle_fronts(resolution, section);
  for (const SectionId section : sections) {
    if (resolution.question()) return;
    const pb::Assault& assault = resolution.get<pb::Assault>(section);
    if (assault.has_plan() && models_on_plan(assault, enemy_of(assault.attacker())) == 0) {
      take_section(resolution, section);
    } else if (!has_attackers(assault)) {
      const bool guarded = std::ranges::any_of(
          assault.fronts(), [](const pb::Front& front) { return !front.guards().empty(); });
      end_failed_assault(resolution, section, guarded || assault.has_plan());
    }
  }
}

}  // namespace garrison::skirmish
