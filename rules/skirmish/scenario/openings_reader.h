#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/scenario/file/fields.h"
#include "rules/skirmish/scenario/catalogue_reader.h"

// S7: the doors and windows of a scenario file.
namespace garrison::skirmish {

// An opening as the file gives it. Its place is settled once every section is known.
struct OpeningDraft {
  pb::Opening opening;
  std::optional<Length> offset;
  // For a doorway, the other section's name: as typed, until `find_far_sections` has been called.
  std::string leads_to;
  std::string kind;
  int line = 0;
};

std::vector<OpeningDraft> read_openings(Fields& fields, const pb::Section& section,
                                        const pb::SkirmishSection& spec,
                                        const CatalogueReader& catalogue);
// Gives each doorway the name of its other section as that section spells it. False if any has
// none.
bool find_far_sections(Fields& file, std::vector<OpeningDraft>& drafts,
                       const pb::Scenario& scenario);
// Adds the opening to the scenario and its sections, or says what is wrong with it.
void build_opening(Fields& file, OpeningDraft draft, pb::Scenario& scenario);

}  // namespace garrison::skirmish
