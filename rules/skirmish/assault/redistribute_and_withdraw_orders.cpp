#include "rules/skirmish/assault/redistribute_and_withdraw_orders.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "rules/skirmish/actions/options.h"
#include "rules/skirmish/assault/assault_progress.h"
#include "rules/skirmish/assault/attackers.h"
#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/assault/ladders.h"
#include "rules/skirmish/assault/rearrange_action.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/movement/parties.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/troops/groups.h"
#include "rules/skirmish/troops/unit_text.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::skirmish {
namespace {

struct WithdrawAction final : SkirmishAction {
  PartId part{};
  SectionId section{};

  void preview(const SkirmishView& view, pb::Preview& preview) const override {
    preview.set_summary(fmt::format("{} back from {}.", unit_does(view, view.part(part), "step"),
                                    view.name(section)));
  }

  void resolve(SkirmishResolution& resolution) const override {
    const std::vector<OpeningId> ladders =
        ladders_to_take_up(resolution, *resolution.assault(section), part);
    withdraw(resolution, part, section, "S15", "withdraw from");
    take_up_ladders(resolution, part, section, ladders);
  }
};

Result<const pb::Assault*> attack_by(const SkirmishView& view, std::uint32_t part,
                                     std::uint32_t section) {
  GARRISON_TRY(view.own_part(part));
  Result<const pb::Assault*> assault = named_assault(view, section);
  GARRISON_TRY(assault);
  if ((*assault)->attacker() != view.side || attackers_of(**assault, PartId{part}) == 0) {
    return refuse("S15", "{} not waiting at the openings of {}",
                  unit_does(view, view.part(PartId{part}), "are"), view.name(SectionId{section}));
  }
  return assault;
}

// T4: whether attackers are at an opening on their side of the wall, or could get round to it.
bool can_get_to(const SkirmishPosition& view, const pb::Part& part, const pb::Front& front,
                const SectionOpening& opening) {
  if (opening.is_way_up() && !check_way_up(view, opening, part)) return false;
  return !in_open(part) || models_in(front.attackers(), id_of(part)) > 0 ||
         way_round_to(view, part, opening);
}

// The openings charged that the part can get to.
std::vector<Party> fronts_for(const SkirmishPosition& view, const pb::Assault& assault,
                              const pb::Part& part) {
  std::vector<Party> parties;
  for (const pb::Front& front : assault.fronts()) {
    const SectionOpening opening = opening_at(view, assault, front);
    if (opening.beyond == section_of(part) && can_get_to(view, part, front, opening))
      parties.push_back({opening, 0});
  }
  return parties;
}

// Sends most of the models where the guards are fewest, leaving enough to keep the other guards
// busy.
void rush_weakest(const SkirmishPosition& view, const pb::Assault& assault, int models,
                  std::vector<Party>& parties) {
  std::ranges::stable_sort(parties, {}, [&assault](const Party& party) {
    return models_in(find_front(assault, party.opening.id)->guards());
  });
  for (Party& party : parties) {
    party.models = std::min(models, view.house.fighters_per_opening);
    models -= party.models;
  }
  parties.front().models += models;
}

void suggest_redistribution(const SkirmishPosition& view, const pb::Assault& assault,
                            const pb::Part& part, pb::Options& options) {
  std::vector<Party> parties = fronts_for(view, assault, part);
  if (parties.size() < 2) return;
  const int models = attackers_of(assault, id_of(part));
  rush_weakest(view, assault, models, parties);
  pb::Option& option = propose(options, "", target_of(SectionId{assault.section()}));
  add_available(option, part, models);
  add_leaders(option, view, part);
  for (const Party& party : parties) {
    add_slot(option, name_of(view, party.opening), party.opening.id, models);
  }
  std::erase_if(parties, [](const Party& party) { return party.models == 0; });
  option.set_label(fmt::format("Attack {} with {}", view.name(SectionId{assault.section()}),
                               parties_text(parties)));
  pb::Redistribute& order = *option.mutable_order()->mutable_redistribute();
  order.set_part(part.id());
  order.set_section(assault.section());
  for (const Party& party : parties) {
    *order.add_openings() = share_of(party.opening.id, party.models);
  }
}

}  // namespace

Judged judge(const SkirmishView& view, const pb::Redistribute& order) {
  const Result<const pb::Assault*> assault = attack_by(view, order.part(), order.section());
  GARRISON_TRY(assault);
  const pb::Part& part = view.part(PartId{order.part()});
  Result<std::vector<Party>> parties =
      named_parties(view, order.openings(), SectionId{order.section()});
  GARRISON_TRY(parties);
  if (const int models = attackers_of(**assault, id_of(part)); models_in(*parties) != models) {
    return refuse("S15", "{} {} models at the openings to share out, not {}",
                  unit_does(view, part, "have"), models, models_in(*parties));
  }
  RearrangeAction action;
  action.after = **assault;
  remove_attackers(action.after, id_of(part));
  for (const Party& party : *parties) {
    const pb::Front* front = find_front(**assault, party.opening.id);
    if (front == nullptr || party.opening.beyond != section_of(part)) {
      return refuse("S15", "{} has not been charged from their side of the wall",
                    name_of(view, party.opening));
    }
    if (!can_get_to(view, part, *front, party.opening))
      return refuse("S15", "they have no way round to {}", name_of(view, party.opening));
  }
  Attackers attackers{part, *parties};
  for (const PartId leader : view.leaders_with(part)) {
    if (attackers_of(**assault, leader) == 0) continue;
    remove_attackers(action.after, leader);
    *attackers.leaders.Add() = group_of(view.part(leader), 1);
  }
  add_to_fronts(view, attackers, action.after);
  action.part = id_of(part);
  action.parties = *std::move(parties);
  return accept(std::move(action));
}

Judged judge(const SkirmishView& view, const pb::Withdraw& order) {
  GARRISON_TRY(attack_by(view, order.part(), order.section()));
  WithdrawAction action;
  action.part = PartId{order.part()};
  action.section = SectionId{order.section()};
  return accept(action);
}

void suggest_redistributing_and_withdrawing(const SkirmishView& view, const pb::Part& part,
                                            pb::Options& options) {
  for (const pb::Assault& assault : view.all<pb::Assault>()) {
    if (assault.attacker() != view.side || attackers_of(assault, id_of(part)) == 0 ||
        attackers_of(assault, PartId{part.host()}) > 0)
      continue;
    suggest_redistribution(view, assault, part, options);
    const SectionId section{assault.section()};
    // The side's list has an option for each part, and they must not read alike.
    const std::string label =
        fmt::format("Withdraw {} from {}", view.name(part), view.name(section));
    pb::Withdraw& order = *add_option(options, label, target_of(section)).mutable_withdraw();
    order.set_part(part.id());
    order.set_section(assault.section());
  }
}

}  // namespace garrison::skirmish
