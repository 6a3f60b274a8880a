#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/names.h"
#include "garrison/v1/scenario.pb.h"
#include "rules/scenario/file/fields.h"
#include "rules/scenario/file/look_alikes.h"

namespace garrison {

// The names that a file has given so far, which later keys may refer to and may not repeat.
class ScenarioNames {
 public:
  // Reads the `name` of a section, an objective or a unit. Orders call these by name, so no two may
  // share one.
  std::string read_unique(Fields& fields, std::string_view what);

  // Adds a section whose name has been read, and its building.
  void add_section(Fields& fields, const pb::Section& section);
  // Adds one that a rule set has made and named.
  void add_other_section(Fields& fields, const pb::Section& section);
  void note_unread_section() { all_sections_named_ = false; }

  // Null if some section's name could not be read.
  [[nodiscard]] const NameIndex* sections() const {
    return all_sections_named_ ? &sections_ : nullptr;
  }
  // Reads the `sections` that an army or a command may deploy in. A building's name stands for all
  // of its sections.
  [[nodiscard]] std::vector<std::uint32_t> read_deployment_sections(
      Fields& fields, const pb::Scenario& scenario) const;

 private:
  // These two are folded.
  std::set<std::string> names_;
  std::set<std::string> buildings_;
  NameIndex sections_{"section"};
  NameIndex places_{"section or building"};
  // If not, a name that matches no section may be the one that could not be read.
  bool all_sections_named_ = true;
  LookAlikes similar_names_;
  LookAlikes similar_buildings_;
};

}  // namespace garrison
