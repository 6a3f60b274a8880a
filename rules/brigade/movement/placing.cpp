#include "rules/brigade/movement/placing.h"

#include <utility>

#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/casualties.h"
#include "rules/table/movement/part_changes.h"
#include "rules/table/movement/placing.h"

namespace garrison::brigade {

std::optional<Spot> spot_after(const Position& position, const HouseRules& house,
                               const pb::Part& brigade, const Route& route, const Rect& wanted) {
  auto spot = nearest_fit(position, placing_of(position, house, brigade), {wanted, route.end()});
  if (spot) spot->way = joined(route, spot->way);
  return spot;
}

void put_down(Resolution& resolution, PartId id, const std::optional<Spot>& spot,
              pb::Moved::Manner manner, std::string_view rule, std::string text) {
  if (spot) {
    move_part(resolution, id, spot->footprint, spot->way, manner, rule, std::move(text));
  } else {
    remove_brigade(resolution, id, "T5", "has no way to go, and is lost");
  }
}

void add_standing(pb::Preview& preview, const pb::Part& brigade, const Rect& footprint) {
  pb::Part& standing = *preview.add_parts() = brigade;
  standing.set_section(0);
  *standing.mutable_footprint() = to_message(footprint);
}

}  // namespace garrison::brigade
