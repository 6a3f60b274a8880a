#include "rules/brigade/movement/placing.h"

#include <utility>

#include "rules/brigade/troops/casualties.h"
#include "rules/table/movement/part_changes.h"
#include "rules/table/movement/placing.h"

namespace garrison::brigade {

Route straight_route(Point from, Point to) {
  return {{from, to}, distance(from, to), distance(from, to)};
}

void put_down(Resolution& resolution, PartId id, const Rect& wanted, const Route& route,
              pb::Moved::Manner manner, std::string_view rule, std::string text) {
  const auto spot = nearest_fit(resolution, {resolution.part(id).side(), id}, wanted);
  if (!spot) {
    remove_brigade(resolution, id, "T5", "has nowhere to stand, and is lost");
    return;
  }
  const bool displaced = spot->centre != wanted.centre;
  move_part(resolution, id, *spot,
            displaced ? straight_route(route.points.front(), spot->centre) : route, manner, rule,
            std::move(text));
}

void add_standing(pb::Preview& preview, const pb::Part& brigade, const Rect& footprint) {
  pb::Part& standing = *preview.add_parts() = brigade;
  standing.set_section(0);
  *standing.mutable_footprint() = to_message(footprint);
}

}  // namespace garrison::brigade
