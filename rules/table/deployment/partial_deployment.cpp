#include "rules/table/deployment/partial_deployment.h"

#include <algorithm>
#include <memory>

#include "base/result.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/movement/placing.h"
#include "rules/table/movement/routes.h"
#include "rules/table/state/deployment_places.h"
#include "rules/table/state/timetable.h"

namespace garrison {

PartialDeployment::PartialDeployment(const View& view, const RuleSet& rules)
    : Position(view.layout(), {}), view_(view), rules_(rules) {
  for (const pb::SetUp& start : timetable_of(view, view.side()).set_ups()) {
    if (const Result<pb::Part> part = set_up(start)) {
      add(*part);
    } else {
      faults_[UnitId{start.unit()}] = part.error();
    }
  }
}

Result<pb::Part> PartialDeployment::set_up(const pb::SetUp& start) const {
  pb::Placement placement;
  placement.set_unit(start.unit());
  placement.set_models(layout().unit(UnitId{start.unit()}).models());
  placement.set_facing(start.facing());
  if (start.has_section()) {
    GARRISON_TRY(view_.standing_section(start.section()));
    placement.set_section(start.section());
  } else {
    *placement.mutable_at() = start.at();
  }
  Result<pb::Part> part = rules_.muster(view_, placement, placed_);
  if (part && takes_up_ground(*part)) GARRISON_TRY(fits(*this, {part->side()}, rect_of(*part)));
  return part;
}

Result<pb::Part> PartialDeployment::check(pb::Placement placement) const {
  const UnitId unit{placement.unit()};
  if (!layout().has(unit) || layout().unit(unit).side() != view_.side()) {
    return refuse(pb::Refusal::CODE_NOT_FOUND, "your roster has no unit with the id {}",
                  placement.unit());
  }
  if (reinforcement_of(view_, layout().unit(unit)) != nullptr) {
    return refuse("T17", "{} will march on later, and cannot be deployed", layout().name(unit));
  }
  if (!is_to_be_deployed(view_, layout().unit(unit))) {
    return refuse("T16", "the scenario sets up {}, so leave it out", layout().name(unit));
  }
  if (placement.models() == 0) placement.set_models(layout().unit(unit).models());
  if (placement.models() > models_left(unit)) {
    return refuse("T8", "{} is placed more than once, or with more models than it has",
                  layout().name(unit));
  }
  placement.set_facing(placement.has_facing() ? normal_angle(placement.facing()) : forward());
  GARRISON_TRY(check_place(placement));

  Result<pb::Part> part = rules_.muster(view_, placement, placed_);
  if (part && takes_up_ground(*part)) GARRISON_TRY(check_footprint(*part));
  return part;
}

void PartialDeployment::add(const pb::Part& part) {
  put(piece_of(part));
  placed_.push_back(part);
}

Result<> PartialDeployment::add_all(const pb::Deploy& order) {
  for (const pb::Placement& placement : order.placements()) {
    const Result<pb::Part> part = check(placement);
    GARRISON_TRY(part);
    add(*part);
  }
  return {};
}

std::uint32_t PartialDeployment::models_left(UnitId unit) const {
  if (reinforcement_of(view_, layout().unit(unit)) != nullptr) return 0;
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
  const pb::Unit& unit = layout().unit(UnitId{placement.unit()});
  const SectionId section{placement.section()};
  if (may_deploy_in(layout().scenario(), unit, section)) return {};
  const bool commanded = unit.command() != 0;
  return refuse(commanded ? "T15" : "T8", "the scenario does not let {} deploy in {}",
                commanded ? layout().command(CommandId{unit.command()}).name() : "your side",
                layout().name(section));
}

Result<> PartialDeployment::check_footprint(const pb::Part& part) const {
  const Rect footprint = rect_of(part);
  const pb::Unit& unit = layout().unit(unit_of(part));
  const auto holds_it = [&](const Rect& zone) { return Shape(zone).contains(footprint); };
  // The rampart itself keeps the rest of a footprint within a compound.
  const auto encloses_it = [&](const Compound& compound) {
    return compound.contains(footprint.centre);
  };
  if (std::ranges::none_of(zones_for(layout().scenario(), unit), holds_it) &&
      std::ranges::none_of(compounds_for(layout().scenario(), unit), encloses_it)) {
    const bool commanded = unit.command() != 0;
    return refuse(commanded ? "T15" : "T8",
                  "at {}, {} would not be wholly within {} deployment zone",
                  to_text(footprint.centre), name(part), commanded ? "its command's" : "your");
  }
  return fits(*this, {part.side()}, footprint);
}

}  // namespace garrison
