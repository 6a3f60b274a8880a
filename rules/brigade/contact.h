#pragma once

#include "rules/brigade/orders.h"

namespace garrison::brigade {

// B5, B7: how a brigade gets to a face of a section or of an enemy, to enter or attack.
struct Contact {
  pb::Face face = pb::FACE_UNSPECIFIED;
  // Absent if it is already there, in an adjoining section.
  std::optional<Route> route;
  // Where it would stand, facing in; unused without a route.
  Rect standing;
};

// By the handiest of `faces`. A refusal names `rule`.
Result<Contact> make_contact(const View& view, const HouseRules& house, const pb::Part& brigade,
                             const pb::Target& target, std::span<const pb::Face> faces,
                             std::string_view rule);

}  // namespace garrison::brigade
