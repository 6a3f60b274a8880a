#pragma once

#include <cstdint>
#include <string>

#include "clients/cli/text/text_block.h"
#include "garrison/v1/wire.pb.h"
#include "rules/table/state/view.h"

// How a match is set up: its scenario, seats and clocks.
namespace garrison::cli {

// The scenario's title, sides and description.
Text introduction(const pb::Scenario& scenario);
// Each briefing that the view holds.
Text briefings(const View& view);
// Who holds each seat, whether there is an umpire, and whether the scenario is a stock one. With
// `presence`, also who is connected.
Text seating(const Layout& layout, const pb::MatchInfo& match, const pb::Presence* presence);
// The house rules that differ from the rulebook.
Text house_rules(const pb::Scenario& scenario);

// "4:05", "1:04:05" or "3d 1h", rounded up so that a clock shows 0:00 only when its time is gone.
std::string time_left(std::int64_t ms);

}  // namespace garrison::cli
