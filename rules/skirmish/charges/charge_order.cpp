#include "rules/skirmish/charges/charge_order.h"

#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "rules/skirmish/actions/options.h"
#include "rules/skirmish/assault/attackers.h"
#include "rules/skirmish/assault/combatants_at_section.h"
#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/assault/ladders.h"
#include "rules/skirmish/buildings/capacity.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/sections.h"
#include "rules/skirmish/buildings/sightings.h"
#include "rules/skirmish/charges/charge_contact.h"
#include "rules/skirmish/charges/charge_legality.h"
#include "rules/skirmish/charges/charge_resolution.h"
#include "rules/skirmish/combat/round_odds.h"
#include "rules/skirmish/dice/odds_text.h"
#include "rules/skirmish/morale/nerve_tests.h"
#include "rules/skirmish/movement/announcements.h"
#include "rules/skirmish/movement/parties.h"
#include "rules/skirmish/movement/standing_room.h"
#include "rules/skirmish/movement/through_openings.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/troops/groups.h"
#include "rules/skirmish/troops/leaders.h"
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
      preview_assaults(view, preview);
    }
    if (start.sally)
      *preview.mutable_summary() += left_empty_text(view, view.part(start.part), {*start.sally});
  }

  void resolve(SkirmishResolution& resolution) const override {
    if (slips_in_unseen(resolution) || stays_put_for_fear(resolution)) return;
    const std::vector<Attackers> sections = attackers_by_section(resolution);
    PartId id = start.part;
    if (start.sally) {
      id = bring_outside(resolution, id, *start.sally, Stance::kAttacking);
    } else if (resolution.part(id).host() != 0) {
      resolution.edit(id) = start.chargers;
      resolution.edit(id).clear_host();
    }
    if (in_open(start.chargers)) {
      spend_move_charging(resolution, id);
      if (!contact) resolution.edit_state(id).set_files(0);
    }

    pb::DeclaredCharge declared;
    *declared.mutable_chargers() = group_of(resolution.part(id), models_of(start.chargers));
    *declared.mutable_target() = target;
    for (const Attackers& attackers : sections) {
      *resolution.edit_turn().add_charges_to_come() = charge_by(resolution, id, attackers);
    }
    contact ? declare_charge(resolution, declared) : declare_next_charge(resolution);
  }

 private:
  // S31: the leaders go to the section that asks for them, or else with the last.
  [[nodiscard]] std::vector<Attackers> attackers_by_section(const SkirmishPosition& view) const {
    std::vector<Attackers> sections;
    for (std::vector<Party>& there : by_section(parties)) {
      const bool from_below = is_below(view, start.chargers, there.front().opening.section);
      sections.push_back(
          {.part = start.chargers, .parties = std::move(there), .from_below = from_below});
    }
    if (sections.empty()) return sections;
    const auto asks = [](const Attackers& each) {
      return std::ranges::any_of(each.parties, &Party::with_leaders);
    };
    Attackers& led = *std::ranges::find_if(sections.begin(), sections.end() - 1, asks);
    for (const PartId id : in_open(start.chargers) ? start.leaders : leaders_through_doorway(view))
      *led.leaders.Add() = group_of(view.part(id), 1);
    return sections;
  }

  [[nodiscard]] std::vector<Party> parties_as_seen_from_within(const SkirmishPosition& view) const {
    std::vector<Party> within = with_leaders_sent(start.chargers, parties);
    for (Party& party : within)
      party.opening = must(opening_of(view, section_of(start.chargers), party.opening.id));
    return within;
  }

  [[nodiscard]] std::vector<PartId> leaders_through_doorway(const SkirmishPosition& view) const {
    for (const Party& party : parties_as_seen_from_within(view)) {
      if (party.with_leaders) return leaders_going(view, start.chargers, party);
    }
    return {};
  }

  // Leaders who have just come out have new ids, so they are found afresh.
  static pb::DeclaredCharge charge_by(const SkirmishPosition& position, PartId id,
                                      const Attackers& attackers) {
    pb::DeclaredCharge charge;
    *charge.mutable_chargers() = group_of(position.part(id), models_in(attackers.parties));
    *charge.mutable_target() = target_of(attackers.section());
    for (const PartId leader : position.leaders_with(position.part(id))) {
      if (std::ranges::count(attackers.leaders, position.part(leader).unit(), &pb::Group::unit) > 0)
        *charge.add_leaders() = group_of(position.part(leader), 1);
    }
    for (Party party : attackers.parties) {
      party.with_leaders = party.with_leaders && !charge.leaders().empty();
      *charge.add_openings() = share_of(party);
    }
    return charge;
  }

  // S33: whether they must test before they can charge.
  [[nodiscard]] bool is_afraid(const SkirmishPosition& view) const {
    if (!contact || view.profile(start.chargers).fearsome()) return false;
    return std::ranges::any_of(
        with_their_leaders(view, {view.part(PartId{target.part()})}),
        [&](const pb::Part& enemy) { return view.profile(enemy).fearsome(); });
  }

  // A garrison that stays put is not seen to have thought of anything else (H6).
  bool stays_put_for_fear(SkirmishResolution& resolution) const {
    if (!is_afraid(resolution) || test_nerve(resolution, start.part, pb::NerveTested::CAUSE_FEAR))
      return false;
    if (start.sally) {
      spend_move_inside(resolution, start.part);
    } else {
      resolution.edit_state(start.part).set_move_over(true);
    }
    return true;
  }

  void preview_assaults(const SkirmishView& view, pb::Preview& preview) const {
    std::vector<std::string> places;
    for (const Attackers& attackers : attackers_by_section(view)) {
      places.push_back(
          fmt::format("{}, {}", view.name(attackers.section()), parties_text(attackers.parties)));
      preview_assault(view, attackers, preview);
    }
    const int ladders = ladders_needed(view, start.chargers, parties);
    preview.set_summary(
        fmt::format("{} {}{}.", unit_does(view, start.chargers, "charge"), fmt::join(places, "; "),
                    ladders > 0 ? ", setting " + counted(ladders, "ladder", "ladders") : ""));
  }

  void preview_contact(const SkirmishView& view, const Contact& at, pb::Preview& preview) const {
    const PartId enemy{target.part()};
    preview.set_summary(fmt::format("{} {}.", unit_does(view, start.chargers, "charge"),
                                    view.name(view.part(enemy))));
    pb::Part& arrived = *preview.add_parts() = start.chargers;
    *arrived.mutable_footprint() = to_message(at.spot);
    arrived.mutable_skirmish()->set_files(at.files);
    preview.add_assumptions("The enemy holds, and does not shoot.");
    add_round_odds(view, combat_after(view, start.chargers, start.leaders, enemy, at), preview);
    if (!is_afraid(view)) return;
    preview.add_assumptions("For the combat, they pass their test against fear.");
    add_either_or(preview, "Fear: " + view.name(start.chargers),
                  chance_to_pass(leadership_of(view, view.part(start.part)), view.house),
                  "they charge", "they stay put");
  }

  void preview_assault(const SkirmishView& view, const Attackers& attackers,
                       pb::Preview& preview) const {
    const SectionId section = attackers.section();
    const bool is_only = attackers.parties.size() == parties.size();
    pb::Assault assault = with_attackers(view, attackers);
    if (!assault.has_plan()) {
      const UnitId unit = likeliest_garrison(view, section, enemy_of(view.side));
      if (unit == UnitId::kNone) return;
      preview.add_assumptions(fmt::format("{} is held, and {} put a full guard on each opening.",
                                          is_only ? "It" : view.name(section), view.name(unit)));
      for (const Party& party : attackers.parties) {
        pb::Front& front = front_at(assault, party.opening.id);
        const int full = room_at_opening(front.by_ladder(),
                                         view.profile(unit).hand_weapon().ranks(), view.house);
        add_models(*front.mutable_guards(), group_inside(unit, section),
                   std::max(0, full - models_in(front.guards())));
      }
    }
    const int first = preview.odds_size();
    add_round_odds(view, combat_at(view, assault), preview);
    for (int place = first; place < preview.odds_size() && !is_only; ++place)
      *preview.mutable_odds(place)->mutable_label() += " at " + view.name(section);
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
    for (Party party : parties_as_seen_from_within(resolution)) {
      party.models = std::min(party.models, room_for(resolution, section, start.chargers));
      if (party.models > 0 && party.opening.fits(resolution.profile(start.chargers))) {
        slip_through(resolution, start.part, party, Pace::kCharging);
        left_out -= party.models;
      }
    }
    if (left_out > 0) spend_move_inside(resolution, start.part);
    return true;
  }
};

Judged accept_charge(LegalCharge charge) {
  return std::make_unique<ChargeAction>(std::move(charge));
}

}  // namespace

Judged judge(const SkirmishView& view, const pb::Charge& order) {
  const Result<const pb::Part*> found = view.own_part(order.part());
  GARRISON_TRY(found);
  const pb::Part& part = **found;
  GARRISON_TRY(check_can_charge(view, part));
  const Result<ChargeStart> start = order.has_sally() && !in_open(part)
                                        ? sally_of(view, part, order.sally())
                                        : start_of(view, part);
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

}  // namespace garrison::skirmish
