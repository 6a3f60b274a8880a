#include "server/report/story/marches.h"

#include <fmt/core.h>

#include <algorithm>

#include "rules/table/places/place_names.h"
#include "server/report/story/names.h"

namespace garrison::server {
namespace {

constexpr std::size_t kMostMarchesTold = 3;
// Less than this is only shuffling.
constexpr Length kShortestMarchTold = inches(2);

struct March {
  UnitId unit = UnitId::kNone;
  Point from;
  Point to;
};

// Where such troops went is told with what they did there.
bool arrives(const pb::Event& event, UnitId unit) {
  return event.entered().unit() == raw(unit) || event.halted().unit() == raw(unit) ||
         event.exited().unit() == raw(unit);
}

std::vector<March> whole_marches(std::span<const Incident* const> incidents) {
  std::vector<March> marches;
  for (const Incident* incident : incidents) {
    const pb::Moved& moved = incident->event->moved();
    const auto& points = moved.route().points();
    if (!is_march(*incident) || points.empty()) continue;
    const March march{UnitId{moved.unit()}, from_message(points[0]),
                      from_message(*points.rbegin())};
    const auto earlier = std::ranges::find(marches, march.unit, &March::unit);
    if (earlier == marches.end()) {
      marches.push_back(march);
    } else if (earlier->to == march.from) {
      earlier->to = march.to;
    }
  }
  std::erase_if(marches, [incidents](const March& march) {
    return distance(march.from, march.to) < kShortestMarchTold ||
           std::ranges::any_of(
               incidents,
               [&march](const Incident* incident) {
                 return arrives(*incident->event, march.unit);
               });
  });
  return marches;
}

// How far a point is from the side's home edge, give or take a constant.
Length headway(const TurnHistory& history, UnitId unit, Point point) {
  const pb::Edge home = history.army(history.unit(unit).side()).home();
  return -Rect{.facing = bearing_of(home)}.ahead_of(point);
}

std::string_view verb_of(const TurnHistory& history, const March& march) {
  const Length gained =
      headway(history, march.unit, march.to) - headway(history, march.unit, march.from);
  const Length half = distance(march.from, march.to) / 2;
  if (gained > half) return "advanced";
  return -gained > half ? "moved back" : "moved across";
}

}  // namespace

bool is_march(const Incident& incident) {
  return incident.event->moved().manner() == pb::Moved::MANNER_MARCH;
}

std::vector<Clause> marches_in(const TurnHistory& history,
                               std::span<const Incident* const> incidents) {
  const std::vector<March> marches = whole_marches(incidents);
  const auto end_of = [&history](const March& march) {
    return name_place(history.scenario, march.to).noun;
  };
  std::vector<Clause> clauses;
  if (marches.size() <= kMostMarchesTold) {
    for (const March& march : marches) {
      clauses.push_back(
          {.units = {march.unit},
           .predicate = fmt::format("{} to {}", verb_of(history, march), end_of(march)),
           .interest = Interest::kMarch});
    }
    return clauses;
  }
  const March& leader = *std::ranges::max_element(marches, {}, [&history](const March& march) {
    return headway(history, march.unit, march.to);
  });
  const auto advancing = std::ranges::count_if(
      marches, [&history](const March& march) { return verb_of(history, march) == "advanced"; });
  const bool advance = 2 * static_cast<std::size_t>(advancing) > marches.size();
  const Side side = history.unit(leader.unit).side();
  return {{.subject = army_text(history, side),
           .predicate = phrase(
               advance ? "pushed {} units forward, led by {}, as far as {}"
                       : "shifted {} units, which brought {} to {}",
               {std::to_string(marches.size()), unit_text(history, leader.unit), end_of(leader)}),
           .interest = Interest::kSlight,
           .headline = advance ? "The advance of " + army_name(history, side) : ""}};
}

}  // namespace garrison::server
