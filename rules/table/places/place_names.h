#pragma once

#include <string>
#include <string_view>

#include "garrison/v1/scenario.pb.h"
#include "rules/table/geometry/geometry.h"

namespace garrison {

struct PlaceName {
  // "on".
  std::string_view preposition;
  // "the Lane south of the Church".
  std::string noun;

  [[nodiscard]] std::string where() const { return std::string(preposition) + ' ' + noun; }
};

// Names a point in the open by its landmarks. It is given no piece, so the name tells no secret.
PlaceName name_place(const pb::Scenario& scenario, Point point);

}  // namespace garrison
