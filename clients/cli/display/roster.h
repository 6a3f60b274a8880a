#pragma once

#include "clients/cli/display/presentation.h"

// A view's troops, as a table or a line at a time.
namespace garrison::cli {

// A row for each unit or part: what it is, where it is and how it is faring.
Text roster_table(const View& view, const Presentation& presentation, int columns);

// "loose, fighting, warded". Empty if there is nothing to remark on.
Line state_of(const View& view, const Presentation& presentation, const pb::Part& part);
// "r1 Archers ×6", or "r1 Grenadiers, formed, established".
Line part_in_brief(const View& view, const Presentation& presentation, const pb::Part& part);
// A line for each of its parts that the view shows, or else one with only its name.
Text unit_in_brief(const View& view, const Presentation& presentation, const pb::Unit& unit);

}  // namespace garrison::cli
