#include "rules/bots/skirmish/shooting.h"

#include <algorithm>

#include "rules/bots/skirmish/prospects.h"
#include "rules/skirmish/missiles.h"
#include "rules/skirmish/shooters.h"
#include "rules/skirmish/structures.h"
#include "rules/skirmish/troops.h"
#include "rules/table/sightings.h"

namespace garrison::skirmish::bot {
namespace {

// A hidden garrison gives its house away for no less.
constexpr Worth kWorthBeingSeenFor = 0.2;
// Of a section's stake, the share that goes with opening a way into it.
constexpr double kShareForABreach = 0.7;
// And the share that goes with shooting down all who hold it.
constexpr double kShareForAGarrison = 0.6;
// Troops already running count as lost, unless they rally.
constexpr double kWorthOfRunaways = 0.3;

struct Aimed {
  pb::Shot shot;
  Worth each = 0;
};

// Each defender slain is that much of a house won, so a garrison is shot at before it is stormed.
Worth worth_of_a_kill(const Appraisal& now, const pb::Shooters& seen) {
  const Site& site = now.site(SectionId{seen.section()});
  return now.price_of(UnitId{seen.unit()}) +
         kShareForAGarrison * site.stake() / std::max(site.garrison.models, 1.0);
}

// Damage counts for nothing unless the work can be finished.
Worth worth_of_a_damage_point(const Appraisal& now, const pb::Aim& aim) {
  const std::optional<int> turns = now.turns_to_wreck(aim, nullptr);
  if (!turns || *turns > now.turns_left(now.side)) return 0;
  const Site& site = now.site(section_aimed_at(now, aim));
  const Victims damage = damage_to(now, aim);
  const Worth whole = aim.has_walls()                ? worth_of_wrecking(now, site)
                      : now.holds(site.id, now.side) ? 0
                                                     : site.stake() * kShareForABreach;
  return whole / (damage.wounds_each - damage.harm);
}

// Of one wound that is not saved.
Worth worth_of_a_wound(const Appraisal& now, const pb::Aim& aim, const Strike& strike) {
  const double damage = (strike.damage_die + 1) / 2.0;
  if (is_structure(aim)) {
    const Victims left = damage_to(now, aim);
    return worth_of_a_damage_point(now, aim) *
           std::min<double>(damage, left.wounds_each - left.harm);
  }
  const auto share_of_a_model = [&](UnitId unit) {
    return std::min(damage / now.profile(unit).wounds(), 1.0);
  };
  if (aim.has_shooters()) {
    const auto& seen = now.view.get<pb::Shooters>(ShootersId{aim.shooters()});
    return worth_of_a_kill(now, seen) * share_of_a_model(UnitId{seen.unit()});
  }
  const pb::Part& target = now.part(PartId{aim.part()});
  const double struck = strike.spread * (strike.spread_die + 1) / 2.0;
  return now.price_of(unit_of(target)) * share_of_a_model(unit_of(target)) * struck *
         (is_fleeing(target) ? kWorthOfRunaways : 1);
}

Aimed best_from(const Appraisal& now, const pb::Part& part, const Stand& stand,
                const std::vector<Mark>& marks, Poise poise) {
  Aimed best;
  best.shot.set_opening(raw(stand.opening));
  best.shot.set_models(room_to_shoot(now, stand));
  for (const Mark& mark : marks) {
    if (!is_in_line(now, now.profile(part).weapon(), stand, mark)) continue;
    const Volley volley = volley_at(now, part, stand, mark, 1, poise);
    const Worth each = chance_of_one(now, volley) * worth_of_a_wound(now, mark.aim, volley.strike);
    if (each <= best.each) continue;
    best.each = each;
    *best.shot.mutable_aim() = mark.aim;
  }
  return best;
}

// The best mark from each stand, with the shooters given to the best stands first.
std::vector<Aimed> take_aim(const Appraisal& now, const pb::Part& part) {
  std::vector<Aimed> volley;
  if (!now.profile(part).has_weapon()) return volley;
  const Result<Marksmen> marksmen = marksmen_of(now, part);
  if (!marksmen) return volley;
  const std::vector<Mark> marks = marks_for(now, part);
  const Poise poise = marksmen->steady > 0 ? Poise::kSteady : Poise::kHavingMoved;
  for (const Stand& stand : stands_of(now, part))
    volley.push_back(best_from(now, part, stand, marks, poise));
  std::ranges::stable_sort(volley, std::greater{}, &Aimed::each);
  int left = marksmen->able;
  for (Aimed& aimed : volley) {
    aimed.shot.set_models(aimed.each > 0 ? std::min(left, models_of(aimed.shot)) : 0);
    left -= models_of(aimed.shot);
  }
  std::erase_if(volley, [](const Aimed& aimed) { return aimed.shot.models() == 0; });
  return volley;
}

Worth worth_of(const std::vector<Aimed>& volley) {
  Worth worth = 0;
  for (const Aimed& aimed : volley) worth += aimed.each * aimed.shot.models();
  return worth;
}

bool has_a_secret_to_keep(const Appraisal& now, const pb::Part& part) {
  return !in_open(part) && !is_seen_held(now.view, section_of(part), now.side) &&
         now.turns_left(enemy_of(now.side)) > 0;
}

}  // namespace

Worth worth_of_shooting(const Appraisal& now, const pb::Part& part) {
  return worth_of(take_aim(now, part));
}

std::optional<pb::Order> next_shot(const Appraisal& now) {
  for (const pb::Part* part : now.troops()) {
    const std::vector<Aimed> volley = take_aim(now, *part);
    if (volley.empty()) continue;
    if (has_a_secret_to_keep(now, *part) && worth_of(volley) < kWorthBeingSeenFor) continue;
    pb::Order order;
    order.mutable_shoot()->set_part(part->id());
    for (const Aimed& aimed : volley) *order.mutable_shoot()->add_shots() = aimed.shot;
    if (auto shot = now.if_legal(order)) return shot;
  }
  return std::nullopt;
}

}  // namespace garrison::skirmish::bot
