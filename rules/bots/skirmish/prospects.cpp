#include "rules/bots/skirmish/prospects.h"

#include <algorithm>

namespace garrison::skirmish::bot {
namespace {

// That the enemy walks into an empty objective, if he has the troops within reach.
constexpr double kChanceOfAGrab = 0.95;
constexpr double kEnoughToGrab = 3;
// That attackers who get in but cannot clear a house are still there at the end, so that it scores
// for nobody.
constexpr double kChanceToHangOn = 0.3;
// The share of a garrison that is lost when its house is stormed, or falls on it.
constexpr double kLostWithTheHouse = 0.9;
// And of our own garrison, which usually has a way out and may rally.
constexpr double kOursLostWithTheHouse = 0.15;
// The share of attackers that is lost in an assault that fails.
constexpr double kLostInARepulse = 0.2;
// What is left of a `Force` once its models have all been taken away again.
constexpr double kNobody = 0.01;

// The openings at which attackers have still to win their way in.
int openings_to_win(const Appraisal& now, const Site& site, Side attacker) {
  const pb::Assault* assault = now.assault(site.id);
  const bool won = assault != nullptr && assault->attacker() == attacker &&
                   (assault->won() || assault->has_plan());
  return won ? 0 : site.openings();
}

Worth if_left_empty(const Site& site) {
  return -site.theirs * kChanceOfAGrab * std::min(site.threat.models / kEnoughToGrab, 1.0);
}

Worth if_entered(const Appraisal& now, const Site& site, const Contingent& ours) {
  const Force& lodgers = ours.lodgers;
  if (lodgers.models < kNobody) return if_left_empty(site);
  const double room = now.stands(site.id) ? now.layout(site.id).capacity() : lodgers.models;
  const double kept = chance_to_keep(now, site, lodgers * std::min(room / lodgers.models, 1.0));
  return kept * site.ours -
         (1 - kept) * (site.theirs + kOursLostWithTheHouse * now.caution() * ours.price);
}

}  // namespace

Contingent Contingent::with(const Appraisal& now, const Site& site, UnitId unit, int models,
                            int turns_away) const {
  const pb::Profile& profile = now.profile(unit);
  const bool fits =
      !now.stands(site.id) || (profile.size() <= now.layout(site.id).largest() &&
                               std::ranges::any_of(site.ways_in, [&profile](const Portal& portal) {
                                 return portal.fits(profile);
                               }));
  const Force more = now.force_of(unit, models);
  return {all + more, fits ? lodgers + more : lodgers, price + now.price_of(unit) * models,
          std::max(rounds, now.rounds_after(now.side, turns_away))};
}

double chance_to_keep(const Appraisal& now, const Site& site, const Force& garrison) {
  const Storm storm{site.threat, garrison, openings_to_win(now, site, enemy_of(now.side)),
                    now.rounds_after(enemy_of(now.side), 1)};
  return 1 - chance_of_success(storm, now.house);
}

Worth prospect_of(const Appraisal& now, const Site& site, const Contingent& ours) {
  const Worth if_clear = if_entered(now, site, ours);
  Worth if_held = -site.theirs;
  if (site.chance_held > 0 && ours.all.models >= kNobody) {
    // Friends on the plan already need win no door, even if they are its defenders.
    const int openings = now.holds(site.id, now.side) ? 0 : openings_to_win(now, site, now.side);
    const Storm storm{ours.all, site.garrison, openings, ours.rounds};
    const double stormed = chance_of_success(storm, now.house);
    const double inside =
        ours.lodgers.models >= kNobody ? chance_to_get_in(storm, now.house) : stormed;
    if_held += stormed * (site.theirs + if_clear + site.garrison_worth * kLostWithTheHouse) +
               (inside - stormed) * kChanceToHangOn * site.theirs -
               (1 - stormed) * kLostInARepulse * now.caution() * ours.price;
  }
  return site.chance_held * if_held + (1 - site.chance_held) * if_clear;
}

Worth worth_of_wrecking(const Appraisal& now, const Site& site) {
  if (!now.stands(site.id) || now.holds(site.id, now.side)) return 0;
  return site.chance_held * (site.theirs + site.garrison_worth * kLostWithTheHouse);
}

}  // namespace garrison::skirmish::bot
