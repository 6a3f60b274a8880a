#include "clients/cli/rule_sets/skirmish/wall_forms.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "clients/cli/display/labels.h"
#include "clients/cli/rule_sets/skirmish/openings.h"
#include "clients/cli/rule_sets/skirmish/order_phrases.h"
#include "clients/cli/rule_sets/skirmish/pieces.h"
#include "clients/cli/rule_sets/skirmish/stretch_phrases.h"
#include "rules/skirmish/state/house_rules.h"
#include "server/report/history/stretches.h"

namespace garrison::cli::skirmish {
namespace {

using server::SectionRun;

// So many of the items, evenly spaced.
template <typename Item>
std::vector<Item> thinned_to(const std::vector<Item>& items, std::size_t count) {
  if (count >= items.size()) return items;
  std::vector<Item> few;
  few.reserve(count);
  for (std::size_t each = 0; each < count; ++each)
    few.push_back(items[(2 * each + 1) * items.size() / (2 * count)]);
  return few;
}

// Deals models out one at a time, to each place that still has room.
std::vector<std::uint32_t> dealt_out(std::uint32_t models, const std::vector<std::uint32_t>& room) {
  std::vector<std::uint32_t> shares(room.size());
  for (std::uint32_t round = 0; models > 0 && shares != room; ++round) {
    for (std::size_t place = 0; place < room.size() && models > 0; ++place) {
      if (round >= room[place]) continue;
      ++shares[place];
      --models;
    }
  }
  return shares;
}

// What the server offers a part in orders of one kind.
struct WallOffer {
  WallOffer(OrderReader& in, const pb::Part& part, pb::Order::KindCase kind) {
    const pb::Options all = in.advice().options(id_of(part), 0);
    for (const pb::Option& option : all.options()) {
      if (option.order().kind_case() != kind) continue;
      options.push_back(option);
      for (const pb::Leeway::Slot& slot : option.leeway().slots()) {
        const pb::Opening& opening = opening_of(in.view.layout(), slot.opening());
        auto& there = slots[SectionId{opening.section()}];
        if ((kind == pb::Order::kGoIn || is_way_up(opening)) &&
            std::ranges::count(there, slot.opening(), &pb::Leeway::Slot::opening) == 0)
          there.push_back(slot);
      }
    }
  }

  std::vector<pb::Option> options;
  std::map<SectionId, std::vector<pb::Leeway::Slot>> slots;
};

// Those of the stretch that are on offer, and no more than the part can be divided among.
SectionRun sections_in_reach(const View& view, const pb::Part& part, const SectionRun& stretch,
                             WallOffer& offer, std::uint32_t models) {
  SectionRun near;
  std::ranges::copy_if(stretch, std::back_inserter(near),
                       [&](SectionId section) { return !offer.slots[section].empty(); });
  if (near.empty()) {
    throw ParseError(
        fmt::format("No way on to {} is on offer for {} now. Name an opening, with "
                    "`charge` or `enter`, to hear why.",
                    server::stretch_name(view.layout().scenario(), stretch), tag_of(view, part)));
  }
  const int least =
      house_rules_of<garrison::skirmish::HouseRules>(view.layout().scenario()).least_part;
  return thinned_to(near, std::max(1U, models / least));
}

// One item of a list: "8 at Palisade 2 to 3 with leader".
struct WallShare {
  std::uint32_t models = 0;
  SectionRun sections;
  bool with_leaders = false;
};

// The items that give no number share the rest of the part.
std::vector<WallShare> read_wall_shares(OrderReader& in, const pb::Part& part, WallOffer& offer) {
  std::vector<WallShare> items;
  std::uint32_t left = part.models();
  while (in.words.more()) {
    WallShare& item = items.emplace_back();
    if (in.words.peek(1) == "at") item.models = in.words.accept_number().value_or(0);
    in.words.accept({"at", "along"});
    item.sections = sections_in_reach(in.view, part, read_stretch(in), offer,
                                      item.models != 0 ? item.models : part.models());
    item.with_leaders = accept_leaders(in, part);
    left -= std::min(left, item.models);
  }
  std::vector<WallShare> each;
  for (const WallShare& item : items) {
    const std::vector<std::uint32_t> shares =
        dealt_out(item.models, std::vector(item.sections.size(), item.models));
    for (std::size_t place = 0; place < shares.size(); ++place)
      each.push_back({shares[place], {item.sections[place]}, item.with_leaders && place == 0});
  }
  std::vector<std::uint32_t> room;
  room.reserve(each.size());
  for (const WallShare& item : each)
    room.push_back(item.models == 0 ? offer.slots[item.sections[0]][0].most() : 0);
  const std::vector<std::uint32_t> rest = dealt_out(left, room);
  for (std::size_t place = 0; place < each.size(); ++place) each[place].models += rest[place];
  std::erase_if(each, [](const WallShare& item) { return item.models == 0; });
  return each;
}

template <typename Test>
pb::Order first_on_offer(const WallOffer& offer, const Test& test, std::string_view lacking) {
  const auto found = std::ranges::find_if(offer.options, test, &pb::Option::order);
  if (found == offer.options.end()) throw ParseError(std::string(lacking));
  return found->order();
}

// Whether the rest of the line is nothing, or just the only rampart's name.
bool accept_any_wall(OrderReader& in) {
  const auto& ramparts = in.view.layout().scenario().ramparts();
  Words rest = in.words;
  if (ramparts.size() == 1) accept_name(rest, {{.name = ramparts[0].name()}});
  if (rest.done()) in.words = rest;
  return rest.done();
}

// The places at each section that get a ladder: one at each before a second at any.
std::vector<std::vector<std::uint32_t>> places_to_scale(const std::vector<WallShare>& items,
                                                        WallOffer& offer) {
  auto ladders = static_cast<int>(offer.options.front().leeway().ladders());
  std::vector<std::vector<std::uint32_t>> places(items.size());
  for (auto& [section, slots] : offer.slots)
    std::ranges::stable_sort(slots, {}, &pb::Leeway::Slot::needs_ladder);
  for (std::size_t round = 0, added = 1; added > 0; ++round) {
    added = 0;
    for (std::size_t item = 0; item < items.size(); ++item) {
      const auto& slots = offer.slots[items[item].sections[0]];
      if (round >= std::min<std::size_t>(slots.size(), items[item].models)) continue;
      // The first is named even with no ladder left, so that the server says so.
      if (slots[round].needs_ladder() && --ladders < 0 && round > 0) continue;
      places[item].push_back(slots[round].opening());
      ++added;
    }
  }
  return places;
}

pb::Order read_scale(OrderReader& in) {
  const pb::Part& part = in.subject();
  WallOffer offer(in, part, pb::Order::kCharge);
  const auto climbs = [&](const pb::Order& order) {
    return std::ranges::any_of(order.charge().openings(), [&](const pb::Share& share) {
      return is_way_up(opening_of(in.view.layout(), share.opening()));
    });
  };
  const std::string lacking = fmt::format("{} can scale no wall just now.", tag_of(in.view, part));
  if (accept_any_wall(in)) return first_on_offer(offer, climbs, lacking);

  std::vector<WallShare> items = read_wall_shares(in, part, offer);
  if (items.empty()) in.words.complain("a stretch of wall");
  const pb::Order suggested = first_on_offer(offer, climbs, lacking);
  if (std::ranges::none_of(items, &WallShare::with_leaders))
    items.front().with_leaders = suggested.charge().openings(0).with_leaders();
  const auto places = places_to_scale(items, offer);
  pb::Order order;
  pb::Charge& charge = *order.mutable_charge();
  charge.set_part(part.id());
  charge.mutable_target()->set_section(raw(items.front().sections[0]));
  for (std::size_t item = 0; item < items.size(); ++item) {
    const std::uint32_t models = items[item].models;
    const auto shares = dealt_out(models, std::vector(places[item].size(), models));
    for (std::size_t place = 0; place < shares.size(); ++place) {
      pb::Share& share = *charge.add_openings();
      share.set_opening(places[item][place]);
      share.set_models(shares[place]);
      share.set_with_leaders(items[item].with_leaders && place == 0);
    }
  }
  return order;
}

pb::Order read_man(OrderReader& in) {
  const pb::Part& part = in.subject();
  const Layout& layout = in.view.layout();
  WallOffer offer(in, part, pb::Order::kGoIn);
  const auto mans = [&](const pb::Order& order) {
    return std::ranges::all_of(order.go_in().openings(), [&](const pb::Share& share) {
      return layout.section(SectionId{opening_of(layout, share.opening()).section()}).rampart() !=
             0;
    });
  };
  if (accept_any_wall(in)) {
    return first_on_offer(offer, mans,
                          fmt::format("{} can man no wall just now.", tag_of(in.view, part)));
  }
  pb::Order order;
  order.mutable_go_in()->set_part(part.id());
  for (const WallShare& item : read_wall_shares(in, part, offer)) {
    pb::Share& share = *order.mutable_go_in()->add_openings();
    share.set_opening(offer.slots[item.sections[0]][0].opening());
    share.set_models(item.models);
    share.set_with_leaders(item.with_leaders);
  }
  return order;
}

}  // namespace

std::vector<OrderForm> wall_forms() {
  const auto never = [](const pb::Order&) { return false; };
  return {
      {.verb = "scale",
       .kind = pb::Order::kCharge,
       .usage = "[TROOPS]\n[TROOPS] SECTION [to NUMBER]\n"
                "[TROOPS]: N at SECTION [to NUMBER] [with leader], ...",
       .help = "Charge up ladders or on the wing, at one section or along a wall",
       .example = "scale b1 palisade 1 to 4",
       .read = read_scale,
       .suits = never,
       .gives_way = true,
       .is_of_use =
           [](const Layout& layout) {
             return std::ranges::any_of(layout.scenario().openings(), is_way_up);
           }},
      {.verb = "man",
       .kind = pb::Order::kGoIn,
       .usage = "[TROOPS]\n[TROOPS] SECTION [to NUMBER]\n"
                "[TROOPS]: N at SECTION [to NUMBER] [with leader], ...",
       .help = "Go up on to a rampart, and spread out along it",
       .example = "man r1 palisade 2 to 4",
       .read = read_man,
       .suits = never,
       .gives_way = true,
       .is_of_use = [](const Layout& layout) { return !layout.scenario().ramparts().empty(); }},
  };
}

bool accept_spread(OrderReader& in, const pb::Placement& troops, pb::Deploy& deploy) {
  if (!in.words.accept({"along"})) return false;
  const Layout& layout = in.view.layout();
  const std::uint32_t models =
      troops.models() != 0 ? troops.models() : layout.unit(UnitId{troops.unit()}).models();
  const SectionRun stretch = read_stretch(in);
  std::map<SectionId, std::uint32_t> free;
  for (const SectionId section : stretch)
    free[section] = layout.section(section).skirmish().capacity();
  for (const pb::Placement& other : deploy.placements()) {
    std::uint32_t& left = free[SectionId{other.section()}];
    left -= std::min(
        left, other.models() != 0 ? other.models() : layout.unit(UnitId{other.unit()}).models());
  }
  SectionRun sections = stretch;
  std::erase_if(sections, [&](SectionId section) { return free[section] == 0; });
  sections = thinned_to(sections, models);
  std::vector<std::uint32_t> room;
  for (const SectionId section : sections) room.push_back(free[section]);
  const std::vector<std::uint32_t> shares = dealt_out(models, room);
  if (const auto placed = std::reduce(shares.begin(), shares.end()); placed < models) {
    throw ParseError(fmt::format("{} has room for {} of the {}.",
                                 server::stretch_name(layout.scenario(), stretch), placed, models));
  }
  for (std::size_t place = 0; place < sections.size(); ++place) {
    pb::Placement& placement = *deploy.add_placements() = troops;
    placement.set_models(shares[place]);
    placement.set_section(raw(sections[place]));
  }
  return true;
}

}  // namespace garrison::cli::skirmish
