#include "rules/skirmish/assault/fronts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "rules/skirmish/buildings/capacity.h"
#include "rules/skirmish/buildings/sections.h"
#include "rules/skirmish/troops/groups.h"
#include "rules/skirmish/troops/unit_text.h"

namespace garrison::skirmish {
namespace {

std::string groups_text(const SkirmishPosition& position, const Groups& groups) {
  std::vector<std::string> names;
  for (const pb::Group& group : groups) {
    names.push_back(models_text(position, UnitId{group.unit()}, static_cast<int>(group.models())));
  }
  return listed(names);
}

bool has_room_for(const SkirmishPosition& position, const pb::Front& front,
                  const std::vector<const pb::PlanModel*>& guards, const pb::PlanModel& another) {
  const auto ranks_of = [&](const pb::PlanModel* model) {
    return position.profile(UnitId{model->unit()}).hand_weapon().ranks();
  };
  std::uint32_t ranks = ranks_of(&another);
  for (const pb::PlanModel* guard : guards) ranks = std::max(ranks, ranks_of(guard));
  return std::ssize(guards) < room_at_opening(front.by_ladder(), ranks, position.house);
}

Groups groups_of(const std::vector<const pb::PlanModel*>& guards, const pb::Assault& assault) {
  Groups groups;
  for (const pb::PlanModel* model : guards)
    add_models(groups, group_inside(UnitId{model->unit()}, SectionId{assault.section()}), 1);
  return groups;
}

}  // namespace

Result<const pb::Assault*> named_assault(const SkirmishPosition& position, std::uint32_t section) {
  const Result<SectionId> id = named_section(position, section);
  GARRISON_TRY(id);
  if (const pb::Assault* assault = position.assault(*id)) return assault;
  return refuse("S15", "{} is not under assault", position.name(*id));
}

bool is_attacked(const SkirmishPosition& position, SectionId section, OpeningId opening) {
  const pb::Front* front = find_front(position.get_or_blank<pb::Assault>(section), opening);
  return front != nullptr && !front->attackers().empty();
}

const pb::Front* find_front(const pb::Assault& assault, OpeningId opening) {
  const auto found = std::ranges::find(assault.fronts(), raw(opening), &pb::Front::opening);
  return found != assault.fronts().end() ? &*found : nullptr;
}

pb::Front& front_at(pb::Assault& assault, OpeningId opening) {
  for (pb::Front& front : *assault.mutable_fronts()) {
    if (front.opening() == raw(opening)) return front;
  }
  pb::Front& front = *assault.add_fronts();
  front.set_opening(raw(opening));
  return front;
}

int attackers_of(const pb::Assault& assault, PartId part) {
  int models = 0;
  for (const pb::Front& front : assault.fronts()) models += models_in(front.attackers(), part);
  return models;
}

void remove_attackers(pb::Assault& assault, PartId part) {
  pb::Group group;
  group.set_part(raw(part));
  for (pb::Front& front : *assault.mutable_fronts()) {
    add_models(*front.mutable_attackers(), group, -models_in(front.attackers(), part));
  }
}

std::vector<PartId> attacking_parts(const pb::Assault& assault) {
  std::vector<PartId> parts;
  for (const pb::Front& front : assault.fronts()) {
    for (const pb::Group& group : front.attackers()) parts.push_back(PartId{group.part()});
  }
  std::ranges::sort(parts);
  parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
  return parts;
}

int models_on_plan(const pb::Assault& assault, Side side) {
  return static_cast<int>(std::ranges::count(assault.plan().models(), side, &pb::PlanModel::side));
}

std::map<UnitId, int> guards_by_unit(const google::protobuf::RepeatedPtrField<pb::Front>& fronts) {
  std::map<UnitId, int> guards;
  for (const pb::Front& front : fronts) {
    for (const pb::Group& group : front.guards()) guards[UnitId{group.unit()}] += models_of(group);
  }
  return guards;
}

bool has_attackers(const pb::Assault& assault) {
  return !attacking_parts(assault).empty() || models_on_plan(assault, assault.attacker()) > 0;
}

int room_at_opening(bool by_ladder, std::uint32_t ranks, const HouseRules& house) {
  return by_ladder ? house.fighters_per_ladder
                   : house.fighters_per_opening + static_cast<int>(ranks);
}

SectionOpening opening_at(const SkirmishPosition& position, const pb::Assault& assault,
                          const pb::Front& front) {
  return must(opening_of(position, SectionId{assault.section()}, OpeningId{front.opening()}));
}

Floor floor_of(const SkirmishPosition& position, const pb::Assault& assault) {
  return {Grid::of(position.layout.section(SectionId{assault.section()})), assault.plan()};
}

std::vector<std::vector<const pb::PlanModel*>> guards_on_plan(const SkirmishPosition& position,
                                                              const pb::Assault& assault,
                                                              GuardCheck check) {
  std::vector<std::vector<const pb::PlanModel*>> guards(assault.fronts_size());
  if (!assault.has_plan()) return guards;
  const Floor floor = floor_of(position, assault);
  std::vector<const pb::PlanModel*> idle;
  for (const pb::PlanModel& model : assault.plan().models()) {
    const bool defends = model.side() != assault.attacker();
    if (defends && !floor.next_to_enemy(square_of(model.square()), model.side())) {
      idle.push_back(&model);
    }
  }
  const bool gaps_stay = check == GuardCheck::kAsFound && position.mover() == assault.attacker();
  // Models on an opening's own square guard it before the models beside it do.
  for (const int steps : {0, 1}) {
    for (int i = 0; i < assault.fronts_size(); ++i) {
      const pb::Front& front = assault.fronts(i);
      if (front.attackers().empty() || (gaps_stay && front.guards().empty())) continue;
      const Square inside = opening_at(position, assault, front).square;
      for (const pb::PlanModel*& model : idle) {
        if (model == nullptr || steps_between(square_of(model->square()), inside) != steps ||
            !has_room_for(position, front, guards[i], *model)) {
          continue;
        }
        guards[i].push_back(std::exchange(model, nullptr));
      }
    }
  }
  return guards;
}

void note_guards_on_plan(const SkirmishPosition& position, pb::Assault& assault, GuardCheck check) {
  const auto guards = guards_on_plan(position, assault, check);
  for (int i = 0; i < assault.fronts_size(); ++i)
    *assault.mutable_fronts(i)->mutable_guards() = groups_of(guards[i], assault);
}

bool are_guards_on_plan_noted(const SkirmishPosition& position, const pb::Assault& assault) {
  const auto guards = guards_on_plan(position, assault, GuardCheck::kAsFound);
  const auto is_same = [](const pb::Group& one, const pb::Group& other) {
    return one.part() == other.part() && one.models() == other.models();
  };
  for (int i = 0; i < assault.fronts_size(); ++i) {
    if (!std::ranges::equal(assault.fronts(i).guards(), groups_of(guards[i], assault), is_same))
      return false;
  }
  return true;
}

bool is_open_to_attackers(const SkirmishPosition& position, const pb::Assault& assault,
                          const pb::Front& front) {
  return front.guards().empty() ||
         (assault.won() && position.turn().stage() == pb::SkirmishTurn::STAGE_MOVEMENT);
}

int able_to_enter(const SkirmishPosition& position, const SectionOpening& opening,
                  const pb::Group& group) {
  const pb::Part& part = position.part(PartId{group.part()});
  if (!opening.fits(position.profile(part)) ||
      needs_ladder(position, opening, position.profile(part)))
    return 0;
  return std::min(static_cast<int>(group.models()), room_for(position, opening.section, part));
}

bool can_push_in(const SkirmishPosition& position, const pb::Assault& assault) {
  const Floor floor = floor_of(position, assault);
  for (const pb::Front& front : assault.fronts()) {
    if (!is_open_to_attackers(position, assault, front)) continue;
    const SectionOpening opening = opening_at(position, assault, front);
    for (const pb::Group& group : front.attackers()) {
      if (able_to_enter(position, opening, group) == 0) continue;
      const int steps = position.profile(UnitId{group.unit()}).movement() - 1;
      if (std::ranges::any_of(floor.reach(opening.square, assault.attacker(), steps),
                              [&floor](Square square) { return floor.is_empty(square); })) {
        return true;
      }
    }
  }
  return false;
}

std::string fronts_text(const SkirmishPosition& position, const pb::Assault& assault) {
  std::vector<std::string> lines;
  for (const pb::Front& front : assault.fronts()) {
    const std::string name = (front.by_ladder() ? "ladder to the " : "") +
                             position.opening(OpeningId{front.opening()}).name();
    const std::string attackers = groups_text(position, front.attackers());
    const std::string guards = groups_text(position, front.guards());
    if (attackers.empty() && guards.empty()) continue;
    if (guards.empty()) {
      lines.push_back(fmt::format("{} at the {}, unguarded", attackers, name));
    } else if (attackers.empty()) {
      lines.push_back(fmt::format("{} on guard at the {}", guards, name));
    } else {
      lines.push_back(fmt::format("{} against {} at the {}", attackers, guards, name));
    }
  }
  return lines.empty() ? "nobody is at the openings" : fmt::to_string(fmt::join(lines, "; "));
}

}  // namespace garrison::skirmish
