#include "rules/table/deployment/access.h"

#include <algorithm>
#include <numeric>

#include "rules/table/state/deployment_places.h"

namespace garrison {
namespace {

View empty_table(const Layout& layout) {
  return {layout, {}, pb::ROLE_SPECTATOR};
}

// Where the centre of troops is as they go in by a passage from the open.
Point point_before(const Layout& layout, const Passage& passage) {
  return step(passage.at, passage.outward, layout.house().clearance + kRounding);
}

// Points just within the compounds that the side may deploy in.
std::vector<Point> points_in_compounds(const Layout& layout, Side side) {
  std::vector<Point> points;
  for (const Compound& compound : compounds_of(layout.scenario(), side)) {
    for (const std::uint32_t id : compound.rampart->sections()) {
      points.push_back(layout.rect(SectionId{id})
                           .point_off_face(pb::FACE_REAR, layout.house().clearance + kRounding));
    }
  }
  return points;
}

std::vector<Point> points_of_interest(const Layout& layout, const std::vector<Passage>& passages) {
  std::vector<Point> points;
  const auto add = [&points](const Rect& area) {
    std::ranges::copy(Regions::points_of(area), std::back_inserter(points));
  };
  for (const Side side : kSides) {
    std::ranges::for_each(zones_of(layout.scenario(), side), add);
    std::ranges::copy(points_in_compounds(layout, side), std::back_inserter(points));
    if (layout.army(side).has_exit()) add(from_message(layout.army(side).exit().area()));
  }
  for (const pb::Objective& objective : layout.scenario().objectives())
    add(from_message(objective.shape()));
  for (const Passage& passage : passages) {
    if (passage.beyond == SectionId::kNone) points.push_back(point_before(layout, passage));
  }
  return points;
}

}  // namespace

// A passage, as the two places that it joins.
struct Access::Link {
  int inside = 0;
  int outside = 0;
  const Passage* passage = nullptr;
};

Access::Access(const Layout& layout, const RuleSet& rules, const BySide<pb::Timetable>& timetables)
    : Access(layout, rules, timetables, rules.passages(empty_table(layout))) {}

Access::Access(const Layout& layout, const RuleSet& rules, const BySide<pb::Timetable>& timetables,
               const std::vector<Passage>& passages)
    : layout_(layout), rules_(rules), regions_(layout, points_of_interest(layout, passages)) {
  std::vector<Link> links;
  for (const Passage& passage : passages) {
    const std::optional<int> outside = passage.beyond != SectionId::kNone
                                           ? place_of(passage.beyond)
                                           : regions_.at(just_outside(passage.at, passage.outward));
    if (outside) links.push_back({place_of(passage.section), *outside, &passage});
  }

  const BySide<std::vector<int>> battlefields{battlefield_of(kRed), battlefield_of(kBlue)};
  const BySide<std::vector<int>> starts{starting_places(kRed, timetables.red),
                                        starting_places(kBlue, timetables.blue)};
  for (const pb::Unit& unit : layout.scenario().units()) {
    leading_out_.push_back(spread_from(battlefields[unit.side()], links, unit, false));
    const Places reached = spread_from(starts[unit.side()], links, unit, true);
    Places& by_any = reached_[unit.side()];
    by_any.resize(reached.size());
    for (std::size_t place = 0; place < reached.size(); ++place)
      by_any[place] = by_any[place] || reached[place];
  }
}

bool Access::has_way_out(const pb::Placement& placement) const {
  const Places& leading_out = leading_out_.at(placement.unit() - 1);
  if (placement.has_section()) {
    return rules_.is_fixed_inside(layout_.unit(UnitId{placement.unit()})) ||
           leading_out.at(place_of(SectionId{placement.section()}));
  }
  const std::optional<int> region = regions_.at(from_message(placement.at()));
  return region && leading_out[*region];
}

bool Access::can_reach(Side side, SectionId section) const {
  if (layout_.section(section).plain()) return can_reach(side, layout_.rect(section));
  return reached_[side].at(place_of(section));
}

bool Access::can_reach(Side side, const Rect& area) const {
  // Troops need only touch the area, so their centre can be outside it.
  const Rect around{area.centre, area.width + inches(2), area.depth + inches(2), area.facing};
  return std::ranges::any_of(regions_.within(around),
                             [&](int region) { return reached_[side].at(region); });
}

int Access::place_of(SectionId section) const {
  return regions_.count() + static_cast<int>(raw(section)) - 1;
}

std::vector<int> Access::regions_of_zones(Side side) const {
  std::vector<int> regions;
  for (const Rect& zone : zones_of(layout_.scenario(), side))
    std::ranges::copy(regions_.within(zone), std::back_inserter(regions));
  for (const Point point : points_in_compounds(layout_, side)) {
    if (const std::optional<int> region = regions_.at(point)) regions.push_back(*region);
  }
  return regions;
}

std::vector<int> Access::starting_places(Side side, const pb::Timetable& timetable) const {
  std::vector<int> places = regions_of_zones(side);
  const auto add_region_at = [&](Point point) {
    if (const std::optional<int> region = regions_.at(point)) places.push_back(*region);
  };
  for (const std::uint32_t id : layout_.deployment_sections(side))
    places.push_back(place_of(SectionId{id}));
  for (const pb::SetUp& start : timetable.set_ups()) {
    if (start.has_section()) places.push_back(place_of(SectionId{start.section()}));
    if (start.has_at()) add_region_at(from_message(start.at()));
  }
  for (const pb::Reinforcement& each : timetable.reinforcements())
    std::ranges::for_each(Regions::points_of(from_message(each.entry())), add_region_at);
  return places;
}

std::vector<int> Access::battlefield_of(Side side) const {
  std::vector<int> own = regions_of_zones(side);
  if (own.empty()) {
    own.resize(regions_.count());
    std::iota(own.begin(), own.end(), 0);
  }
  std::vector<int> theirs = regions_of_zones(enemy_of(side));
  if (own.empty() || std::ranges::find_first_of(own, theirs) != own.end()) return theirs;
  return {std::ranges::max(own, {}, [this](int region) { return regions_.size(region); })};
}

Access::Places Access::spread_from(const std::vector<int>& places, const std::vector<Link>& links,
                                   const pb::Unit& unit, bool breaking_bars) const {
  std::vector<Link> open = links;
  std::erase_if(open, [&](const Link& link) {
    return !std::ranges::binary_search(link.passage->units, id_of(unit)) ||
           (link.passage->barred_against == unit.side() && !breaking_bars);
  });
  Places reached(regions_.count() + layout_.scenario().sections_size());
  for (const int place : places) reached[place] = true;
  const auto is_taken = [&reached](const Link& link) {
    if (!reached[link.inside] && !reached[link.outside]) return false;
    reached[link.inside] = reached[link.outside] = true;
    return true;
  };
  while (std::erase_if(open, is_taken) > 0) {
  }
  return reached;
}

}  // namespace garrison
