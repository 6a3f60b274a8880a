#include "rules/brigade/bot/brigade_bot.h"

#include <algorithm>
#include <array>
#include <utility>

#include "rules/brigade/bot/deployment.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/casualties.h"

namespace garrison::brigade {
namespace {

bool has_a_brigade_resting(const View& view) {
  return std::ranges::any_of(view.parts_of(view.side()), [&view](PartId id) {
    return morale_of(view.part(id)) == pb::MORALE_DISORDERED && !view.part(id).brigade().ordered();
  });
}

}  // namespace

Intent BrigadeBot::decide(const Game& game, const View& view) {
  if (view.status().phase() == pb::PHASE_DEPLOYMENT) return {deploy_brigades(game, view, random_)};
  if (!plan_ || !plan_->is_for(view)) plan_.emplace(view, planner_, seed_);
  if (auto intent = plan_->next(Appraisal(game, view, roster_, tactics_)))
    return *std::move(intent);
  // The same move may be played again, after a take-back.
  plan_.reset();
  Intent end{
      .purpose = {
          has_a_brigade_resting(view)
              ? "No other order would help. A disordered brigade that is left alone forms up."
              : "No other order would do more good than harm."}};
  end.order.mutable_end_phase();
  return end;
}

void BrigadeBot::restart(std::uint64_t seed, const Tactics& tactics) {
  seed_ = seed;
  random_ = Random(seed);
  tactics_ = tactics;
  plan_.reset();
}

// `smart` is a timid attacker, and keeps its garrisons quiet for too long.
Tactics BrigadeBot::best_leanings() const {
  Tactics tactics;
  tactics[Leaning::kCaution] = 40;
  tactics[Leaning::kAggression] = 120;
  tactics[Leaning::kSecrecy] = 35;
  tactics.stops_to_fire = true;
  return tactics;
}

TroopEstimate BrigadeBot::estimate(const Position& position, const pb::Part& part) {
  // What is left of a brigade's strength in each state of morale, and for each casualty.
  constexpr std::array kStrengthByMorale{1.0, 1.0, 0.85, 0.5, 0.15};
  constexpr double kLeftByACasualty = 0.78;
  constexpr double kForEachClass = 0.25;
  constexpr double kOfAnEstablishedGarrison = 1.3;
  const Arm& arm = roster_.arms[part.unit() - 1];
  const int casualties = casualties_of(position, part);
  double strength = kStrengthByMorale.at(morale_of(part)) *
                    (1 + kForEachClass * (pb::BRIGADE_CLASS_B - class_of(position, part)));
  for (int each = 0; each < casualties; ++each) strength *= kLeftByACasualty;
  const double worn = static_cast<double>(casualties) / arm.fighting.casualty_limit;
  return {.strength = strength * (part.brigade().established() ? kOfAnEstablishedGarrison : 1),
          .wear = is_routing(part) ? 0 : std::min(worn * worn, 1.0),
          .stride = arm.move,
          .range = arm.may_fire ? arm.long_range.range : Length{},
          .goes_inside = arm.may_enter_towns,
          .attacks = arm.may_attack};
}

}  // namespace garrison::brigade
