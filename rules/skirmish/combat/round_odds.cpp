#include "rules/skirmish/combat/round_odds.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <utility>

#include "rules/skirmish/combat/round_result.h"
#include "rules/skirmish/dice/attack_dice.h"
#include "rules/skirmish/dice/distributions.h"
#include "rules/skirmish/dice/odds_text.h"
#include "rules/skirmish/morale/nerve_tests.h"
#include "rules/skirmish/troops/leaders.h"
#include "rules/table/dice/odds.h"

namespace garrison::skirmish {
namespace {

constexpr std::size_t kMostEndings = 512;
// Each test doubles the work.
constexpr std::size_t kMostFearTests = 3;

// The chance of each list of harms, one to a body of fighters.
using Harms = std::map<std::vector<int>, double>;

void suffer(Melee& melee, const std::vector<int>& harms) {
  for (std::size_t i = 0; i < harms.size(); ++i) melee.fighters[i].victims.harm = harms[i];
}

Harms after_blows(const Harms& before, const Blows& blows, const Victims& victims) {
  const std::vector<double> chances = chances_of_harm(blows.attacks, victims);
  Harms after;
  for (const auto& [harms, chance] : before) {
    std::vector<int> next = harms;
    for (std::size_t harm = 0; harm < chances.size(); ++harm) {
      next[blows.foe] = static_cast<int>(harm);
      if (chances[harm] > 0) after[next] += chance * chances[harm];
    }
  }
  return after;
}

// The fighters who are linked to the first by their foes, in their old order.
std::vector<std::size_t> linked_fighters(const Melee& melee, std::size_t first) {
  std::vector<std::size_t> fight{first};
  for (std::size_t done = 0; done < fight.size(); ++done) {
    for (const std::size_t foe : melee.fighters[fight[done]].foes) {
      if (std::ranges::count(fight, foe) == 0) fight.push_back(foe);
    }
  }
  std::ranges::sort(fight);
  return fight;
}

std::vector<Melee> separate_fights(const Melee& melee) {
  std::vector<Melee> fights;
  std::vector<bool> taken(melee.fighters.size());
  for (std::size_t first = 0; first < taken.size(); ++first) {
    if (taken[first]) continue;
    const std::vector<std::size_t> places = linked_fighters(melee, first);
    Melee& fight = fights.emplace_back(Melee{.whose_turn = melee.whose_turn});
    for (const std::size_t place : places) {
      taken[place] = true;
      for (std::size_t& foe : fight.fighters.emplace_back(melee.fighters[place]).foes) {
        foe = static_cast<std::size_t>(std::ranges::lower_bound(places, foe) - places.begin());
      }
    }
  }
  return fights;
}

int reds_lead(const Melee& melee) {
  return melee.harm_to(kBlue) - melee.harm_to(kRed);
}

// The chance of each margin of victory for red, once it is known who is frightened.
std::map<int, double> margins_of_blows(const Combat& combat, const HouseRules& house) {
  if (combat.section != SectionId::kNone) return leads_of(combat.melee, house);
  std::map<int, double> margins;
  for (const Ending& ending : endings_of(combat.melee, house)) {
    margins[combat_score(combat, ending.melee, kRed, house).total() -
            combat_score(combat, ending.melee, kBlue, house).total()] += ending.chance;
  }
  return margins;
}

// Troops that cannot be seen are taken to have no leader.
double chance_of_fright(const SkirmishPosition& position, const FearTest& test) {
  const pb::Part* part = position.find(test.part);
  return 1 - chance_to_pass(part != nullptr ? leadership_of(position, *part)
                                            : position.profile(test.unit).leadership(),
                            position.house);
}

// The chance of each margin for red, over every way in which the tests against fear can go.
std::map<int, double> reds_margins(const SkirmishPosition& position, Combat combat) {
  if (combat.fear_tests.empty()) return margins_of_blows(combat, position.house);
  if (combat.fear_tests.size() > kMostFearTests) return {};
  const FearTest test = combat.fear_tests.back();
  combat.fear_tests.pop_back();
  const double fright = chance_of_fright(position, test);
  std::map<int, double> margins;
  for (const bool frightened : {false, true}) {
    const double share = frightened ? fright : 1 - fright;
    if (share == 0) continue;
    for (const std::size_t place : test.fighters)
      combat.melee.fighters[place].frightened = frightened;
    const std::map<int, double> these = reds_margins(position, combat);
    if (these.empty()) return {};
    for (const auto& [margin, chance] : these) margins[margin] += share * chance;
  }
  return margins;
}

void add_fear_odds(const SkirmishPosition& position, const Combat& combat, pb::Preview& preview) {
  for (const FearTest& test : combat.fear_tests) {
    if (position.find(test.part) == nullptr)
      preview.add_assumptions(fmt::format("No leader is with {}.", position.name(test.unit)));
    add_either_or(preview, "Fear: " + position.name(test.unit), chance_of_fright(position, test),
                  "they are frightened", "they are not");
  }
}

}  // namespace

std::vector<Ending> endings_of(const Melee& melee, const HouseRules& house) {
  std::vector<int> start;
  start.reserve(melee.fighters.size());
  for (const Fighters& these : melee.fighters) start.push_back(these.victims.harm);
  Harms ways{{start, 1}};
  Melee trial = melee;
  for (const std::size_t striker : melee.striking_order()) {
    Harms next;
    for (const auto& [harms, chance] : ways) {
      suffer(trial, harms);
      Harms branches{{harms, chance}};
      for (const Blows& blows : trial.blows_of(striker, house)) {
        branches = after_blows(branches, blows, trial.fighters[blows.foe].victims);
      }
      for (const auto& [after, share] : branches) next[after] += share;
      if (next.size() > kMostEndings) return {};
    }
    ways = std::move(next);
  }
  std::vector<Ending> endings;
  for (const auto& [harms, chance] : ways) {
    suffer(trial, harms);
    endings.push_back({trial, chance});
  }
  return endings;
}

std::map<int, double> leads_of(const Melee& melee, const HouseRules& house) {
  std::map<int, double> leads{{0, 1}};
  for (const Melee& fight : separate_fights(melee)) {
    std::map<int, double> with_fight;
    for (const Ending& ending : endings_of(fight, house)) {
      const int more = reds_lead(ending.melee) - reds_lead(fight);
      for (const auto& [lead, chance] : leads) with_fight[lead + more] += chance * ending.chance;
    }
    leads = std::move(with_fight);
  }
  return leads;
}

void add_round_odds(const SkirmishPosition& position, const Combat& combat, pb::Preview& preview) {
  if (combat.posts.empty()) return;
  const std::map<int, double> margins = reds_margins(position, combat);
  if (margins.empty()) {
    preview.add_assumptions("Too many models are fighting to give exact odds for the round.");
    return;
  }
  BySide<double> wins;
  double draw = 0;
  for (const auto& [margin, chance] : margins) {
    (margin == 0 ? draw : wins[margin > 0 ? kRed : kBlue]) += chance;
  }
  const Side mover = position.mover();
  pb::Odds& odds = *preview.add_odds();
  odds.set_label("This turn's round of combat");
  add_chance(odds, fmt::format("{} win", position.name(mover)), wins[mover]);
  add_chance(odds, "a draw", draw);
  add_chance(odds, fmt::format("{} win", position.name(enemy_of(mover))), wins[enemy_of(mover)]);
  add_fear_odds(position, combat, preview);
  if (!combat.has_ladder) return;
  const auto guards = std::ranges::find_if(combat.melee.fighters, &Fighters::strikes_first);
  add_either_or(preview, "The ladders",
                wins[guards->side] * chance_to_roll(position.house.ladder_falls_on),
                "one is thrown down", "all stay up");
}

}  // namespace garrison::skirmish
