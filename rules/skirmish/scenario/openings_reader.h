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
  // Its kind as the file spells it: "barred door".
  std::string word;
  int line = 0;
};

// One that the file does not list. `word` goes into its name.
OpeningDraft draft_in(const pb::Section& section, pb::Opening::Kind kind, pb::Face face,
                      Length offset, std::string word);
// Whether troops could stand just outside that point of a wall.
bool has_room_outside(const pb::Scenario& scenario, Point on_wall, int outward);

// Reads what a barred door or gate is built of, and whose it is.
void read_bar(Fields& fields, pb::Opening& opening, const CatalogueReader& catalogue,
              std::string_view structure);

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
