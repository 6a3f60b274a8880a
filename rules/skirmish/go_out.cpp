// S5, S8: the orders that take a garrison out of its section, to the open or to the next section.
#include <algorithm>

#include "rules/skirmish/orders.h"
#include "rules/skirmish/passage.h"
#include "rules/skirmish/troops.h"
#include "rules/table/text.h"

namespace garrison::skirmish {
namespace {

struct Departure final : Deed {
  PartId part{};
  std::vector<Party> parties;

  void preview(const Outlook& view, pb::Preview& preview) const override {
    pb::Part rest = view.part(part);
    for (const Party& party : parties) {
      const auto outside =
          stepped_out(view, detach(rest, party.models), party.portal, Stance::kClear);
      if (outside) *preview.add_parts() = *outside;
    }
    preview.set_summary(fmt::format("{} out of {}: {}. The rest of the move can then be used.",
                                    doing(view, rest, "come"), view.name(section_of(rest)),
                                    parties_text(parties)));
  }

  void resolve(Battle& battle) const override {
    for (const Party& party : parties) {
      bring_outside(battle, part, party.models, party.portal, Stance::kClear);
    }
  }
};

struct Crossing final : Deed {
  PartId part{};
  std::vector<Party> parties;

  void preview(const Outlook& view, pb::Preview& preview) const override {
    for (const Party& party : parties) {
      if (view.holds(party.portal.beyond, view.side) || !view.may_be_hiding(enemy_of(view.side)))
        continue;
      preview.add_assumptions(fmt::format("{} is empty. If not, they halt, and the enemy knows it.",
                                          view.name(party.portal.beyond)));
    }
    preview.set_summary(fmt::format("{} through, unseen: {}.", doing(view, view.part(part), "go"),
                                    parties_text(parties)));
  }

  void resolve(Battle& battle) const override {
    const Side side = battle.part(part).side();
    bool halted = false;
    for (const Party& party : parties) {
      if (battle.holds(party.portal.beyond, enemy_of(side))) {
        announce_halt(battle, side, UnitId::kNone, party.portal, party.portal.beyond);
        halted = true;
      } else {
        slip_through(battle, part, party, Pace::kWalking);
      }
    }
    if (halted) spend_move_inside(battle, part);
  }
};

// `busy` of the part have done what stops them going, which `why` says.
Result<> check_going(const Field& view, const pb::Part& part, const std::vector<Party>& parties,
                     std::uint32_t busy, std::string_view rule, std::string_view why) {
  const int going = models_in(parties);
  if (going > spare_models(view, part)) {
    return refuse("S15", "{} {} models here that are not at an opening, not {}",
                  doing(view, part, "have"), spare_models(view, part), going);
  }
  if (going > spare_models(view, part, busy)) {
    return refuse(rule, "only {} of {} can go, for the rest {} in this turn",
                  spare_models(view, part, busy), view.name(part), why);
  }
  for (const Party& party : parties) GARRISON_TRY(check_share(view, part, party.models));
  return check_remainder(view, part, going);
}

Result<> check_way_out(const Field& view, const pb::Part& part, const Party& party) {
  if (party.portal.is_inner()) {
    return refuse("S8", "{} leads to {}, not outside", name_of(view, party.portal),
                  view.name(party.portal.beyond));
  }
  GARRISON_TRY(check_free(view, party.portal, part));
  pb::Part rest = part;
  if (!stepped_out(view, detach(rest, std::min(party.models, models_of(part))), party.portal,
                   Stance::kClear)) {
    return refuse("T5", "there is no room outside {}", name_of(view, party.portal));
  }
  return {};
}

template <typename Order>
Result<std::pair<const pb::Part*, std::vector<Party>>> quitters(const Outlook& view,
                                                                const Order& order) {
  const Result<const pb::Part*> part = view.own_part(order.part());
  GARRISON_TRY(part);
  GARRISON_TRY(check_can_quit(view, **part));
  Result<std::vector<Party>> parties = named_parties(view, order.openings(), section_of(**part));
  GARRISON_TRY(parties);
  return std::pair(*part, *std::move(parties));
}

// One option for each of the openings, any of which can be changed to use the others too.
template <typename Describe, typename OrderOf>
void propose_each(const pb::Part& part, const std::vector<Party>& ways, int available,
                  const Field& view, pb::Options& options, Describe describe, OrderOf order_of) {
  for (const Party& way : ways) {
    const Portal& portal = way.portal;
    pb::Option& option = propose(options, describe(way),
                                 target_of(portal.is_inner() ? portal.beyond : portal.section));
    auto& order = *order_of(*option.mutable_order());
    order.set_part(part.id());
    *order.add_openings() = share_of(portal.id, way.models);
    add_available(option, part, available);
    for (const Party& any : ways)
      add_slot(option, name_of(view, any.portal), any.portal.id, any.models);
  }
}

}  // namespace

Judged judge(const Outlook& view, const pb::GoOut& order) {
  const auto found = quitters(view, order);
  GARRISON_TRY(found);
  const auto& [part, parties] = *found;
  for (const Party& party : parties) GARRISON_TRY(check_way_out(view, *part, party));
  GARRISON_TRY(check_going(view, *part, parties, part->skirmish().counts().entered(), "S8",
                           "came in, or spent their move,"));
  Departure departure;
  departure.part = id_of(*part);
  departure.parties = parties;
  return accept(std::move(departure));
}

Judged judge(const Outlook& view, const pb::GoThrough& order) {
  const auto found = quitters(view, order);
  GARRISON_TRY(found);
  const auto& [part, parties] = *found;
  for (const Party& party : parties) {
    GARRISON_TRY(check_way_on(view, *part, party.portal));
    int bound_there = 0;
    for (const Party& other : parties) {
      bound_there += other.portal.beyond == party.portal.beyond ? other.models : 0;
    }
    GARRISON_TRY(check_room(view, party.portal.beyond, *part, bound_there));
  }
  GARRISON_TRY(check_going(view, *part, parties, part->skirmish().counts().passed(), "S5",
                           "passed a doorway, or spent their move,"));
  Crossing crossing;
  crossing.part = id_of(*part);
  crossing.parties = parties;
  return accept(std::move(crossing));
}

void suggest_going_out(const Outlook& view, const pb::Part& part, pb::Options& options) {
  if (!check_can_quit(view, part)) return;
  const int available = spare_models(view, part, part.skirmish().counts().entered());
  const int models = largest_share(view, part, available);
  std::vector<Party> ways;
  for (const Portal& portal : portals_of(view, section_of(part))) {
    if (models > 0 && check_way_out(view, part, {portal, models})) ways.push_back({portal, models});
  }
  propose_each(
      part, ways, available, view, options,
      [](const Party& way) {
        return fmt::format("Come out by the {} with {}", way.portal.opening->name(), way.models);
      },
      [](pb::Order& order) { return order.mutable_go_out(); });
}

void suggest_going_through(const Outlook& view, const pb::Part& part, pb::Options& options) {
  if (!check_can_quit(view, part)) return;
  const int available = spare_models(view, part, part.skirmish().counts().passed());
  std::vector<Party> ways;
  for (const Portal& portal : portals_of(view, section_of(part))) {
    if (!check_way_on(view, part, portal)) continue;
    const int models =
        largest_share(view, part, std::min(available, room_for(view, portal.beyond, part)));
    if (models > 0) ways.push_back({portal, models});
  }
  propose_each(
      part, ways, available, view, options,
      [&view](const Party& way) {
        return fmt::format("Go through to {} with {}", view.name(way.portal.beyond), way.models);
      },
      [](pb::Order& order) { return order.mutable_go_through(); });
}

}  // namespace garrison::skirmish
