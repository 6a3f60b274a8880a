#pragma once

#include <string>

#include "server/report/markup.h"
#include "server/report/turn_history.h"

// The report's maps, in SVG.
namespace garrison::server {

// The SVG definitions that every map refers to. They must be in the page once.
Markup map_definitions(const pb::Scenario& scenario);
// The table as a turn left it, with the turn's marches and fights. An empty turn gives the bare
// table. `overlay` is drawn under the captions, in hundredths of an inch with y negated.
Markup map_of(const pb::Scenario& scenario, const TurnHistory::Turn& turn,
              const Markup& overlay = {});

// The unit's tag on the map: "R1".
std::string counter_of(const pb::Scenario& scenario, const pb::Unit& unit);
// "red" or "blue", as a class in the style sheet; otherwise empty.
std::string_view class_of(Side side);

}  // namespace garrison::server
