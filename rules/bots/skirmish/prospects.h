#pragma once

#include "rules/bots/skirmish/appraisal.h"

// What a section is likely to score in the end, given the troops that are set aside for it.
namespace garrison::skirmish::bot {

struct Contingent {
  Force all;
  // Those of them who can go inside, as a troll at a cottage cannot.
  Force lodgers;
  // What their deaths would be worth to the enemy.
  Worth price = 0;
  // The rounds of combat left when the first of them arrive.
  int rounds = 0;

  // Negative `models` takes them away.
  [[nodiscard]] Contingent with(const Appraisal& now, const Site& site, UnitId unit, int models,
                                int turns_away) const;
};

// That a garrison of ours keeps the section against those who threaten it.
double chance_to_keep(const Appraisal& now, const Site& site, const Force& garrison);
Worth prospect_of(const Appraisal& now, const Site& site, const Contingent& ours);
// Of bringing a section down on whoever is in it; 0 if that would bury friends.
Worth worth_of_wrecking(const Appraisal& now, const Site& site);

}  // namespace garrison::skirmish::bot
