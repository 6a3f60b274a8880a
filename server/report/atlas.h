#pragma once

#include <string>

#include "server/report/chronicle.h"
#include "server/report/markup.h"

// The report's maps, in SVG.
namespace garrison::server {

// What every map shares. It must be in the page once.
Markup map_definitions(const pb::Scenario& scenario);
// The table as a turn left it, with the turn's marches and fights. An empty chapter gives the bare
// table. `overlay` is drawn under the captions, in hundredths of an inch with y negated.
Markup map_of(const pb::Scenario& scenario, const Chronicle::Chapter& chapter,
              const Markup& overlay = {});

// "R1", as on its counter.
std::string counter_of(const pb::Scenario& scenario, const pb::Unit& unit);
// "red" or "blue", as a class in the style sheet; otherwise empty.
std::string_view class_of(Side side);

}  // namespace garrison::server
