#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/skirmish/armoury.h"

// S7: the doors and windows of a scenario file.
namespace garrison::skirmish {

// An opening as read. Where it lies is settled once every section is known.
struct Sketch {
  pb::Opening opening;
  std::optional<Length> offset;
  std::string leads_to;
  std::string kind;
  int line = 0;
};

std::vector<Sketch> read_openings(Fields& fields, const pb::Section& section,
                                  const pb::SkirmishSection& layout, const Armoury& armoury);
// Adds the opening to the scenario and its sections, or says what is wrong with it.
void build_opening(Fields& file, Sketch sketch, pb::Scenario& scenario);

}  // namespace garrison::skirmish
