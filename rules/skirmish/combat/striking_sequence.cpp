#include "rules/skirmish/combat/striking_sequence.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

namespace garrison::skirmish {
namespace {

Attacks blows_between(const Fighters& striker, int models, const Fighters& foe,
                      const HouseRules& house) {
  const pb::Profile& own = *striker.profile;
  const pb::Profile& other = *foe.profile;
  return {.attempts = models * own.attacks(),
          .to_hit = striker.hindered
                        ? house.opening_hits_on
                        : to_hit_in_combat(own.weapon_skill(), other.weapon_skill(), house),
          .to_wound = to_wound(own.strength(), other.toughness(), house),
          .to_save = to_save(other.save(), own.strength(), 0, house)};
}

}  // namespace

Fighters fighters_of(Side side, const pb::Profile& profile, int models, int wounds_carried) {
  return {.side = side,
          .profile = &profile,
          .victims = {.models = models, .wounds_each = profile.wounds(), .harm = wounds_carried},
          .fighting = models};
}

std::size_t Melee::add(Fighters more) {
  fighters.push_back(std::move(more));
  return fighters.size() - 1;
}

void Melee::engage(std::size_t a, std::size_t b) {
  fighters[a].foes.push_back(b);
  fighters[b].foes.push_back(a);
}

std::vector<std::size_t> Melee::striking_order() const {
  const auto precedence = [this](std::size_t place) {
    const Fighters& these = fighters[place];
    return std::tuple(!these.charged, -these.profile->initiative(), these.side == whose_turn,
                      place);
  };
  std::vector<std::size_t> order(fighters.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, precedence);
  return order;
}

std::vector<Blows> Melee::blows_of(std::size_t striker, const HouseRules& house) const {
  const Fighters& these = fighters[striker];
  int models = these.fighting - these.victims.slain();
  const auto stands = [this](std::size_t foe) { return fighters[foe].victims.standing() > 0; };
  auto foes_left = static_cast<int>(std::ranges::count_if(these.foes, stands));
  std::vector<Blows> blows;
  for (const std::size_t foe : these.foes) {
    if (models <= 0 || !stands(foe)) continue;
    const int share = (models + foes_left - 1) / foes_left;
    blows.push_back({foe, blows_between(these, share, fighters[foe], house)});
    models -= share;
    --foes_left;
  }
  return blows;
}

int Melee::harm_to(Side side) const {
  int harm = 0;
  for (const Fighters& these : fighters) harm += these.side == side ? these.victims.harm : 0;
  return harm;
}

}  // namespace garrison::skirmish
