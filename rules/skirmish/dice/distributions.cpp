#include "rules/skirmish/dice/distributions.h"

#include <cstddef>

#include "rules/skirmish/dice/recording_dice.h"
#include "rules/table/dice/dice.h"

namespace garrison::skirmish {
namespace {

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

double chance_past_armour(const Attacks& attacks) {
  return chance_to_roll(attacks.to_wound) * (1 - chance_to_roll(attacks.to_save));
}

std::vector<double> chances_of_wounds(const Attacks& attacks, const Victims& victims) {
  if (attacks.spread * attacks.spread_die == 1) {
    return binomial(attacks.attempts, chance_to_wound(attacks));
  }
  const double each = chance_past_armour(attacks);
  const std::vector<double> hits = binomial(attacks.attempts, chance_to_roll(attacks.to_hit));
  std::vector<double> wounds;
  for (int hit = 0; hit <= attacks.attempts; ++hit) {
    for (int face = 1; face <= attacks.spread_die; ++face) {
      add_share(wounds, binomial(attacks.struck(hit, face, victims), each),
                hits[hit] / attacks.spread_die);
    }
  }
  return wounds;
}

std::vector<double> after_one_wound(const std::vector<double>& harm, const Attacks& attacks,
                                    Victims victims) {
  std::vector<double> after(harm.size());
  for (std::size_t before = 0; before < harm.size(); ++before) {
    for (int face = 1; face <= attacks.damage_die && harm[before] > 0; ++face) {
      victims.harm = static_cast<int>(before);
      victims.take(attacks.damage * face);
      after[victims.harm] += harm[before] / attacks.damage_die;
    }
  }
  return after;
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

double chance_to_roll(int needed) {
  return chance_that([needed](Dice& dice) { return rolls_at_least(needed, dice); });
}

double chance_to_wound(const Attacks& attacks) {
  return chance_to_roll(attacks.to_hit) * chance_past_armour(attacks);
}

std::vector<double> chances_of_harm(const Attacks& attacks, const Victims& victims) {
  std::vector<double> after_so_many = certain_harm(victims);
  std::vector<double> total;
  for (const double chance : chances_of_wounds(attacks, victims)) {
    add_share(total, after_so_many, chance);
    after_so_many = after_one_wound(after_so_many, attacks, victims);
  }
  return total;
}

std::vector<double> certain_harm(const Victims& victims) {
  std::vector<double> chances(victims.models * victims.wounds_each + 1);
  chances[victims.harm] = 1;
  return chances;
}

std::vector<double> harm_after(const std::vector<double>& before, const Attacks& attacks,
                               Victims victims, double happens) {
  std::vector<double> after;
  add_share(after, before, 1 - happens);
  for (victims.harm = 0; victims.harm < std::ssize(before); ++victims.harm) {
    if (before[victims.harm] == 0) continue;
    add_share(after, chances_of_harm(attacks, victims), before[victims.harm] * happens);
  }
  return after;
}

}  // namespace garrison::skirmish
