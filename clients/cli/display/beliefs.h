#pragma once

#include "clients/cli/text/line.h"
#include "rules/table/state/view.h"

namespace garrison::cli {

// For the umpire: how a section differs from what the enemy has seen of one side there, as in
// "≠ empty now". Empty if it does not, and for any other role.
Line belief_error(const View& view, SectionId section, Side seen);

// In a few characters, what the view can only suppose to be in a section: "b2?", "held?" or "?".
// Empty if the section was seen empty, or if the view shows both sides whole.
Line supposed_in(const View& view, const pb::Section& section);

}  // namespace garrison::cli
