#include "rules/skirmish/bot/travel_times.h"

#include <algorithm>
#include <utility>

#include "rules/skirmish/buildings/sections.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/movement/approaches.h"
#include "rules/skirmish/movement/move_legality.h"
#include "rules/skirmish/state/skirmish_position.h"

namespace garrison::skirmish::bot {
namespace {

// The walk round a house of the usual size, to an opening on its far side.
constexpr Length kWayRound = inches(5);
// The turns that it takes to fight through a held section on the way to another.
constexpr int kTurnsToFightThrough = 1;
constexpr int kRightAngle = 90;

// What is added to the straight line when an opening looks away from a point.
Length detour_between(const SectionOpening& opening, Point point) {
  const int turned = angle_between(opening.outward, bearing(opening.at, point));
  return kWayRound * std::max(turned - kRightAngle, 0) / kRightAngle;
}

Length walk_between(const SectionOpening& opening, Point point) {
  return distance(opening.at, point) + detour_between(opening, point);
}

class JourneyFinder {
 public:
  JourneyFinder(const Appraisal& appraisal, const pb::Part& part)
      : appraisal_(appraisal),
        part_(part),
        lost_(turns_lost(appraisal, part)),
        journeys_(appraisal.estimates().size()) {
    for (const SectionEstimate& estimate : appraisal.estimates()) {
      if (estimate.id != section_of(part)) look_at(estimate);
    }
    while (go_deeper()) {
    }
  }

  std::vector<std::optional<Journey>> take() { return std::move(journeys_); }

 private:
  void look_at(const SectionEstimate& estimate) {
    if (!appraisal_.stands(estimate.id)) {
      const Point middle = appraisal_.layout.rect(estimate.id).centre;
      const auto way_out = way_out_toward(appraisal_, part_, middle);
      if (!in_open(part_) && !way_out) return;
      const Length way =
          distance(appraisal_.view.rect_of(part_), appraisal_.layout.shape(estimate.id));
      offer(estimate.id,
            {lost_ + turns_to_cover(way, appraisal_.stride_of(part_)), estimate.id, {}, way_out});
      return;
    }
    std::vector<SectionOpening> openings = estimate.ways_in;
    const Point here = appraisal_.view.rect_of(part_).centre;
    std::ranges::stable_sort(openings, {}, [here](const SectionOpening& opening) {
      return walk_between(opening, here);
    });
    for (const SectionOpening& opening : openings) {
      if (!opening.is_inner()) {
        look_from_outside(opening);
      } else if (opening.beyond == section_of(part_) &&
                 !is_shut_to(appraisal_, opening.id, appraisal_.side)) {
        offer(estimate.id, {lost_ + 1, estimate.id, opening, opening});
      }
    }
  }

  void look_from_outside(const SectionOpening& opening) {
    Journey journey{.next = opening.section, .way_in = opening};
    Length way;
    if (in_open(part_)) {
      const Rect footprint = footprint_of(part_);
      way = distance(footprint, opening.at) + detour_between(opening, footprint.centre);
    } else {
      if (same_building(appraisal_, section_of(part_), opening.section)) return;
      journey.way_out = way_out_toward(appraisal_, part_, opening.at);
      if (!journey.way_out) return;
      way =
          walk_between(*journey.way_out, opening.at) + detour_between(opening, journey.way_out->at);
    }
    journey.turns = lost_ + turns_to_cover(way, appraisal_.stride_of(part_));
    if (is_shut_to(appraisal_, opening.id, appraisal_.side)) {
      const auto wrecking = appraisal_.turns_to_wreck(aim_at_barrier(opening.id), &part_);
      if (!wrecking) return;
      journey.turns += *wrecking;
    } else if (free_to_enter(appraisal_, part_, opening.section) == 0) {
      journey.turns = std::max(journey.turns, 2);
    }
    offer(opening.section, journey);
  }

  // Extends the journeys through inner doorways. Returns whether any became shorter.
  bool go_deeper() {
    bool bettered = false;
    for (const SectionEstimate& estimate : appraisal_.estimates()) {
      const std::optional<Journey> so_far = journeys_[raw(estimate.id) - 1];
      if (!so_far || appraisal_.profile(part_).size() > appraisal_.section(estimate.id).largest()) {
        continue;
      }
      for (const SectionOpening& doorway : estimate.ways_in) {
        if (!doorway.is_inner() || doorway.beyond == section_of(part_)) continue;
        Journey onward = *so_far;
        onward.turns += 1 + static_cast<int>(estimate.chance_held * kTurnsToFightThrough);
        bettered |= offer(doorway.beyond, onward);
      }
    }
    return bettered;
  }

  bool offer(SectionId section, const Journey& journey) {
    std::optional<Journey>& best = journeys_[raw(section) - 1];
    if (best && best->turns <= journey.turns) return false;
    best = journey;
    return true;
  }

  const Appraisal& appraisal_;
  const pb::Part& part_;
  int lost_;
  std::vector<std::optional<Journey>> journeys_;
};

}  // namespace

std::vector<std::optional<Journey>> journeys_for(const Appraisal& appraisal, const pb::Part& part) {
  return JourneyFinder(appraisal, part).take();
}

int turns_lost(const Appraisal& appraisal, const pb::Part& part) {
  if (appraisal.mover() != appraisal.side) return 0;
  const pb::SkirmishPart& state = part.skirmish();
  const bool spent = in_open(part) ? state.move_over() : state.counts().moved() >= part.models();
  return spent || appraisal.view.status().phase() == pb::PHASE_SHOOTING ? 1 : 0;
}

std::optional<SectionOpening> way_out_toward(const Appraisal& appraisal, const pb::Part& part,
                                             Point goal) {
  std::optional<SectionOpening> best;
  if (in_open(part)) return best;
  for (const SectionOpening& opening : appraisal.estimate(section_of(part)).ways_in) {
    if (opening.is_inner() || !opening.fits(appraisal.profile(part)) ||
        is_shut_to(appraisal, opening.id, appraisal.side) ||
        has_enemy_at(appraisal, opening, appraisal.side)) {
      continue;
    }
    if (!best || walk_between(opening, goal) < walk_between(*best, goal)) best = opening;
  }
  return best;
}

Point exit_point_for(const Appraisal& appraisal, const pb::Part& part) {
  const Rect exit = from_message(appraisal.layout.army(part.side()).exit().area());
  const Point here = appraisal.view.rect_of(part).centre;
  return nearest_on_face(exit, faces_toward(exit, here)[0], here);
}

// Judged in a straight line, since troops who may just fail do better to try than to turn back.
bool can_reach_exit(const Appraisal& appraisal, const pb::Part& part) {
  if (!appraisal.layout.army(part.side()).has_exit()) return false;
  const Length way = distance(appraisal.view.rect_of(part), exit_point_for(appraisal, part));
  const int lost = part.side() == appraisal.side ? turns_lost(appraisal, part) : 0;
  return lost + turns_to_cover(way, appraisal.stride_of(part)) <= appraisal.turns_left(part.side());
}

}  // namespace garrison::skirmish::bot
