// S14, S15: the order to charge.
#include <algorithm>

#include "rules/skirmish/assault.h"
#include "rules/skirmish/charging.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/troops.h"
#include "rules/table/text.h"

namespace garrison::skirmish {
namespace {

// Chargers as they set out.
struct Start {
  PartId part{};
  // A garrison that charges out is shown here as the part that it will be in the open.
  pb::Part chargers;
  std::optional<Party> sally;
};

struct Onset final : Deed {
  Start start;
  pb::Target target;
  std::optional<Contact> contact;
  std::vector<Party> parties;
  std::vector<Route> routes;

  void preview(const Outlook& view, pb::Preview& preview) const override {
    for (const Route& route : routes) *preview.add_routes() = to_message(route);
    if (contact) {
      preview_contact(view, *contact, preview);
    } else {
      preview_assault(view, preview);
    }
  }

  void resolve(Battle& battle) const override {
    if (slips_in_unseen(battle)) return;
    PartId id = start.part;
    if (start.sally) {
      id = bring_outside(battle, id, start.sally->models, start.sally->portal, Stance::kAttacking);
    }
    if (in_open(start.chargers)) {
      spend_move_charging(battle, id);
      if (!contact) battle.state(id).set_files(0);
    }
    pb::DeclaredCharge charge;
    *charge.mutable_chargers() =
        group_of(battle.part(id), contact ? models_of(start.chargers) : models_in(parties));
    *charge.mutable_target() = target;
    for (const Party& party : parties)
      *charge.add_openings() = share_of(party.portal.id, party.models);
    declare(battle, charge);
  }

 private:
  void preview_contact(const Outlook& view, const Contact& at, pb::Preview& preview) const {
    const PartId enemy{target.part()};
    preview.set_summary(
        fmt::format("{} charge {}.", view.name(start.chargers), view.name(view.part(enemy))));
    pb::Part& arrived = *preview.add_parts() = start.chargers;
    *arrived.mutable_footprint() = to_message(at.spot);
    preview.add_assumptions("The enemy holds, and does not shoot.");
    add_round_odds(view, combat_after(view, start.chargers, enemy, at), preview);
  }

  void preview_assault(const Outlook& view, pb::Preview& preview) const {
    const SectionId section{target.section()};
    preview.set_summary(fmt::format("{} charge {}, {}.", view.name(start.chargers),
                                    view.name(section), parties_text(parties)));
    pb::Assault assault = with_attackers(view, start.chargers, section, parties);
    if (!assault.has_plan()) {
      const UnitId unit = likeliest_garrison(view, section, enemy_of(view.side));
      if (unit == UnitId::kNone) return;
      preview.add_assumptions(
          fmt::format("It is held, and {} put a full guard on each opening.", view.name(unit)));
      for (const Party& party : parties) {
        Groups& guards = *front_at(assault, party.portal.id).mutable_guards();
        add_models(guards, group_inside(unit, section),
                   view.house.fighters_per_opening - models_in(guards));
      }
    }
    add_round_odds(view, combat_at(view, assault), preview);
  }

  // H3: a charge through an inner doorway that meets nobody is as secret as a move.
  bool slips_in_unseen(Battle& battle) const {
    const SectionId section{target.section()};
    const Side side = start.chargers.side();
    if (in_open(start.chargers) || battle.assault(section) != nullptr ||
        battle.holds(section, enemy_of(side))) {
      return false;
    }
    tell_found_empty(battle, side, section, side);
    for (const Party& party : parties) {
      const Portal doorway = must(portal_of(battle, section_of(start.chargers), party.portal.id));
      const int models = std::min(party.models, room_for(battle, section, start.chargers));
      if (models > 0 && doorway.fits(battle.profile(start.chargers))) {
        slip_through(battle, start.part, {doorway, models}, Pace::kCharging);
      }
    }
    return true;
  }
};

// Those of a garrison who have yet to move.
int fresh_models(const Field& view, const pb::Part& part) {
  return spare_models(view, part, part.skirmish().counts().moved());
}

Result<> check_fresh(const Field& view, const pb::Part& part, int models) {
  if (models > fresh_models(view, part)) {
    return refuse("S14", "{} of {} are free to charge, not {}", fresh_models(view, part),
                  view.name(part), models);
  }
  GARRISON_TRY(check_share(view, part, models));
  return check_remainder(view, part, models);
}

Result<Start> sally_of(const Field& view, const pb::Part& part, const pb::Share& sally) {
  const Result<Portal> portal = named_portal(view, section_of(part), sally.opening());
  GARRISON_TRY(portal);
  if (portal->is_inner()) return refuse("S8", "{} does not lead outside", name_of(view, *portal));
  GARRISON_TRY(check_free(view, *portal, part));
  const Result<int> models = sally.models() == 0
                                 ? std::max(1, largest_share(view, part, fresh_models(view, part)))
                                 : named_count(sally.models());
  GARRISON_TRY(models);
  GARRISON_TRY(check_fresh(view, part, *models));
  pb::Part rest = part;
  std::optional<pb::Part> outside =
      stepped_out(view, detach(rest, *models), *portal, Stance::kAttacking);
  if (!outside) return refuse("T5", "there is no room outside {}", name_of(view, *portal));
  return Start{id_of(part), *std::move(outside), Party{*portal, *models}};
}

Result<> check_sight(const Field& view, const Start& start, const pb::Part& as,
                     const Lookout& target, const std::string& name) {
  const Lookout eye = start.sally ? lookout_of(view, start.sally->portal) : lookout_of(view, as);
  if (sees(view, eye, target)) return {};
  return refuse("S14", "{} cannot see {}{}", view.name(as), name,
                is_loose(as) ? "" : " in their front arc");
}

Result<Onset> onset_at_troops(const Field& view, const Start& start, const pb::Part& enemy) {
  if (!in_open(start.chargers)) return refuse("S8", "name the opening that they charge out by");
  GARRISON_TRY(check_sight(view, start, start.chargers, lookout_of(view, enemy), view.name(enemy)));
  Onset onset;
  onset.start = start;
  onset.target = target_of(id_of(enemy));
  onset.contact = contact_with(view, start.chargers, enemy, charge_reach(view, start.chargers));
  if (!onset.contact) {
    return refuse("S14", "there is no way of {} or less to a free side of {}",
                  to_text(move_of(view.profile(start.chargers)) * view.house.charge_multiple),
                  view.name(enemy));
  }
  onset.routes.push_back(onset.contact->route);
  return onset;
}

Result<> check_may_attack(const Field& view, const Start& start, SectionId section) {
  const pb::Assault* assault = view.assault(section);
  const Side side = start.chargers.side();
  if (assault != nullptr ? assault->attacker() != side : view.holds(section, side)) {
    return refuse("S15", "{} is your own: go in, in the movement phase", view.name(section));
  }
  if (!in_open(start.chargers)) return {};
  GARRISON_TRY(check_free_to_enter(view, start.chargers, section, models_of(start.chargers)));
  return check_sight(view, start, loosened(start.chargers), walls_of(view, section),
                     view.name(section));
}

// The openings of a section that chargers can get at.
class Targets {
 public:
  Targets(const Field& view, const Start& start) : view_(view), chargers_(start.chargers) {
    if (in_open(chargers_))
      approaches_.emplace(view, loosened(chargers_), charge_reach(view, chargers_));
  }

  // There is no way to go from the next section.
  Result<Approach> check(const Portal& portal) {
    GARRISON_TRY(check_way_through(view_, portal, chargers_.side()));
    if (is_barred(view_, portal.id)) {
      return refuse("S7", "{} is barred, and cannot be fought through", name_of(view_, portal));
    }
    if (portal.beyond != section_of(chargers_)) {
      return refuse("S15", "{} cannot be reached from where they are", name_of(view_, portal));
    }
    if (approaches_) return approaches_->check(portal, "S15");
    if (is_attacked(view_, portal.beyond, portal.id)) {
      return refuse("S15", "the enemy is already attacking through {}", name_of(view_, portal));
    }
    return Approach{};
  }

  // The nearest first.
  std::vector<Party> all(SectionId section) {
    std::vector<std::pair<Length, Portal>> found;
    for (const Portal& portal : portals_of(view_, section)) {
      if (!portal.is_way_through()) continue;
      if (const Result<Approach> way = check(portal)) found.emplace_back(way->cost, portal);
    }
    std::ranges::stable_sort(found, {}, &std::pair<Length, Portal>::first);
    std::vector<Party> parties;
    parties.reserve(found.size());
    for (const auto& [cost, portal] : found) parties.push_back({portal, 0});
    return parties;
  }

 private:
  const Field& view_;
  const pb::Part& chargers_;
  std::optional<Approaches> approaches_;
};

int most_chargers(const Field& view, const pb::Part& chargers) {
  return in_open(chargers) ? models_of(chargers)
                           : largest_share(view, chargers, fresh_models(view, chargers));
}

Result<std::vector<Party>> parties_for(const Field& view, const pb::Part& chargers,
                                       SectionId section, const Shares& named, Targets& targets) {
  if (!named.empty()) return named_parties(view, named, section);
  const std::vector<Party> all = targets.all(section);
  if (all.empty()) return refuse("S15", "no door or window of {} is in reach", view.name(section));
  return std::vector<Party>{{all.front().portal, std::max(1, most_chargers(view, chargers))}};
}

Result<Onset> onset_at_section(const Field& view, const Start& start, SectionId section,
                               const Shares& named) {
  GARRISON_TRY(check_may_attack(view, start, section));
  Targets targets(view, start);
  Result<std::vector<Party>> parties = parties_for(view, start.chargers, section, named, targets);
  GARRISON_TRY(parties);
  Onset onset;
  onset.start = start;
  onset.target = target_of(section);
  for (const Party& party : *parties) {
    const Result<Approach> way = targets.check(party.portal);
    GARRISON_TRY(way);
    if (in_open(start.chargers)) onset.routes.push_back(way->route);
  }
  const int left_over = models_of(start.chargers) - models_in(*parties);
  if (left_over < 0) {
    return refuse("S15", "{} have {} models to charge with, not {}", view.name(start.chargers),
                  start.chargers.models(), models_in(*parties));
  }
  if (in_open(start.chargers)) {
    parties->front().models += left_over;
  } else {
    GARRISON_TRY(check_fresh(view, start.chargers, models_in(*parties)));
  }
  onset.parties = *std::move(parties);
  return onset;
}

pb::Option& propose_charge(pb::Options& options, const Field& view, const Start& start,
                           const pb::Target& target, const std::string& what) {
  const std::string by =
      start.sally ? " out by the " + start.sally->portal.opening->name() + " at" : "";
  pb::Option& option = propose(options, fmt::format("Charge{} {}", by, what), target);
  pb::Charge& charge = *option.mutable_order()->mutable_charge();
  charge.set_part(raw(start.part));
  *charge.mutable_target() = target;
  if (!start.sally) return option;
  *charge.mutable_sally() = share_of(start.sally->portal.id, start.sally->models);
  if (target.has_part())
    add_available(option, view.part(start.part), fresh_models(view, view.part(start.part)));
  return option;
}

// By every opening at once, which stretches the guards; or by the nearest alone.
void suggest_assaults(const Field& view, const Start& start, SectionId section,
                      pb::Options& options) {
  const int models = most_chargers(view, start.chargers);
  const bool suspect =
      view.assault(section) != nullptr || view.may_be_hiding(enemy_of(start.chargers.side()));
  if (models == 0 || !suspect || !check_may_attack(view, start, section)) return;
  const std::vector<Party> ways = Targets(view, start).all(section);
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
          share_of(party.portal.id, party.models);
    }
    add_available(option, view.part(start.part), models);
    for (const Party& way : ways)
      add_slot(option, name_of(view, way.portal), way.portal.id, models);
  }
}

bool is_proposed(const pb::Options& options, const pb::Target& target) {
  return std::ranges::any_of(options.options(), [&target](const pb::Option& option) {
    return option.target().part() == target.part() && option.target().section() == target.section();
  });
}

void suggest_from(const Field& view, const Start& start, pb::Options& options) {
  const Shape footprint = footprint_of(start.chargers);
  const Length reach = charge_reach(view, start.chargers);
  if (reach < Length{}) return;
  for (const pb::Part& enemy : view.board.parts()) {
    if (enemy.side() != start.chargers.side() && in_open(enemy) &&
        within(footprint, footprint_of(enemy), reach) &&
        !is_proposed(options, target_of(id_of(enemy))) && onset_at_troops(view, start, enemy)) {
      propose_charge(options, view, start, target_of(id_of(enemy)), view.name(enemy));
    }
  }
  for (const SectionId section : sections_within(view, footprint, reach)) {
    // Nobody is advised to leave a house on mere suspicion of another.
    const bool worth_it = !start.sally || is_held_against(view, section, start.chargers.side());
    if (worth_it && !is_proposed(options, target_of(section)))
      suggest_assaults(view, start, section, options);
  }
}

}  // namespace

Judged judge(const Outlook& view, const pb::Charge& order) {
  const Result<const pb::Part*> found = view.own_part(order.part());
  GARRISON_TRY(found);
  const pb::Part& part = **found;
  GARRISON_TRY(check_can_charge(view, part));
  const Result<Start> start = order.has_sally() && !in_open(part)
                                  ? sally_of(view, part, order.sally())
                                  : Start{id_of(part), part};
  GARRISON_TRY(start);
  if (order.target().has_part()) {
    const Result<const pb::Part*> enemy = view.enemy_in_the_open(order.target().part());
    GARRISON_TRY(enemy);
    return onset_at_troops(view, *start, **enemy).and_then(accept<Onset>);
  }
  const Result<SectionId> section = named_section(view, order.target().section());
  GARRISON_TRY(section);
  return onset_at_section(view, *start, *section, order.openings()).and_then(accept<Onset>);
}

void suggest_charges(const Field& view, const pb::Part& part, pb::Options& options) {
  if (!check_can_charge(view, part)) return;
  if (in_open(part)) {
    suggest_from(view, {id_of(part), part}, options);
    return;
  }
  for (const Portal& portal : portals_of(view, section_of(part))) {
    if (portal.is_inner()) {
      if (!is_proposed(options, target_of(portal.beyond))) {
        suggest_assaults(view, {id_of(part), part}, portal.beyond, options);
      }
    } else if (portal.is_way_through()) {
      if (const Result<Start> start = sally_of(view, part, share_of(portal.id, 0)))
        suggest_from(view, *start, options);
    }
  }
}

}  // namespace garrison::skirmish
