#include "rules/skirmish/chances.h"

#include <algorithm>
#include <utility>

namespace garrison::skirmish {
namespace {

constexpr std::size_t kMostEndings = 512;

// The chance of each number of successes.
std::vector<double> binomial(int tries, double each) {
  std::vector<double> chances{1};
  for (int tried = 0; tried < tries; ++tried) {
    chances.push_back(0);
    for (std::size_t made = chances.size() - 1; made > 0; --made) {
      chances[made] = chances[made] * (1 - each) + chances[made - 1] * each;
    }
    chances[0] *= 1 - each;
  }
  return chances;
}

void add_share(std::vector<double>& total, const std::vector<double>& part, double share) {
  if (total.size() < part.size()) total.resize(part.size());
  for (std::size_t i = 0; i < part.size(); ++i) total[i] += part[i] * share;
}

double chance_past_armour(const Strike& strike) {
  return chance_to_make(strike.to_wound) * (1 - chance_to_make(strike.to_save));
}

std::vector<double> chances_of_wounds(const Strike& strike, const Victims& victims) {
  if (strike.spread * strike.spread_die == 1) {
    return binomial(strike.attempts, chance_to_wound(strike));
  }
  const double each = chance_past_armour(strike);
  const std::vector<double> hits = binomial(strike.attempts, chance_to_make(strike.to_hit));
  std::vector<double> wounds;
  for (int hit = 0; hit <= strike.attempts; ++hit) {
    for (int face = 1; face <= strike.spread_die; ++face) {
      add_share(wounds, binomial(strike.struck(hit, face, victims), each),
                hits[hit] / strike.spread_die);
    }
  }
  return wounds;
}

std::vector<double> after_one_wound(const std::vector<double>& harm, const Strike& strike,
                                    Victims victims) {
  std::vector<double> after(harm.size());
  for (std::size_t before = 0; before < harm.size(); ++before) {
    for (int face = 1; face <= strike.damage_die && harm[before] > 0; ++face) {
      victims.harm = static_cast<int>(before);
      victims.take(strike.damage * face);
      after[victims.harm] += harm[before] / strike.damage_die;
    }
  }
  return after;
}

// The chance of each list of harms, one to a body of fighters.
using Harms = std::map<std::vector<int>, double>;

void suffer(Melee& melee, const std::vector<int>& harms) {
  for (std::size_t i = 0; i < harms.size(); ++i) melee.fighters[i].victims.harm = harms[i];
}

Harms after_blows(const Harms& before, const Blows& blows, const Victims& victims) {
  const std::vector<double> chances = chances_of_harm(blows.strike, victims);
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
std::vector<std::size_t> knot_from(const Melee& melee, std::size_t first) {
  std::vector<std::size_t> knot{first};
  for (std::size_t done = 0; done < knot.size(); ++done) {
    for (const std::size_t foe : melee.fighters[knot[done]].foes) {
      if (std::ranges::count(knot, foe) == 0) knot.push_back(foe);
    }
  }
  std::ranges::sort(knot);
  return knot;
}

std::vector<Melee> knots_of(const Melee& melee) {
  std::vector<Melee> knots;
  std::vector<bool> taken(melee.fighters.size());
  for (std::size_t first = 0; first < taken.size(); ++first) {
    if (taken[first]) continue;
    const std::vector<std::size_t> places = knot_from(melee, first);
    Melee& knot = knots.emplace_back(Melee{.whose_turn = melee.whose_turn});
    for (const std::size_t place : places) {
      taken[place] = true;
      for (std::size_t& foe : knot.fighters.emplace_back(melee.fighters[place]).foes) {
        foe = static_cast<std::size_t>(std::ranges::lower_bound(places, foe) - places.begin());
      }
    }
  }
  return knots;
}

int reds_lead(const Melee& melee) {
  return melee.harm_to(kBlue) - melee.harm_to(kRed);
}

}  // namespace

std::vector<double> chances_of_total(int dice) {
  std::vector<double> chances(dice * kD6 + 1);
  for (EveryThrow every; every.next();) {
    const int total = total_of(dice, kD6, every);
    chances[total] += every.probability();
  }
  return chances;
}

double chance_to_make(int needed) {
  return chance_that([needed](Dice& dice) { return makes(needed, dice); });
}

double chance_to_wound(const Strike& strike) {
  return chance_to_make(strike.to_hit) * chance_past_armour(strike);
}

std::vector<double> chances_of_harm(const Strike& strike, const Victims& victims) {
  std::vector<double> after_so_many = certain_harm(victims);
  std::vector<double> total;
  for (const double chance : chances_of_wounds(strike, victims)) {
    add_share(total, after_so_many, chance);
    after_so_many = after_one_wound(after_so_many, strike, victims);
  }
  return total;
}

std::vector<double> certain_harm(const Victims& victims) {
  std::vector<double> chances(victims.models * victims.wounds_each + 1);
  chances[victims.harm] = 1;
  return chances;
}

std::vector<double> harm_after(const std::vector<double>& before, const Strike& strike,
                               Victims victims, double happens) {
  std::vector<double> after;
  add_share(after, before, 1 - happens);
  for (victims.harm = 0; victims.harm < std::ssize(before); ++victims.harm) {
    if (before[victims.harm] == 0) continue;
    add_share(after, chances_of_harm(strike, victims), before[victims.harm] * happens);
  }
  return after;
}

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
  for (const Melee& knot : knots_of(melee)) {
    std::map<int, double> with_knot;
    for (const Ending& ending : endings_of(knot, house)) {
      const int more = reds_lead(ending.melee) - reds_lead(knot);
      for (const auto& [lead, chance] : leads) with_knot[lead + more] += chance * ending.chance;
    }
    leads = std::move(with_knot);
  }
  return leads;
}

}  // namespace garrison::skirmish
