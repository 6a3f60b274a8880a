// S15, S16: the orders of the movement phase at the openings of a section under assault.
#include <algorithm>

#include "rules/skirmish/assault.h"
#include "rules/skirmish/combat.h"
#include "rules/skirmish/guards.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/troops.h"

namespace garrison::skirmish {
namespace {

// Either side's new array at the openings.
struct Regrouping final : Deed {
  pb::Assault after;
  // For attackers.
  PartId part{};
  std::vector<Party> parties;

  void preview(const Outlook& view, pb::Preview& preview) const override {
    preview.set_summary(
        fmt::format("At {}: {}.", view.name(SectionId{after.section()}), fronts_text(view, after)));
    add_round_odds(view, combat_at(view, after), preview);
  }

  void resolve(Battle& battle) const override {
    const SectionId section{after.section()};
    battle.edit_assault(section) = after;
    if (part != PartId::kNone) close_up(battle, part, parties, nullptr);
    tell_fronts(battle, section, battle.mover(), "S15");
  }
};

struct Withdrawal final : Deed {
  PartId part{};
  SectionId section{};

  void preview(const Outlook& view, pb::Preview& preview) const override {
    preview.set_summary(
        fmt::format("{} back from {}.", doing(view, view.part(part), "step"), view.name(section)));
  }

  void resolve(Battle& battle) const override {
    withdraw(battle, part, section, "S15", "withdraw from");
  }
};

struct Push final : Deed {
  SectionId section{};

  void preview(const Outlook& view, pb::Preview& preview) const override {
    preview.set_summary(
        fmt::format("The enemy sets out all that he has in {} on its plan, and then you come in.",
                    view.name(section)));
  }

  void resolve(Battle& battle) const override {
    if (battle.holds(section, enemy_of(battle.mover()))) {
      break_in(battle, section);
    } else {
      tell_found_empty(battle, battle.mover(), section, kPublic);
      take_section(battle, section);
    }
  }
};

Result<const pb::Assault*> attack_by(const Outlook& view, std::uint32_t part,
                                     std::uint32_t section) {
  GARRISON_TRY(view.own_part(part));
  Result<const pb::Assault*> assault = named_assault(view, section);
  GARRISON_TRY(assault);
  if ((*assault)->attacker() != view.side || attackers_of(**assault, PartId{part}) == 0) {
    return refuse("S15", "{} not waiting at the openings of {}",
                  doing(view, view.part(PartId{part}), "are"), view.name(SectionId{section}));
  }
  return assault;
}

// The openings charged that lie on the part's side of the wall.
std::vector<Party> fronts_for(const Field& view, const pb::Assault& assault, const pb::Part& part) {
  std::vector<Party> parties;
  for (const pb::Front& front : assault.fronts()) {
    const Portal portal = portal_at(view, assault, front);
    if (portal.beyond == section_of(part)) parties.push_back({portal, 0});
  }
  return parties;
}

GuardRoom guard_room_of(const Outlook& view, const pb::Assault& assault) {
  std::vector<OpeningId> openings;
  for (const bool attacked : {true, false}) {
    for (const pb::Front& front : assault.fronts()) {
      if (front.attackers().empty() != attacked) openings.push_back(OpeningId{front.opening()});
    }
  }
  return {view, SectionId{assault.section()}, view.side, openings, GuardRoom::Posted::kStandDown};
}

// Most of them go where the guards are fewest, and enough stay to keep the other guards busy.
void rush_weakest(const Field& view, const pb::Assault& assault, int models,
                  std::vector<Party>& parties) {
  std::ranges::stable_sort(parties, {}, [&assault](const Party& party) {
    return models_in(find_front(assault, party.portal.id)->guards());
  });
  for (Party& party : parties) {
    party.models = std::min(models, view.house.fighters_per_opening);
    models -= party.models;
  }
  parties.front().models += models;
}

void suggest_redistribution(const Field& view, const pb::Assault& assault, const pb::Part& part,
                            pb::Options& options) {
  std::vector<Party> parties = fronts_for(view, assault, part);
  if (parties.size() < 2) return;
  const int models = attackers_of(assault, id_of(part));
  rush_weakest(view, assault, models, parties);
  pb::Option& option = propose(options, "", target_of(SectionId{assault.section()}));
  add_available(option, part, models);
  for (const Party& party : parties)
    add_slot(option, name_of(view, party.portal), party.portal.id, models);
  std::erase_if(parties, [](const Party& party) { return party.models == 0; });
  option.set_label("Attack with " + parties_text(parties));
  pb::Redistribute& order = *option.mutable_order()->mutable_redistribute();
  order.set_part(part.id());
  order.set_section(assault.section());
  for (const Party& party : parties)
    *order.add_openings() = share_of(party.portal.id, party.models);
}

}  // namespace

Judged judge(const Outlook& view, const pb::Redistribute& order) {
  const Result<const pb::Assault*> assault = attack_by(view, order.part(), order.section());
  GARRISON_TRY(assault);
  const pb::Part& part = view.part(PartId{order.part()});
  Result<std::vector<Party>> parties =
      named_parties(view, order.openings(), SectionId{order.section()});
  GARRISON_TRY(parties);
  if (const int models = attackers_of(**assault, id_of(part)); models_in(*parties) != models) {
    return refuse("S15", "{} {} models at the openings to share out, not {}",
                  doing(view, part, "have"), models, models_in(*parties));
  }
  Regrouping regrouping;
  regrouping.after = **assault;
  remove_attackers(regrouping.after, id_of(part));
  for (const Party& party : *parties) {
    if (find_front(**assault, party.portal.id) == nullptr ||
        party.portal.beyond != section_of(part)) {
      return refuse("S15", "{} has not been charged from their side of the wall",
                    name_of(view, party.portal));
    }
    add_models(*front_at(regrouping.after, party.portal.id).mutable_attackers(), group_of(part, 0),
               party.models);
  }
  if (regrouping.after.has_plan()) note_guards_on_plan(view, regrouping.after, Look::kAfresh);
  regrouping.part = id_of(part);
  regrouping.parties = *std::move(parties);
  return accept(std::move(regrouping));
}

Judged judge(const Outlook& view, const pb::PostGuards& order) {
  const Result<const pb::Assault*> assault = named_assault(view, order.section());
  GARRISON_TRY(assault);
  if ((*assault)->attacker() == view.side) return refuse("S15", "only the defender posts guards");
  if ((*assault)->has_plan())
    return refuse("S17", "on a plan, a model guards an opening by standing at it");
  const Result<std::vector<pb::Guard>> guards =
      guard_room_of(view, **assault).check(order.guards());
  GARRISON_TRY(guards);
  Regrouping regrouping;
  regrouping.after = **assault;
  for (pb::Front& front : *regrouping.after.mutable_fronts()) front.clear_guards();
  add_guards(regrouping.after, *guards);
  return accept(std::move(regrouping));
}

Judged judge(const Outlook& view, const pb::Withdraw& order) {
  GARRISON_TRY(attack_by(view, order.part(), order.section()));
  Withdrawal withdrawal;
  withdrawal.part = PartId{order.part()};
  withdrawal.section = SectionId{order.section()};
  return accept(withdrawal);
}

Judged judge(const Outlook& view, const pb::PushIn& order) {
  const Result<const pb::Assault*> assault = named_assault(view, order.section());
  GARRISON_TRY(assault);
  if ((*assault)->attacker() != view.side) return refuse("S16", "only the attacker pushes in");
  if ((*assault)->has_plan()) return refuse("S17", "there is a plan already: advance on to it");
  if (!can_push_in(view, **assault)) {
    return refuse("S16", "nobody can pass: an opening must be won or unguarded, and big enough");
  }
  Push push;
  push.section = SectionId{order.section()};
  return accept(push);
}

void suggest_regrouping(const Outlook& view, const pb::Part& part, pb::Options& options) {
  for (const pb::Assault& assault : view.board.all<pb::Assault>()) {
    if (assault.attacker() != view.side || attackers_of(assault, id_of(part)) == 0) continue;
    suggest_redistribution(view, assault, part, options);
    const SectionId section{assault.section()};
    pb::Withdraw& order =
        *add_option(options, "Withdraw from " + view.name(section), target_of(section))
             .mutable_withdraw();
    order.set_part(part.id());
    order.set_section(assault.section());
  }
}

void suggest_guards(const Outlook& view, const pb::Assault& assault, pb::Options& options) {
  const SectionId section{assault.section()};
  if (assault.attacker() == view.side || assault.has_plan() || !view.holds(section, view.side))
    return;
  const GuardRoom room = guard_room_of(view, assault);
  const std::vector<pb::Guard> guards = room.suggest();
  pb::Option& option = propose(
      options, fmt::format("Guard {} with {}", view.name(section), guards_text(view, guards)),
      target_of(section));
  pb::PostGuards& order = *option.mutable_order()->mutable_post_guards();
  order.set_section(assault.section());
  order.mutable_guards()->Add(guards.begin(), guards.end());
  room.describe(option);
}

void suggest_pushing_in(const Outlook& view, const pb::Assault& assault, pb::Options& options) {
  if (assault.attacker() != view.side || assault.has_plan() || !can_push_in(view, assault)) return;
  const SectionId section{assault.section()};
  add_option(options, "Push into " + view.name(section), target_of(section))
      .mutable_push_in()
      ->set_section(assault.section());
}

}  // namespace garrison::skirmish
