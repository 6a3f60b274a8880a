#include "rules/skirmish/combat.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "rules/skirmish/buildings.h"
#include "rules/skirmish/chances.h"
#include "rules/skirmish/fronts.h"
#include "rules/skirmish/troops.h"
#include "rules/table/odds.h"

namespace garrison::skirmish {
namespace {

bool charged_this_turn(const pb::Assault& assault, std::uint32_t unit) {
  return std::ranges::count(assault.charged_units(), unit) > 0;
}

// A part's wounded model stands at the first opening that the part is found at.
class WoundedModels {
 public:
  explicit WoundedModels(const Field& field) : field_(field) {}

  int take_from(const pb::Group& group) {
    const pb::Part* part = field_.find(PartId{group.part()});
    if (part == nullptr || std::ranges::count(taken_, group.part()) > 0) return 0;
    taken_.push_back(group.part());
    return static_cast<int>(part->skirmish().wounds());
  }

 private:
  const Field& field_;
  std::vector<std::uint32_t> taken_;
};

std::vector<Fighters> line_of(const Field& field, const pb::Assault& assault, const Groups& groups,
                              WoundedModels& wounded) {
  std::vector<Fighters> line;
  for (const pb::Group& group : groups) {
    const pb::Unit& unit = field.table.unit(UnitId{group.unit()});
    line.push_back(fighters_of(unit.side(), unit.skirmish(), static_cast<int>(group.models()),
                               wounded.take_from(group)));
    line.back().charged = charged_this_turn(assault, group.unit());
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

Fighters fighter_on_plan(const Field& field, const pb::PlanModel& model) {
  Fighters fighter = fighters_of(model.side(), field.profile(UnitId{model.unit()}), 1,
                                 static_cast<int>(model.wounds()));
  fighter.charged = model.charged();
  return fighter;
}

Post post_on_plan(SectionId section, const pb::PlanModel& model) {
  return {.part = inside_id(UnitId{model.unit()}, section),
          .unit = UnitId{model.unit()},
          .square = square_of(model.square())};
}

void add_fronts(const Field& field, const pb::Assault& assault, Combat& combat) {
  WoundedModels wounded(field);
  const auto on_plan = guards_on_plan(field, assault);
  for (int i = 0; i < assault.fronts_size(); ++i) {
    const pb::Front& front = assault.fronts(i);
    if (front.attackers().empty() || front.guards().empty()) continue;
    std::vector<Fighters> guards;
    for (const pb::PlanModel* model : on_plan[i]) guards.push_back(fighter_on_plan(field, *model));
    if (!assault.has_plan()) guards = line_of(field, assault, front.guards(), wounded);
    const AcrossOpening places =
        fight_across(combat.melee, line_of(field, assault, front.attackers(), wounded),
                     std::move(guards), assault.won(), field.house);
    post_line(combat, front, front.attackers(), places.attackers.size());
    if (!assault.has_plan()) post_line(combat, front, front.guards(), places.guards.size());
    for (const pb::PlanModel* model : on_plan[i]) {
      combat.posts.push_back(post_on_plan(combat.section, *model));
      combat.posts.back().opening = OpeningId{front.opening()};
    }
  }
}

void add_plan(const Field& field, const pb::Assault& assault, Combat& combat) {
  const Floor floor = floor_of(field, assault);
  const std::size_t first = combat.posts.size();
  for (const pb::PlanModel& model : assault.plan().models()) {
    const Square square = square_of(model.square());
    if (!floor.next_to_enemy(square, model.side())) continue;
    const std::size_t place = combat.melee.add(fighter_on_plan(field, model));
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

struct Strength {
  int models = 0;
  int ranks_behind = 0;
  bool on_flank = false;
  bool on_rear = false;
};

Strength strength_of(const Combat& combat, const Melee& after, Side side) {
  Strength strength;
  for (std::size_t i = 0; i < combat.posts.size(); ++i) {
    const int standing = after.fighters[i].victims.standing();
    if (after.fighters[i].side != side || standing == 0) continue;
    const Post& post = combat.posts[i];
    strength.models += standing;
    if (post.files > 0) {
      strength.ranks_behind = std::max(strength.ranks_behind, standing / post.files - 1);
    }
    strength.on_flank |= post.on_flank;
    strength.on_rear |= post.on_rear;
  }
  return strength;
}

// The chance of each margin of victory for red.
std::map<int, double> reds_margins(const Combat& combat, const HouseRules& house) {
  if (combat.section != SectionId::kNone) return leads_of(combat.melee, house);
  std::map<int, double> margins;
  for (const Ending& ending : endings_of(combat.melee, house)) {
    margins[combat_score(combat, ending.melee, kRed, house).total() -
            combat_score(combat, ending.melee, kBlue, house).total()] += ending.chance;
  }
  return margins;
}

}  // namespace

std::vector<PartId> linked_by_contact(const Field& field, PartId start) {
  std::vector<PartId> linked{start};
  for (std::size_t done = 0; done < linked.size(); ++done) {
    for (const auto& contact : field.part(linked[done]).skirmish().contacts()) {
      const PartId other{contact.part()};
      if (std::ranges::count(linked, other) == 0) linked.push_back(other);
    }
  }
  std::ranges::sort(linked);
  return linked;
}

Combat combat_in_open(const Field& field, const std::vector<pb::Part>& parts) {
  Combat combat{.melee = {.whose_turn = field.mover()}};
  for (const pb::Part& part : parts) {
    Fighters these = fighters_of(part.side(), field.profile(part), models_of(part),
                                 static_cast<int>(part.skirmish().wounds()));
    these.fighting =
        is_loose(part) ? std::min(models_of(part), field.house.loose_fighters) : front_rank(part);
    these.charged = part.skirmish().charged();
    Post post{.part = id_of(part),
              .unit = unit_of(part),
              .files = static_cast<int>(part.skirmish().files())};
    if (post.files < field.house.least_full_rank) post.files = 0;
    for (const auto& contact : part.skirmish().contacts()) {
      const auto foe = std::ranges::find(parts, contact.part(), &pb::Part::id);
      these.foes.push_back(static_cast<std::size_t>(foe - parts.begin()));
      if (is_loose(*foe)) continue;
      post.on_flank |= contact.face() == pb::FACE_LEFT || contact.face() == pb::FACE_RIGHT;
      post.on_rear |= contact.face() == pb::FACE_REAR;
    }
    combat.melee.add(std::move(these));
    combat.posts.push_back(post);
  }
  return combat;
}

Combat combat_at(const Field& field, const pb::Assault& assault) {
  Combat combat{.section = SectionId{assault.section()}, .melee = {.whose_turn = field.mover()}};
  add_fronts(field, assault, combat);
  if (assault.has_plan()) add_plan(field, assault, combat);
  return combat;
}

pb::Score combat_score(const Combat& combat, const Melee& after, Side side,
                       const HouseRules& house) {
  pb::Score score;
  const Side enemy = enemy_of(side);
  add_modifier(score, "wounds", after.harm_to(enemy) - combat.melee.harm_to(enemy));
  if (combat.section != SectionId::kNone) return score;
  const Strength own = strength_of(combat, after, side);
  add_modifier(score, "ranks", std::min(own.ranks_behind, house.most_rank_bonus));
  if (own.models > strength_of(combat, after, enemy).models) {
    add_modifier(score, "numbers", house.outnumber_bonus);
  }
  if (own.on_flank) add_modifier(score, "flank", house.flank_bonus);
  if (own.on_rear) add_modifier(score, "rear", house.rear_bonus);
  return score;
}

void add_round_odds(const Field& field, const Combat& combat, pb::Preview& preview) {
  if (combat.posts.empty()) return;
  const std::map<int, double> margins = reds_margins(combat, field.house);
  if (margins.empty()) {
    preview.add_assumptions("Too many models are fighting to give exact odds for the round.");
    return;
  }
  BySide<double> wins;
  double draw = 0;
  for (const auto& [margin, chance] : margins) {
    (margin == 0 ? draw : wins[margin > 0 ? kRed : kBlue]) += chance;
  }
  const Side mover = field.mover();
  pb::Odds& odds = *preview.add_odds();
  odds.set_label("This turn's round of combat");
  add_chance(odds, fmt::format("{} win", field.name(mover)), wins[mover]);
  add_chance(odds, "a draw", draw);
  add_chance(odds, fmt::format("{} win", field.name(enemy_of(mover))), wins[enemy_of(mover)]);
}

}  // namespace garrison::skirmish
