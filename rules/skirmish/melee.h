#pragma once

#include <cstddef>
#include <vector>

#include "rules/skirmish/strike.h"

// S16, S18: who strikes whom in a round of combat, and in what order. Fights in the open, across
// openings and on a plan are all set out in these terms, for the dice and for the odds alike.
namespace garrison::skirmish {

// Models of one profile that fight as one: a part in the open, those at an opening, or a single
// model on a plan.
struct Fighters {
  Side side = kRed;
  const pb::Profile* profile = nullptr;
  Victims victims;
  // How many of them are placed to strike. The slain are taken from these.
  int fighting = 0;
  bool charged = false;
  // S16: they are attacking an opening that has not been won.
  bool hindered = false;
  // Those whom they can strike, as places in `Melee::fighters`.
  std::vector<std::size_t> foes;
};

Fighters fighters_of(Side side, const pb::Profile& profile, int models, int wounds_carried);

struct Blows {
  std::size_t foe = 0;
  Strike strike;
};

struct Melee {
  Side whose_turn = kRed;
  std::vector<Fighters> fighters;

  std::size_t add(Fighters more);
  void engage(std::size_t a, std::size_t b);

  [[nodiscard]] std::vector<std::size_t> striking_order() const;
  // The blows of those still standing, who are dealt out evenly among the foes still standing.
  [[nodiscard]] std::vector<Blows> blows_of(std::size_t striker, const HouseRules& house) const;
  // All the wounds that a side's models carry or have died of.
  [[nodiscard]] int harm_to(Side side) const;
};

// S16: the models that fight across one opening, of those that each side has there. Each list is
// in the order that its models stand, and `Fighters::victims` says how many there are of each.
// Returns the places that they were given, with none for those too far back to fight.
struct AcrossOpening {
  std::vector<std::size_t> attackers;
  std::vector<std::size_t> guards;
};
AcrossOpening fight_across(Melee& melee, std::vector<Fighters> attackers,
                           std::vector<Fighters> guards, bool won, const HouseRules& house);

}  // namespace garrison::skirmish
