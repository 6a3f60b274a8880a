// S8, H3, H5: the order to go into buildings from the open.
#include <algorithm>
#include <map>

#include "rules/skirmish/orders.h"
#include "rules/skirmish/passage.h"
#include "rules/skirmish/troops.h"
#include "rules/table/text.h"

namespace garrison::skirmish {
namespace {

// Those of a part who are bound for one section.
struct Detachment {
  std::vector<Party> parties;
  // To the first of their openings.
  Route route;
  int running = 0;
};

struct Entry final : Deed {
  PartId part{};
  std::map<SectionId, Detachment> detachments;

  void preview(const Outlook& view, pb::Preview& preview) const override {
    pb::Part rest = view.part(part);
    std::vector<std::string> lines;
    for (const auto& [section, detachment] : detachments) {
      lines.push_back(fmt::format("{} ({})", view.name(section), parties_text(detachment.parties)));
      *preview.add_routes() = to_message(detachment.route);
      pb::Part& inside = *preview.add_parts() = detach(rest, models_in(detachment.parties));
      inside.set_id(raw(inside_id(unit_of(rest), section)));
      inside.set_section(raw(section));
      inside.clear_footprint();
      if (!view.holds(section, view.side) && view.may_be_hiding(enemy_of(view.side))) {
        preview.add_assumptions(
            fmt::format("{} is empty. If not, they halt outside.", view.name(section)));
      }
    }
    preview.set_summary(
        fmt::format("{} into {}{}.", doing(view, rest, "go"), listed(lines),
                    rest.models() > 0 ? fmt::format("; {} stay outside", rest.models()) : ""));
    if (rest.models() == 0) return;
    close_ranks(view, rest);
    *preview.add_parts() = rest;
  }

  void resolve(Battle& battle) const override {
    const pb::Part before = battle.part(part);
    std::vector<SectionId> entered;
    std::vector<SectionId> held;
    for (const auto& [section, detachment] : detachments) {
      (battle.holds(section, enemy_of(before.side())) ? held : entered).push_back(section);
    }
    if (!entered.empty()) go_in(battle, before, entered);
    for (const SectionId section : held) halt(battle, detachments.at(section));
  }

 private:
  void go_in(Battle& battle, const pb::Part& before, const std::vector<SectionId>& sections) const {
    announce_entry(battle, unit_of(before), sections, &detachments.at(sections.front()).route);
    pb::Event event = event_of("S8", before.side(), place_of(battle, before), before.side());
    event.mutable_divided()->set_unit(before.unit());
    std::vector<std::string> lines;
    for (const SectionId section : sections) {
      const Detachment& detachment = detachments.at(section);
      const int models = models_in(detachment.parties);
      for (const auto& [count, pace] : {std::pair(models - detachment.running, Pace::kWalking),
                                        std::pair(detachment.running, Pace::kRunning)}) {
        if (count > 0) bring_inside(battle, part, count, section, pace);
      }
      for (const Party& party : detachment.parties) {
        *event.mutable_divided()->add_openings() = share_of(party.portal.id, party.models);
      }
      lines.push_back(fmt::format("{} into {}", models, battle.name(section)));
    }
    battle.tell(std::move(event), "{}: {}.", battle.name(before), listed(lines));
  }

  // H5: the whole part's move is spent.
  void halt(Battle& battle, const Detachment& detachment) const {
    const Portal& portal = detachment.parties.front().portal;
    battle.state(part).set_move_over(true);
    const pb::Part whole = battle.part(part);
    pb::Part rest = whole;
    const pb::Part going = loosened(detach(rest, models_in(detachment.parties)));
    pb::Part apart = going;
    // Those who stay behind are in the way of those who go.
    if (rest.models() > 0) apart.clear_id();
    if (const auto spot = spot_near(
            battle, apart, facing_in(battle, going, portal.at, portal.outward), Stance::kClear)) {
      const PartId id = battle.put_in_open(loosened(battle.take(part, models_of(going))), *spot);
      battle.state(id).mutable_counts()->set_moved(going.models());
      battle.state(id).mutable_counts()->set_ran(std::max(
          going.skirmish().counts().ran(), static_cast<std::uint32_t>(detachment.running)));
      battle.move(id, *spot, detachment.route, pb::Moved::MANNER_MARCH, "S8",
                  fmt::format("Up to {}: {}.", name_of(battle, portal),
                              models_text(battle, unit_of(going), models_of(going))));
    }
    announce_halt(battle, whole.side(), unit_of(whole), portal, portal.section);
  }
};

Result<> check_way_in(const Field& view, const pb::Part& part, const Portal& portal) {
  GARRISON_TRY(check_can_walk_in(view, portal.section, part.side()));
  return check_free(view, portal, part);
}

Result<> check_numbers(const Field& view, const pb::Part& part, const Entry& entry, int going) {
  if (going > models_of(part)) {
    return refuse("S8", "{} {} models here, not {}", doing(view, part, "have"), part.models(),
                  going);
  }
  for (const auto& [section, detachment] : entry.detachments) {
    int same_roof = 0;
    for (const auto& [other, others] : entry.detachments) {
      same_roof += same_building(view, section, other) ? models_in(others.parties) : 0;
    }
    GARRISON_TRY(check_free_to_enter(view, part, section, same_roof));
    GARRISON_TRY(check_room(view, section, part, models_in(detachment.parties)));
    GARRISON_TRY(check_share(view, part, models_in(detachment.parties)));
  }
  return check_remainder(view, part, going);
}

// A section that a part can go into, by its nearest opening.
struct Refuge {
  Portal portal;
  Length cost;
  int room = 0;
};

// The nearest first. `slots` gets every opening that can be used.
std::vector<Refuge> refuges_for(const Field& view, const pb::Part& part, pb::Option& slots) {
  const Length reach = loose_move_left(view, part);
  Approaches approaches(view, loosened(part), reach);
  std::vector<Refuge> refuges;
  for (const SectionId section : sections_within(view, footprint_of(part), reach)) {
    const int room = std::min(room_for(view, section, part), free_to_enter(view, part, section));
    std::optional<Refuge> nearest;
    for (const Portal& portal : portals_of(view, section)) {
      if (room < least_share(view, part) || portal.is_inner() || !portal.is_way_through()) continue;
      const auto way = check_way_in(view, part, portal) ? approaches.to(portal) : std::nullopt;
      if (!way) continue;
      add_slot(slots, name_of(view, portal), portal.id, room);
      if (!nearest || way->cost < nearest->cost) nearest = {portal, way->cost, room};
    }
    if (nearest) refuges.push_back(*nearest);
  }
  std::ranges::stable_sort(refuges, {}, &Refuge::cost);
  return refuges;
}

// Drawn at random, so that the enemy cannot work out from the announcement how many went where.
std::vector<int> divide(const Field& view, const pb::Part& part, const std::vector<Refuge>& refuges,
                        Random& random) {
  const int least = least_share(view, part);
  const int houses = std::min(static_cast<int>(refuges.size()), models_of(part) / least);
  std::vector<int> shares(houses, least);
  int room = 0;
  for (int i = 0; i < houses; ++i) room += refuges[i].room;
  for (int left = largest_share(view, part, room) - houses * least; left != 0;) {
    if (left < 0) return {};
    const int house = random.between(0, houses - 1);
    if (shares[house] == refuges[house].room) continue;
    ++shares[house];
    --left;
  }
  return shares;
}

}  // namespace

Judged judge(const Outlook& view, const pb::GoIn& order) {
  const Result<const pb::Part*> found = view.own_part(order.part());
  GARRISON_TRY(found);
  const pb::Part& part = **found;
  GARRISON_TRY(check_can_move(view, part));
  const Result<std::vector<Party>> parties = named_parties(view, order.openings());
  GARRISON_TRY(parties);

  Entry entry;
  entry.part = id_of(part);
  Approaches approaches(view, loosened(part), loose_move_left(view, part));
  for (const Party& party : *parties) {
    GARRISON_TRY(check_way_in(view, part, party.portal));
    const Result<Approach> way = approaches.check(party.portal, "S8");
    GARRISON_TRY(way);
    Detachment& detachment = entry.detachments[party.portal.section];
    if (detachment.parties.empty()) detachment.route = way->route;
    detachment.parties.push_back(party);
    const bool runs = Length{part.skirmish().spent()} + way->cost > move_of(view.profile(part));
    detachment.running += runs ? party.models : 0;
  }
  GARRISON_TRY(check_numbers(view, part, entry, models_in(*parties)));
  return accept(std::move(entry));
}

void suggest_going_in(const Outlook& view, const pb::Part& part, Random& random,
                      pb::Options& options) {
  if (!check_can_move(view, part) || has_machine(part)) return;
  pb::Option blank;
  const std::vector<Refuge> refuges = refuges_for(view, part, blank);
  add_available(blank, part, models_of(part));
  const auto offer = [&](std::string label, const Refuge& first) -> pb::GoIn& {
    pb::Option& option = propose(options, std::move(label), target_of(first.portal.section));
    *option.mutable_leeway() = blank.leeway();
    option.mutable_order()->mutable_go_in()->set_part(part.id());
    return *option.mutable_order()->mutable_go_in();
  };

  for (const Refuge& refuge : refuges) {
    const int models = largest_share(view, part, refuge.room);
    if (models == 0) continue;
    *offer(fmt::format("Go into {} with {}", view.name(refuge.portal.section), models), refuge)
         .add_openings() = share_of(refuge.portal.id, models);
  }
  const std::vector<int> shares =
      part.skirmish().counts().left() == 0 || part.skirmish().counts().left() == part.models()
          ? divide(view, part, refuges, random)
          : std::vector<int>{};
  if (shares.size() < 2) return;
  std::vector<std::string> names;
  names.reserve(shares.size());
  for (std::size_t i = 0; i < shares.size(); ++i) {
    names.push_back(fmt::format("{} ({})", view.name(refuges[i].portal.section), shares[i]));
  }
  pb::GoIn& order = offer("Divide among " + listed(names), refuges.front());
  for (std::size_t i = 0; i < shares.size(); ++i) {
    *order.add_openings() = share_of(refuges[i].portal.id, shares[i]);
  }
}

}  // namespace garrison::skirmish
