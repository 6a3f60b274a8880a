#include "rules/skirmish/bot/spell_orders.h"

#include <algorithm>

#include "rules/skirmish/bot/estimates/shot_value.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/magic/cast_order.h"
#include "rules/skirmish/magic/casting_dice.h"
#include "rules/skirmish/magic/spell_effects.h"
#include "rules/skirmish/shooting/shooters.h"
#include "rules/skirmish/shooting/shot_effects.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/skirmish/troops/wards.h"

namespace garrison::skirmish::bot {
namespace {

// The share of troops' price that each point of a ward saves them in a fight, and the share of that
// which it saves those who may only be charged or shot at.
constexpr double kSavedByAWard = 0.12;
constexpr double kChanceOfAFight = 0.3;
// The share of a section's stake that hangs on knowing who is in it.
constexpr double kShareForKnowing = 0.06;
// A wizard's last wound costs his spells too.
constexpr double kCostOfTheLastWound = 2;
// Each further hit on the same target does less, since there may be nobody left to take it.
constexpr double kHitsForEachWoundLeft = 2;

struct ChosenSpell {
  pb::Cast order;
  Worth worth = 0;
};

Worth worth_of_hits(const Appraisal& appraisal, const AimedSpell& aimed) {
  const pb::Aim& aim = aimed.mark.aim;
  const Volley volley = hits_on(appraisal, appraisal.part(aimed.wizard), aimed.spell->missile(),
                                aimed.place, aimed.mark, 1);
  const Victims victims = victims_of(appraisal, aim);
  const double hits = std::min(mean_of_die(static_cast<int>(aimed.spell->hits_die())),
                               kHitsForEachWoundLeft * victims.standing() * victims.wounds_each);
  return hits * worth_of_a_shot(appraisal, aim, volley);
}

// Nothing is learnt of a section that is known to be empty, and less of one that is known to be
// held.
Worth worth_of_a_look(const Appraisal& appraisal, const SectionEstimate& estimate) {
  if (appraisal.plan(estimate.id) != nullptr || appraisal.turns_left(appraisal.side) < 2) return 0;
  const double doubt = estimate.chance_held * (1 - estimate.chance_held);
  return kShareForKnowing * doubt * (estimate.stake() + estimate.wall.breaching) * 2;
}

Worth worth_of_warding(const Appraisal& appraisal, const pb::Part& part) {
  if (in_open(part) ? ward_on(appraisal, part) > 0
                    : ward_on(appraisal, section_of(part), part.side()) > 0)
    return 0;
  const bool fights = in_open(part) ? is_in_combat(appraisal, part)
                                    : appraisal.assault(section_of(part)) != nullptr;
  const bool is_threatened = std::ranges::any_of(appraisal.enemies(), [&](const pb::Part* enemy) {
    const Length range{appraisal.profile(*enemy).weapon().range()};
    return !is_fleeing(*enemy) && within(footprint_of(*enemy), appraisal.view.rect_of(part),
                                         std::max(stride_of(appraisal, *enemy), range));
  });
  // A part that is out of doors may be shot at by those whom nobody has seen.
  const bool is_exposed =
      is_threatened || (in_open(part) && appraisal.may_be_hiding(enemy_of(part.side())));
  if (!fights && !is_exposed) return 0;
  const Worth at_stake = appraisal.price_of(unit_of(part)) * part.models() +
                         (in_open(part) ? 0 : appraisal.estimate(section_of(part)).stake() / 2);
  return at_stake * kSavedByAWard * (fights ? 1 : kChanceOfAFight);
}

Worth worth_of(const Appraisal& appraisal, const AimedSpell& aimed) {
  const pb::Aim& aim = aimed.mark.aim;
  if (aimed.spell->effect() == pb::Spell::EFFECT_HITS) return worth_of_hits(appraisal, aimed);
  if (aimed.spell->effect() == pb::Spell::EFFECT_SIGHTING)
    return worth_of_a_look(appraisal, appraisal.estimate(SectionId{aim.walls()}));
  Worth worth = 0;
  for (const pb::Part* part : appraisal.troops()) {
    if (aim.has_part() ? part->id() == aim.part() : part->section() == aim.walls())
      worth += worth_of_warding(appraisal, *part) * aimed.spell->penalty();
  }
  return worth;
}

// More dice are likelier to cast it, and likelier to wound him.
void choose_dice(const Appraisal& appraisal, const AimedSpell& aimed, int number,
                 ChosenSpell& best) {
  const Worth worth = worth_of(appraisal, aimed);
  if (worth <= best.worth) return;
  const pb::Part& wizard = appraisal.part(aimed.wizard);
  const pb::Profile& profile = appraisal.profile(wizard);
  const int wounds_left = profile.wounds() - static_cast<int>(wizard.skirmish().wounds());
  const Worth wound =
      appraisal.price_of(unit_of(wizard)) *
      (wounds_left <= appraisal.house.miscast_wounds ? kCostOfTheLastWound : 0.5 / wounds_left);
  for (int dice = 1; dice <= most_dice(profile, appraisal.house); ++dice) {
    const CastingOdds odds = casting_odds(dice, aimed.spell->needs(), appraisal.house);
    const Worth net = odds.cast * worth - odds.miscast * wound;
    if (net <= best.worth) continue;
    best.worth = net;
    best.order.set_part(wizard.id());
    best.order.set_spell(number);
    best.order.set_dice(dice);
    best.order.set_opening(raw(aimed.place.opening));
    *best.order.mutable_aim() = aimed.mark.aim;
  }
}

enum class Spells { kHarmful, kAll };

ChosenSpell best_spell(const Appraisal& appraisal, const pb::Part& wizard, Spells which) {
  ChosenSpell best;
  const pb::Profile& profile = appraisal.profile(wizard);
  if (profile.wizard() == 0 || !check_can_cast(appraisal, wizard)) return best;
  std::vector<FiringPlace> places = firing_places_of(appraisal, wizard);
  std::erase_if(places,
                [&](const FiringPlace& place) { return room_to_shoot(appraisal, place) <= 0; });
  for (int number = 1; number <= profile.spells_size(); ++number) {
    const pb::Spell& spell = profile.spells(number - 1);
    if (which == Spells::kHarmful && spell.effect() != pb::Spell::EFFECT_HITS) continue;
    for (const Mark& mark : marks_for_spell(appraisal, wizard, spell)) {
      for (const FiringPlace& place : places) {
        const AimedSpell aimed{id_of(wizard), &spell, place, mark};
        if (!check_reach_of_spell(appraisal, aimed)) continue;
        choose_dice(appraisal, aimed, number, best);
        break;
      }
    }
  }
  return best;
}

}  // namespace

// A wizard in the open can cast as he goes.
Worth worth_of_spells(const Appraisal& appraisal, const pb::Part& part) {
  if (in_open(part)) return 0;
  Worth worth = best_spell(appraisal, part, Spells::kHarmful).worth;
  for (const PartId leader : appraisal.leaders_with(part))
    worth += best_spell(appraisal, appraisal.part(leader), Spells::kHarmful).worth;
  return worth;
}

std::optional<pb::Order> cast_a_spell(const Appraisal& appraisal, const pb::Part& wizard) {
  ChosenSpell best = best_spell(appraisal, wizard, Spells::kAll);
  if (best.worth <= 0) return std::nullopt;
  pb::Order order;
  *order.mutable_cast() = std::move(best.order);
  return appraisal.if_legal(order);
}

}  // namespace garrison::skirmish::bot
