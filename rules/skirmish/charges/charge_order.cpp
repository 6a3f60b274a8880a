#include "rules/skirmish/charges/charge_order.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "rules/skirmish/actions/options.h"
#include "rules/skirmish/assault/assault_progress.h"
#include "rules/skirmish/assault/combatants_at_section.h"
#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/buildings/capacity.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/sections.h"
#include "rules/skirmish/buildings/sightings.h"
#include "rules/skirmish/charges/charge_contact.h"
#include "rules/skirmish/charges/charge_legality.h"
#include "rules/skirmish/charges/charge_resolution.h"
#include "rules/skirmish/combat/round_odds.h"
#include "rules/skirmish/movement/announcements.h"
#include "rules/skirmish/movement/parties.h"
#include "rules/skirmish/movement/standing_room.h"
#include "rules/skirmish/movement/through_openings.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/troops/groups.h"
#include "rules/skirmish/troops/unit_text.h"
#include "rules/table/movement/routes.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::skirmish {
namespace {

struct ChargeAction final : SkirmishAction, LegalCharge {
  explicit ChargeAction(LegalCharge charge) : LegalCharge(std::move(charge)) {}

  void preview(const SkirmishView& view, pb::Preview& preview) const override {
    for (const Route& route : routes) *preview.add_routes() = to_message(route);
    if (contact) {
      preview_contact(view, *contact, preview);
    } else {
      preview_assault(view, preview);
    }
  }

  void resolve(SkirmishResolution& resolution) const override {
    if (slips_in_unseen(resolution)) return;
    PartId id = start.part;
    if (start.sally) {
      id = bring_outside(resolution, id, start.sally->models, start.sally->opening,
                         Stance::kAttacking);
    }
    if (in_open(start.chargers)) {
      spend_move_charging(resolution, id);
      if (!contact) resolution.edit_state(id).set_files(0);
    }
    pb::DeclaredCharge declared;
    *declared.mutable_chargers() =
        group_of(resolution.part(id), contact ? models_of(start.chargers) : models_in(parties));
    *declared.mutable_target() = target;
    for (const Party& party : parties) {
      *declared.add_openings() = share_of(party.opening.id, party.models);
    }
    declare_charge(resolution, declared);
  }

 private:
  void preview_contact(const SkirmishView& view, const Contact& at, pb::Preview& preview) const {
    const PartId enemy{target.part()};
    preview.set_summary(fmt::format("{} {}.", unit_does(view, start.chargers, "charge"),
                                    view.name(view.part(enemy))));
    pb::Part& arrived = *preview.add_parts() = start.chargers;
    *arrived.mutable_footprint() = to_message(at.spot);
    arrived.mutable_skirmish()->set_files(at.files);
    preview.add_assumptions("The enemy holds, and does not shoot.");
    add_round_odds(view, combat_after(view, start.chargers, enemy, at), preview);
  }

  void preview_assault(const SkirmishView& view, pb::Preview& preview) const {
    const SectionId section{target.section()};
    preview.set_summary(fmt::format("{} {}, {}.", unit_does(view, start.chargers, "charge"),
                                    view.name(section), parties_text(parties)));
    pb::Assault assault = with_attackers(view, start.chargers, section, parties,
                                         is_below(view, start.chargers, section));
    if (!assault.has_plan()) {
      const UnitId unit = likeliest_garrison(view, section, enemy_of(view.side));
      if (unit == UnitId::kNone) return;
      preview.add_assumptions(
          fmt::format("It is held, and {} put a full guard on each opening.", view.name(unit)));
      for (const Party& party : parties) {
        Groups& guards = *front_at(assault, party.opening.id).mutable_guards();
        add_models(guards, group_inside(unit, section),
                   view.house.fighters_per_opening - models_in(guards));
      }
    }
    add_round_odds(view, combat_at(view, assault), preview);
  }

  // H3: a charge through an inner doorway that meets nobody is as secret as a move.
  bool slips_in_unseen(SkirmishResolution& resolution) const {
    const SectionId section{target.section()};
    const Side side = start.chargers.side();
    if (in_open(start.chargers) || resolution.assault(section) != nullptr ||
        resolution.holds(section, enemy_of(side))) {
      return false;
    }
    tell_found_empty(resolution, side, section, side);
    int left_out = models_in(parties);
    for (const Party& party : parties) {
      const SectionOpening doorway =
          must(opening_of(resolution, section_of(start.chargers), party.opening.id));
      const int models = std::min(party.models, room_for(resolution, section, start.chargers));
      if (models > 0 && doorway.fits(resolution.profile(start.chargers))) {
        slip_through(resolution, start.part, {doorway, models}, Pace::kCharging);
        left_out -= models;
      }
    }
    if (left_out > 0) spend_move_inside(resolution, start.part);
    return true;
  }
};

Judged accept_charge(LegalCharge charge) {
  return std::make_unique<ChargeAction>(std::move(charge));
}

pb::Option& propose_charge(pb::Options& options, const SkirmishPosition& view,
                           const ChargeStart& start, const pb::Target& target,
                           const std::string& what) {
  const std::string by =
      start.sally ? " out by the " + start.sally->opening.spec->name() + " at" : "";
  pb::Option& option = propose(options, fmt::format("Charge{} {}", by, what), target);
  pb::Charge& charge = *option.mutable_order()->mutable_charge();
  charge.set_part(raw(start.part));
  *charge.mutable_target() = target;
  if (!start.sally) return option;
  *charge.mutable_sally() = share_of(start.sally->opening.id, start.sally->models);
  if (target.has_part()) {
    add_available(option, view.part(start.part), fresh_models(view, view.part(start.part)));
  }
  return option;
}

// Suggests charging by every opening at once, which stretches the guards, and by the nearest alone.
void suggest_assaults(const SkirmishPosition& view, const ChargeStart& start, SectionId section,
                      pb::Options& options) {
  const int models = most_chargers(view, start.chargers);
  const std::vector<Party> ways = ways_to_charge(view, start, section);
  const int most = std::min(static_cast<int>(ways.size()),
                            std::max(1, models / view.house.fighters_per_opening));
  for (int used = most; used > 0; used = used > 1 ? 1 : 0) {
    std::vector<Party> parties(ways.begin(), ways.begin() + used);
    for (int model = 0; model < models; ++model) ++parties[model % used].models;
    pb::Option& option =
        propose_charge(options, view, start, target_of(section),
                       fmt::format("{}, {}", view.name(section), parties_text(parties)));
    for (const Party& party : parties) {
      *option.mutable_order()->mutable_charge()->add_openings() =
          share_of(party.opening.id, party.models);
    }
    add_available(option, view.part(start.part), models);
    for (const Party& way : ways) {
      add_slot(option, name_of(view, way.opening), way.opening.id, models);
    }
  }
}

bool is_proposed(const pb::Options& options, const pb::Target& target) {
  return std::ranges::any_of(options.options(), [&target](const pb::Option& option) {
    return option.target().part() == target.part() && option.target().section() == target.section();
  });
}

bool is_worth_assaulting(const SkirmishPosition& view, const ChargeStart& start,
                         SectionId section) {
  const Side side = start.chargers.side();
  // Nobody is advised to leave a house on mere suspicion of another.
  return (!start.sally || is_held_against(view, section, side)) &&
         (view.assault(section) != nullptr || view.may_be_hiding(enemy_of(side))) &&
         most_chargers(view, start.chargers) > 0;
}

// A test of a target that is near enough to charge, though there may be no way to it.
using TargetTest = std::function<bool(const ChargeStart&, const pb::Target&)>;

bool any_target_from(const SkirmishPosition& view, const ChargeStart& start,
                     const TargetTest& test) {
  const Shape footprint = footprint_of(start.chargers);
  const Length reach = charge_reach(view, start.chargers);
  if (reach < Length{}) return false;
  for (const pb::Part& enemy : view.parts()) {
    if (enemy.side() != start.chargers.side() && in_open(enemy) &&
        within(footprint, footprint_of(enemy), reach) && test(start, target_of(id_of(enemy)))) {
      return true;
    }
  }
  return std::ranges::any_of(sections_within(view, footprint, reach), [&](SectionId section) {
    return is_worth_assaulting(view, start, section) && test(start, target_of(section));
  });
}

bool any_target(const SkirmishPosition& view, const pb::Part& part, const TargetTest& test) {
  if (!check_can_charge(view, part)) return false;
  const ChargeStart in_place{id_of(part), part};
  if (in_open(part)) return any_target_from(view, in_place, test);
  return std::ranges::any_of(
      openings_of(view, section_of(part)), [&](const SectionOpening& opening) {
        if (opening.is_inner()) {
          return is_worth_assaulting(view, in_place, opening.beyond) &&
                 test(in_place, target_of(opening.beyond));
        }
        if (!opening.is_way_through()) return false;
        const Result<ChargeStart> start = sally_of(view, part, share_of(opening.id, 0));
        return start && any_target_from(view, *start, test);
      });
}

bool can_reach(const SkirmishPosition& view, const ChargeStart& start, const pb::Target& target) {
  if (!target.has_part()) return has_way_to_charge(view, start, SectionId{target.section()});
  return legal_charge_at_troops(view, start, view.part(PartId{target.part()})).has_value();
}

}  // namespace

Judged judge(const SkirmishView& view, const pb::Charge& order) {
  const Result<const pb::Part*> found = view.own_part(order.part());
  GARRISON_TRY(found);
  const pb::Part& part = **found;
  GARRISON_TRY(check_can_charge(view, part));
  const Result<ChargeStart> start = order.has_sally() && !in_open(part)
                                        ? sally_of(view, part, order.sally())
                                        : ChargeStart{id_of(part), part};
  GARRISON_TRY(start);
  if (order.target().has_part()) {
    const Result<const pb::Part*> enemy = view.enemy_in_the_open(order.target().part());
    GARRISON_TRY(enemy);
    return legal_charge_at_troops(view, *start, **enemy).and_then(accept_charge);
  }
  const Result<SectionId> section = named_section(view, order.target().section());
  GARRISON_TRY(section);
  return legal_charge_at_section(view, *start, *section, order.openings()).and_then(accept_charge);
}

void suggest_charges(const SkirmishPosition& view, const pb::Part& part, pb::Options& options) {
  any_target(view, part, [&](const ChargeStart& start, const pb::Target& target) {
    if (is_proposed(options, target)) return false;
    if (!target.has_part()) {
      suggest_assaults(view, start, SectionId{target.section()}, options);
    } else if (can_reach(view, start, target)) {
      propose_charge(options, view, start, target, view.name(view.part(PartId{target.part()})));
    }
    return false;
  });
}

bool has_charge_to_suggest(const SkirmishPosition& view, const pb::Part& part) {
  return any_target(view, part, std::bind_front(can_reach, std::cref(view)));
}

}  // namespace garrison::skirmish
