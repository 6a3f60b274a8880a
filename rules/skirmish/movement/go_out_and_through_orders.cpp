#include "rules/skirmish/movement/go_out_and_through_orders.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "rules/skirmish/actions/options.h"
#include "rules/skirmish/buildings/capacity.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/movement/announcements.h"
#include "rules/skirmish/movement/move_legality.h"
#include "rules/skirmish/movement/parties.h"
#include "rules/skirmish/movement/standing_room.h"
#include "rules/skirmish/movement/through_openings.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/skirmish/troops/splitting_and_joining.h"
#include "rules/skirmish/troops/unit_text.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::skirmish {
namespace {

struct GoOutAction final : SkirmishAction {
  PartId part{};
  std::vector<Party> parties;

  void preview(const SkirmishView& view, pb::Preview& preview) const override {
    pb::Part rest = view.part(part);
    for (const Party& party : parties) {
      const auto outside =
          stepped_out(view, detach(rest, party.models), party.opening, Stance::kClear);
      if (outside) *preview.add_parts() = *outside;
    }
    preview.set_summary(fmt::format("{} out of {}: {}. The rest of the move can then be used.",
                                    unit_does(view, rest, "come"), view.name(section_of(rest)),
                                    parties_text(parties)) +
                        leaders_text(view, view.part(part), parties) +
                        left_empty_text(view, view.part(part), parties));
  }

  void resolve(SkirmishResolution& resolution) const override {
    for (const Party& party : parties) bring_outside(resolution, part, party, Stance::kClear);
  }
};

struct GoThroughAction final : SkirmishAction {
  PartId part{};
  std::vector<Party> parties;

  void preview(const SkirmishView& view, pb::Preview& preview) const override {
    for (const Party& party : parties) {
      if (view.holds(party.opening.beyond, view.side) || !view.may_be_hiding(enemy_of(view.side))) {
        continue;
      }
      preview.add_assumptions(fmt::format("{} is empty. If not, they halt, and the enemy knows it.",
                                          view.name(party.opening.beyond)));
    }
    preview.set_summary(fmt::format("{} through, unseen: {}.",
                                    unit_does(view, view.part(part), "go"), parties_text(parties)) +
                        leaders_text(view, view.part(part), parties) +
                        left_empty_text(view, view.part(part), parties));
  }

  void resolve(SkirmishResolution& resolution) const override {
    const Side side = resolution.part(part).side();
    bool halted = false;
    for (const Party& party : parties) {
      if (resolution.holds(party.opening.beyond, enemy_of(side))) {
        announce_halt(resolution, side, UnitId::kNone, party.opening, party.opening.beyond);
        halted = true;
      } else {
        slip_through(resolution, part, party, Pace::kWalking);
      }
    }
    if (halted) spend_move_inside(resolution, part);
  }
};

// Checks the numbers that go. `busy` of the part's models cannot, for the reason `why`.
Result<> check_going(const SkirmishPosition& view, const pb::Part& part,
                     const std::vector<Party>& parties, std::uint32_t busy, std::string_view rule,
                     std::string_view why) {
  const int going = models_in(parties);
  if (going > spare_models(view, part)) {
    return refuse("S15", "{} {} models here that are not at an opening, not {}",
                  unit_does(view, part, "have"), spare_models(view, part), going);
  }
  if (going > spare_models(view, part, busy)) {
    return refuse(rule, "only {} of {} can go, for the rest {} in this turn",
                  spare_models(view, part, busy), view.name(part), why);
  }
  std::vector<Split> splits;
  splits.reserve(parties.size());
  for (const Party& party : parties) splits.push_back({party.opening.beyond, party.models});
  return check_splits(view, part, splits);
}

Result<> check_way_out(const SkirmishPosition& view, const pb::Part& part, const Party& party) {
  if (party.opening.is_inner()) {
    return refuse("S8", "{} leads to {}, not outside", name_of(view, party.opening),
                  view.name(party.opening.beyond));
  }
  GARRISON_TRY(check_free(view, party.opening, part));
  pb::Part rest = part;
  if (!stepped_out(view, detach(rest, std::min(party.models, models_of(part))), party.opening,
                   Stance::kClear)) {
    return refuse("T5", "there is no room outside {}", name_of(view, party.opening));
  }
  return {};
}

template <typename Order>
Result<std::pair<const pb::Part*, std::vector<Party>>> leavers_named_in(const SkirmishView& view,
                                                                        const Order& order) {
  const Result<const pb::Part*> part = view.own_part(order.part());
  GARRISON_TRY(part);
  GARRISON_TRY(check_can_leave(view, **part));
  Result<std::vector<Party>> parties = named_parties(view, order.openings(), section_of(**part));
  GARRISON_TRY(parties);
  return std::pair(*part, with_leaders_sent(**part, *std::move(parties)));
}

// One option for each of the openings, any of which can be changed to use the others too.
template <typename Describe, typename OrderOf>
void propose_each(const pb::Part& part, const std::vector<Party>& ways, int available,
                  const SkirmishPosition& view, pb::Options& options, Describe describe,
                  OrderOf order_of) {
  for (const Party& way : ways) {
    const SectionOpening& opening = way.opening;
    pb::Option& option = propose(options, describe(way),
                                 target_of(opening.is_inner() ? opening.beyond : opening.section));
    auto& order = *order_of(*option.mutable_order());
    order.set_part(part.id());
    *order.add_openings() = share_of(opening.id, way.models);
    add_available(option, part, available);
    add_leaders(option, view, part);
    for (const Party& any : ways) {
      add_slot(option, name_of(view, any.opening), any.opening.id, any.models);
    }
  }
}

}  // namespace

Judged judge(const SkirmishView& view, const pb::GoOut& order) {
  const auto found = leavers_named_in(view, order);
  GARRISON_TRY(found);
  const auto& [part, parties] = *found;
  for (const Party& party : parties) GARRISON_TRY(check_way_out(view, *part, party));
  GARRISON_TRY(check_going(view, *part, parties, kept_inside(view, *part), "S8",
                           "came in, or spent their move,"));
  GoOutAction action;
  action.part = id_of(*part);
  action.parties = parties;
  return accept(std::move(action));
}

Judged judge(const SkirmishView& view, const pb::GoThrough& order) {
  const auto found = leavers_named_in(view, order);
  GARRISON_TRY(found);
  const auto& [part, parties] = *found;
  for (const Party& party : parties) {
    GARRISON_TRY(check_way_on(view, *part, party.opening));
    int bound_there = 0;
    for (const Party& other : parties) {
      bound_there += other.opening.beyond == party.opening.beyond ? other.models : 0;
    }
    GARRISON_TRY(check_room(view, party.opening.beyond, *part, bound_there));
  }
  GARRISON_TRY(check_going(view, *part, parties, part->skirmish().counts().passed(), "S5",
                           "passed a doorway, or spent their move,"));
  GoThroughAction action;
  action.part = id_of(*part);
  action.parties = parties;
  return accept(std::move(action));
}

void suggest_going_out(const SkirmishView& view, const pb::Part& part, pb::Options& options) {
  if (!check_can_leave(view, part)) return;
  const int available = spare_models(view, part, kept_inside(view, part));
  const int models = largest_share(view, part, available);
  std::vector<Party> ways;
  for (const SectionOpening& opening : openings_of(view, section_of(part))) {
    if (models > 0 && check_way_out(view, part, {opening, models})) {
      ways.push_back({opening, models});
    }
  }
  propose_each(
      part, ways, available, view, options,
      [](const Party& way) {
        return fmt::format("Come out by the {} with {}", way.opening.spec->name(), way.models);
      },
      [](pb::Order& order) { return order.mutable_go_out(); });
}

void suggest_going_through(const SkirmishView& view, const pb::Part& part, pb::Options& options) {
  if (!check_can_leave(view, part)) return;
  const int available = spare_models(view, part, part.skirmish().counts().passed());
  std::vector<Party> ways;
  for (const SectionOpening& opening : openings_of(view, section_of(part))) {
    if (!check_way_on(view, part, opening)) continue;
    const int models = largest_share_for(view, opening.beyond, part, available);
    if (models > 0) ways.push_back({opening, models});
  }
  propose_each(
      part, ways, available, view, options,
      [&view](const Party& way) {
        return fmt::format("Go through to {} with {}", view.name(way.opening.beyond), way.models);
      },
      [](pb::Order& order) { return order.mutable_go_through(); });
}

}  // namespace garrison::skirmish
