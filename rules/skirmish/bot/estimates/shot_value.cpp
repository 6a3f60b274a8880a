#include "rules/skirmish/bot/estimates/shot_value.h"

#include <algorithm>

#include "rules/skirmish/bot/estimates/section_value.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/shooting/shot_effects.h"
#include "rules/skirmish/troops/parts.h"

namespace garrison::skirmish::bot {
namespace {

// The share of a section's stake that goes with opening a way into it.
constexpr double kShareForABreach = 0.7;
// The share of a section's stake that goes with shooting down its whole garrison.
constexpr double kShareForAGarrison = 0.6;
// What it is worth to shoot fleeing troops, as a share of their price: they count as lost anyway,
// unless they rally.
constexpr double kWorthOfRunaways = 0.3;
// The chance that a fire is not put out before it has done its work.
constexpr double kChanceToBurnDown = 0.5;

// Each defender slain is that much of a house won, so a garrison is shot at before it is stormed.
Worth worth_of_a_kill(const Appraisal& appraisal, const pb::Shooters& seen) {
  const SectionEstimate& estimate = appraisal.estimate(SectionId{seen.section()});
  return appraisal.price_of(UnitId{seen.unit()}) +
         kShareForAGarrison * estimate.stake() / std::max(estimate.garrison.models, 1.0);
}

Worth worth_of_its_fall(const Appraisal& appraisal, const pb::Aim& aim) {
  const SectionEstimate& estimate = appraisal.estimate(section_aimed_at(appraisal, aim));
  if (appraisal.holds(estimate.id, appraisal.side) || estimate.wall.is_ours) return 0;
  const bool has_climbers = appraisal.assault(estimate.id) != nullptr;
  return (has_climbers ? 0 : estimate.wall.breaching) +
         (aim.has_walls() ? worth_of_wrecking(appraisal, estimate)
                          : estimate.stake() * kShareForABreach);
}

// Damage counts for nothing unless the work can be finished.
Worth worth_of_a_damage_point(const Appraisal& appraisal, const pb::Aim& aim) {
  const std::optional<int> turns = appraisal.turns_to_wreck(aim, nullptr);
  if (!turns || *turns > appraisal.turns_left(appraisal.side)) return 0;
  return worth_of_its_fall(appraisal, aim) / points_left(appraisal, aim);
}

// The worth of one wound that is not saved.
Worth worth_of_a_wound(const Appraisal& appraisal, const pb::Aim& aim, const Attacks& attacks) {
  const double damage = mean_of_die(attacks.damage_die);
  if (is_structure(aim)) {
    return worth_of_a_damage_point(appraisal, aim) *
           std::min<double>(damage, points_left(appraisal, aim));
  }
  const auto share_of_a_model = [&](UnitId unit) {
    return std::min(damage / appraisal.profile(unit).wounds(), 1.0);
  };
  if (aim.has_shooters()) {
    const auto& seen = appraisal.view.get<pb::Shooters>(ShootersId{aim.shooters()});
    return worth_of_a_kill(appraisal, seen) * share_of_a_model(UnitId{seen.unit()});
  }
  const pb::Part& target = appraisal.part(PartId{aim.part()});
  const double struck = attacks.spread * mean_of_die(attacks.spread_die);
  return appraisal.price_of(unit_of(target)) * share_of_a_model(unit_of(target)) * struck *
         (is_fleeing(target) ? kWorthOfRunaways : 1);
}

Worth worth_of_a_fire(const Appraisal& appraisal, const pb::Aim& aim) {
  const bool is_in_time = points_left(appraisal, aim) <
                          appraisal.house.fire_damage * appraisal.turns_left(appraisal.side);
  return is_in_time ? worth_of_its_fall(appraisal, aim) * kChanceToBurnDown : 0;
}

}  // namespace

Worth worth_of_a_shot(const Appraisal& appraisal, const pb::Aim& aim, const Volley& volley) {
  const bool only_lights = is_structure(aim) && !volley.weapon->has_machine();
  return chance_of_one(appraisal, volley) *
         (only_lights ? worth_of_a_fire(appraisal, aim)
                      : worth_of_a_wound(appraisal, aim, volley.attacks));
}

}  // namespace garrison::skirmish::bot
