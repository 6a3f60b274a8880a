#pragma once

#include "clients/cli/display/layout.h"
#include "rules/table/view.h"

// A view set out in tables.
namespace garrison::cli {

// Each section: what it is worth, who is in it, and what each side has seen of the other there.
Text garrison_sheet(const View& view, int columns);
// Each section as the scenario has it.
Text section_sheet(const Table& table, int columns);
// Each unit: what it is, where it is and how it is faring.
Text roster_sheet(const View& view, int columns);
// The skirmish units' characteristics and weapons.
Text profile_sheet(const Table& table, int columns);
// The sections and troops in brief, to stand beside a map.
Text summary(const View& view, Size room);

// In a few characters, what the view can only suppose to be in a section: "b2?", "held?" or "?".
// Empty if it was seen empty, or if the view has no need to suppose.
Line supposed_in(const View& view, const pb::Section& section);

}  // namespace garrison::cli
