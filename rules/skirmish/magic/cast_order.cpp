#include "rules/skirmish/magic/cast_order.h"

#include <algorithm>

#include "base/text.h"
#include "rules/skirmish/buildings/sections.h"
#include "rules/skirmish/buildings/sightings.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/magic/casting_dice.h"
#include "rules/skirmish/magic/spell_effects.h"
#include "rules/skirmish/shooting/shooters.h"
#include "rules/skirmish/troops/casualties.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/table/dice/odds.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison::skirmish {
namespace {

using Cast = pb::SpellCast;

struct CastAction final : SkirmishAction {
  AimedSpell aimed;
  int dice = 0;

  void preview(const SkirmishView& view, pb::Preview& preview) const override {
    const pb::Part& wizard = view.part(aimed.wizard);
    const pb::Spell& spell = *aimed.spell;
    preview.set_summary(fmt::format(
        "{} casts {} on {} with {}, needing {}. {}.{}", view.name(wizard), spell.name(),
        aimed.mark.name, counted(dice, "die", "dice"), spell.needs(), effect_text(spell),
        in_open(wizard) ? "" : " He is seen, and can be shot at next turn."));
    const CastingOdds chances = casting_odds(dice, spell.needs(), view.house);
    pb::Odds& odds = *preview.add_odds();
    odds.set_label("The spell");
    add_chance(odds, "it is cast", chances.cast);
    add_chance(odds, "it fails", chances.failed);
    add_chance(odds, "it fails, and wounds him", chances.miscast);
    add_effect_odds(view, aimed, chances.cast, preview);
  }

  void resolve(SkirmishResolution& resolution) const override {
    const pb::Part wizard = resolution.part(aimed.wizard);
    const pb::Spell& spell = *aimed.spell;
    note_shot(resolution, aimed.wizard, aimed.place.opening, 1);
    pb::Event event = untold_event(wizard);
    RecordingDice thrown(resolution.shared.dice(), event);
    const Cast::Result result = throw_to_cast(dice, spell.needs(), resolution.house,
                                              thrown.thrown_by(wizard.side(), "to cast"));
    event.mutable_spell_cast()->set_result(result);
    const std::string faces = to_text(event.rolls(0));
    AimedSpell cast = aimed;
    if (result == Cast::RESULT_CAST && spell.effect() == pb::Spell::EFFECT_HITS)
      cast.hits =
          total_of(1, static_cast<int>(spell.hits_die()), thrown.thrown_by(wizard.side(), "hits"));

    const std::string from =
        in_open(wizard)
            ? ""
            : " at " + name_of_place(resolution, section_of(wizard), aimed.place.opening);
    resolution.tell(std::move(event), "{}{} rolls {} for {} on {}, needing {}: {}.",
                    resolution.name(wizard), from, faces, spell.name(), aimed.mark.name,
                    spell.needs(), result_text(result));
    if (result == Cast::RESULT_CAST) take_effect(resolution, cast);
    if (result == Cast::RESULT_MISCAST) wound(resolution, wizard);
  }

 private:
  [[nodiscard]] pb::Event untold_event(const pb::Part& wizard) const {
    pb::Event event = event_of("S34", wizard.side(), aimed.mark.viewpoint.shape.centre);
    Cast& cast = *event.mutable_spell_cast();
    cast.set_unit(wizard.unit());
    cast.set_spell(aimed.spell->name());
    cast.set_needs(aimed.spell->needs());
    cast.set_section(wizard.section());
    *cast.mutable_aim() = aimed.mark.aim;
    *cast.mutable_from() = to_message(aimed.place.viewpoint.at());
    *cast.mutable_to() = event.at();
    return event;
  }

  static std::string_view result_text(Cast::Result result) {
    if (result == Cast::RESULT_CAST) return "it is cast";
    return result == Cast::RESULT_FAILED ? "it fails" : "it goes wrong, and wounds him";
  }

  static void wound(SkirmishResolution& resolution, const pb::Part& wizard) {
    Victims victim{1, resolution.profile(wizard).wounds(),
                   static_cast<int>(wizard.skirmish().wounds())};
    victim.take(resolution.house.miscast_wounds);
    resolution.edit_state(id_of(wizard)).set_wounds(victim.wounds_carried());
    if (!in_open(wizard)) take_from_view(resolution, wizard, victim.slain());
    resolution.amend_step();
    remove_casualties(resolution, id_of(wizard), victim.slain(), "S34");
  }
};

// From the first of the places that will do.
Result<AimedSpell> aimed_from(const SkirmishPosition& view, const pb::Part& wizard,
                              const std::vector<FiringPlace>& places, const pb::Spell& spell,
                              const Mark& mark) {
  std::optional<pb::Refusal> first;
  for (const FiringPlace& place : places) {
    if (room_to_shoot(view, place) <= 0) continue;
    AimedSpell aimed{id_of(wizard), &spell, place, mark};
    const Result<> reach = check_reach_of_spell(view, aimed);
    if (reach) return aimed;
    if (!first) first = reach.error();
  }
  if (first) return Refused(*first);
  return refuse("S34", "{} has no opening or parapet free to cast from", view.name(wizard));
}

// How much good a spell seems likely to do, from least to most. The hopeless can be cast, but are
// not offered.
enum class Promise { kNone, kSlight, kFair, kGood };

Promise promise_of(const SkirmishPosition& view, Side side, const pb::Spell& spell,
                   const pb::Aim& aim) {
  if (!aim.has_walls())
    return spell.effect() == pb::Spell::EFFECT_HITS && !aim.has_barrier() ? Promise::kGood
                                                                          : Promise::kFair;
  const SectionId section{aim.walls()};
  const bool is_own = view.holds(section, side);
  if (spell.effect() == pb::Spell::EFFECT_WARD) return is_own ? Promise::kFair : Promise::kSlight;
  if (is_own ||
      (spell.effect() == pb::Spell::EFFECT_SIGHTING && !view.may_be_hiding(enemy_of(side))))
    return Promise::kNone;
  return is_held_against(view, section, side) ? Promise::kFair : Promise::kSlight;
}

}  // namespace

Result<> check_can_cast(const SkirmishPosition& position, const pb::Part& part) {
  if (position.profile(part).wizard() == 0) return refuse("S34", "only a wizard casts spells");
  GARRISON_TRY(check_free_to_shoot(position, part));
  if (part.skirmish().counts().ran() > 0)
    return refuse("S4", "{} moved more than {}, and cannot cast", position.name(part),
                  to_text(move_of(position.profile(part))));
  if (spare_models(position, part) == 0)
    return refuse("S34", "{} is at an opening, and cannot cast", position.name(part));
  return {};
}

Judged judge(const SkirmishView& view, const pb::Cast& order) {
  const Result<const pb::Part*> found = view.own_part(order.part());
  GARRISON_TRY(found);
  const pb::Part& wizard = **found;
  GARRISON_TRY(check_can_cast(view, wizard));
  const pb::Profile& profile = view.profile(wizard);
  if (order.spell() == 0 || std::cmp_greater(order.spell(), profile.spells_size()))
    return refuse("S34", "{} has {}, and none numbered {}", view.name(wizard),
                  counted(profile.spells_size(), "spell", "spells"), order.spell());
  const pb::Spell& spell = profile.spells(static_cast<int>(order.spell()) - 1);
  if (const int most = most_dice(profile, view.house); std::cmp_greater(order.dice(), most))
    return refuse("S34", "a wizard of level {} throws {} at most", profile.wizard(),
                  counted(most, "die", "dice"));
  const Result<Mark> mark = mark_for_spell(view, wizard, spell, order.aim());
  GARRISON_TRY(mark);

  std::vector<FiringPlace> places = firing_places_of(view, wizard);
  if (order.opening() != 0) {
    const Result<FiringPlace> named = firing_place_of(view, wizard, OpeningId{order.opening()});
    GARRISON_TRY(named);
    places = {*named};
  }
  Result<AimedSpell> aimed = aimed_from(view, wizard, places, spell, *mark);
  GARRISON_TRY(aimed);
  CastAction action;
  action.aimed = *std::move(aimed);
  action.dice = order.dice() != 0 ? static_cast<int>(order.dice())
                                  : best_dice(profile, spell.needs(), view.house);
  return accept(std::move(action));
}

void suggest_spells(const SkirmishPosition& view, const pb::Part& part, pb::Options& options) {
  if (!check_can_cast(view, part)) return;
  const pb::Profile& profile = view.profile(part);
  const std::vector<FiringPlace> places = firing_places_of(view, part);
  std::vector<std::pair<Promise, pb::Option>> found;
  for (int number = 1; number <= profile.spells_size(); ++number) {
    const pb::Spell& spell = profile.spells(number - 1);
    const int dice = best_dice(profile, spell.needs(), view.house);
    for (const Mark& mark : marks_for_spell(view, part, spell)) {
      const Promise promise = promise_of(view, part.side(), spell, mark.aim);
      if (promise == Promise::kNone || !aimed_from(view, part, places, spell, mark)) continue;
      pb::Option& option = found.emplace_back(promise, pb::Option{}).second;
      option.set_label(fmt::format("Cast {} on {}", spell.name(), mark.name));
      *option.mutable_target() = target_for(view, mark.aim);
      option.mutable_leeway()->set_most_dice(most_dice(profile, view.house));
      pb::Cast& order = *option.mutable_order()->mutable_cast();
      order.set_part(part.id());
      order.set_spell(number);
      order.set_dice(dice);
      *order.mutable_aim() = mark.aim;
    }
  }
  std::ranges::stable_sort(found, std::greater{}, &std::pair<Promise, pb::Option>::first);
  for (auto& [promise, option] : found) *options.add_options() = std::move(option);
}

}  // namespace garrison::skirmish
