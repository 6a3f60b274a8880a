#include "rules/skirmish/odds/odds_queries.h"

#include <algorithm>
#include <vector>

#include "rules/skirmish/assault/combatants_at_section.h"
#include "rules/skirmish/combat/round_odds.h"
#include "rules/skirmish/combat/striking_sequence.h"
#include "rules/skirmish/dice/attack_dice.h"
#include "rules/skirmish/dice/distributions.h"

namespace garrison::skirmish {

double shot_odds(const ShotQuestion& shot, const HouseRules& house) {
  return chance_to_wound({.to_hit = to_hit_with_missile(shot.ballistic_skill, shot.modifier, house),
                          .to_wound = to_wound(shot.strength, shot.toughness, house),
                          .to_save = to_save(shot.save, shot.strength, 0, house)});
}

RoundOdds door_odds(const DoorQuestion& door, const HouseRules& house) {
  Fighters attackers = fighters_of(kRed, door.attacker, door.attackers, 0);
  attackers.charged = door.charging;
  Melee melee{.whose_turn = kRed};
  fight_across(melee, {attackers}, {fighters_of(kBlue, door.defender, door.guards, 0)}, door.won,
               house);

  RoundOdds odds;
  for (const auto& [lead, chance] : leads_of(melee, house)) {
    if (lead == 0) odds.draw += chance;
    if (lead > 0) odds.attacker_wins += chance;
    if (lead < 0) odds.defender_wins += chance;
  }
  return odds;
}

double batter_odds(const BatterQuestion& batter, const HouseRules& house) {
  const Attacks hits{.attempts = batter.hits,
                     .to_wound = to_wound(batter.strength, batter.structure.toughness(), house),
                     .damage_die = batter.damage_die};
  const std::vector<double> harm =
      chances_of_harm(hits, {.wounds_each = batter.structure.damage_points()});
  const bool may_stand =
      std::any_of(harm.begin(), harm.end() - 1, [](double chance) { return chance > 0; });
  return settled_chance(harm.back(), may_stand);
}

}  // namespace garrison::skirmish
