#pragma once

#include <map>
#include <vector>

#include "rules/skirmish/melee.h"
#include "rules/table/odds.h"

// Exact chances. Every throw of one try goes through `makes`, and every wound through
// `Victims::take`; tries are independent, so the rest is counting.
namespace garrison::skirmish {

// The chance that a test on the dice comes out true.
template <typename Test>
double chance_that(const Test& test) {
  double chance = 0;
  for (EveryThrow dice; dice.next();) {
    if (test(dice)) chance += dice.probability();
  }
  return chance;
}

// The chance of each total of so many D6.
std::vector<double> chances_of_total(int dice);
double chance_to_make(int needed);
// That one try hits, wounds and is not saved.
double chance_to_wound(const Strike& strike);
// The chance of each value that `Victims::harm` can have afterwards.
std::vector<double> chances_of_harm(const Strike& strike, const Victims& victims);
// Those chances for the victims as they are, and after one more strike, which itself happens only
// with the chance `happens`.
std::vector<double> certain_harm(const Victims& victims);
std::vector<double> harm_after(const std::vector<double>& before, const Strike& strike,
                               Victims victims, double happens = 1);

struct Ending {
  Melee melee;
  double chance = 0;
};

// Every way in which a round can leave its fighters. Empty if they are too many to go through
// while a player waits.
std::vector<Ending> endings_of(const Melee& melee, const HouseRules& house);
// The chance of each number by which the wounds that red causes in a round exceed blue's. Knots of
// fighters that do not touch are worked out apart, so only one great press leaves this empty.
std::map<int, double> leads_of(const Melee& melee, const HouseRules& house);

}  // namespace garrison::skirmish
