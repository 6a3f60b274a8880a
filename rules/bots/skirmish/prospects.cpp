#include "rules/bots/skirmish/prospects.h"

#include <algorithm>

namespace garrison::skirmish::bot {
namespace {

// That the enemy walks into an empty objective, if he has the troops within reach.
constexpr double kChanceOfAGrab = 0.6;
// The share of a garrison that is lost when its house is stormed, or falls on it.
constexpr double kLostWithTheHouse = 0.6;
// What is left of a `Force` once its models have all been taken away again.
constexpr double kNobody = 0.01;

// The openings at which attackers have still to win their way in.
int openings_to_win(const Appraisal& now, const Site& site) {
  const pb::Assault* assault = now.assault(site.id);
  return assault != nullptr && (assault->won() || assault->has_plan()) ? 0 : site.openings();
}

Worth if_left_empty(const Appraisal& now, const Site& site) {
  return -site.theirs * kChanceOfAGrab * std::min(site.threat.models / now.house.least_part, 1.0);
}

Worth if_entered(const Appraisal& now, const Site& site, const Force& lodgers) {
  if (lodgers.models < kNobody) return if_left_empty(now, site);
  const double room = now.stands(site.id) ? now.layout(site.id).capacity() : lodgers.models;
  const double kept = chance_to_keep(now, site, lodgers * std::min(room / lodgers.models, 1.0));
  return kept * site.ours - (1 - kept) * site.theirs;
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
  return {all + more, fits ? lodgers + more : lodgers,
          std::max(rounds, now.rounds_after(now.side, turns_away))};
}

double chance_to_keep(const Appraisal& now, const Site& site, const Force& garrison) {
  const Storm storm{site.threat, garrison, openings_to_win(now, site),
                    now.rounds_after(enemy_of(now.side), 1)};
  return 1 - chance_of_success(storm, now.house);
}

Worth prospect_of(const Appraisal& now, const Site& site, const Contingent& ours) {
  const Storm storm{ours.all, site.garrison, openings_to_win(now, site), ours.rounds};
  const double stormed = site.chance_held > 0 && ours.all.models >= kNobody
                             ? site.chance_held * chance_of_success(storm, now.house)
                             : 0;
  const double cleared = 1 - site.chance_held + stormed;
  return cleared * if_entered(now, site, ours.lodgers) - (1 - cleared) * site.theirs +
         stormed * site.garrison_worth * kLostWithTheHouse;
}

Worth worth_of_wrecking(const Appraisal& now, const Site& site) {
  if (!now.stands(site.id) || now.holds(site.id, now.side)) return 0;
  return site.chance_held * (site.theirs + site.garrison_worth * kLostWithTheHouse);
}

}  // namespace garrison::skirmish::bot
