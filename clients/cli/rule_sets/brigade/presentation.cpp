#include "clients/cli/rule_sets/brigade/presentation.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "clients/cli/display/labels.h"

namespace garrison::cli::brigade {
namespace {

std::string unit_kind(const pb::Unit& unit) {
  const std::string& grade = pb::BrigadeClass_Name(unit.brigade().grade());
  return fmt::format("class {}{}", grade.back(), unit.brigade().battery() ? " battery" : "");
}

std::string condition_of(const pb::Part& part) {
  const pb::BrigadePart& brigade = part.brigade();
  std::vector<std::string> remarks;
  if (brigade.morale() != pb::MORALE_FORMED)
    remarks.push_back(enum_words(pb::Morale_Name(brigade.morale())));
  if (brigade.established()) {
    remarks.emplace_back("established");
  } else if (part.section() != 0) {
    remarks.push_back(fmt::format("occupation {}", brigade.occupation()));
  }
  return fmt::to_string(fmt::join(remarks, ", "));
}

}  // namespace

Presentation presentation() {
  return {.counts_models = false,
          .unit_kind = unit_kind,
          .condition_of = condition_of,
          .has_facing = [](const pb::Part& /*part*/) { return true; }};
}

}  // namespace garrison::cli::brigade
