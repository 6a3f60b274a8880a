#include "rules/skirmish/assault.h"

#include <algorithm>
#include <map>

#include "rules/skirmish/showing.h"
#include "rules/skirmish/troops.h"
#include "rules/table/text.h"

namespace garrison::skirmish {
namespace {

using Turned = pb::AssaultTurned;

bool can_go_on_attacking(const Field& field, const pb::Part& part) {
  if (in_open(part)) return !is_fleeing(part) && !is_in_contact(part);
  return field.plan(section_of(part)) == nullptr;
}

// How many of a group at an opening are no longer there.
int missing_from(const Field& field, const pb::Group& group, bool attacking) {
  const pb::Part* part = field.find(PartId{group.part()});
  if (part == nullptr || (attacking && !can_go_on_attacking(field, *part))) return models_of(group);
  return std::clamp(models_at_openings(field, *part) - models_of(*part), 0, models_of(group));
}

bool is_settled(const Field& field, SectionId section) {
  const auto are_there = [&field](const Groups& groups, bool attacking) {
    return std::ranges::all_of(
        groups, [&](const pb::Group& group) { return missing_from(field, group, attacking) == 0; });
  };
  return std::ranges::all_of(field.assault(section)->fronts(), [&](const pb::Front& front) {
    return are_there(front.attackers(), true) && are_there(front.guards(), false);
  });
}

// The models on a plan become the parts that they have belonged to all along.
void fold_plan(Battle& battle, SectionId section, const pb::Plan& plan) {
  std::map<PartId, std::uint32_t> moved;
  for (const pb::PlanModel& model : plan.models()) {
    const PartId id = inside_id(UnitId{model.unit()}, section);
    add_wounds(battle, battle.edit(id), static_cast<int>(model.wounds()));
    moved[id] += model.moved() ? 1 : 0;
  }
  for (const auto& [id, models] : moved) {
    if (models == 0) continue;
    pb::SkirmishPart::Counts& counts = *battle.state(id).mutable_counts();
    counts.set_moved(std::max(counts.moved(), models));
    counts.set_entered(std::max(counts.entered(), models));
    counts.set_passed(std::max(counts.passed(), models));
  }
}

std::vector<PartId> able_to_move_in(const Field& field, const pb::Assault& assault) {
  std::vector<PartId> able = attacking_parts(assault);
  std::erase_if(able, [&](PartId id) {
    return std::ranges::none_of(assault.fronts(), [&](const pb::Front& front) {
      const pb::Group group = group_of(field.part(id), models_in(front.attackers(), id));
      return able_to_enter(field, portal_at(field, assault, front), group) > 0;
    });
  });
  return able;
}

}  // namespace

pb::Assault with_attackers(const Field& field, const pb::Part& part, SectionId section,
                           const std::vector<Party>& parties) {
  pb::Assault assault = field.board.get_or_blank<pb::Assault>(section);
  assault.set_section(raw(section));
  assault.set_attacker(part.side());
  assault.set_attackers_began(assault.attackers_began() + models_in(parties));
  assault.add_charged_units(part.unit());
  for (const Party& party : parties) {
    add_models(*front_at(assault, party.portal.id).mutable_attackers(), group_of(part, 0),
               party.models);
  }
  if (assault.has_plan()) note_guards_on_plan(field, assault, Look::kAfresh);
  return assault;
}

void close_up(Battle& battle, PartId id, const std::vector<Party>& parties, const Route* route) {
  const pb::Part part = battle.part(id);
  if (!in_open(part)) return;
  const Portal& portal = std::ranges::max_element(parties, {}, &Party::models)->portal;
  const std::optional<Rect> spot = spot_near(
      battle, part, facing_in(battle, part, portal.at, portal.outward), Stance::kAttacking);
  if (!spot || spot == footprint_of(part)) return;
  battle.move(id, *spot,
              route != nullptr ? *route : straight_route(footprint_of(part).centre, spot->centre),
              pb::Moved::MANNER_ATTACK, "S15",
              fmt::format("{} {}.", doing(battle, part, "reach"), name_of(battle, portal)));
}

void join_assault(Battle& battle, PartId id, SectionId section, const std::vector<Party>& parties,
                  const std::vector<pb::Guard>& guards) {
  const Side side = battle.part(id).side();
  if (battle.assault(section) == nullptr) {
    pb::Muster& muster = battle.play.edit<pb::Muster>(section);
    muster.set_section(raw(section));
    muster.set_models(battle.models_in(section, enemy_of(side)));
    battle.play.set_secrecy<pb::Muster>(section, enemy_of(side));
  }
  pb::Assault assault = with_attackers(battle, battle.part(id), section, parties);
  add_guards(assault, guards);
  battle.edit_assault(section) = assault;
  tell_fronts(battle, section, enemy_of(side), "S15");
  if (can_push_in(battle, assault)) break_in(battle, section);
}

void add_guards(pb::Assault& assault, const std::vector<pb::Guard>& guards) {
  for (const pb::Guard& guard : guards) {
    add_models(*front_at(assault, OpeningId{guard.opening()}).mutable_guards(),
               group_inside(UnitId{guard.unit()}, SectionId{assault.section()}), models_of(guard));
  }
}

void tell_fronts(Battle& battle, SectionId section, Side side, std::string_view rule) {
  const pb::Assault& assault = battle.board.get<pb::Assault>(section);
  pb::Event event = event_of(rule, side, battle.table.rect(section).centre);
  event.mutable_manned()->set_section(raw(section));
  *event.mutable_manned()->mutable_fronts() = assault.fronts();
  battle.tell(std::move(event), "At {}: {}.", battle.name(section), fronts_text(battle, assault));

  std::map<UnitId, int> guarding;
  for (const pb::Front& front : assault.fronts()) {
    for (const pb::Group& group : front.guards())
      guarding[UnitId{group.unit()}] += models_of(group);
  }
  for (const auto& [unit, models] : guarding) show_unit(battle, section, unit, models);
}

void tell_turning(Battle& battle, SectionId section, Turned::Kind kind) {
  const Side attacker = battle.board.get<pb::Assault>(section).attacker();
  pb::Event event = event_of(kind == Turned::KIND_OPENINGS_WON ? "S16" : "S17", attacker,
                             battle.table.rect(section).centre);
  event.mutable_assault_turned()->set_section(raw(section));
  event.mutable_assault_turned()->set_kind(kind);
  const char* sentence = "{} are no longer attacking {}.";
  if (kind == Turned::KIND_OPENINGS_WON)
    sentence = "{} have won the openings of {}, and may push in.";
  if (kind == Turned::KIND_BROKEN_INTO) sentence = "{} break into {}.";
  if (kind == Turned::KIND_TAKEN) sentence = "{} have cleared {}.";
  battle.tell(std::move(event), fmt::runtime(sentence), battle.name(attacker),
              battle.name(section));
}

void break_in(Battle& battle, SectionId section) {
  const Side attacker = battle.board.get<pb::Assault>(section).attacker();
  battle.edit_turn().set_section(raw(section));
  if (battle.plan(section) != nullptr) {
    battle.await(attacker, pb::PHASE_STORMING, "come into " + battle.name(section));
    return;
  }
  tell_turning(battle, section, Turned::KIND_BROKEN_INTO);
  battle.await(enemy_of(attacker), pb::PHASE_PLACING,
               "place their models on the plan of " + battle.name(section));
}

void put_wounds_on_plan(Battle& battle, PartId id) {
  const pb::Part& part = battle.part(id);
  if (part.skirmish().wounds() == 0) return;
  pb::PlanModel* last = nullptr;
  for (pb::PlanModel& model :
       *battle.edit_assault(section_of(part)).mutable_plan()->mutable_models()) {
    if (model.unit() == part.unit()) last = &model;
  }
  if (last != nullptr) last->set_wounds(std::max(last->wounds(), part.skirmish().wounds()));
  battle.state(id).clear_wounds();
}

void withdraw(Battle& battle, PartId id, SectionId section, std::string_view rule,
              std::string_view how) {
  pb::Assault& assault = battle.edit_assault(section);
  const int models = attackers_of(assault, id);
  assault.set_attackers_began(assault.attackers_began() - models);
  remove_attackers(assault, id);
  // While they stood at an inner doorway, that alone kept this turn's chargers from doing more.
  if (!in_open(battle.part(id)) &&
      std::ranges::count(assault.charged_units(), battle.part(id).unit()) > 0) {
    count_as_spent(battle.edit(id), models);
  }
  const pb::Part& part = battle.part(id);
  pb::Event event = event_of(rule, part.side(), battle.table.rect(section).centre);
  event.mutable_withdrew()->set_unit(part.unit());
  event.mutable_withdrew()->set_section(raw(section));
  battle.tell(std::move(event), "{} {}.", doing(battle, part, how), battle.name(section));
}

void take_section(Battle& battle, SectionId section) {
  settle_fronts(battle, section);
  const pb::Assault& assault = battle.board.get<pb::Assault>(section);
  tell_turning(battle, section, Turned::KIND_TAKEN);
  show_empty(battle, section, enemy_of(assault.attacker()));
  const std::vector<PartId> winners = able_to_move_in(battle, assault);
  if (winners.empty()) {
    end_assault(battle, section);
    return;
  }
  battle.edit_turn().set_section(raw(section));
  for (const PartId id : winners) battle.edit_turn().add_winners(raw(id));
  battle.await(assault.attacker(), pb::PHASE_FOLLOW_UP,
               "say who moves into " + battle.name(section));
}

void walk_in(Battle& battle, PartId id, const std::vector<Party>& parties) {
  const SectionId section = parties.front().portal.section;
  const pb::Part part = battle.part(id);
  int models = 0;
  for (const Party& party : parties) {
    models += party.portal.fits(battle.profile(part)) ? party.models : 0;
  }
  models = std::min(models, room_for(battle, section, part));
  if (models == 0) return;
  bring_inside(battle, id, models, section, Pace::kCharging);
  if (!in_open(part)) show_gone(battle, section_of(part), unit_of(part), models);
  announce_entry(battle, unit_of(part), {section}, nullptr);
}

void end_assault(Battle& battle, SectionId section) {
  const pb::Assault assault = battle.board.get<pb::Assault>(section);
  battle.play.remove<pb::Assault>(section);
  battle.play.remove<pb::Muster>(section);
  if (!assault.has_plan()) return;
  fold_plan(battle, section, assault.plan());
  for (const Side side : kSides) show_all(battle, section, side);
}

void settle_fronts(Battle& battle, SectionId section) {
  if (battle.plan(section) == nullptr && is_settled(battle, section)) return;
  const auto fronts = battle.board.get<pb::Assault>(section).fronts();
  for (int i = 0; i < fronts.size(); ++i) {
    for (const bool attacking : {true, false}) {
      const pb::Front& front = fronts[i];
      for (const pb::Group& group : attacking ? front.attackers() : front.guards()) {
        const int missing = missing_from(battle, group, attacking);
        if (missing == 0) continue;
        pb::Front& changed = *battle.edit_assault(section).mutable_fronts(i);
        add_models(attacking ? *changed.mutable_attackers() : *changed.mutable_guards(), group,
                   -missing);
      }
    }
  }
  if (battle.plan(section) != nullptr) note_guards_on_plan(battle, battle.edit_assault(section));
}

std::vector<SectionId> assaulted_sections(const Field& field) {
  std::vector<SectionId> sections;
  for (const pb::Assault& assault : field.board.all<pb::Assault>()) {
    sections.push_back(SectionId{assault.section()});
  }
  return sections;
}

void settle_assaults(Battle& battle) {
  const std::vector<SectionId> sections = assaulted_sections(battle);
  for (const SectionId section : sections) settle_fronts(battle, section);
  for (const SectionId section : sections) {
    if (battle.is_asking()) return;
    const pb::Assault& assault = battle.board.get<pb::Assault>(section);
    if (assault.has_plan() && models_on_plan(assault, enemy_of(assault.attacker())) == 0) {
      take_section(battle, section);
    } else if (attacking_parts(assault).empty() &&
               models_on_plan(assault, assault.attacker()) == 0) {
      tell_turning(battle, section, Turned::KIND_ENDED);
      end_assault(battle, section);
    }
  }
}

}  // namespace garrison::skirmish
