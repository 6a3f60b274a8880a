#include "rules/bots/skirmish/inroads.h"

#include <algorithm>

#include "rules/skirmish/passage.h"
#include "rules/skirmish/structures.h"
#include "rules/skirmish/troops.h"

namespace garrison::skirmish::bot {
namespace {

// The walk round a house of the usual size, to an opening on its far side.
constexpr Length kWayRound = inches(5);
// To fight through a held section on the way to another.
constexpr int kTurnsToFightThrough = 1;
constexpr int kRightAngle = 90;

// What is added to the straight line when an opening looks away from a point.
Length detour_between(const Portal& portal, Point point) {
  const int turned = angle_between(portal.outward, bearing(portal.at, point));
  return kWayRound * std::max(turned - kRightAngle, 0) / kRightAngle;
}

Length walk_between(const Portal& portal, Point point) {
  return distance(portal.at, point) + detour_between(portal, point);
}

class Survey {
 public:
  Survey(const Appraisal& now, const pb::Part& part)
      : now_(now), part_(part), lost_(turns_lost(now, part)), inroads_(now.sites().size()) {
    for (const Site& site : now.sites()) {
      if (site.id != section_of(part)) look_at(site);
    }
    while (go_deeper()) {
    }
  }

  std::vector<std::optional<Inroad>> take() { return std::move(inroads_); }

 private:
  void look_at(const Site& site) {
    if (!now_.stands(site.id)) {
      const Point middle = now_.table.rect(site.id).centre;
      const auto way_out = way_out_toward(now_, part_, middle);
      if (!in_open(part_) && !way_out) return;
      const Length way = distance(now_.view.rect_of(part_), now_.table.shape(site.id));
      offer(site.id, {lost_ + turns_to_cover(way, now_.stride_of(part_)), site.id, {}, way_out});
      return;
    }
    std::vector<Portal> portals = site.ways_in;
    const Point here = now_.view.rect_of(part_).centre;
    std::ranges::stable_sort(portals, {},
                             [here](const Portal& portal) { return walk_between(portal, here); });
    for (const Portal& portal : portals) {
      if (!portal.is_inner()) {
        look_from_outside(portal);
      } else if (portal.beyond == section_of(part_) && !is_shut_to(now_, portal.id, now_.side)) {
        offer(site.id, {lost_ + 1, site.id, portal, portal});
      }
    }
  }

  void look_from_outside(const Portal& portal) {
    Inroad inroad{.next = portal.section, .way_in = portal};
    Length way;
    if (in_open(part_)) {
      const Rect footprint = footprint_of(part_);
      way = distance(footprint, portal.at) + detour_between(portal, footprint.centre);
    } else {
      if (same_building(now_, section_of(part_), portal.section)) return;
      inroad.way_out = way_out_toward(now_, part_, portal.at);
      if (!inroad.way_out) return;
      way = walk_between(*inroad.way_out, portal.at) + detour_between(portal, inroad.way_out->at);
    }
    inroad.turns = lost_ + turns_to_cover(way, now_.stride_of(part_));
    if (is_shut_to(now_, portal.id, now_.side)) {
      const auto wrecking = now_.turns_to_wreck(aim_at_barrier(portal.id), &part_);
      if (!wrecking) return;
      inroad.turns += *wrecking;
    } else if (free_to_enter(now_, part_, portal.section) == 0) {
      inroad.turns = std::max(inroad.turns, 2);
    }
    offer(portal.section, inroad);
  }

  // On through inner doorways. False once that finds nothing better.
  bool go_deeper() {
    bool bettered = false;
    for (const Site& site : now_.sites()) {
      const std::optional<Inroad> so_far = inroads_[raw(site.id) - 1];
      if (!so_far || now_.profile(part_).size() > now_.layout(site.id).largest()) continue;
      for (const Portal& doorway : site.ways_in) {
        if (!doorway.is_inner() || doorway.beyond == section_of(part_)) continue;
        Inroad onward = *so_far;
        onward.turns += 1 + static_cast<int>(site.chance_held * kTurnsToFightThrough);
        bettered |= offer(doorway.beyond, onward);
      }
    }
    return bettered;
  }

  bool offer(SectionId section, const Inroad& inroad) {
    std::optional<Inroad>& best = inroads_[raw(section) - 1];
    if (best && best->turns <= inroad.turns) return false;
    best = inroad;
    return true;
  }

  const Appraisal& now_;
  const pb::Part& part_;
  int lost_;
  std::vector<std::optional<Inroad>> inroads_;
};

}  // namespace

std::vector<std::optional<Inroad>> inroads_for(const Appraisal& now, const pb::Part& part) {
  return Survey(now, part).take();
}

int turns_lost(const Appraisal& now, const pb::Part& part) {
  if (now.mover() != now.side) return 0;
  const pb::SkirmishPart& state = part.skirmish();
  const bool spent = in_open(part) ? state.move_over() : state.counts().moved() >= part.models();
  return spent || now.view.status().phase() == pb::PHASE_SHOOTING ? 1 : 0;
}

std::optional<Portal> way_out_toward(const Appraisal& now, const pb::Part& part, Point goal) {
  std::optional<Portal> best;
  if (in_open(part)) return best;
  for (const Portal& portal : now.site(section_of(part)).ways_in) {
    if (portal.is_inner() || !portal.fits(now.profile(part)) ||
        is_shut_to(now, portal.id, now.side) || has_enemy_at(now, portal, now.side)) {
      continue;
    }
    if (!best || walk_between(portal, goal) < walk_between(*best, goal)) best = portal;
  }
  return best;
}

Point exit_point_for(const Appraisal& now, const pb::Part& part) {
  const Rect exit = from_message(now.table.army(part.side()).exit().area());
  const Point here = now.view.rect_of(part).centre;
  return nearest_on_face(exit, faces_toward(exit, here)[0], here);
}

// By the crow's way: troops who may just fail do better to try than to turn back.
bool can_reach_exit(const Appraisal& now, const pb::Part& part) {
  if (!now.table.army(part.side()).has_exit()) return false;
  const Length way = distance(now.view.rect_of(part), exit_point_for(now, part));
  const int lost = part.side() == now.side ? turns_lost(now, part) : 0;
  return lost + turns_to_cover(way, now.stride_of(part)) <= now.turns_left(part.side());
}

}  // namespace garrison::skirmish::bot
