#include "rules/skirmish/assault/assault_progress.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/assault/guards.h"
#include "rules/skirmish/assault/ladders.h"
#include "rules/skirmish/buildings/sightings.h"
#include "rules/skirmish/troops/groups.h"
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
  const pb::Assault& assault = position.get<pb::Assault>(section);
  return std::ranges::all_of(assault.fronts(),
                             [&](const pb::Front& front) {
                               return are_there(front.attackers(), true) &&
                                      are_there(front.guards(), false);
                             }) &&
         (!assault.has_plan() || are_guards_on_plan_noted(position, assault));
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
  if (garrison_seen) throw_ladders_down(resolution, section, defender);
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
  // An edit copies the whole ground plan.
  if (is_settled(resolution, section)) return;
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
