#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "base/result.h"
#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/movement/routes.h"
#include "rules/table/state/view.h"

// B5, B7: how a brigade gets to a face of a section or of an enemy, to enter or attack.
namespace garrison::brigade {

struct Contact {
  pb::Face face = pb::FACE_UNSPECIFIED;
  // Absent for a brigade in an adjoining section, which is at the face already.
  std::optional<Route> route;
  // The brigade's footprint at the end of the route, facing the target.
  Rect standing;
};

// Contact with whichever of `faces` has the cheapest route. A refusal names `rule`.
Result<Contact> make_contact(const View& view, const HouseRules& house, const pb::Part& brigade,
                             const pb::Target& target, std::span<const pb::Face> faces,
                             std::string_view rule);

}  // namespace garrison::brigade
