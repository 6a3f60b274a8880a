#pragma once

#include <cstddef>
#include <string>

#include "tests/rules/support/secrets/secrets.h"

// H9: when and where troops arrive, and whether unseen ones are on the table at all.
namespace garrison {

// Changes no public piece, and nothing in a scenario without arrivals.
void redraw_timetable(Resolution& resolution, Side side, Random& random);

// Who has marched on, where, and to what place.
std::string shown_by_arrival(const Telling& telling, std::size_t index);

}  // namespace garrison
