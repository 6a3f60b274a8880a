#include "rules/table/arrivals/entries.h"

#include <algorithm>
#include <utility>

#include "rules/table/movement/placing.h"

namespace garrison {
namespace {

constexpr Length kEntrySpacing = kHalfInch;

// Where the footprint's centre can be, for it to be within the stretch or else astride it.
Stretch centres_within(Stretch stretch, const EdgeLine& edge, const Rect& footprint) {
  const Length half = footprint.width / 2;
  const Length inset = std::min(half, stretch.length() / 2);
  const auto on_table = [&](Length along) {
    return std::max(half, std::min(along, edge.whole().to - half));
  };
  return {on_table(stretch.from + inset), on_table(stretch.to - inset)};
}

}  // namespace

std::vector<Rect> entry_places(const Position& position, Side side,
                               const pb::Reinforcement& reinforcement, const Rect& footprint,
                               Point toward, std::size_t most) {
  const EdgeLine edge = position.layout().line_of(reinforcement.edge());
  const Stretch entry = edge.beside(from_message(reinforcement.entry()));
  const auto places_with_room = [&](Stretch stretch, Length wanted, std::size_t count) {
    std::vector<Rect> places;
    for (const Length along :
         places_in(centres_within(stretch, edge, footprint), wanted, kEntrySpacing)) {
      const Rect place{edge.at(along, footprint.depth / 2), footprint.width, footprint.depth,
                       edge.inward()};
      if (fits(position, {side}, place)) places.push_back(place);
      if (places.size() == count) break;
    }
    return places;
  };
  std::vector<Rect> places = places_with_room(entry, edge.along(toward), most);
  const bool has_waited =
      reinforcement.due_since() != 0 &&
      std::cmp_greater_equal(position.status().turn() - reinforcement.due_since(),
                             position.layout().house().arrival_wait_turns);
  if (!places.empty() || !has_waited) return places;
  return places_with_room(edge.whole(), (entry.from + entry.to) / 2, 1);
}

}  // namespace garrison
