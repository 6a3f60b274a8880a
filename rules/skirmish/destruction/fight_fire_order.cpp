#include "rules/skirmish/destruction/fight_fire_order.h"

#include "rules/skirmish/buildings/sightings.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/destruction/fire.h"
#include "rules/skirmish/dice/distributions.h"
#include "rules/skirmish/dice/odds_text.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/skirmish/troops/unit_text.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::skirmish {
namespace {

struct FightFireAction final : SkirmishAction {
  PartId part{};
  pb::Aim aim;

  void preview(const SkirmishView& view, pb::Preview& preview) const override {
    preview.set_summary(
        fmt::format("{} fight the fire in place of shooting, needing {}. The enemy sees them.",
                    models_text(view, unit_of(view.part(part)), view.house.fire_fighters),
                    view.house.fire_out_on));
    add_either_or(preview, structure_name(view, aim), chance_to_roll(view.house.fire_out_on),
                  "the fire is put out", "it burns on");
  }

  void resolve(SkirmishResolution& resolution) const override {
    const pb::Part troops = resolution.part(part);
    const HouseRules& house = resolution.house;
    const std::uint32_t busy = troops.skirmish().counts().shot() + house.fire_fighters;
    resolution.edit_state(part).mutable_counts()->set_shot(busy);
    show_unit(resolution, section_of(troops), unit_of(troops), static_cast<int>(busy));

    pb::Event event = event_of("S29", troops.side(), place_of(resolution, aim));
    RecordingDice dice(resolution.shared.dice(), event);
    const bool is_out =
        rolls_at_least(house.fire_out_on, dice.thrown_by(troops.side(), "to put it out"));
    pb::FireChanged& change = *event.mutable_fire_changed();
    change.set_kind(is_out ? pb::FireChanged::KIND_PUT_OUT : pb::FireChanged::KIND_NOT_PUT_OUT);
    *change.mutable_aim() = aim;
    change.set_unit(troops.unit());
    change.set_needs(house.fire_out_on);
    if (is_out) set_burning(resolution, aim, false);
    resolution.tell(std::move(event), "{} fight the fire at {}, needing {}: {}.",
                    models_text(resolution, unit_of(troops), house.fire_fighters),
                    structure_name(resolution, aim), house.fire_out_on,
                    is_out ? "it is put out" : "it burns on");
  }
};

Result<> check_can_fight(const SkirmishPosition& view, const pb::Part& part, const pb::Aim& aim) {
  if (in_open(part)) return refuse("S29", "only troops inside a section can fight its fire");
  const std::string& section = view.name(section_of(part));
  const bool is_known = aim.has_walls() ? view.layout.has(SectionId{aim.walls()})
                                        : view.has(OpeningId{aim.barrier()});
  if (!is_known || section_aimed_at(view, aim) != section_of(part))
    return refuse("S29", "they can fight a fire only at {}", section);
  if (!is_burning(view, aim)) return refuse("S29", "{} is not on fire", structure_name(view, aim));
  if (view.plan(section_of(part)) != nullptr)
    return refuse("S29", "nobody can be spared from the fighting in {}", section);
  if (const int spare = spare_models(view, part, part.skirmish().counts().shot());
      spare < view.house.fire_fighters) {
    return refuse("S29", "it takes {} models who have not shot and are not on guard, and {} {}",
                  view.house.fire_fighters, unit_does(view, part, "have"), spare);
  }
  return {};
}

}  // namespace

Judged judge(const SkirmishView& view, const pb::FightFire& order) {
  const Result<const pb::Part*> part = view.own_part(order.part());
  GARRISON_TRY(part);
  FightFireAction action;
  action.part = id_of(**part);
  action.aim = is_structure(order.aim()) ? order.aim() : aim_at_walls(section_of(**part));
  GARRISON_TRY(check_can_fight(view, **part, action.aim));
  return accept(std::move(action));
}

void suggest_fighting_fires(const SkirmishPosition& view, const pb::Part& part,
                            pb::Options& options) {
  for (const pb::Burning& fire : view.all<pb::Burning>()) {
    if (!check_can_fight(view, part, fire.aim())) continue;
    pb::FightFire& order =
        *add_option(options, "Fight the fire at " + structure_name(view, fire.aim()),
                    target_for(view, fire.aim()))
             .mutable_fight_fire();
    order.set_part(part.id());
    *order.mutable_aim() = fire.aim();
  }
}

}  // namespace garrison::skirmish
