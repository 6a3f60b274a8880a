#include "rules/brigade/morale.h"

#include <fmt/core.h>

#include <algorithm>

#include "rules/brigade/retreat.h"
#include "rules/brigade/town.h"
#include "rules/table/odds.h"
#include "rules/table/text.h"

namespace garrison::brigade {
namespace {

bool has_formed_friend_within(const Board& board, const pb::Part& brigade, Length range) {
  const Shape shape = board.rect_of(brigade);
  for (const pb::Part& other : board.parts()) {
    if (other.side() == brigade.side() && other.id() != brigade.id() &&
        morale_of(other) == pb::MORALE_FORMED && !board.is_hidden(other) &&
        within(shape, board.rect_of(other), range)) {
      return true;
    }
  }
  return false;
}

// The state that a total leaves a brigade in, and the words for it.
std::pair<pb::Morale, std::string_view> outcome_of(int total, pb::Morale before, bool rallying,
                                                   const HouseRules& house) {
  if (total >= house.test_passes_from) {
    if (!rallying) return {before, "passes"};
    if (before == pb::MORALE_ROUTING) return {pb::MORALE_SHAKEN, "stops running, shaken"};
    return {pb::MORALE_DISORDERED, "recovers to disordered"};
  }
  if (before == pb::MORALE_ROUTING) return {before, "keeps running"};
  if (total <= house.test_routs_up_to) return {pb::MORALE_ROUTING, "routs"};
  return {pb::MORALE_SHAKEN, before == pb::MORALE_SHAKEN ? "stays shaken" : "is shaken"};
}

std::string occasion_of(const Board& board, pb::Tested::Cause cause, UnitId routed) {
  if (cause == pb::Tested::CAUSE_ROUT) return "for the rout of " + board.table().name(routed);
  return cause == pb::Tested::CAUSE_FIRE ? "under fire" : "to rally";
}

// B14. H6: a hidden brigade tests in secret, on its own side's dice, and shows only if it runs.
pb::Morale take_test(Play& play, const HouseRules& house, PartId id, pb::Tested::Cause cause,
                     UnitId routed = UnitId::kNone) {
  const pb::Part& brigade = play.part(id);
  pb::Score modifiers = test_modifiers(play, house, brigade, cause == pb::Tested::CAUSE_ROUT);
  pb::Roll roll = throw_dice(play.dice(), 1, kD6, "morale", brigade.side(),
                             play.is_hidden(brigade) ? brigade.side() : kPublic);
  const int total = sum_of(roll) + modifiers.total();
  const auto [morale, words] =
      outcome_of(total, morale_of(brigade), cause == pb::Tested::CAUSE_RALLY, house);
  edit_brigade(play, id).set_morale(morale);
  if (morale == pb::MORALE_ROUTING) show_garrison(play, id);

  const std::string sum =
      modifiers.modifiers().empty() ? "" : fmt::format(" ({}) = {}", to_text(modifiers), total);
  pb::Event& event =
      play.tell(cause == pb::Tested::CAUSE_RALLY ? "B15" : "B14", brigade,
                fmt::format("{} tests {}: rolls {}{}, and {}.", play.name(brigade),
                            occasion_of(play, cause, routed), to_text(roll), sum, words));
  *event.add_rolls() = std::move(roll);
  pb::Tested& tested = *event.mutable_tested();
  tested.set_unit(brigade.unit());
  tested.set_cause(cause);
  tested.set_routed_unit(raw(routed));
  *tested.mutable_modifiers() = std::move(modifiers);
  tested.set_total(total);
  tested.set_morale(morale);
  return morale;
}

}  // namespace

pb::Score test_modifiers(const Board& board, const HouseRules& house, const pb::Part& brigade,
                         bool for_a_rout) {
  const Fighter fighter = fighter_of(board, brigade);
  pb::Score score;
  if (fighter.grade == pb::BRIGADE_CLASS_A)
    add_modifier(score, "class A", house.test_class_a_bonus);
  if (has_formed_friend_within(board, brigade, house.support_range)) {
    add_modifier(score, "supported", house.test_support_bonus);
  }
  if (brigade.brigade().established())
    add_modifier(score, "established garrison", house.test_garrison_bonus);
  if (fighter.grade == pb::BRIGADE_CLASS_C)
    add_modifier(score, "class C", -house.test_class_c_penalty);
  add_modifier(score, "casualties", -(fighter.casualties / house.test_casualties_per_penalty));
  if (fighter.morale != pb::MORALE_FORMED)
    add_modifier(score, word_for(fighter.morale), -house.test_unsteady_penalty);
  if (!has_formed_friend_within(board, brigade, house.isolation_range)) {
    add_modifier(score, "isolated", -house.test_isolated_penalty);
  }
  if (for_a_rout) add_modifier(score, "a friend routing", -house.test_rout_penalty);
  return score;
}

void Chain::add_rout(PartId id, std::vector<Rect> enemies) {
  if (std::any_of(routs_.begin(), routs_.end(), [id](const Rout& rout) { return rout.id == id; }))
    return;
  const pb::Part& brigade = play_.part(id);
  routs_.push_back(
      {id, unit_of(brigade), brigade.side(), play_.rect_of(brigade), std::move(enemies)});
}

// A brigade tests once in a chain, and one that is already routing does not test.
void Chain::test(PartId id, pb::Tested::Cause cause, UnitId routed) {
  const auto* brigade = play_.find<pb::Part>(id);
  if (brigade == nullptr || is_routing(*brigade) ||
      std::find(tested_.begin(), tested_.end(), id) != tested_.end()) {
    return;
  }
  tested_.push_back(id);
  if (take_test(play_, house_, id, cause, routed) == pb::MORALE_ROUTING) add_rout(id);
}

// Routs in the order that they happened; for each, the nearest friend first, ties in roster order.
void Chain::spread_routs() {
  for (; routs_spread_ < routs_.size(); ++routs_spread_) {
    const Rout rout = routs_[routs_spread_];
    std::vector<std::pair<Length, PartId>> near;
    for (const PartId id : play_.parts_of(rout.side)) {
      const Length gap = distance(rout.where, play_.rect_of(play_.part(id)));
      if (gap <= house_.rout_spreads) near.emplace_back(gap, id);
    }
    std::sort(near.begin(), near.end());
    for (const auto& [gap, id] : near) test(id, pb::Tested::CAUSE_ROUT, rout.unit);
  }
}

void Chain::settle() {
  spread_routs();
  for (const PartId id : fire_tests_) {
    test(id, pb::Tested::CAUSE_FIRE, UnitId::kNone);
    spread_routs();
  }
  for (const Rout& rout : routs_) {
    const auto* brigade = play_.find<pb::Part>(rout.id);
    if (brigade == nullptr) continue;
    if (is_spent(play_, house_, *brigade)) {
      remove_brigade(play_, rout.id, "B1", "is spent, and is removed");
    } else {
      run(play_, house_, rout.id, rout.enemies);
    }
  }
}

void rally(Play& play, const HouseRules& house, Side side) {
  std::vector<std::pair<PartId, pb::Morale>> unsteady;
  for (const pb::Part& brigade : play.parts()) {
    if (brigade.side() == side && !is_steady(brigade))
      unsteady.emplace_back(id_of(brigade), morale_of(brigade));
  }
  for (const auto& [id, before] : unsteady) {
    // One that an earlier rally's chain has just broken has run already.
    const auto* brigade = play.find<pb::Part>(id);
    if (brigade == nullptr || morale_of(*brigade) != before) continue;
    if (take_test(play, house, id, pb::Tested::CAUSE_RALLY) != pb::MORALE_ROUTING) continue;
    if (before == pb::MORALE_ROUTING) {
      run(play, house, id, {});
    } else {
      Chain chain(play, house);
      chain.add_rout(id);
      chain.settle();
    }
  }
}

}  // namespace garrison::brigade
