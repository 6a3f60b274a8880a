#pragma once

#include "clients/cli/display/presentation.h"

// A view's sections and objectives, set out in rows and columns.
namespace garrison::cli {

// A row for each section: what it is worth, who is in it, and what each side has seen there.
// Neighbours on a rampart share a row if that says the same of them.
Text garrison_table(const View& view, const Presentation& presentation, int columns);
// A row for each section or rampart, as the scenario has it.
Text section_table(const Layout& layout, const Presentation& presentation, int columns);
// The sections and troops in brief, to stand beside a map.
Text summary(const View& view, const Presentation& presentation, Size room);

}  // namespace garrison::cli
