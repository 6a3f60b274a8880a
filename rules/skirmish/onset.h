#pragma once

#include <optional>
#include <vector>

#include "rules/skirmish/charging.h"

// S14, S15: which charges are legal.
namespace garrison::skirmish {

// Chargers as they set out.
struct Start {
  PartId part{};
  // A garrison that charges out is shown here as the part that it will be in the open.
  pb::Part chargers;
  std::optional<Party> sally;
};

// A charge that can be made.
struct Onset {
  Start start;
  pb::Target target;
  // At troops.
  std::optional<Contact> contact;
  // At a section.
  std::vector<Party> parties;
  std::vector<Route> routes;
};

// Those of a garrison who have yet to move.
int fresh_models(const Field& view, const pb::Part& part);
int most_chargers(const Field& view, const pb::Part& chargers);
// S8: a garrison charges out.
Result<Start> sally_of(const Field& view, const pb::Part& part, const pb::Share& sally);

Result<Onset> onset_at_troops(const Field& view, const Start& start, const pb::Part& enemy);
Result<Onset> onset_at_section(const Field& view, const Start& start, SectionId section,
                               const Shares& named);
// The openings by which the section can be charged, the nearest first, with no models yet.
std::vector<Party> ways_to_charge(const Field& view, const Start& start, SectionId section);
bool has_way_to_charge(const Field& view, const Start& start, SectionId section);

}  // namespace garrison::skirmish
