#include "rules/skirmish/movement/go_in_suggestions.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "rules/skirmish/actions/options.h"
#include "rules/skirmish/buildings/capacity.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/sections.h"
#include "rules/skirmish/movement/approaches.h"
#include "rules/skirmish/movement/move_legality.h"
#include "rules/skirmish/troops/formation.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/skirmish/troops/splitting_and_joining.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::skirmish {
namespace {

// A section that a part can go into, by its nearest opening.
struct EnterableSection {
  SectionOpening opening;
  Length cost;
  int room = 0;
};

// The sections that the part can go into, the nearest first. `slots` gets every opening that can be
// used.
std::vector<EnterableSection> enterable_sections(const SkirmishPosition& view, const pb::Part& part,
                                                 pb::Option& slots) {
  const Length reach = loose_move_left(view, part);
  Approaches approaches(view, loosened(part), reach);
  std::vector<EnterableSection> sections;
  for (const SectionId section : sections_within(view, footprint_of(part), reach)) {
    const int room = std::min(room_for(view, section, part), free_to_enter(view, part, section));
    std::optional<EnterableSection> nearest;
    for (const SectionOpening& opening : openings_of(view, section)) {
      if (room == 0 || opening.is_inner() || !opening.may_be_passed()) {
        continue;
      }
      const auto way = check_way_in(view, part, opening) ? approaches.to(opening) : std::nullopt;
      if (!way) continue;
      add_slot(slots, name_of(view, opening), opening.id, room);
      if (!nearest || way->cost < nearest->cost) nearest = {opening, way->cost, room};
    }
    if (nearest) sections.push_back(*nearest);
  }
  std::ranges::stable_sort(sections, {}, &EnterableSection::cost);
  return sections;
}

// S26: those of the sections that are on ramparts: the bare ones first, and then the most
// threatened.
std::vector<EnterableSection> wall_to_man(const SkirmishView& view,
                                          std::vector<EnterableSection> sections) {
  std::erase_if(sections, [&](const EnterableSection& each) {
    return view.layout.section(each.opening.section).rampart() == 0;
  });
  std::ranges::stable_sort(sections, {}, [&](const EnterableSection& each) {
    const Point outside = view.layout.rect(each.opening.section).point_off_face(pb::FACE_FRONT);
    return std::pair(view.holds(each.opening.section, view.side),
                     distance(outside, nearest_enemy(view, view.side, outside).value_or(outside)));
  });
  return sections;
}

// Divides the part among the sections at random, so that the enemy cannot work out from the
// announcement how many went where.
std::vector<int> divide(const SkirmishPosition& view, const pb::Part& part,
                        const std::vector<EnterableSection>& sections, Random& random) {
  const int least = least_share(view, part);
  const int houses = std::min(static_cast<int>(sections.size()), models_of(part) / least);
  std::vector<int> shares(houses, least);
  int room = 0;
  for (int i = 0; i < houses; ++i) room += sections[i].room;
  for (int left = largest_share(view, part, room) - houses * least; left != 0;) {
    if (left < 0) return {};
    const int house = random.between(0, houses - 1);
    if (shares[house] == sections[house].room) continue;
    ++shares[house];
    --left;
  }
  return shares;
}

}  // namespace

void suggest_going_in(const SkirmishView& view, const pb::Part& part, Random& random,
                      pb::Options& options) {
  if (!check_can_move(view, part) || has_machine(part)) return;
  pb::Option blank;
  std::vector<EnterableSection> sections = enterable_sections(view, part, blank);
  add_available(blank, part, models_of(part));
  add_leaders(blank, view, part);
  const auto offer = [&](std::string label, const EnterableSection& first) -> pb::GoIn& {
    pb::Option& option = propose(options, std::move(label), target_of(first.opening.section));
    *option.mutable_leeway() = blank.leeway();
    option.mutable_order()->mutable_go_in()->set_part(part.id());
    return *option.mutable_order()->mutable_go_in();
  };
  const auto offer_to_divide = [&](std::string_view verb, std::vector<EnterableSection> among) {
    std::erase_if(
        among, [&](const EnterableSection& each) { return each.room < least_share(view, part); });
    const std::uint32_t came_out = part.skirmish().counts().left();
    const std::vector<int> shares = came_out == 0 || came_out == part.models()
                                        ? divide(view, part, among, random)
                                        : std::vector<int>{};
    if (shares.size() < 2) return;
    std::vector<std::string> names;
    names.reserve(shares.size());
    for (std::size_t i = 0; i < shares.size(); ++i)
      names.push_back(fmt::format("{} ({})", view.name(among[i].opening.section), shares[i]));
    pb::GoIn& order = offer(fmt::format("{} {}", verb, listed(names)), among.front());
    for (std::size_t i = 0; i < shares.size(); ++i)
      *order.add_openings() = share_of(among[i].opening.id, shares[i]);
  };

  const std::vector<EnterableSection> wall = wall_to_man(view, sections);
  offer_to_divide("Man the wall:", wall);
  for (const EnterableSection& enterable : sections) {
    const int models = largest_share_for(view, enterable.opening.section, part, enterable.room);
    if (models == 0) continue;
    *offer(fmt::format("Go into {} with {}", view.name(enterable.opening.section), models),
           enterable)
         .add_openings() = share_of(enterable.opening.id, models);
  }
  if (wall.size() < sections.size()) offer_to_divide("Divide among", std::move(sections));
}

}  // namespace garrison::skirmish
