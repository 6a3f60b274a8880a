#pragma once

#include <string>

#include "clients/cli/display/layout.h"
#include "garrison/v1/advice.pb.h"
#include "garrison/v1/wire.pb.h"
#include "rules/table/view.h"

// What the server says, set out for reading. The sentences are the server's own.
namespace garrison::cli {

// An update's notices and events.
Text story_of(const pb::Update& update);
// Where its last event happened, or else `before`.
std::optional<Point> scene_of(const pb::Update& update, std::optional<Point> before);
// "Turn 2 of 8: Bavarians to give their orders", or how the match ended.
Line status_line(const View& view);
// How each side's points were made up.
Text score_sheet(const Table& table, const pb::Outcome& outcome);

// The scenario's title, sides and description.
Text introduction(const pb::Scenario& scenario);
Text briefings(const View& view);
// Who holds each seat, whether there is an umpire, and whether the scenario is a stock one.
Text seating(const Table& table, const pb::MatchInfo& match, const pb::Presence* presence);
// Those that differ from the rulebook.
Text house_rules(const pb::Scenario& scenario);

// An order's scores and odds, or why it would be refused.
Text describe(const pb::Preview& preview, int columns);
Text describe(const pb::Odds& odds, int columns);
// "4:05", "1:04:05" or "3d 1h", rounded up so that it shows 0:00 only when the time is gone.
std::string time_left(std::int64_t ms);
// "41.7%", but never "0.0%" or "100.0%" for what is not certain.
std::string percent(double probability);

}  // namespace garrison::cli
