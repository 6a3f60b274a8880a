#include "rules/table/deployment/partial_deployment.h"

#include <algorithm>
#include <memory>

#include "base/result.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/movement/placing.h"
#include "rules/table/movement/routes.h"

namespace garrison {

Result<pb::Part> PartialDeployment::check(pb::Placement placement) const {
  const UnitId unit{placement.unit()};
  if (!layout().has(unit) || layout().unit(unit).side() != view_.side()) {
    return refuse(pb::Refusal::CODE_NOT_FOUND, "your roster has no unit with the id {}",
                  placement.unit());
  }
  if (placement.models() == 0) placement.set_models(layout().unit(unit).models());
  if (placement.models() > models_left(unit)) {
    return refuse("T8", "{} is placed more than once, or with more models than it has",
                  layout().name(unit));
  }
  placement.set_facing(placement.has_facing() ? normal_angle(placement.facing()) : forward());
  GARRISON_TRY(check_place(placement));

  Result<pb::Part> part = rules_.muster(view_, placement, placed_);
  if (part && !is_inside(*part)) GARRISON_TRY(check_footprint(*part));
  return part;
}

void PartialDeployment::add(const pb::Part& part) {
  auto piece = std::make_shared<pb::Piece>();
  piece->set_key(key_of<pb::Part>(id_of(part)));
  *piece->mutable_part() = part;
  put(std::move(piece));
  placed_.push_back(part);
}

std::uint32_t PartialDeployment::models_left(UnitId unit) const {
  std::uint32_t left = layout().unit(unit).models();
  for (const pb::Part& part : placed_) {
    if (unit_of(part) == unit) left -= part.models();
  }
  return left;
}

Rect PartialDeployment::footprint_of(pb::Placement placement) const {
  placement.mutable_at();
  return rect_of(rules_.muster(view_, placement, {}).value());
}

bool PartialDeployment::is_in_a_zone(const Shape& footprint) const {
  return std::ranges::any_of(army().zones(), [&](const pb::Rect& zone) {
    return Shape(from_message(zone)).contains(footprint);
  });
}

Result<> PartialDeployment::check_place(const pb::Placement& placement) const {
  if (placement.has_at()) {
    GARRISON_TRY(point_on_table(layout(), placement.at()));
    return {};
  }
  if (!placement.has_section()) {
    return refuse("T8", "{} needs a section or a point to stand at",
                  layout().name(UnitId{placement.unit()}));
  }
  GARRISON_TRY(view_.standing_section(placement.section()));
  const auto& allowed = army().sections();
  if (std::ranges::find(allowed, placement.section()) == allowed.end()) {
    return refuse("T8", "the scenario does not let your side deploy in {}",
                  layout().name(SectionId{placement.section()}));
  }
  return {};
}

Result<> PartialDeployment::check_footprint(const pb::Part& part) const {
  const Rect footprint = rect_of(part);
  if (!is_in_a_zone(footprint)) {
    return refuse("T8", "at {}, {} would not be wholly within your deployment zone",
                  to_text(footprint.centre), name(part));
  }
  return fits(*this, {part.side()}, footprint);
}

}  // namespace garrison
