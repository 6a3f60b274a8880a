#include "rules/skirmish/strike.h"

#include <fmt/core.h>

#include <algorithm>

#include "rules/table/text.h"

namespace garrison::skirmish {
namespace {

// A 1 always fails.
constexpr int kEasiest = 2;
// What a 7, 8 or 9 is more than the second die that it takes.
constexpr int kSecondDieOffset = 3;

std::string score_text(int needed) {
  const int last_die = needed > kD6 ? needed - kSecondDieOffset : needed;
  return fmt::format("{}{}{}", needed > kD6 ? "6 then " : "", last_die, last_die < kD6 ? "+" : "");
}

std::string hits_text(const pb::Tally& tally) {
  const int hits = static_cast<int>(tally.hits());
  std::string count = hits == 0 ? "no hits" : counted(hits, "hit", "hits");
  if (tally.to_hit() == kNever) return "no chance to hit";
  if (tally.to_hit() == kAlways) return count;
  return fmt::format("{} from {} needing {}", count, tally.attempts(), score_text(tally.to_hit()));
}

}  // namespace

int to_hit_with_missile(int ballistic_skill, int modifier, const HouseRules& house) {
  const int needed = house.to_hit_base - ballistic_skill - modifier;
  return needed > house.hardest_shot ? kNever : std::max(needed, kEasiest);
}

int to_hit_in_combat(int weapon_skill, int enemy_skill, const HouseRules& house) {
  if (weapon_skill > enemy_skill) return house.better_skill_hits_on;
  return enemy_skill > house.outclassed_multiple * weapon_skill ? house.outclassed_hits_on
                                                                : house.even_skill_hits_on;
}

int to_wound(int strength, int toughness, const HouseRules& house) {
  const int gap = toughness - strength;
  if (gap >= house.cannot_wound_from) return kNever;
  return std::clamp(house.to_wound_base + gap, kEasiest, kD6);
}

int to_save(int armour, int strength, int piercing, const HouseRules& house) {
  if (armour == kNever) return kNever;
  const int needed = armour + std::max(0, strength - house.save_worsens_above) + piercing;
  return needed > kD6 ? kNever : std::max(needed, kEasiest);
}

bool makes(int needed, Dice& dice) {
  if (needed == kNever || needed == kAlways) return needed == kAlways;
  const int first = dice.roll(kD6, kPublic);
  if (needed <= kD6) return first >= needed;
  return first == kD6 && dice.roll(kD6, kPublic) >= needed - kSecondDieOffset;
}

int successes(int tries, int needed, Dice& dice) {
  int made = 0;
  for (int i = 0; i < tries; ++i) made += makes(needed, dice) ? 1 : 0;
  return made;
}

void Victims::take(int damage) {
  if (standing() > 0) harm += std::min(damage, wounds_each - wounds_carried());
}

int Strike::struck(int hits, int spread_roll, const Victims& victims) const {
  return hits * std::min(spread * spread_roll, std::max(1, victims.standing()));
}

pb::Tally resolve(const Strike& strike, Side striker, Victims& victims, Cup& cup) {
  const Victims before = victims;
  const int hits = successes(strike.attempts, strike.to_hit, cup.thrown_by(striker, "to hit"));
  const int spread =
      hits > 0 ? total_of(1, strike.spread_die, cup.thrown_by(striker, "models struck")) : 0;
  const int wounds = successes(strike.struck(hits, spread, victims), strike.to_wound,
                               cup.thrown_by(striker, "to wound"));
  const int saved = successes(wounds, strike.to_save, cup.thrown_by(enemy_of(striker), "to save"));
  cup.thrown_by(striker, "damage");
  for (int wound = saved; wound < wounds; ++wound) {
    victims.take(strike.damage * total_of(1, strike.damage_die, cup));
  }

  pb::Tally tally;
  tally.set_attempts(strike.attempts);
  tally.set_to_hit(strike.to_hit);
  tally.set_to_wound(strike.to_wound);
  tally.set_to_save(strike.to_save);
  tally.set_hits(hits);
  tally.set_wounds(victims.harm - before.harm);
  tally.set_slain(victims.slain() - before.slain());
  return tally;
}

std::string needs_text(const Strike& strike) {
  if (strike.to_hit == kNever) return "no chance to hit";
  if (strike.to_wound == kNever) return "no chance to wound";
  return fmt::format(
      "{}, {} to wound, {}",
      strike.to_hit == kAlways ? "always hits" : score_text(strike.to_hit) + " to hit",
      score_text(strike.to_wound),
      strike.to_save == kNever ? "no save" : "saved on " + score_text(strike.to_save));
}

std::string wounds_text(const pb::Tally& tally) {
  if (tally.hits() == 0) return hits_text(tally);
  if (tally.wounds() == 0) return hits_text(tally) + ", no harm done";
  return fmt::format("{}, {}, {} slain", hits_text(tally),
                     counted(static_cast<int>(tally.wounds()), "wound", "wounds"), tally.slain());
}

std::string damage_text(const pb::Tally& tally) {
  if (tally.wounds() == 0) return wounds_text(tally);
  return fmt::format("{}, {}", hits_text(tally),
                     counted(static_cast<int>(tally.wounds()), "Damage point", "Damage points"));
}

}  // namespace garrison::skirmish
