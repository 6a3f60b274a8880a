#include "rules/scenario/scenario_names.h"

#include <fmt/format.h>

#include "base/text.h"

namespace garrison {
namespace {

// More than this in one complaint would only bury the first.
constexpr std::size_t kMostUnknownNames = 8;

}  // namespace

std::string ScenarioNames::read_unique(Fields& fields, std::string_view what) {
  std::string name = fields.name("name");
  if (name.empty()) return name;
  fields.set_subject(fmt::format("{} \"{}\"", what, name));
  if (!names_.insert(folded(name)).second) {
    fields.complain("name", "another section or unit has this name");
  }
  similar_names_.add(fields, "name", name);
  return name;
}

void ScenarioNames::add_section(Fields& fields, const pb::Section& section) {
  if (!fields.is_sound("name") || !fields.is_sound("building")) all_sections_named_ = false;
  sections_.add(section.name());
  places_.add(section.name());
  places_.add(section.building());
  if (fields.has("building") && buildings_.insert(folded(section.building())).second) {
    similar_buildings_.add(fields, "building", section.building());
  }
}

void ScenarioNames::add_other_section(Fields& fields, const pb::Section& section) {
  if (!names_.insert(folded(section.name())).second)
    fields.complain("name", fmt::format("another section is called \"{}\"", section.name()));
  sections_.add(section.name());
  places_.add(section.name());
  places_.add(section.building());
}

std::vector<std::uint32_t> ScenarioNames::read_deployment_sections(
    Fields& fields, const pb::Scenario& scenario) const {
  std::set<std::string> wanted;
  std::vector<std::string> unknown;
  for (const std::string& name : fields.names("sections")) {
    if (const Result<std::string> found = places_.find(name)) {
      wanted.insert(folded(*found));
    } else if (all_sections_named_ && unknown.size() < kMostUnknownNames) {
      unknown.push_back(found.error().text());
    }
  }
  if (!unknown.empty()) fields.complain("sections", fmt::to_string(fmt::join(unknown, "; ")));

  std::vector<std::uint32_t> ids;
  for (const pb::Section& section : scenario.sections()) {
    const bool named =
        wanted.contains(folded(section.name())) || wanted.contains(folded(section.building()));
    if (named && !section.plain()) ids.push_back(section.id());
  }
  return ids;
}

}  // namespace garrison
