#include "rules/skirmish/assault/combatants_at_section.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>

#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/buildings/plan_grid.h"
#include "rules/skirmish/troops/groups.h"
#include "rules/skirmish/troops/wards.h"

namespace garrison::skirmish {
namespace {

// S30: a model with a spear that has not charged lets one more fight, if it is near enough to the
// front.
int room_for_line(const std::vector<Fighters>& line, Way way, const HouseRules& house) {
  int room = room_at_opening(way == Way::kLadder, 0, house);
  int ahead = 0;
  for (const Fighters& these : line) {
    const int with_them = room_at_opening(
        way == Way::kLadder, these.charged ? 0 : these.profile->hand_weapon().ranks(), house);
    if (ahead < with_them) room = std::max(room, with_them);
    ahead += these.victims.models;
  }
  return room;
}

std::vector<std::size_t> add_foremost(Melee& melee, std::vector<Fighters> line, Way way,
                                      const HouseRules& house) {
  int room = room_for_line(line, way, house);
  std::vector<std::size_t> places;
  for (Fighters& next : line) {
    if (room == 0) break;
    next.fighting = next.victims.models = std::min(next.victims.models, room);
    room -= next.fighting;
    places.push_back(melee.add(std::move(next)));
  }
  return places;
}

bool charged_this_turn(const pb::Assault& assault, std::uint32_t unit) {
  return std::ranges::count(assault.charged_units(), unit) > 0;
}

// A part's wounded model stands at the first opening that the part is found at.
class WoundedModels {
 public:
  explicit WoundedModels(const SkirmishPosition& position) : position_(position) {}

  int take_from(const pb::Group& group) {
    const pb::Part* part = position_.find(PartId{group.part()});
    if (part == nullptr || std::ranges::count(taken_, group.part()) > 0) return 0;
    taken_.push_back(group.part());
    return static_cast<int>(part->skirmish().wounds());
  }

 private:
  const SkirmishPosition& position_;
  std::vector<std::uint32_t> taken_;
};

// The id of a part inside says which section it is in, even to those who cannot see it.
int ward_on_group(const SkirmishPosition& position, const pb::Group& group, Side side) {
  if (position.all<pb::Ward>().empty()) return 0;
  const SectionId section = section_in_id(PartId{group.part()});
  return section != SectionId::kNone
             ? ward_on(position, section, side)
             : ward_on(position, position.get_or_blank<pb::Part>(PartId{group.part()}));
}

std::vector<Fighters> line_of(const SkirmishPosition& position, const pb::Assault& assault,
                              const Groups& groups, WoundedModels& wounded) {
  std::vector<Fighters> line;
  for (const pb::Group& group : groups) {
    const pb::Unit& unit = position.layout.unit(UnitId{group.unit()});
    line.push_back(fighters_of(unit.side(), unit.skirmish(), static_cast<int>(group.models()),
                               wounded.take_from(group)));
    line.back().charged = charged_this_turn(assault, group.unit());
    line.back().ward = ward_on_group(position, group, unit.side());
  }
  return line;
}

void post_line(Combat& combat, const pb::Front& front, const Groups& groups, std::size_t count) {
  for (int i = 0; std::cmp_less(i, count); ++i) {
    combat.posts.push_back({.part = PartId{groups[i].part()},
                            .unit = UnitId{groups[i].unit()},
                            .opening = OpeningId{front.opening()}});
  }
}

Fighters fighter_on_plan(const SkirmishPosition& position, SectionId section,
                         const pb::PlanModel& model) {
  Fighters fighter = fighters_of(model.side(), position.profile(UnitId{model.unit()}), 1,
                                 static_cast<int>(model.wounds()));
  fighter.charged = model.charged();
  fighter.ward = ward_on(position, section, model.side());
  return fighter;
}

Post post_on_plan(SectionId section, const pb::PlanModel& model) {
  return {.part = inside_id(UnitId{model.unit()}, section),
          .unit = UnitId{model.unit()},
          .square = square_of(model.square())};
}

Way way_at(const SkirmishPosition& position, const pb::Front& front) {
  if (front.by_ladder()) return Way::kLadder;
  return position.opening(OpeningId{front.opening()}).kind() == pb::Opening::KIND_PARAPET
             ? Way::kParapet
             : Way::kOpening;
}

// S33: each unit tests once in an assault, when it first meets a fearsome model.
void add_fear_tests(const pb::Assault& assault, Combat& combat) {
  const std::vector<Fighters>& all = combat.melee.fighters;
  const auto frightens = [&](std::size_t foe) { return all[foe].profile->fearsome(); };
  for (std::size_t place = 0; place < all.size(); ++place) {
    const Post& post = combat.posts[place];
    if (!frightens(place) && std::ranges::any_of(all[place].foes, frightens) &&
        std::ranges::count(assault.fear_tested(), raw(post.unit)) == 0)
      add_fear_test(combat, post.part, post.unit, place);
  }
}

void add_fronts(const SkirmishPosition& position, const pb::Assault& assault, Combat& combat) {
  WoundedModels wounded(position);
  const auto on_plan = guards_on_plan(position, assault);
  for (int i = 0; i < assault.fronts_size(); ++i) {
    const pb::Front& front = assault.fronts(i);
    if (front.attackers().empty() || front.guards().empty()) continue;
    std::vector<Fighters> guards;
    for (const pb::PlanModel* model : on_plan[i]) {
      guards.push_back(fighter_on_plan(position, combat.section, *model));
    }
    if (!assault.has_plan()) guards = line_of(position, assault, front.guards(), wounded);
    const AcrossOpening places =
        fight_across(combat.melee, line_of(position, assault, front.attackers(), wounded),
                     std::move(guards), assault.won(), position.house, way_at(position, front));
    combat.has_ladder |= front.by_ladder();
    post_line(combat, front, front.attackers(), places.attackers.size());
    if (!assault.has_plan()) post_line(combat, front, front.guards(), places.guards.size());
    for (const pb::PlanModel* model :
         std::span(on_plan[i]).first(assault.has_plan() ? places.guards.size() : 0)) {
      combat.posts.push_back(post_on_plan(combat.section, *model));
      combat.posts.back().opening = OpeningId{front.opening()};
    }
  }
}

void add_plan(const SkirmishPosition& position, const pb::Assault& assault, Combat& combat) {
  const Floor floor = floor_of(position, assault);
  const std::size_t first = combat.posts.size();
  for (const pb::PlanModel& model : assault.plan().models()) {
    const Square square = square_of(model.square());
    if (!floor.next_to_enemy(square, model.side())) continue;
    const std::size_t place = combat.melee.add(fighter_on_plan(position, combat.section, model));
    combat.posts.push_back(post_on_plan(combat.section, model));
    for (std::size_t other = first; other < place; ++other) {
      const bool adjacent = steps_between(square, combat.posts[other].square.value_or(square)) == 1;
      if (adjacent && combat.melee.fighters[other].side != model.side()) {
        combat.melee.engage(place, other);
      }
    }
  }
  // A model strikes the first of its foes that still stands, so the wounded go first.
  std::vector<Fighters>& all = combat.melee.fighters;
  for (std::size_t place = first; place < all.size(); ++place) {
    std::ranges::stable_sort(all[place].foes, std::greater{},
                             [&all](std::size_t foe) { return all[foe].victims.harm; });
  }
}

}  // namespace

AcrossOpening fight_across(Melee& melee, std::vector<Fighters> attackers,
                           std::vector<Fighters> guards, bool won, const HouseRules& house,
                           Way way) {
  if (attackers.empty() || guards.empty()) return {};
  for (Fighters& these : attackers)
    these.hindered = !won && (way == Way::kOpening || !these.profile->flies());
  for (Fighters& these : guards) these.strikes_first = way == Way::kLadder;
  AcrossOpening places;
  places.attackers = add_foremost(melee, std::move(attackers), way, house);
  places.guards = add_foremost(melee, std::move(guards), way, house);
  for (const std::size_t attacker : places.attackers) {
    for (const std::size_t guard : places.guards) melee.engage(attacker, guard);
  }
  return places;
}

Combat combat_at(const SkirmishPosition& position, const pb::Assault& assault) {
  Combat combat{.section = SectionId{assault.section()}, .melee = {.whose_turn = position.mover()}};
  combat.higher[enemy_of(assault.attacker())] = assault.from_below() && !assault.has_plan();
  add_fronts(position, assault, combat);
  if (assault.has_plan()) add_plan(position, assault, combat);
  add_fear_tests(assault, combat);
  return combat;
}

}  // namespace garrison::skirmish
